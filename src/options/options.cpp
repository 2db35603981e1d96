#include "options/options.h"

#include "base/strings.h"
#include "formats/naming.h"

#include <algorithm>
#include <charconv>

namespace tare {
namespace {

Text mentionOf(std::string_view key)
{
    return Text::option("--" + std::string(key));
}

} // namespace

bool Option::hasWordFlags() const
{
    return std::ranges::any_of(words, [](const Word& word) { return !word.help.empty(); });
}

Option::Values Option::wordTexts(unsigned command) const
{
    Values texts;
    for (const Word& word : words) {
        if ((word.commands & command) != 0 && !word.text.empty())
            texts.push_back(word.text);
    }
    return texts;
}

std::vector<const Option*> optionsOf(unsigned command)
{
    std::vector<const Option*> options;
    for (const Option& option : allOptions()) {
        if ((option.commands & command) != 0)
            options.push_back(&option);
    }
    return options;
}

const Option* findOption(std::string_view key, unsigned command)
{
    const std::vector<const Option*> options = optionsOf(command);
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : *found;
}

std::string GivenOptions::value(std::string_view key) const
{
    return list(key).empty() ? "" : list(key).back();
}

Option::Values GivenOptions::list(std::string_view key) const
{
    return has(key) ? values.find(key)->second : Option::Values();
}

std::size_t GivenOptions::count(std::string_view key, std::size_t fallback) const
{
    if (!has(key))
        return fallback;
    const std::string text = value(key);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < 1)
        throw wrongValue(key, text, "1, 2, 3, ...");
    return static_cast<std::size_t>(number);
}

void GivenOptions::forbidTogether(std::string_view first, std::string_view second) const
{
    if (has(first) && has(second))
        throw Error(Error::Code::Usage,
                    Text::tr("%1 and %2 exclude each other.").with(mentionOf(first), mentionOf(second)));
}

ConvertOptions convertOptionsFrom(const GivenOptions& given, unsigned command, ConvertOptions start)
{
    given.forbidTogether("output", "out-dir");
    for (const Option* option : optionsOf(command)) {
        if (option->set && given.has(option->key))
            option->set(start, given.list(option->key));
    }
    const Format* named = formatForName(start.outputFile);
    if (named && named != start.recipe.format && given.has("format"))
        throw Error(Error::Code::Usage,
                    Text::tr("{--format} contradicts the extension of %1.").with(start.outputFile.string()));
    if (named)
        start.recipe.format = named;
    else if (!given.has("format") && isInBlocks(start.recipe.precision.value_or(DType::Float32)))
        start.recipe.format = &ggufFormat;

    return start;
}

Error wrongValue(std::string_view key, std::string_view given, std::string_view allowed)
{
    return {Error::Code::Usage, Text::tr("%1 cannot be \"%2\"; it takes %3.").with(mentionOf(key), given, allowed)};
}

std::string controlNamedBy(const std::string& mention)
{
    // It may be a whole command in quotes, and may have a value after the flag.
    const std::string_view rest =
        std::string_view(mention).substr(std::min(mention.find("--"), mention.size() - 2) + 2);
    const std::string_view key = rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz-"));
    const std::string_view value =
        mention.starts_with("--") && rest.size() > key.size() ? rest.substr(key.size() + 1) : "";
    for (const Option& option : allOptions()) {
        const auto word = std::ranges::find(option.words, option.hasWordFlags() ? key : value, &Option::Word::text);
        const bool hasWord = word != option.words.end() && !word->text.empty();
        if (option.hasWordFlags() ? !hasWord : option.key != key)
            continue;
        Text chosen = Text::plain(value == option.value || value == "PATH" ? "" : value);
        if (hasWord && !word->label.empty())
            chosen = word->label;
        return Text::tr("“%1”")
            .with(chosen.empty() ? option.label : Text::tr("%1: %2").with(option.label, chosen))
            .shown();
    }
    return mention;
}

} // namespace tare
