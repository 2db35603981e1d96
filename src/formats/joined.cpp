#include "formats/joined.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

class JoinedSource final : public Source {
public:
    JoinedSource(std::vector<SourcePtr> parts, std::vector<std::uint64_t> starts)
        : Source(starts.back()), m_parts(std::move(parts)), m_starts(std::move(starts))
    {
    }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        auto at = static_cast<std::size_t>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin()) - 1;
        for (; !out.empty(); ++at) {
            const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(out.size(), m_starts[at + 1] - offset));
            m_parts[at]->read(offset - m_starts[at], out.first(size), context);
            out = out.subspan(size);
            offset += size;
        }
    }

    std::vector<SourcePtr> m_parts;
    std::vector<std::uint64_t> m_starts; ///< and the end
};

} // namespace

SourcePtr joined(std::vector<SourcePtr> parts)
{
    std::vector<std::uint64_t> starts{0};
    for (const SourcePtr& part : parts)
        starts.push_back(starts.back() + part->size());
    return std::make_shared<JoinedSource>(std::move(parts), std::move(starts));
}

} // namespace tare
