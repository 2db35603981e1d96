#include "jobs/publish/oldfolder.h"

#include "base/globs.h"
#include "base/strings.h"
#include "formats/crc.h"
#include "formats/naming.h"
#include "jobs/publish/origin.h"
#include "jobs/publish/shardset.h"
#include "platform/walk.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

bool isLoadersFile(const std::string& name)
{
    return weightsNameOf(name) ||
           matchesAny({"*config*.json", "modules.json", "model_index.json", "tokenizer*", "vocab.*", "merges.txt",
                       "special_tokens_map.json", "added_tokens.json", "chat_template.*", "*.model", "*.spm",
                       "modeling_*.py", "configuration_*.py", "tokenization_*.py"},
                      name);
}

bool isDocument(const std::string& name)
{
    return matchesAny(
        {"readme*", "licen[cs]e*", "notice*", "note*", "*.md", "*.pdf", "*.png", "*.jpg", "*.jpeg", "*.gif"},
        lowerCase(name));
}

class OldModelFinder {
public:
    OldModelFinder(const Path& folder, const NewFiles& files, const Poll& poll)
        : m_folder(folder), m_files(files), m_poll(poll)
    {
    }

    OldFolder find()
    {
        addWeights();
        addLeftovers();
        std::vector<std::string> inTheWay;
        for (const auto& [name, bytes] : m_files) {
            const Path path = m_folder / name;
            const std::string base(lastPart(name, '/'));
            if (!isThere(path))
                continue;
            if (bytes && !m_going.contains(name) && isRegularFile(path) &&
                haveSameBytes(*bytes, *openFile(path), m_poll)) {
                m_old.staying.insert(name);
            } else if (isLoadersFile(base) || originOf(path)) {
                m_going.insert(name);
            } else if (isDocument(base)) {
                m_old.staying.insert(name);
                m_old.usersOwn.push_back(name);
            } else {
                m_going.insert(name);
                inTheWay.push_back(name);
            }
        }
        if (!inTheWay.empty()) {
            m_old.refusal = Error(Error::Code::Exists,
                                  Text::tr("These files in %1 would be replaced, and may be your own: %2.")
                                      .with(m_folder.string(), formatNames(inTheWay)),
                                  Text::tr("Move them away, or choose another folder."));
        }
        std::vector<std::string> names(m_going.begin(), m_going.end());
        std::ranges::stable_sort(names, std::greater(), loadingRankOf);
        for (const std::string& name : names)
            m_old.going.push_back(m_folder / name);
        return std::move(m_old);
    }

private:
    [[nodiscard]] bool bringsConfig() const
    {
        return m_files.contains("config.json") || m_files.contains("adapter_config.json") ||
               m_files.contains("model_index.json");
    }

    void addShardsOf(const std::string& subfolder, const std::string& index)
    {
        for (const Path& shard : filesOfModel(m_folder / subfolder / index)) {
            if (const std::string base = shard.filename().string();
                shard == m_folder / subfolder / base && weightsNameOf(base) && isThere(shard))
                m_going.insert(subfolder + base);
        }
    }

    /// A loader might take any of them in place of the new ones. An adapter may lie beside its base.
    void addWeights()
    {
        const bool isAdapter = m_files.contains("adapter_config.json");
        std::set<std::string> subfolders{""};
        for (const auto& [name, bytes] : m_files) {
            if (!bytes)
                subfolders.emplace(withoutLastPart(name, '/'));
        }
        for (const std::string& subfolder : subfolders) {
            for (const std::string& file : directoryAt(m_folder / subfolder).files) {
                const auto name = weightsNameOf(file);
                if (!name || name->isShard || !name->variant.empty() || (isAdapter && name->stem != "adapter_model"))
                    continue;
                m_going.insert(subfolder + file);
                if (name->isIndex)
                    addShardsOf(subfolder, file);
            }
        }
        // Each of these would make a loader expect another kind of model.
        for (const char* name : {"adapter_config.json", "modules.json", "model_index.json"}) {
            const bool misleads = !isAdapter && (bringsConfig() || std::string_view(name) == "adapter_config.json");
            if (misleads && !m_files.contains(name) && isThere(m_folder / name))
                m_going.insert(name);
        }
    }

    /// What came with the old weights when Tare wrote them, and has not been changed since.
    void addLeftovers()
    {
        const std::optional<Origin> origin = originOf(m_folder);
        if (!origin || !bringsConfig() ||
            (m_files.contains("adapter_config.json") && !isThere(m_folder / "adapter_config.json")))
            return;
        const auto meet = [&](const FolderEntry& entry, const Listing& listing) {
            const std::string name = (listing.below / entry.path.filename()).generic_string();
            if (entry.isFolder || entry.isLink)
                return !entry.path.filename().string().starts_with('.') && !isSetAsideFolder(entry);
            const std::optional<Origin> own = originOf(entry.path);
            const bool isWeights =
                formatForName(entry.path) && listing.below.empty(); // another conversion of that input
            if (own && !isWeights && !m_files.contains(name) &&
                std::tie(own->place, own->state, own->inputTimeNs) ==
                    std::tie(origin->place, origin->state, origin->inputTimeNs))
                m_going.insert(name);
            return false;
        };
        walk(m_folder, m_poll, {[](const Listing& /*listing*/) {}, meet});
    }

    const Path& m_folder;
    const NewFiles& m_files;
    const Poll& m_poll;
    std::set<std::string> m_going;
    OldFolder m_old;
};

} // namespace

OldFolder findOldFolder(const Path& folder, const NewFiles& files, const Poll& poll)
{
    return isFolder(folder) ? OldModelFinder(folder, files, poll).find() : OldFolder();
}

int loadingRankOf(const std::string& name)
{
    if (name == "model_index.json")
        return 3;
    const auto weights = weightsNameOf(std::string(lastPart(name, '/')));
    if (!weights || weights->isShard)
        return 0;
    return name.contains('/') ? 1 : 2;
}

} // namespace tare
