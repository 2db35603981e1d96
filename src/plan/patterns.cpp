#include "plan/patterns.h"

#include "checkpoint/error.h"
#include "checkpoint/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace tare {
namespace {

char32_t takeCharacter(std::string_view& text)
{
    if (const auto point = takeCodePoint(text))
        return *point;
    text.remove_prefix(1);
    return U'\uFFFD';
}

bool isInSet(std::string_view set, char32_t character)
{
    const bool isNegated = set.starts_with('!');
    set.remove_prefix(isNegated ? 1 : 0);
    while (!set.empty()) {
        const char32_t low = takeCharacter(set);
        char32_t high = low;
        if (set.size() > 1 && set.front() == '-') {
            set.remove_prefix(1);
            high = takeCharacter(set);
        }
        if (low <= character && character <= high)
            return !isNegated;
    }
    return isNegated;
}

/// Takes one element off the pattern and one character off the name, and says whether they agree.
bool takeMatch(std::string_view& pattern, std::string_view& name)
{
    const char32_t character = takeCharacter(name);
    const std::size_t close = pattern.starts_with('[') ? pattern.find(']', pattern.starts_with("[!") ? 3 : 2) : 0;
    if (close != 0 && close != std::string_view::npos) {
        const std::string_view set = pattern.substr(1, close - 1);
        pattern.remove_prefix(close + 1);
        return isInSet(set, character);
    }
    const char32_t wanted = takeCharacter(pattern);
    return wanted == U'?' || wanted == character;
}

} // namespace

// Not QRegularExpression's wildcards: this runs once per tensor and pattern, on names that need not be valid UTF-8.
bool matchesGlob(std::string_view pattern, std::string_view name)
{
    std::optional<std::pair<std::string_view, std::string_view>> afterStar;
    while (!name.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            afterStar = {pattern, name};
        } else if (pattern.empty() || !takeMatch(pattern, name)) {
            if (!afterStar)
                return false;
            takeCharacter(afterStar->second);
            std::tie(pattern, name) = *afterStar;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

bool matchesAny(const std::vector<std::string>& patterns, std::string_view name)
{
    return std::ranges::any_of(patterns, [name](const std::string& pattern) { return matchesGlob(pattern, name); });
}

struct Renamer::Rule {
    QRegularExpression expression;
    QString replacement;
    bool used = false;
};

Renamer::Renamer(const std::vector<Rename>& renames)
{
    for (const Rename& rename : renames) {
        const QRegularExpression expression(QString::fromStdString(rename.pattern));
        if (!expression.isValid()) {
            throw Error(Error::Code::Usage, Text::tr("\"%1\" is not a valid regular expression: %2.")
                                                .with(rename.pattern, expression.errorString().toStdString()));
        }
        m_rules.push_back({expression, QString::fromStdString(rename.replacement)});
    }
}

Renamer::~Renamer() = default;

std::string Renamer::operator()(const std::string& name)
{
    if (m_rules.empty() || !isValidUtf8(name))
        return name;
    QString text = QString::fromStdString(name);
    for (Rule& rule : m_rules) {
        rule.used = rule.used || text.contains(rule.expression);
        text.replace(rule.expression, rule.replacement);
    }
    return text.toStdString();
}

std::vector<std::string> Renamer::unused() const
{
    std::vector<std::string> patterns;
    for (const Rule& rule : m_rules) {
        if (!rule.used)
            patterns.push_back(rule.expression.pattern().toStdString());
    }
    return patterns;
}

} // namespace tare
