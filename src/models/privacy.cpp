#include "models/privacy.h"

#include "base/globs.h"
#include "base/strings.h"
#include "checkpoint/paths.h"
#include <QRegularExpression>
#include <unordered_set>

namespace tare {
namespace {

/// `/home/me`, `~/runs`, `C:\Users`, `D:/data` or `\\server\share`: alone, in a sentence or in JSON. A slash inside a
/// word, a date or a web address starts none.
bool holdsPath(std::string_view text)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"((?:^|[\s"'=(\[{,:;<>`]|\\[nt])(?:\\?/(?!\d+\\?/)(?:My Drive|(?:[^\s"',/\\:<>)\]]|\\u)++)\\?/|~\\?/\S\S|[A-Za-z]:[\\/]\S)"
        R"(|\\{2,4}(?:\?|[\w.-]{2,})\\)|file:///)"));
    return text.find_first_of("/\\") != std::string_view::npos && pattern.match(QString::fromUtf8(text)).hasMatch();
}

/// By the form that a service gives its tokens, or by the name of the setting.
bool holdsToken(std::string_view key, std::string_view value)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"(\b(hf_[A-Za-z0-9]{30}|sk-[\w-]{32}|gh[pousr]_\w{30}|github_pat_\w{20}|glpat-[\w-]{20}|AKIA[0-9A-Z]{16})"
        R"(|xox[abprs]-\d|AIza[\w-]{35}|wandb_v1_\w{20}|Bearer [\w.-]{20})|PRIVATE KEY-----|://[^\s/:@]{1,99}:[^\s/@]{1,199}@)"
        R"(|(?i:(token|secret)\\?["']? ?[:=] ?\\?["']?(?=[a-z_-]{0,40}\d)[a-z0-9_-]{20}))"
        R"(|(?i:(api[_-]?key|access[_-]key|secret[_-]key|_secret|password|passwd|wandb[_-]key)"
        R"(|(hub|hf|auth|access|api|huggingface|wandb|bot)[_-]?token)\\?["']? ?[:=] ?)"
        R"((\\?["'](?!<|none|null|true|false)[^\s"'\\*]{6}|(?!none|null|true|false)(?=[\d.]{0,19}[a-z]|\d{20})[\w+/.-]{6})))"));
    return pattern.match(QString::fromUtf8(key) + u'=' + QString::fromUtf8(value)).hasMatch();
}

/// A picture, whose letters mean nothing.
bool isEmbeddedFile(std::string_view value)
{
    return matchesGlob("data:*/*;base64,*", value.substr(0, 64)) && !value.contains(' ');
}

/// GGUF's vocabulary and chat templates may look like anything, and the model needs them.
bool isAboutTokens(std::string_view key)
{
    return key.starts_with("tokenizer.ggml.") || key.starts_with("tokenizer.chat_template");
}

/// Bytes that are no text may look like anything.
bool holdsSecretIn(std::string_view key, const String& string)
{
    constexpr std::uint64_t longestText = std::uint64_t{16} << 20U;
    const std::string text = string.source()->peek(0, longestText);
    return (string.kind == String::Kind::Text || isValidUtf8(text)) && holdsSecret(key, text);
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
    return !isEmbeddedFile(value) && !isAboutTokens(key) &&
           (holdsPath(value) || holdsPath(key) || holdsToken(key, value));
}

bool holdsSecret(std::string_view key, const Node& value)
{
    std::unordered_set<const Node*> seen;
    std::vector<std::pair<std::string, const Node*>> open{{std::string(key), &value}};
    while (!open.empty()) {
        const auto [name, node] = std::move(open.back());
        open.pop_back();
        const auto* string = node->as<String>();
        if (isAbsolutePathObject(*node) || holdsPath(name) || (string && holdsSecretIn(name, *string)))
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
    if (isOneOf(value, {"", "None", "null", "{}", "[]"}) || isEmbeddedFile(value) || isAboutTokens(key))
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
