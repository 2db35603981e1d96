#include "options/presets.h"

#include "base/strings.h"
#include "formats/format.h"
#include "inputs/textfile.h"
#include "options/optionsjson.h"
#include "platform/folder.h"

#include <QFile>
#include <QStandardPaths>

#include <algorithm>

namespace tare {
namespace {

constexpr int presetVersion = 1;

std::vector<Preset> builtInPresets()
{
    const auto preset = [](const char* name, const Text& title, const Recipe& recipe, bool hashName = false) {
        return Preset{name, title, {}, ConvertOptions{.recipe = recipe, .hashName = hashName}};
    };
    return {
        preset("clean", Text::tr("Clean, same precision"), {}),
        preset("make-safe", Text::tr("Make safe"), {.choice = {.ema = EmaChoice::InUse}, .onlyPickles = true}),
        preset("save-space", Text::tr("Save space"),
               {.choice = {.ema = EmaChoice::InUse}, .precision = DType::Float16, .onlyShrinks = true}),
        preset("publish-fp16", Text::tr("Publish fp16"), {.precision = DType::Float16, .dropPrivate = true}),
        preset("publish-bf16", Text::tr("Publish bf16"), {.precision = DType::BFloat16, .dropPrivate = true}),
        preset("torch-hub", Text::tr("For torch.hub, with hash"), {.format = &torchZipFormat, .dropPrivate = true},
               true),
        preset("fine-tune", Text::tr("For fine-tuning, no EMA"), {.choice = {.ema = EmaChoice::None}}),
        preset("diffusion-fp16", Text::tr("Diffusion fp16, VAE kept"),
               {.precision = DType::Float16, .partPrecisions = {{Component::Vae, std::nullopt}}, .onlyShrinks = true}),
    };
}

ConvertOptions readPreset(const Path& file)
{
    return concerning(file.string(), [&] {
        return optionsFromJson(parseVersioned(readTextFile(file), presetVersion), OptionScope::Preset);
    });
}

} // namespace

Path configFolder()
{
    if (const QByteArray chosen = qgetenv("TARE_CONFIG_DIR"); !chosen.isEmpty())
        return chosen.toStdString();
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    return Path(QFile::encodeName(usual).toStdString()).make_preferred() / "tare";
}

std::vector<Preset> allPresets()
{
    std::vector<Preset> presets = builtInPresets();
    for (const FolderEntry& entry : entriesIfAny(configFolder() / "presets")) {
        const Path& file = entry.path;
        if (lowerCase(file.extension().string()) == ".json" && !file.filename().string().starts_with('.'))
            presets.push_back(
                {file.stem().string(), {}, file, attempt(file.string(), [&] { return readPreset(file); })});
    }
    return presets;
}

ConvertOptions loadPreset(const std::string& nameOrFile)
{
    std::vector<std::string> names;
    // The user's come first: a built-in one of that name may be newer than theirs.
    for (const Preset& preset : allPresets() | std::views::reverse) {
        if (normalKey(preset.name) == normalKey(nameOrFile))
            return preset.options ? *preset.options : throw Error(preset.options.error());
        names.insert(names.begin(), preset.name);
    }
    if (!stampOf(nameOrFile)) {
        throw Error(Error::Code::Usage, Text::tr("There is no preset and no file called \"%1\".").with(nameOrFile),
                    Text::tr("These presets exist: %1.").with(formatNames(names, 50)));
    }
    return readPreset(nameOrFile);
}

Path presetFileFor(const std::string& name)
{
    const auto isBuiltIn = [&](const Preset& preset) { return preset.name == normalKey(name); };
    if (normalKey(name).empty() || name.starts_with('.') || name.find_first_of("/\\:*?\"<>|") != std::string::npos ||
        printable(name) != name || std::ranges::any_of(builtInPresets(), isBuiltIn)) {
        throw Error(Error::Code::Usage,
                    Text::tr("\"%1\" is the name of a built-in preset, or cannot be that of a file.").with(name),
                    Text::tr("Choose another name."));
    }
    for (const Preset& preset : allPresets()) {
        if (normalKey(preset.name) == normalKey(name))
            return preset.file;
    }
    return configFolder() / "presets" / (name + ".json");
}

void savePreset(const Path& file, const ConvertOptions& options, bool replace)
{
    if (replace && stampOf(file) && !attempt({}, [&] { readPreset(file); })) {
        throw Error(Error::Code::Exists, Text::tr("It exists and is not a preset, so it is not replaced."),
                    Text::tr("Choose another name."), file.string());
    }
    OrderedJson json{{"version", presetVersion}};
    json.update(optionsToJson(options, OptionScope::Preset));
    writeTextFile(file, json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + "\n",
                  replace ? IfExists::Overwrite : IfExists::AcceptIdentical);
}

std::set<std::string> removalsBeyond(const Recipe& recipe, const Recipe& preset)
{
    const auto removalsOf = [](const Recipe& one) {
        std::set<std::string> names(one.choice.exclude.begin(), one.choice.exclude.end());
        names.insert(one.dropMeta.begin(), one.dropMeta.end());
        names.insert(one.choice.stripPrefix);
        for (const Component part : one.choice.remove)
            names.emplace(nameOf(part));
        return names;
    };
    std::set<std::string> typed = removalsOf(recipe);
    for (const std::string& name : removalsOf(preset))
        typed.erase(name);
    return typed;
}

void applyPreset(ConvertOptions& options, const ConvertOptions& preset)
{
    for (const Option& option : convertOptionRows()) {
        if (option.isInPreset)
            option.set(options, option.get(preset));
    }
}

} // namespace tare
