#include "formats/writer.h"

#include "checkpoint/error.h"

namespace tare {
namespace {

class PlainRunWriter final : public Writer {
public:
    explicit PlainRunWriter(const Draft& draft) : m_draft(draft) {}

    [[nodiscard]] const std::vector<std::size_t>& order() const override { return m_draft.blockOrder; }
    std::string begin() override { return {}; }

private:
    const Draft& m_draft;
};

} // namespace

std::unique_ptr<Writer> makeWriter(const Draft& draft)
{
    if (draft.isPlainRun)
        return std::make_unique<PlainRunWriter>(draft);
    return draft.container == Container::Safetensors ? makeSafetensorsWriter(draft) : makeTorchWriter(draft);
}

std::uint64_t fileSizeOf(const Draft& draft)
{
    const std::unique_ptr<Writer> writer = makeWriter(draft);
    std::uint64_t size = writer->begin().size();
    for (const std::size_t block : writer->order()) {
        size = checkedAdd(size + writer->beforeBlock(block).size(), draft.blocks[block].bytes());
        size += writer->afterBlock(0).size();
    }
    return size + writer->end().size();
}

} // namespace tare
