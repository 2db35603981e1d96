#include "base/text.h"

#include "base/strings.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <format>
#include <limits>

namespace tare {

Text Text::plain(std::string_view words)
{
    Text text;
    text.m_words = words;
    return text;
}

Text Text::option(std::string_view mention)
{
    Text text;
    text.m_source = "{%1}";
    return text.with(mention);
}

Text Text::joined(std::vector<Text> texts, std::string_view separator)
{
    std::erase_if(texts, [](const Text& one) { return one.empty(); });
    Text text = plain(texts.empty() ? "" : separator);
    text.m_arguments = std::move(texts);
    return text;
}

void Text::add(const Text& text)
{
    m_arguments.push_back(text);
}

void Text::add(std::string_view words)
{
    m_arguments.push_back(plain(words));
}

std::string Text::worded(OptionWording wording) const
{
    std::vector<std::string> arguments;
    arguments.reserve(m_arguments.size());
    for (const Text& argument : m_arguments)
        arguments.push_back(argument.worded(wording));
    if (!m_source)
        return arguments.empty() ? printable(m_words) : join(arguments, m_words);

    const auto count = static_cast<int>(std::min<std::int64_t>(m_count, std::numeric_limits<int>::max()));
    const std::string pattern = QCoreApplication::translate("Text", m_source, nullptr, count).toStdString();
    // One pass over the pattern alone, so that a "%2" or a brace inside an argument stays text.
    std::string result;
    std::size_t mention = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t index = static_cast<unsigned char>(pattern[at + 1]) - std::size_t{'1'};
        if (pattern[at] == '%' && index < arguments.size()) {
            result += arguments[index];
            ++at;
        } else if (pattern[at] == '{') {
            mention = result.size();
        } else if (pattern[at] != '}') {
            result += pattern[at];
        } else if (wording) {
            result = result.substr(0, mention) + wording(result.substr(mention));
        }
    }
    return result;
}

void installTranslations(const std::string& language)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [application](const QLocale& locale, const QString& catalog, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(locale, catalog, QStringLiteral("_"), folder))
            QCoreApplication::installTranslator(translator);
        return translator->language();
    };
    const QString ours = QStringLiteral("tare");
    const QString resources = QStringLiteral(":/i18n");
    install(QLocale(QLocale::English), ours, resources);
    if (language == "en")
        return;
    const QString found =
        install(language.empty() ? QLocale::system() : QLocale(QString::fromStdString(language)), ours, resources);
    if (!found.isEmpty()) // Qt's own dialogs follow
        install(QLocale(found), QStringLiteral("qtbase"), QStringLiteral(":/qt-i18n"));
}

std::string formatBytes(std::uint64_t bytes)
{
    return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat).toStdString();
}

std::string formatCount(std::uint64_t count)
{
    const auto value = static_cast<double>(count);
    if (value >= 999.5e6)
        return std::format("{:.2f} B", value / 1e9);
    if (value >= 999.5e3)
        return std::format("{:.1f} M", value / 1e6);
    return value >= 1e4 ? std::format("{:.1f} k", value / 1e3) : std::to_string(count);
}

std::string formatNames(const std::vector<std::string>& names, std::size_t most)
{
    const std::size_t shown = std::min(most, names.size());
    const std::string list = join(std::span(names).first(shown), ", ");
    return shown == names.size() ? list : std::format("{} (+{})", list, names.size() - shown);
}

} // namespace tare
