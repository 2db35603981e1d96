#include "choice/renamer.h"

#include "base/error.h"
#include "base/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <cctype>

namespace tare {
struct Renamer::Rule {
    QRegularExpression expression;
    QString replacement;
    bool used = false;
};

Renamer::Renamer(const Choice& choice) : m_prefix(choice.stripPrefix)
{
    if (!m_prefix.empty() && std::isalnum(static_cast<unsigned char>(m_prefix.back())) != 0)
        m_prefix += '.';
    for (const Rename& rename : choice.renames) {
        const QRegularExpression expression(QString::fromStdString(rename.pattern));
        if (!expression.isValid()) {
            throw Error(Error::Code::Usage, Text::tr("\"%1\" is not a valid regular expression: %2.")
                                                .with(rename.pattern, expression.errorString().toStdString()));
        }
        m_rules.push_back({expression, QString::fromStdString(rename.replacement)});
    }
}

Renamer::~Renamer() = default;

SharedString Renamer::operator()(const SharedString& given)
{
    if (m_prefix.empty() && m_rules.empty())
        return given;
    std::string name = given.substr(given.starts_with(m_prefix) ? m_prefix.size() : 0);
    m_hasStripped = m_hasStripped || name.size() < given.size();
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
