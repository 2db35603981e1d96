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

bool matchesGlob(std::string_view pattern, std::string_view name)
{
    // Tables of patterns run over every name of a model, and nearly all names lack a pattern's first plain letters.
    const std::string_view rest = pattern.substr(std::min(pattern.find_first_not_of("*?"), pattern.size()));
    if (!name.contains(rest.substr(0, rest.find_first_of("*?["))))
        return false;
    const QRegularExpression& expression = compiled(pattern);
    return expression.isValid() && QString::fromUtf8(name).contains(expression);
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
