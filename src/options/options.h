#pragma once

#include "base/error.h"
#include "options/convertoptions.h"

#include <functional>
#include <map>
#include <ranges>

namespace tare {

/// The commands that an option belongs to, each with its page in the window. They combine with `|`.
struct For {
    static constexpr unsigned convert = 1U << 0U;
    static constexpr unsigned average = 1U << 1U;
    static constexpr unsigned compare = 1U << 2U;
    static constexpr unsigned prune = 1U << 3U;
    static constexpr unsigned split = 1U << 4U;
    static constexpr unsigned repair = 1U << 5U;
    static constexpr unsigned scripts = 1U << 6U; ///< `clean` and `convert-sd`
    static constexpr unsigned inspect = 1U << 7U;
    static constexpr unsigned all = ~0U;
};

/// Something that a user can choose: a row of the table in table.cpp. Its flag, its help, its key in stored files, its
/// control in the window and its name in messages all come from the row.
struct Option {
    enum class Kind : std::uint8_t {
        Word,   ///< one of `words`
        Text,   ///< one value, or none
        Number, ///< a count from 1 on; with an `example`, that stands for none
        File,
        Folder,
        List,   ///< any number of values; the flag is repeated
        Switch, ///< "false" or "true"
    };
    /// Where the Convert page has it. All but the first lie under "More options".
    enum class Section : std::uint8_t { Main, Tensors, Diffusion, OutputFile, Work };
    struct Word {
        std::string text;
        /// In the window. Without one, the text is shown.
        Text label;
        /// If any word has this, each such word is a flag of its own, and the key is none.
        Text help;
        unsigned commands = For::all;
    };
    using Values = std::vector<std::string>;

    /// The flag without its dashes. Rows for different commands may share one.
    std::string_view key;
    Kind kind = Kind::Text;
    unsigned commands = For::convert;
    Section section = Section::Main;
    Text label;
    Text help;
    /// The control's tool tip, where the help does not suit the window.
    Text hint;
    /// How help shows its value, unless that is its words. One that ends in "..." takes several after one flag.
    std::string_view value;
    /// What an empty control shows.
    Text example;
    /// The first is the default.
    std::vector<Word> words;
    /// A preset says what to write, but neither where nor whether to replace anything.
    bool isInPreset = true;
    /// Otherwise neither the saved queue nor the window's settings have it.
    bool isStored = true;
    /// The commands whose page has other means for it.
    unsigned withoutControl = 0;
    std::string_view shortFlag;
    /// It is a script's flag, which may be cut short.
    bool canAbbreviate = false;

    /// Set if it is a field of ConvertOptions. Any other option is read from GivenOptions by its command.
    std::function<Values(const ConvertOptions&)> get;
    /// Throws a usage error that names a wrong value.
    std::function<void(ConvertOptions&, const Values&)> set;

    [[nodiscard]] bool hasWordFlags() const;
    [[nodiscard]] Values wordTexts(unsigned command = For::all) const;
};

/// In the order of the help and of the controls.
const std::vector<Option>& allOptions();
std::vector<const Option*> optionsOf(unsigned command);
/// Null if there is none.
const Option* findOption(std::string_view key, unsigned command = For::convert);

/// What the flags or the controls of one command say, by key. What they leave at its default is not there.
struct GivenOptions {
    std::map<std::string, Option::Values, std::less<>> values;

    [[nodiscard]] bool has(std::string_view key) const { return values.contains(key); }
    /// The last one given, or else empty.
    [[nodiscard]] std::string value(std::string_view key) const;
    [[nodiscard]] Option::Values list(std::string_view key) const;
    /// Throws unless it is a whole number from 1 on.
    [[nodiscard]] std::size_t count(std::string_view key, std::size_t fallback) const;
    void forbidTogether(std::string_view first, std::string_view second) const;
};

/// Sets the options of `command` that are given, and takes the format from the output's name. Throws a usage error.
ConvertOptions convertOptionsFrom(const GivenOptions& given, unsigned command, ConvertOptions start = {});

Error wrongValue(std::string_view key, std::string_view given, std::string_view allowed);

/// The rows of `convert`, which are what presets, the saved queue and the window's settings store.
inline auto convertOptionRows()
{
    return allOptions() |
           std::views::filter([](const Option& option) { return (option.commands & For::convert) != 0; });
}

/// The name of the control that stands for a flag in a message: see Text.
std::string controlNamedBy(const std::string& mention);

} // namespace tare
