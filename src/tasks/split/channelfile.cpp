#include "tasks/split/channelfile.h"

#include "base/strings.h"
#include "inputs/textfile.h"
#include "plan/split/supernet.h"

#include <yaml-cpp/yaml.h>

#include <charconv>

namespace tare {
namespace {

Error badLine(const YAML::Mark& mark, const Text& cause)
{
    return {Error::Code::Damaged, Text::tr("line %1: %2").with(std::max(mark.line, 0) + 1, cause),
            Text::tr("A channel file gives each layer's name, and under it out_channels and raw_out_channels.")};
}

class LayerReader {
public:
    LayerReader(const YAML::Node& name, const YAML::Node& fields) : m_name(name.Scalar()), m_mark(name.Mark())
    {
        if (!name.IsScalar() || !fields.IsMap())
            throw badLine(m_mark, Text::tr("\"%1\" has no channel counts under it.").with(m_name));
        addFields(fields, false);
    }

    [[nodiscard]] LayerWidths widths() const
    {
        const auto out = count("out_channels");
        const auto in = count("in_channels");
        if (!out || (!in && count("raw_in_channels")))
            throw badLine(m_mark, Text::tr("\"%1\" lacks %2.").with(m_name, out ? "in_channels" : "out_channels"));
        return {{*out, count("raw_out_channels")},
                in ? std::optional(Width{*in, count("raw_in_channels")}) : std::nullopt,
                m_mark.line + 1};
    }

private:
    void addFields(const YAML::Node& fields, bool areMerged)
    {
        for (const auto& field : fields) {
            const std::string& key = field.first.Scalar();
            if (isOneOf(key, {"init_args", "candidate_choices", "choice", "channels"}))
                throw explainMmrazor1(Text::tr("It is a channel file of mmrazor 1.x: it lists units, not layers."));
            if (key != "<<" && !m_fields.emplace(key, field.second).second && !areMerged)
                throw badLine(field.first.Mark(), Text::tr("\"%1\" is there twice.").with(key));
        }
        // YAML's way to take fields from another entry, where this one has none of its own.
        if (const YAML::Node merged = fields["<<"]; merged && merged.IsMap() && !areMerged)
            addFields(merged, true);
    }

    [[nodiscard]] std::optional<std::uint64_t> count(const std::string& key) const
    {
        const auto found = m_fields.find(key);
        if (found == m_fields.end())
            return std::nullopt;
        const std::string& text = found->second.Scalar();
        std::uint64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        // Python reads a number with a leading zero as octal.
        if (error != std::errc() || end != text.data() + text.size() || (text.size() > 1 && text.front() == '0')) {
            throw badLine(found->second.IsScalar() ? found->second.Mark() : m_mark,
                          Text::tr("%1 of \"%2\" is \"%3\", not a number of channels.").with(key, m_name, text));
        }
        return number;
    }

    std::string m_name;
    YAML::Mark m_mark;
    std::map<std::string, YAML::Node> m_fields;
};

ChannelConfig parse(const Path& path)
{
    std::vector<YAML::Node> documents = YAML::LoadAll(readTextFile(path));
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1)
        throw badLine(documents[1].Mark(), Text::tr("A second document starts here."));
    if (documents.empty() || !documents[0].IsMap() || documents[0].size() == 0)
        throw badLine(documents.empty() ? YAML::Mark() : documents[0].Mark(), Text::tr("It lists no layers."));

    ChannelConfig config{.file = path.string()};
    for (const auto& layer : documents[0]) {
        if (!config.layers.emplace(layer.first.Scalar(), LayerReader(layer.first, layer.second).widths()).second)
            throw badLine(layer.first.Mark(), Text::tr("\"%1\" is there twice.").with(layer.first.Scalar()));
    }
    return config;
}

} // namespace

ChannelConfig readChannelFile(const Path& path)
{
    return concerning(path.string(), [&] {
        try {
            return parse(path);
        } catch (const YAML::Exception& error) {
            throw badLine(error.mark, Text::tr("This is not valid YAML (%1).").with(error.msg));
        }
    });
}

} // namespace tare
