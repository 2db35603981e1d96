#include "checkpoint/loss.h"

#include "base/error.h"

namespace tare {

void LostSource::fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const
{
    if (offset + out.size() > bytesLeft())
        throw damaged(Text::tr("It refers to data past its own end."));
    m_start->read(offset, out, context);
}

Tensor unknownTensor()
{
    return contiguousTensor(std::make_shared<LostSource>(1, Loss::Unknown), DType::UInt8, {});
}

const LostSource* asLost(const SourcePtr& storage)
{
    return dynamic_cast<const LostSource*>(storage.get());
}

std::optional<Loss> lossOf(const Tensor& tensor)
{
    const LostSource* lost = asLost(tensor.storage);
    const bool isWhole =
        !lost || tensor.elements() == 0 || bytesOf(tensor.dtype, tensor.offset + tensor.span()) <= lost->bytesLeft();
    return isWhole ? std::nullopt : std::optional(lost->loss());
}

} // namespace tare
