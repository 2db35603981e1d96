#include "plan/privacy.h"

#include "checkpoint/paths.h"
#include "checkpoint/strings.h"
#include <QRegularExpression>
#include <unordered_set>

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
        return (isLetter(text[1]) || (text[1] == '.' && isLetter(text[2]))) &&
               text.substr(1, text.find_first_of(" \"',", 1) - 1).contains('/');
    if (text.starts_with("\\/")) // as some writers of JSON spell it
        return startsWithPath(text.substr(1));
    if (text.starts_with("\\\\"))
        return isLetter(text[2]) || (text.starts_with(R"(\\\\)") && text.size() > 4 && isLetter(text[4]));
    return text.starts_with("~/") || (isLetter(text[0]) && text[1] == ':' && (text[2] == '\\' || text[2] == '/'));
}

/// Alone, in a sentence or in JSON. A slash inside a word or a web address starts none.
bool holdsPath(std::string_view text)
{
    constexpr std::string_view before = " \t\n\"'=([{,:;<>`";
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((at == 0 || before.contains(text[at - 1])) && startsWithPath(text.substr(at)))
            return true;
    }
    return text.contains("file:///");
}

/// By the form that a service gives its tokens, or by the name of the setting.
bool holdsToken(std::string_view key, std::string_view value)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"(\b(hf_[A-Za-z0-9]{30}|sk-[\w-]{32}|gh[pousr]_\w{30}|github_pat_\w{20}|glpat-[\w-]{20}|AKIA[0-9A-Z]{16})"
        R"(|xox[abprs]-\d|AIza[\w-]{35}|wandb_v1_\w{20}|Bearer [\w.-]{20})|PRIVATE KEY-----|://[^\s/:@]{1,99}:[^\s/@]{1,199}@)"
        R"(|(?i:(api[_-]?key|access[_-]key|secret[_-]key|_secret|password|passwd|wandb[_-]key)"
        R"(|(hub|hf|auth|access|api|huggingface|wandb|bot)[_-]?token)\\?["']? ?[:=] ?)"
        R"((\\?["'](?!<|none|null|true|false)[^\s"'\\*]{6}|(?!none|null|true|false)(?=[\d.]{0,19}[a-z]|\d{20})[\w+/.-]{6})))"));
    return pattern.match(QString::fromUtf8(key) + u'=' + QString::fromUtf8(value)).hasMatch();
}

/// A picture, whose letters mean nothing.
bool isEmbeddedFile(std::string_view value)
{
    return value.starts_with("data:");
}

/// pathlib pickles a path as its steps.
bool isAbsolutePathObject(const Node& node)
{
    if (!calleeName(&node).starts_with("pathlib."))
        return false;
    const std::string_view root = textOf(itemAt(node.as<Object>()->arguments, 0)).value_or("");
    return root.starts_with('/') || root.contains(":\\") || root.starts_with("\\\\");
}

} // namespace

bool holdsSecret(std::string_view key, std::string_view value)
{
    return !isEmbeddedFile(value) && (holdsPath(value) || holdsPath(key) || holdsToken(key, value));
}

bool holdsSecret(std::string_view key, const Node& value)
{
    constexpr std::uint64_t longestText = std::uint64_t{16} << 20U;
    std::unordered_set<const Node*> seen;
    std::vector<std::pair<std::string, const Node*>> open{{std::string(key), &value}};
    while (!open.empty()) {
        const auto [name, node] = std::move(open.back());
        open.pop_back();
        const auto* string = node->as<String>();
        const bool isText = string && (string->kind == String::Kind::Text || string->kind == String::Kind::Python2);
        if (isAbsolutePathObject(*node) || holdsPath(name) ||
            (isText && holdsSecret(name, string->source()->peek(0, longestText))))
            return true;
        if (string || !seen.insert(node).second)
            continue;
        for (const Child& child : childrenOf(*node))
            open.emplace_back(child.key ? child.name() : name, child.node);
    }
    return false;
}

Text whatItReveals(std::string_view key, std::string_view value)
{
    if (isOneOf(value, {"", "None", "null", "{}", "[]"}) || isEmbeddedFile(value))
        return {};
    if (holdsToken(key, value))
        return Text::tr("It holds an access token or a password.");
    // kohya's and OneTrainer's.
    if (isOneOf(key, {"ss_tag_frequency", "ss_datasets"}))
        return Text::tr("It lists the folders and captions of the training data.");
    if (isOneOf(key, {"ss_dataset_dirs", "ss_reg_dataset_dirs", "ot_config"}))
        return Text::tr("It names the folders of the training data.");
    if (holdsPath(value) || holdsPath(key))
        return Text::tr("It holds a path on the computer that made the file.");
    if (key == "ss_training_comment")
        return Text::tr("It is the trainer's own note.");
    // ComfyUI's.
    if (isOneOf(key, {"prompt", "workflow"}))
        return Text::tr("It holds the workflow that made the file, with its prompts and file names.");
    return {};
}

} // namespace tare
