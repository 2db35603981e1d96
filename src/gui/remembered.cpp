#include "gui/remembered.h"

#include "gui/common/qtext.h"
#include "options/options.h"
#include "options/presets.h"

#include <QSettings>

#include <ranges>

namespace tare {
namespace {

constexpr int settingsVersion = 1;
constexpr std::size_t mostRecentFiles = 10;

/// In the order of Theme.
QStringList themeNames()
{
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

QSettings settingsFile()
{
    return {fromPath(configFolder() / "window.ini"), QSettings::IniFormat};
}

QString keyOf(const Option& option)
{
    return QStringLiteral("options/") + QLatin1StringView(option.key);
}

} // namespace

Remembered Remembered::load()
{
    const QSettings file = settingsFile();
    Remembered state{file.value("geometry").toByteArray(), file.value("language").toString()};
    if (const qsizetype at = themeNames().indexOf(file.value("theme").toString()); at >= 0)
        state.theme = static_cast<Theme>(at);
    state.parallelJobs = file.value("jobs", state.parallelJobs).toInt();
    for (const QString& name : file.value("recent").toStringList())
        state.recentFiles.push_back(toPath(name));
    for (const QString& name : file.value("library").toStringList())
        state.libraryFolders.push_back(toPath(name));
    state.isQueueFolded = file.value("queue-folded").toBool();

    for (const Option& option : convertOptionRows() | std::views::filter(&Option::isStored)) {
        Option::Values values;
        for (const QString& value : file.value(keyOf(option)).toStringList())
            values.push_back(value.toStdString());
        if (!values.empty())
            std::ignore = attempt({}, [&] { option.set(state.options, values); });
    }
    if (state.options.ifExists == IfExists::Overwrite)
        state.options.ifExists = IfExists::Refuse;
    state.options.filesFrom.clear(); // it belongs to one model

    // fp8 and GGUF suit few models, so they are chosen anew each time.
    Recipe& recipe = state.options.recipe;
    if (recipe.format->holdsBlocks)
        recipe.format = Recipe().format;
    const auto isNarrow = [](std::optional<DType> precision) {
        return precision && (isFloat8(*precision) || isInBlocks(*precision));
    };
    if (isNarrow(recipe.precision))
        recipe.precision.reset();
    std::erase_if(recipe.partPrecisions, [&](const auto& pair) { return isNarrow(pair.second); });
    recipe.scaled = false;
    return state;
}

void Remembered::save() const
{
    QSettings file = settingsFile();
    if (file.value("version").toInt() > settingsVersion) // a newer Tare's, which this one might spoil
        return;
    file.setValue("version", settingsVersion);
    file.setValue("geometry", geometry);
    file.setValue("queue-folded", isQueueFolded);
    file.setValue("library", libraryFolders | std::views::transform(fromPath) | std::ranges::to<QStringList>());
    file.setValue("language", language);
    file.setValue("theme", themeNames().at(static_cast<qsizetype>(theme)));
    file.setValue("jobs", parallelJobs);
    file.setValue("recent", recentFiles | std::views::transform(fromPath) | std::ranges::to<QStringList>());
    for (const Option& option : convertOptionRows() | std::views::filter(&Option::isStored)) {
        QStringList values;
        for (const std::string& value : option.get(options))
            values << QString::fromStdString(value);
        if (values.isEmpty())
            file.remove(keyOf(option));
        else
            file.setValue(keyOf(option), values);
    }
}

void Remembered::addRecent(const std::vector<Path>& paths)
{
    for (const Path& path : paths | std::views::take(mostRecentFiles) | std::views::reverse) {
        std::erase(recentFiles, path);
        recentFiles.insert(recentFiles.begin(), path);
    }
    recentFiles.resize(std::min(recentFiles.size(), mostRecentFiles));
}

void Remembered::addLibraryFolder(const Path& folder)
{
    if (!std::ranges::contains(libraryFolders, folder))
        libraryFolders.push_back(folder);
    if (libraryFolders.size() > mostRecentFiles)
        libraryFolders.erase(libraryFolders.begin());
}

} // namespace tare
