#include "plan/privacy.h"

#include "checkpoint/strings.h"

namespace tare {
namespace {

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// `/home/me`, `~/runs`, `C:\Users`, `D:/data` or `\\server\share`.
bool startsWithPath(std::string_view text)
{
    if (text.size() < 4)
        return false;
    if (text.front() == '/')
        return isLetter(text[1]) && text.substr(1, text.find_first_of(" \"',", 1) - 1).contains('/');
    if (text.starts_with("\\\\"))
        return isLetter(text[2]) || (text.starts_with(R"(\\\\)") && text.size() > 4 && isLetter(text[4]));
    return text.starts_with("~/") || (isLetter(text[0]) && text[1] == ':' && (text[2] == '\\' || text[2] == '/'));
}

/// Alone, in a sentence or in JSON. A slash inside a word or a web address starts none.
bool holdsPath(std::string_view text)
{
    constexpr std::string_view before = " \t\n\"'=([,";
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((at == 0 || before.contains(text[at - 1])) && startsWithPath(text.substr(at)))
            return true;
    }
    return text.contains("file:///");
}

} // namespace

Text whatItReveals(std::string_view key, std::string_view value)
{
    if (isOneOf(value, {"", "None", "null", "{}", "[]"}) || value.starts_with("data:"))
        return {};
    // kohya's and OneTrainer's.
    if (isOneOf(key, {"ss_tag_frequency", "ss_datasets"}))
        return Text::tr("It lists the folders and captions of the training data.");
    if (isOneOf(key, {"ss_dataset_dirs", "ss_reg_dataset_dirs", "ot_config"}))
        return Text::tr("It names the folders of the training data.");
    if (holdsPath(value))
        return Text::tr("It holds a path on the computer that made the file.");
    if (key == "ss_training_comment")
        return Text::tr("It is the trainer's own note.");
    // ComfyUI's.
    if (isOneOf(key, {"prompt", "workflow"}))
        return Text::tr("It holds the workflow that made the file, with its prompts and file names.");
    return {};
}

} // namespace tare
