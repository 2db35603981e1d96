#include "inputs/sidecars.h"

#include "base/strings.h"
#include "formats/json.h"
#include "formats/naming.h"
#include "inputs/textfile.h"

namespace tare {
namespace {

bool isPictureEnding(std::string_view ending)
{
    return isOneOf(ending, {"png", "jpg", "jpeg", "webp", "gif"});
}

bool isSidecarEnding(std::string_view ending)
{
    return isPictureEnding(ending) ||
           isOneOf(ending, {"yaml", "yml", "json", "toml", "txt", "md", "info", "sha256", "mp4", "webm", "html"});
}

/// `x` for `x.preview.png` and `x.civitai.info`. Empty if it is no sidecar.
std::string ownerOfSidecar(const std::string& lowerName)
{
    if (!lowerName.contains('.') || !isSidecarEnding(lastPart(lowerName)))
        return {};
    std::string_view owner = std::string_view(lowerName).substr(0, lowerName.rfind('.'));
    if (owner.contains('.') &&
        isOneOf(lastPart(owner), {"preview", "civitai", "cm-info", "rgthree-info", "metadata", "description"}))
        owner = owner.substr(0, owner.rfind('.'));
    return std::string(owner);
}

void addTriggers(ModelNotes& notes, std::string_view words)
{
    constexpr std::size_t mostTriggers = 50;
    constexpr std::size_t longest = 200;
    const std::size_t first = words.find_first_not_of(" ,");
    if (first == std::string_view::npos || notes.triggers.size() == mostTriggers)
        return;
    const std::string trigger(words.substr(first, std::min(words.find_last_not_of(" ,") + 1 - first, longest)));
    if (!std::ranges::contains(notes.triggers, trigger))
        notes.triggers.push_back(trigger);
}

/// A1111's, Civitai's and Stability Matrix's.
void readDescription(ModelNotes& notes, const Path& file)
{
    Tree tree;
    const Node* root = readJson(readTextFile(file), tree).value_or(nullptr);
    addTriggers(notes, textOf(lookUp(root, "activation text")).value_or(""));
    for (const char* key : {"trainedWords", "TrainedWords"}) {
        for (const Node* word : itemsOf(lookUp(root, key)))
            addTriggers(notes, textOf(word).value_or(""));
    }
    for (const char* key : {"baseModel", "BaseModel"})
        notes.base = textOf(lookUp(root, key)).value_or(notes.base).substr(0, 40);
}

/// kohya counts the tags of each folder of pictures.
void readTags(ModelNotes& notes, const std::string& json)
{
    constexpr std::size_t mostTags = 20;
    constexpr std::int64_t mostPictures = std::int64_t{1} << 32U;
    Tree tree;
    std::map<std::string_view, std::int64_t> counts;
    for (const auto& [folder, tags] : pairsOf(readJson(json, tree).value_or(nullptr))) {
        for (const auto& [tag, count] : pairsOf(tags)) {
            const std::string_view text = textOf(tag).value_or("");
            counts[text.substr(std::min(text.find_first_not_of(' '), text.size()), 200)] +=
                std::clamp<std::int64_t>(integerOf(count).value_or(0), 0, mostPictures);
        }
    }
    notes.tags.assign(counts.begin(), counts.end());
    std::ranges::stable_sort(notes.tags, std::greater(), [](const auto& pair) { return pair.second; });
    notes.tags.resize(std::min(notes.tags.size(), mostTags));
}

} // namespace

bool isNamedLikeNoModel(const std::string& fileName)
{
    const std::string ending = fileName.contains('.') ? lowerCase(lastPart(fileName)) : "";
    return isSidecarEnding(ending) ||
           isOneOf(ending, {"bmp", "svg", "tif", "tiff",  "avif", "mov", "mkv", "wav", "mp3", "flac",
                            "ogg", "pdf", "csv", "jsonl", "log",  "xml", "ini", "css", "js",  "ts",
                            "py",  "pyc", "pyi", "c",     "h",    "cpp", "so",  "dll", "exe"});
}

Sidecars::Sidecars(const std::vector<FolderEntry>& entries)
{
    std::set<std::string> owners;
    for (const FolderEntry& entry : entries) {
        if (const std::string name = lowerCase(entry.path.filename().string()); !isNamedLikeNoModel(name))
            owners.insert({name, splitName(name).stem});
    }
    for (const FolderEntry& entry : owners.empty() ? std::span<const FolderEntry>() : entries) {
        if (std::string owner = ownerOfSidecar(lowerCase(entry.path.filename().string()));
            !entry.isFolder && owners.contains(owner))
            m_files.emplace(std::move(owner), entry.path);
    }
}

std::vector<Path> Sidecars::of(const Path& model) const
{
    const std::string name = lowerCase(model.filename().string());
    std::vector<Path> files;
    for (const std::string& owner : std::set{name, splitName(name).stem}) {
        for (auto [at, end] = m_files.equal_range(owner); at != end; ++at)
            files.push_back(at->second);
    }
    return files;
}

ModelNotes notesOn(const std::vector<Path>& sidecars, const Metadata& metadata)
{
    ModelNotes notes;
    for (const Path& file : sidecars) {
        const std::string ending = lowerCase(lastPart(file.filename().string()));
        if (isPictureEnding(ending) && notes.preview.empty())
            notes.preview = file;
        else if (isOneOf(ending, {"json", "info"}))
            std::ignore = attempt({}, [&] { readDescription(notes, file); });
    }
    if (const auto phrase = metadata.find("modelspec.trigger_phrase"); phrase != metadata.end())
        addTriggers(notes, phrase->second);
    if (const auto tags = metadata.find("ss_tag_frequency"); tags != metadata.end())
        std::ignore = attempt({}, [&] { readTags(notes, tags->second); });
    return notes;
}

} // namespace tare
