#include "models/survey.h"

#include "base/limits.h"
#include "checkpoint/globals.h"
#include "checkpoint/tensor.h"

#include <unordered_map>

namespace tare {
namespace {

class Surveyor {
public:
    explicit Surveyor(std::string_view extraClass) : m_extraClass(extraClass) {}

    ValueSurvey survey;

    void visit(const Node* node, std::size_t depth = 0)
    {
        if (!node)
            return;
        const auto [state, isNew] = m_isDone.try_emplace(node, false);
        if (!isNew || depth > limits::nesting) {
            require(state->second); // a cycle may need opcodes that the safe loader lacks
            return;
        }
        if (const auto& tensor = node->tensor) {
            survey.tensors.push_back(node);
            // A quantized tensor's first argument is its storage, which is written anew.
            const bool isQuantized = tensor->layout == Tensor::Layout::Quantized;
            visitAll(isQuantized ? itemsOf(tensor->arguments).subspan(1, 4) : itemsOf(tensor->arguments), depth);
        } else {
            visitValue(*node, depth);
        }
        m_isDone[node] = true;
    }

private:
    void require(bool condition) { survey.isLoadable = survey.isLoadable && condition; }

    void visitAll(std::span<Node* const> nodes, std::size_t depth)
    {
        for (const Node* node : nodes)
            visit(node, depth + 1);
    }

    void visitValue(const Node& node, std::size_t depth)
    {
        for (const auto& [key, value] : pairsOf(&node))
            visitAll(std::array{key, value}, depth);
        if (const auto* sequence = node.as<Sequence>()) {
            require(sequence->kind != Sequence::Kind::FrozenSet);
            visitAll(sequence->items, depth);
        } else if (const auto* dict = node.as<Dict>()) {
            visit(dict->state, depth + 1);
        } else if (const auto* object = node.as<Object>()) {
            require(object->callee->as<Global>() && !object->keywords() && object->appended().empty());
            visitAll(std::array{object->callee, object->arguments, object->state}, depth);
        } else if (node.as<Global>()) {
            require(riskOf(globalName(&node)) == GlobalRisk::Allowed || globalName(&node) == m_extraClass);
        } else {
            require(!node.as<Persistent>() && (!node.as<BigInt>() || node.as<BigInt>()->bytes.size() < 256));
        }
    }

    std::string_view m_extraClass;
    std::unordered_map<const Node*, bool> m_isDone;
};

} // namespace

ValueSurvey surveyValue(const Node& value, std::string_view extraClass)
{
    Surveyor surveyor(extraClass);
    surveyor.visit(&value);
    return std::move(surveyor.survey);
}

} // namespace tare
