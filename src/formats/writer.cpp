#include "formats/writer.h"

#include "base/error.h"
#include "formats/format.h"
#include <ranges>

namespace tare {
namespace {

class PlainRunWriter final : public Writer {
public:
    explicit PlainRunWriter(std::vector<std::size_t> order) : m_order(std::move(order)) {}
    [[nodiscard]] const std::vector<std::size_t>& order() const override { return m_order; }

    std::string begin() override { return {}; }

private:
    std::vector<std::size_t> m_order;
};

} // namespace

std::unique_ptr<Writer> makeWriter(const Draft& draft)
{
    if (std::holds_alternative<Draft::PlainBytes>(draft.content))
        return std::make_unique<PlainRunWriter>(
            std::ranges::to<std::vector>(std::views::iota(0UZ, draft.segments.size())));
    if (draft.edited() && !draft.edited()->isZip)
        return std::make_unique<PlainRunWriter>(draft.edited()->segmentOrder);
    return draft.format->writer(draft);
}

std::uint64_t fileSizeOf(const Draft& draft)
{
    const std::unique_ptr<Writer> writer = makeWriter(draft);
    std::uint64_t size = writer->begin().size();
    for (const std::size_t segment : writer->order()) {
        size = checkedAdd(size + writer->beforeSegment(segment).size(), draft.segments[segment].bytes());
        size += writer->afterSegment(0).size();
    }
    return size + writer->end().size();
}

} // namespace tare
