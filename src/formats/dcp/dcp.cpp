#include "formats/dcp/dcp.h"

#include "base/limits.h"
#include "formats/dcp/chunked.h"
#include "formats/dcp/chunkfacts.h"
#include "formats/format.h"
#include "formats/sniff.h"
#include "formats/torch/legacy.h"
#include "formats/torch/rebuild.h"
#include "formats/torch/torchzip.h"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace tare {
namespace {

std::string requiredText(const Node* node)
{
    const auto text = textOf(node);
    if (!text)
        throw malformedMetadata();
    return std::string(*text);
}

/// Builds nested dicts from paths such as ("optimizer", "state", 0, "step").
class Unflattener {
public:
    explicit Unflattener(Tree& tree) : m_tree(tree), m_root(tree.add(Dict{})) {}

    void add(std::span<Node* const> path, Node* value)
    {
        if (path.size() > limits::nesting)
            throw malformedMetadata();
        Node* parent = m_root;
        for (Node* key : path.first(path.size() - 1)) {
            Node*& branch = m_branches[{parent, Child{key}.name()}];
            if (!branch) {
                branch = m_tree.add(Dict{});
                parent->as<Dict>()->items.emplace_back(key, branch);
            }
            parent = branch;
        }
        parent->as<Dict>()->items.emplace_back(path.back(), value);
    }

    [[nodiscard]] const Node* root() const { return m_root; }

private:
    Tree& m_tree;
    Node* m_root;
    std::map<std::pair<const Node*, std::string>, Node*> m_branches;
};

class DcpReader {
public:
    DcpReader(Checkpoint& checkpoint, const Opener& opener, Salvage* salvage, const std::optional<Error>& ifHole)
        : m_checkpoint(checkpoint), m_opener(opener), m_salvage(salvage), m_ifHole(ifHole)
    {
    }

    void add(const Node* metadata)
    {
        for (const auto& [index, place] : pairsOf(attribute(metadata, "storage_data"))) {
            ChunkFacts facts = chunkFactsOf(*index);
            m_places[facts.name].try_emplace(std::move(facts.start), place);
        }
        for (const auto& [key, path] : pairsOf(attribute(metadata, "planner_data")))
            m_paths[requiredText(key)] = path;
        for (const auto& [key, description] : pairsOf(attribute(metadata, "state_dict_metadata"))) {
            std::vector<const Node*>& descriptions = m_descriptions[requiredText(key)];
            if (descriptions.empty())
                m_keys.push_back(key);
            descriptions.push_back(description);
        }
    }

    const Node* read()
    {
        Unflattener values(m_checkpoint.tree);
        for (Node* key : m_keys) {
            const std::string name = requiredText(key);
            const auto path = itemsOf(m_paths[name]);
            const std::vector<const Node*>& descriptions = m_descriptions[name];
            values.add(path.empty() ? std::span<Node* const>(&key, 1) : path,
                       attribute(descriptions.front(), "chunks") ? readTensor(name, descriptions) : readValue(name));
        }
        return values.root();
    }

private:
    Node* readValue(const std::string& name)
    {
        Checkpoint piece;
        piece.tree = std::move(m_checkpoint.tree);
        const bool isRead = tryPiece(name, {}, piece);
        m_checkpoint.tree = std::move(piece.tree);
        return isRead ? &m_checkpoint.tree[piece.root->id] : m_checkpoint.tree.addTensor(unknownTensor());
    }

    Node* readTensor(const std::string& name, const std::vector<const Node*>& descriptions)
    {
        const Node* description = descriptions.front();
        const auto dtype = statedType(attribute(description, "properties"));
        if (!dtype || isQuantized(*dtype))
            throw malformedMetadata();
        const Shape shape = shapeFrom(attribute(description, "size"));
        const auto lost = [&](Loss loss) {
            const auto nothing = std::make_shared<LostSource>(bytesOf(*dtype, elementsOf(shape)), loss);
            return m_checkpoint.tree.addTensor(contiguousTensor(nothing, *dtype, shape));
        };
        std::vector<Chunk> chunks;
        std::set<Shape> starts;
        const auto chunksOf = [](const Node* one) { return itemsOf(attribute(one, "chunks")); };
        for (const Node* chunk : descriptions | std::views::transform(chunksOf) | std::views::join) {
            const ChunkFacts facts = chunkFactsOf(*chunk);
            const Shape& start = facts.start;
            const Shape& sizes = facts.size;
            if (elementsOf(sizes) == 0 || (m_ifHole && !starts.insert(start).second))
                continue;
            Checkpoint piece;
            if (!tryPiece(name, start, piece))
                return lost(Loss::Corrupt);
            const auto& tensor = piece.root->tensor;
            if (!tensor || tensor->layout != Tensor::Layout::Strided || tensor->shape != sizes)
                throw malformedMetadata();
            if (const auto loss = lossOf(*tensor))
                return lost(*loss);
            m_checkpoint.tree.charge(sizeof(Chunk) + (piece.tree.size() * sizeof(Node) / 8));
            chunks.push_back({start, *tensor});
        }
        if (m_ifHole && !keepDistinctChunks(chunks, shape))
            throw Error(*m_ifHole);
        return m_checkpoint.tree.addTensor(joinChunks(name, *dtype, shape, std::move(chunks)));
    }

    static std::optional<DType> statedType(const Node* properties)
    {
        const auto* object = properties ? properties->as<Object>() : nullptr;
        const Node* dtype =
            object && itemAt(object->state, 0) ? itemAt(object->state, 0) : attribute(properties, "dtype");
        const auto* global = dtype ? dtype->as<Global>() : nullptr;
        return global ? findDType(&DTypeInfo::name, global->name) : std::nullopt;
    }

    /// False for a piece that a salvage has to do without.
    bool tryPiece(const std::string& name, const Shape& start, Checkpoint& piece)
    {
        return tryReading(m_salvage, [&] { readPiece(name, start, piece); });
    }

    /// Each piece is a whole torch.save archive, somewhere in a data file.
    void readPiece(const std::string& name, const Shape& start, Checkpoint& piece)
    {
        const auto found = m_places[name].find(start);
        if (found == m_places[name].end())
            throw damaged(Text::tr("Its metadata does not say where a part of \"%1\" is stored.").with(name));
        const ChunkFacts place = chunkFactsOf(*found->second);
        if (place.start.size() != 1 || place.size.size() != 1)
            throw malformedMetadata();
        const DataFile& data = dataFile(place.name);
        const SourcePtr& file = data.bytes;
        piece.name = data.shownAs;
        concerning(piece.name, [&] {
            if (place.isTransformed || data.isSafetensors) {
                throw Error(
                    Error::Code::Unsupported,
                    Text::tr("This distributed checkpoint is compressed, or stored in another way than the default."),
                    Text::tr("Save it again with the default FileSystemWriter."));
            }
            const std::uint64_t offset = place.start.front();
            const std::uint64_t end = checkedAdd(offset, place.size.front());
            if (end > file->size() && (!m_salvage || offset >= file->size()))
                throw cutShortByAtLeast(end - file->size());
            readTorchZip(sliceOf(file, offset, std::min(end, file->size()) - offset), piece, m_salvage);
        });
        m_checkpoint.globals.merge(piece.globals);
        std::ranges::move(piece.storages, std::back_inserter(m_checkpoint.storages));
    }

    struct DataFile {
        SourcePtr bytes;
        std::string shownAs;
        bool isSafetensors = false;
    };

    const DataFile& dataFile(const std::string& name)
    {
        DataFile& file = m_files[name];
        if (!file.bytes) {
            const SourcePtr bytes = openPart(m_opener, name);
            file = {bytes, partName(m_checkpoint, name), formatOf(*bytes) == &safetensorsFormat};
            m_checkpoint.fileBytes += bytes->size();
        }
        return file;
    }

    Checkpoint& m_checkpoint;
    const Opener& m_opener;
    Salvage* m_salvage;
    const std::optional<Error>& m_ifHole;
    std::vector<Node*> m_keys;
    std::map<std::string, std::vector<const Node*>> m_descriptions;
    std::map<std::string, const Node*> m_paths;
    std::map<std::string, std::map<Shape, const Node*>> m_places;
    std::map<std::string, DataFile> m_files;
};

} // namespace

bool isDcpMetadata(const Source& file)
{
    // The class is the first thing in it, with its module and its name a few bytes apart.
    constexpr std::size_t firstBytes = 96;
    const std::string head = file.peek(0, firstBytes);
    constexpr std::string_view module = "checkpoint.metadata";
    const std::size_t end = head.find(module) + module.size();
    return head.contains("torch.distributed.") && head.contains(module) && head.find("Metadata", end) - end <= 10;
}

void readDcpMetadata(const SourcePtr& file, Checkpoint& checkpoint)
{
    checkpoint.fileBytes = file->size();
    Cursor cursor(file);
    const Pickle pickle = readPackedPickle(cursor, checkpoint, packChunkFacts);
    rebuildValues(pickle, {}, checkpoint);
    checkpoint.root = pickle.root;
    if (!calleeName(checkpoint.root).ends_with("checkpoint.metadata.Metadata"))
        throw malformedMetadata();
}

void readDcp(Checkpoint& checkpoint, const std::vector<const Node*>& metadata, const Opener& opener, Salvage* salvage,
             const std::optional<Error>& ifHole)
{
    DcpReader reader(checkpoint, opener, salvage, ifHole);
    for (const Node* one : metadata)
        reader.add(one);
    checkpoint.root = reader.read();
    checkpoint.format = &dcpFormat;
}

} // namespace tare
