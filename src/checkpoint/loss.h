#pragma once

#include "checkpoint/tensor.h"

#include <utility>

namespace tare {

enum class Loss : std::uint8_t {
    CutOff,
    Corrupt,
    /// The shard that held it is gone, and with it its shape and dtype.
    Unknown,
};

/// Stands in for a storage that is gone, or of which only the start is left. Reading any other part throws.
class LostSource final : public Source {
public:
    LostSource(std::uint64_t size, Loss loss, SourcePtr start = nullptr)
        : Source(size), m_loss(loss), m_start(std::move(start))
    {
    }

    [[nodiscard]] Loss loss() const { return m_loss; }
    [[nodiscard]] std::uint64_t bytesLeft() const { return m_start ? m_start->size() : 0; }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override;

    Loss m_loss;
    SourcePtr m_start;
};

/// Stands in for an entry of which only the name is known.
Tensor unknownTensor();

/// Null unless it is one.
const LostSource* asLost(const SourcePtr& storage);

/// Nothing if all that the view shows is there. For a sparse tensor, ask about its parts.
std::optional<Loss> lossOf(const Tensor& tensor);

} // namespace tare
