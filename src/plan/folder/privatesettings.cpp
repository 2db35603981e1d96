#include "plan/folder/privatesettings.h"

#include "base/json.h"
#include "base/strings.h"
#include "models/privacy.h"
#include "models/series.h"
#include "plan/convert/metadata.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace tare {
namespace {

/// The model computes with these, whatever they look like.
bool isPartOfModel(std::string_view key)
{
    return isOneOf(key, {"chat_template", "added_tokens_decoder", "additional_special_tokens", "extra_special_tokens",
                         "id2label", "label2id", "prompts", "task_specific_params", "stop_strings"});
}

class SettingsCleaner {
public:
    explicit SettingsCleaner(const Recipe& recipe) : m_recipe(recipe) {}

    /// "FILE: KEY"
    std::vector<std::string> dropped;

    std::string cleanJson(const std::string& file, const std::string& text)
    {
        OrderedJson json = parsedFromPython(text);
        const std::size_t before = dropped.size();
        clean(file, json);
        return dropped.size() == before ? text : pythonJson(json);
    }

    std::string cleanYaml(const std::string& file, const std::string& text)
    {
        std::vector<std::string> lines;
        for (const std::string_view line : split(text, '\n')) {
            const std::size_t colon = line.find(": ");
            const std::size_t start = line.find_first_not_of(" -");
            const bool isItem = colon == std::string_view::npos && start != std::string_view::npos &&
                                line.substr(0, start).ends_with("- ");
            const std::size_t value = isItem ? start : colon + 2;
            const bool isSetting = isItem || (colon != std::string_view::npos && start < colon);
            const bool goes = isSetting && takes(file, isItem ? "-" : std::string(line.substr(start, colon - start)),
                                                 std::string(line.substr(value)));
            lines.push_back(goes ? std::string(line.substr(0, value)) + "null" : std::string(line));
        }
        return join(lines, "\n");
    }

    /// Trainers repeat the path of the base model there.
    [[nodiscard]] std::string cleanCard(std::string text) const
    {
        for (const std::string& secret : m_secrets | std::views::reverse) { // the longer of two comes first
            const std::string rest = secret.find_first_of("/\\") == std::string::npos ? "" : recordedBaseName(secret);
            for (std::size_t at = 0; (at = text.find(secret, at)) != std::string::npos; at += rest.size())
                text.replace(at, secret.size(), rest);
        }
        return text;
    }

    void noteCardPaths(const std::string& file, const std::string& text)
    {
        for (const std::string_view line : split(text, '\n')) {
            if (constexpr std::string_view key = "base_model: "; line.starts_with(key))
                takes(file, "base_model", std::string(line.substr(key.size())));
        }
    }

private:
    bool takes(const std::string& file, const std::string& key, const std::string& value)
    {
        if (value.contains('\n') || isNamedBy(m_recipe.keepMeta, key) || !holdsSecret(key, value))
            return false;
        dropped.push_back(std::format("{}: {}", file, key));
        m_secrets.insert(value);
        return true;
    }

    /// Returns whether the value itself is private.
    bool clean(const std::string& file, OrderedJson& json, const std::string& key = {})
    {
        if (json.is_string())
            return takes(file, key, json.get<std::string>());
        std::vector<std::string> keys;
        for (const auto& [name, inner] : json.is_structured() ? json.items() : m_nothing.items()) {
            if (!isPartOfModel(name) && clean(file, inner, json.is_array() ? key : name))
                keys.push_back(name);
        }
        if (json.is_array())
            return !keys.empty();
        for (const std::string& name : keys) {
            if (name == "base_model_name_or_path") // PEFT's loaders ask for the key
                json[name] = nullptr;
            else
                json.erase(name);
        }
        return false;
    }

    const Recipe& m_recipe;
    std::set<std::string> m_secrets;
    OrderedJson m_nothing;
};

} // namespace

void dropPrivateSettings(std::map<std::string, Companions::File>& files, const Recipe& recipe, Remarks& remarks)
{
    SettingsCleaner cleaner(recipe);
    for (const bool doesCards : {false, true}) {
        for (auto& [name, file] : files) {
            const std::string lower = lowerCase(name);
            if (!file.text || file.fate > FileFate::Edited || lower.ends_with(".md") != doesCards)
                continue;
            if (doesCards)
                cleaner.noteCardPaths(name, *file.text);
            std::string text = doesCards ? cleaner.cleanCard(*file.text) : *file.text;
            if (!doesCards)
                text = lower.ends_with(".json") ? cleaner.cleanJson(name, text) : cleaner.cleanYaml(name, text);
            if (text != *file.text)
                file = {FileFate::Edited, file.bytes, std::move(text)};
        }
    }
    noteLeftOutAsPrivate(cleaner.dropped, remarks);
}

} // namespace tare
