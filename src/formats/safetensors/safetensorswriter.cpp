#include "base/limits.h"
#include "base/sorting.h"
#include "base/strings.h"
#include "formats/bytes.h"
#include "formats/json.h"
#include "formats/safetensors/header.h"
#include "formats/safetensors/safetensors.h"
#include "formats/writer.h"

#include <algorithm>

namespace tare {
namespace {

/// Lays a file out as the safetensors library does. Wide dtypes come first, which aligns every tensor.
class SafetensorsWriter final : public Writer {
public:
    explicit SafetensorsWriter(const Draft& draft) : m_draft(draft)
    {
        m_entries.reserve(pairsOf(draft.root()).size());
        for (const auto& [key, value] : pairsOf(draft.root())) {
            const std::size_t segment = draft.placements.at(value).segment;
            m_entries.push_back(
                {draft.segments[segment].dtype, key->as<String>()->data, segment, value->tensor->shape});
        }
        sortUnlessSorted(m_entries, [](const Entry& entry) { return std::tie(entry.dtype, entry.name); });
        for (const Entry& entry : m_entries)
            m_order.push_back(entry.segment);
    }

    [[nodiscard]] const std::vector<std::size_t>& order() const override { return m_order; }

    std::string begin() override
    {
        constexpr std::size_t usualEntryBytes = 80;
        std::size_t room = 0;
        for (const Entry& entry : m_entries)
            room += entry.name.size() + usualEntryBytes;
        std::string header(safetensorsLengthBytes, '\0');
        header.reserve(room);
        header.append("{").append(m_draft.metadata.empty() ? "" : metadataMember());
        std::uint64_t offset = 0;
        for (const Entry& entry : m_entries) {
            const std::uint64_t end = checkedAdd(offset, m_draft.segments[entry.segment].bytes());
            header.append(header.ends_with('{') ? "" : ",").append(jsonString(entry.name)).append(R"(:{"dtype":")");
            header.append(info(entry.dtype).safetensors).append(R"(","shape":[)");
            appendShape(header, entry);
            header.append(R"(],"data_offsets":[)")
                .append(std::to_string(offset))
                .append(",")
                .append(std::to_string(end))
                .append("]}");
            offset = end;
        }
        header += '}';
        header.resize((header.size() + 7) / 8 * 8, ' ');
        const std::size_t size = header.size() - safetensorsLengthBytes;
        if (size > limits::jsonBytes) {
            throw Error(Error::Code::Conflict,
                        Text::tr("Its names would make a safetensors header larger than the format's limit of %1.")
                            .with(formatBytes(limits::jsonBytes)),
                        Text::tr("Convert to the torch format instead."));
        }
        std::string length;
        appendLittleEndian(length, size, safetensorsLengthBytes);
        header.replace(0, length.size(), length);
        return header;
    }

private:
    struct Entry {
        DType dtype;
        std::string_view name;
        std::size_t segment;
        std::span<const std::uint64_t> shape;
    };

    [[nodiscard]] std::string metadataMember() const
    {
        std::vector<std::string> members;
        members.reserve(m_draft.metadata.size());
        for (const auto& [key, value] : m_draft.metadata)
            members.push_back(jsonString(key) + ":" + jsonString(value));
        return R"("__metadata__":{)" + join(members, ",") + "}";
    }

    static void appendShape(std::string& header, const Entry& entry)
    {
        for (const std::uint64_t& size : entry.shape) {
            const bool isLast = &size == &entry.shape.back();
            header.append(std::to_string(isLast && entry.dtype == DType::Float4x2 ? 2 * size : size))
                .append(isLast ? "" : ",");
        }
    }

    const Draft& m_draft;
    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_order;
};

} // namespace

std::unique_ptr<Writer> makeSafetensorsWriter(const Draft& draft)
{
    return std::make_unique<SafetensorsWriter>(draft);
}

std::optional<Error> unfitForSafetensors(const std::string& name, const Tensor& tensor)
{
    const auto needsTorch = [](Text cause) {
        return Error(
            Error::Code::Unsupported, std::move(cause),
            Text::tr("Convert with {--format torch}, which keeps it as it is, or leave it out with {--exclude}."));
    };
    if (tensor.layout == Tensor::Layout::Meta)
        return needsTorch(Text::tr("\"%1\" is a meta tensor: it has a shape but no data.").with(name));
    if (tensor.layout == Tensor::Layout::Quantized)
        return needsTorch(Text::tr("\"%1\" is quantized, which safetensors cannot hold.").with(name));
    if (info(tensor.dtype).safetensors.empty() || (tensor.dtype == DType::Float4x2 && tensor.shape.empty()))
        return needsTorch(Text::tr("\"%1\" is %2, which safetensors cannot hold.").with(name, nameOf(tensor.dtype)));
    if (name == "__metadata__" || !isValidUtf8(name)) {
        return Error(Error::Code::Unsupported, Text::tr("\"%1\" is not a name that safetensors allows.").with(name),
                     Text::tr("Convert with {--format torch}, or rename it with {--rename}."));
    }
    return std::nullopt;
}

} // namespace tare
