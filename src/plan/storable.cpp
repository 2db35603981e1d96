#include "plan/storable.h"

#include "checkpoint/error.h"
#include "checkpoint/globals.h"
#include "checkpoint/limits.h"
#include "checkpoint/strings.h"
#include "plan/wholeness.h"

#include <algorithm>
#include <ranges>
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
            require(object->callee->as<Global>() && !object->keywords && object->appended.empty());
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

Error needsTorchFormat(Text cause)
{
    return {Error::Code::Unsupported, std::move(cause),
            Text::tr("Convert with --format torch, which keeps it as it is, or leave it out with --exclude.")};
}

void requireFitForSafetensors(const Item& item, const Tensor& tensor, const Checkpoint& checkpoint)
{
    if (tensor.layout == Tensor::Layout::Meta)
        throw needsTorchFormat(Text::tr("\"%1\" is a meta tensor: it has a shape but no data.").with(item.name));
    if (tensor.layout == Tensor::Layout::Quantized)
        throw needsTorchFormat(Text::tr("\"%1\" is quantized, which safetensors cannot hold.").with(item.name));
    if (!item.tensor())
        return;
    if (info(tensor.dtype).safetensors.empty() || (tensor.dtype == DType::Float4x2 && tensor.shape.empty()))
        throw needsTorchFormat(
            Text::tr("\"%1\" is %2, which safetensors cannot hold.").with(item.name, nameOf(tensor.dtype)));
    if (tensor.bytes() > limits::expandedBytes(checkpoint.fileBytes))
        throw needsTorchFormat(
            Text::tr("\"%1\" is sparse, and would take %2 when dense.").with(item.name, formatBytes(tensor.bytes())));
    if (item.name == "__metadata__" || !isValidUtf8(item.name)) {
        throw Error(Error::Code::Unsupported, Text::tr("\"%1\" is not a name that safetensors allows.").with(item.name),
                    Text::tr("Convert with --format torch, or rename it with --rename."));
    }
}

bool isDistributed(const Node& opaque)
{
    const auto isItsClass = [](const Node* node) { return globalName(node).starts_with("torch.distributed."); };
    const auto* object = opaque.as<Object>();
    return isItsClass(object->callee) || std::ranges::any_of(itemsOf(object->arguments), isItsClass);
}

/// Kept, because many keys can share one large value.
using Surveys = std::unordered_map<const Node*, ValueSurvey>;

bool isStorable(const Item& item, const Checkpoint& checkpoint, const Recipe& recipe, Surveys& surveys)
{
    const bool isSafetensors = recipe.container == Container::Safetensors;
    if (item.tensor() && isSafetensors)
        requireFitForSafetensors(item, *item.tensor(), checkpoint);
    if (item.tensor() && (isSafetensors || item.tensor()->layout == Tensor::Layout::Strided))
        return true;

    const auto [at, isNew] = surveys.try_emplace(item.entry.node);
    if (isNew) // timm's loader, which reads what `clean` writes, allows a Namespace
        at->second = surveyValue(*item.entry.node, recipe.style == Recipe::Style::Clean ? "argparse.Namespace" : "");
    const ValueSurvey& survey = at->second;
    if (isSafetensors) {
        for (const Node* node : survey.tensors)
            requireFitForSafetensors(item, *node->tensor, checkpoint);
        return false;
    }
    // A nested dict of tensors makes a state dict not flat, unless a module saved it as its own.
    const bool isNested = item.entry.node->as<Dict>() && !item.name.ends_with("_extra_state");
    const bool isStray =
        isNested && (item.name == "state_dict" || (!survey.tensors.empty() && recipe.style == Recipe::Style::Convert));
    return survey.isLoadable && !isStray;
}

} // namespace

ValueSurvey surveyValue(const Node& value, std::string_view extraClass)
{
    Surveyor surveyor(extraClass);
    surveyor.visit(&value);
    return std::move(surveyor.survey);
}

void keepStorable(std::vector<Item>& items, const Checkpoint& checkpoint, const Recipe& recipe, Remarks& remarks)
{
    std::vector<std::string> leftOut;
    std::vector<std::string> needed;
    Surveys surveys;
    for (Item& item : items) {
        if (!isWritten(item.fate) || isStorable(item, checkpoint, recipe, surveys))
            continue;
        if (isOpaqueTensor(*item.entry.node) && isDistributed(*item.entry.node)) {
            throw Error(Error::Code::Unsupported,
                        Text::tr("\"%1\" is a DTensor or a ShardedTensor, so the file holds only one rank's share.")
                            .with(item.name),
                        mergeTheRanks());
        }
        if (item.tensor() || isOpaqueTensor(*item.entry.node)) {
            throw Error(
                Error::Code::Unsupported,
                Text::tr("\"%1\" is a special kind of tensor that only its own class can unpack.").with(item.name),
                Text::tr("Save it as a plain tensor from PyTorch, or leave it out with --exclude."));
        }
        item.fate = Fate::NotATensor;
        (item.name.ends_with("_extra_state") || item.name.ends_with(".alpha") ? needed : leftOut).push_back(item.name);
    }
    if (!needed.empty()) {
        const bool fitsTorch = recipe.container == Container::Safetensors &&
                               std::ranges::all_of(std::views::values(surveys), &ValueSurvey::isLoadable);
        remarks.refuse(
            Text::tr("The model needs this extra state to load, and the output cannot hold it: %1.")
                .with(formatNames(needed)),
            fitsTorch
                ? Text::tr("Convert with --format torch, which keeps it as it is, or leave it out with --exclude.")
                : Text::tr("Leave it out with --exclude, and load the result with strict=False."));
    }
    if (!leftOut.empty()) {
        remarks.notes.push_back(
            (recipe.container == Container::Safetensors
                 ? Text::tr("safetensors holds only tensors, so these entries are left out (--format "
                            "torch keeps plain values): %1.")
                 : Text::tr("These entries are left out, because they are not weights or would keep the "
                            "file from loading safely: %1."))
                .with(formatNames(leftOut, 12)));
    }
}

} // namespace tare
