#pragma once

#include "base/limits.h"
#include "checkpoint/tensor.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace tare {

using Pairs = std::vector<std::pair<Node*, Node*>>;

struct None {};

/// An integer beyond 64 bits, as little-endian two's complement.
struct BigInt {
    std::string bytes;
};

struct String {
    enum class Kind : std::uint8_t { Text, Python2, Bytes, ByteArray };
    Kind kind = Kind::Text;
    SharedString data;
    /// Set instead of `data` for a large string, which stays in the file.
    SourcePtr stored;

    [[nodiscard]] SourcePtr source() const { return stored ? stored : memorySource(data); }
};

struct Sequence {
    enum class Kind : std::uint8_t { List, Tuple, Set, FrozenSet };
    Kind kind = Kind::List;
    std::vector<Node*> items;
};

struct Dict {
    Pairs items;
    bool ordered = false;
    /// An OrderedDict's attributes, where a state dict has its `_metadata`.
    Node* state = nullptr;
};

/// A class or function, by name only.
struct Global {
    SharedString module;
    SharedString name;
};

/// The inert record of a call that the pickle asks for, and of what it does with the result.
struct Object {
    enum class Made : std::uint8_t { Call, New };
    Node* callee = nullptr;
    Node* arguments = nullptr; ///< always a tuple
    Node* state = nullptr;

    /// What the objects that make up tensors never have. In the object itself, it would make every node half as large
    /// again.
    struct Extras {
        Made made = Made::Call;
        Node* keywords = nullptr;
        /// What the pickle then puts into it, as into a list or a dict.
        std::vector<Node*> appended;
        Pairs items;
    };
    std::shared_ptr<Extras> extras;

    [[nodiscard]] Made made() const { return extras ? extras->made : Made::Call; }
    [[nodiscard]] Node* keywords() const { return extras ? extras->keywords : nullptr; }
    [[nodiscard]] const std::vector<Node*>& appended() const { return extras ? extras->appended : noNodes; }
    [[nodiscard]] const Pairs& items() const { return extras ? extras->items : noPairs; }
    Extras& extend()
    {
        extras = extras ? extras : std::make_shared<Extras>();
        return *extras;
    }

    static inline const std::vector<Node*> noNodes;
    static inline const Pairs noPairs;
};

/// A reference to something outside the pickle; in a checkpoint, nearly always a storage.
struct Persistent {
    Node* id = nullptr;
};

struct Node {
    using Value =
        std::variant<None, bool, std::int64_t, double, BigInt, String, Sequence, Dict, Global, Object, Persistent>;
    Value value;
    /// Set if the value stands for a tensor.
    std::shared_ptr<const Tensor> tensor;
    /// Whether it is a tensor or leads to one; see markTensorHolders().
    bool holdsTensor = false;
    /// Its position in the tree.
    std::uint32_t id = 0;

    template<class T> [[nodiscard]] const T* as() const { return std::get_if<T>(&value); }
    template<class T> [[nodiscard]] T* as() { return std::get_if<T>(&value); }
};

/// Owns the nodes of one file, so that they can be shared and form cycles.
class Tree {
public:
    Node* add(Node::Value value);
    Node* addText(SharedString text);
    Node* addTensor(Tensor tensor);
    /// Counts memory against limits::treeBytes.
    void charge(std::uint64_t bytes);
    void allowMore(std::uint64_t bytes) { m_allowed = std::min(m_allowed + bytes, limits::mostTreeBytes); }
    /// Frees all but the first nodes. Nothing may refer to the others.
    void shrinkTo(std::size_t count);

    [[nodiscard]] std::size_t size() const
    {
        return m_blocks.empty() ? 0 : ((m_blocks.size() - 1) * blockNodes) + m_blocks.back().size();
    }
    Node& operator[](std::size_t id) { return m_blocks[id / blockNodes][id % blockNodes]; }
    const Node& operator[](std::size_t id) const { return m_blocks[id / blockNodes][id % blockNodes]; }

private:
    static constexpr std::size_t blockNodes = 128;

    /// A block never grows past what it reserved, so nodes stay in place. A std::deque would allocate for every fourth.
    std::vector<std::vector<Node>> m_blocks;
    std::uint64_t m_bytes = 0;
    std::uint64_t m_allowed = limits::treeBytes;
};

// These take null and any kind of node, and answer with nothing, so that they can be chained on untrusted input.

/// The text of a string that is not bytes.
std::optional<std::string_view> textOf(const Node* node);
std::optional<std::int64_t> integerOf(const Node* node);
/// The items of a list or tuple.
std::span<Node* const> itemsOf(const Node* node);
Node* itemAt(const Node* node, std::size_t index);
/// The entries of a dict, or of an object that is filled like one.
std::span<const Pairs::value_type> pairsOf(const Node* node);
/// The value under a text key.
Node* lookUp(const Node* dict, std::string_view key);
/// The dict of an object's attributes.
Node* attributesOf(const Node* node);
Node* attribute(const Node* node, std::string_view name);
/// "module.name" of a global; empty for anything else.
std::string globalName(const Node* node);
/// The name of an object's class, or of the function that makes it.
std::string calleeName(const Node* node);
/// Tare reads one as a tensor, but its data lies in the pickle.
bool isNumpyArray(const Node& node);

} // namespace tare
