#include "base/text.h"

#include "base/strings.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <format>
#include <limits>

namespace tare {

std::string Text::shown() const
{
    if (empty())
        return {};
    const auto count = static_cast<int>(std::min<std::int64_t>(m_count, std::numeric_limits<int>::max()));
    const std::string pattern = QCoreApplication::translate("Text", m_source, nullptr, count).toStdString();

    // One pass, so that a "%2" inside an argument stays text.
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t index = static_cast<unsigned char>(pattern[at + 1]) - std::size_t{'1'};
        if (pattern[at] == '%' && index < m_arguments.size()) {
            result += printable(m_arguments[index]);
            ++at;
        } else {
            result += pattern[at];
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
