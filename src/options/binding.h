#pragma once

#include "base/strings.h"
#include "options/options.h"

#include <algorithm>

/// Ties a row of the option table to its field.
namespace tare {

/// The field may be one of ConvertOptions, of its Recipe, or of that's Choice.
template<class Options, class Owner, class T> auto& fieldOf(Options& options, T Owner::* field)
{
    if constexpr (std::is_same_v<Owner, Choice>)
        return options.recipe.choice.*field;
    else if constexpr (std::is_same_v<Owner, Recipe>)
        return options.recipe.*field;
    else
        return options.*field;
}

/// For any field, with a function for each way.
template<class Owner, class T>
Option bound(Option option, T Owner::* field, Option::Values (*show)(const T&), T (*parse)(const Option::Values&))
{
    option.get = [=](const ConvertOptions& options) { return show(fieldOf(options, field)); };
    option.set = [=](ConvertOptions& options, const Option::Values& values) {
        fieldOf(options, field) = parse(values);
    };
    return option;
}

template<class T> struct Meaning {
    T value;
    Option::Word word;
};

/// For one of several words. `usualSpelling` may turn other spellings into those words.
template<class Owner, class T>
Option oneOf(Option option, T Owner::* field, const std::vector<Meaning<std::type_identity_t<T>>>& meanings,
             std::string (*usualSpelling)(const std::string&) = nullptr)
{
    option.kind = Option::Kind::Word;
    for (const Meaning<T>& meaning : meanings)
        option.words.push_back(meaning.word);
    option.get = [=](const ConvertOptions& options) {
        return Option::Values{std::ranges::find(meanings, fieldOf(options, field), &Meaning<T>::value)->word.text};
    };
    option.set = [=, key = option.key, allowed = join(option.wordTexts(), ", ")](ConvertOptions& options,
                                                                                 const Option::Values& values) {
        const std::string text = usualSpelling ? usualSpelling(values.back()) : values.back();
        const auto found = std::ranges::find(meanings, text, [](const Meaning<T>& one) { return one.word.text; });
        if (found == meanings.end())
            throw wrongValue(key, values.back(), allowed);
        fieldOf(options, field) = found->value;
    };
    return option;
}

template<class Owner> Option onOff(Option option, bool Owner::* field)
{
    option = oneOf(std::move(option), field, {{false, {"false"}}, {true, {"true"}}});
    option.kind = Option::Kind::Switch;
    return option;
}

/// For a list of texts.
template<class Owner> Option texts(Option option, Option::Values Owner::* field)
{
    const auto same = +[](const Option::Values& values) { return values; };
    option.kind = Option::Kind::List;
    return bound(std::move(option), field, same, same);
}

} // namespace tare
