#include "base/globs.h"

#include "base/error.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>

namespace tare {
namespace {

const QRegularExpression& compiled(std::string_view pattern)
{
    thread_local std::map<std::string, QRegularExpression, std::less<>> known;
    auto found = known.find(pattern);
    if (found == known.end()) {
        found = known
                    .emplace(pattern, QRegularExpression::fromWildcard(QString::fromUtf8(pattern), Qt::CaseSensitive,
                                                                       QRegularExpression::NonPathWildcardConversion))
                    .first;
    }
    return found->second;
}

} // namespace

Glob::Glob(std::string_view pattern) : m_pattern(pattern)
{
    std::size_t start = 0;
    for (std::size_t at = 0; at <= pattern.size(); ++at) {
        if (at < pattern.size() && pattern[at] != '*' && pattern[at] != '?' && pattern[at] != '[')
            continue;
        if (start == 0)
            m_start = pattern.substr(0, at);
        else if (at - start > m_inside.size())
            m_inside = pattern.substr(start, at - start);
        if (pattern.substr(at).starts_with('['))
            break;
        start = at + 1;
    }
}

bool Glob::matches(std::string_view name) const
{
    if (!name.starts_with(m_start) || !name.contains(m_inside))
        return false;
    const QRegularExpression& expression = compiled(m_pattern);
    return expression.isValid() && QString::fromUtf8(name).contains(expression);
}

bool matchesGlob(std::string_view pattern, std::string_view name)
{
    return Glob(pattern).matches(name);
}

bool matchesAny(const std::vector<std::string>& patterns, std::string_view name)
{
    return std::ranges::any_of(patterns, [name](const std::string& pattern) { return matchesGlob(pattern, name); });
}

void checkGlobs(const std::vector<std::string>& patterns)
{
    for (const std::string& pattern : patterns) {
        if (!compiled(pattern).isValid()) {
            throw Error(Error::Code::Usage, Text::tr("\"%1\" is not a valid pattern.").with(pattern),
                        Text::tr("Close each [ with a ]. For a [ in a name, write [[]."));
        }
    }
}

} // namespace tare
