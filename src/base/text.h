#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Tells lupdate that a class has a translation context of its own.
#define TARE_TR_CONTEXT(name)

namespace tare {

/// A message and its arguments. It is translated when shown, so the core never needs the user's language.
///
/// A message names an option as it is typed, in braces: "Leave it out with {--exclude}." The command line shows that
/// without the braces, and the window shows the name of the control.
class Text {
    TARE_TR_CONTEXT(Text)

public:
    /// Gets what stands between the braces, such as `--ema none`, and gives what to show.
    using OptionWording = std::string (*)(const std::string& mention);

    Text() = default;

    /// Has the signature of Qt's tr(), so that lupdate finds the string. `count` fills %n.
    static Text tr(const char* source, const char* /*comment*/ = nullptr, std::int64_t count = -1)
    {
        Text text;
        text.m_source = source;
        text.m_count = count;
        return text;
    }

    /// Not translated. It may come from a file: it is escaped when shown.
    static Text plain(std::string_view words);
    /// An option that is known only at run time.
    static Text option(std::string_view mention);
    /// Those that are not empty.
    static Text joined(std::vector<Text> texts, std::string_view separator = " ");

    /// Fills %1, %2 and so on: with numbers, other messages, or plain text.
    template<class... Args> [[nodiscard]] Text with(const Args&... arguments) const
    {
        Text text = *this;
        (text.add(arguments), ...);
        return text;
    }

    [[nodiscard]] bool empty() const { return !m_source && m_words.empty() && m_arguments.empty(); }
    [[nodiscard]] std::string shown() const { return worded(nullptr); }
    [[nodiscard]] std::string worded(OptionWording wording) const;

private:
    void add(const Text& text);
    void add(std::string_view words);
    void add(std::integral auto number) { add(std::to_string(number)); }

    const char* m_source = nullptr;
    std::int64_t m_count = -1;
    /// Without a source: the plain text, or what goes between the arguments.
    std::string m_words;
    std::vector<Text> m_arguments;
};

/// Call after the application object is made, and again to change the language: "de", or empty for the system's.
/// English needs it too, for its plurals.
void installTranslations(const std::string& language = "en");

/// "7.7 GB", in decimal units.
std::string formatBytes(std::uint64_t bytes);
/// "1.07 B", "11.7 M", "512".
std::string formatCount(std::uint64_t count);
/// The first few names, separated by commas, and "(+N)" for the rest.
std::string formatNames(const std::vector<std::string>& names, std::size_t most = 5);

} // namespace tare
