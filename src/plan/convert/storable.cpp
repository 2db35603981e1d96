#include "plan/convert/storable.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "checkpoint/globals.h"
#include "choice/choose.h"
#include "formats/format.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace tare {
namespace {

/// Kept, because many keys can share one large value.
using Surveys = std::unordered_map<const Node*, ValueSurvey>;

void requireFit(const Item& item, const Tensor& tensor, const Format& format)
{
    if (isInBlocks(tensor.dtype) && !format.holdsBlocks) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("\"%1\" is %2, which only GGUF can hold.").with(item.name, nameOf(tensor.dtype)),
                    Text::tr("To decode it, give a precision, such as {--precision fp16}."));
    }
    if (auto refusal = format.refuses ? format.refuses(item.name, tensor) : std::nullopt)
        throw std::move(*refusal);
}

void requireFitWhenDense(const Item& item, const Checkpoint& checkpoint)
{
    if (const std::uint64_t bytes = item.tensor()->bytes(); bytes > limits::expandedBytes(checkpoint.fileBytes)) {
        throw Error(
            Error::Code::Unsupported,
            Text::tr("\"%1\" is sparse, and would take %2 when dense.").with(item.name, formatBytes(bytes)),
            Text::tr("Convert with {--format torch}, which keeps it as it is, or leave it out with {--exclude}."));
    }
}

bool isStorable(const Item& item, const Checkpoint& checkpoint, const Recipe& recipe, Surveys& surveys)
{
    const Format& format = *recipe.format;
    if (item.tensor()) {
        requireFit(item, *item.tensor(), format);
        if (!format.holdsObjects)
            requireFitWhenDense(item, checkpoint);
        if (!format.holdsObjects || item.tensor()->layout == Tensor::Layout::Strided)
            return true;
    }

    const auto [at, isNew] = surveys.try_emplace(item.entry.node);
    if (isNew)
        at->second = surveyValue(*item.entry.node, recipe.keepsNamespaces ? "argparse.Namespace" : "");
    const ValueSurvey& survey = at->second;
    if (!format.holdsObjects) {
        // An entry that is left out must not hide weights, as a quantized layer's tuple does.
        for (const Node* node : survey.tensors) {
            if (node->tensor->layout != Tensor::Layout::Strided)
                requireFit(item, *node->tensor, format);
        }
        return false;
    }

    // A nested dict of tensors makes a state dict not flat, unless a module saved it as its own.
    const bool isNested = item.entry.node->as<Dict>() && !item.name.ends_with("_extra_state");
    const bool isStray =
        isNested && (item.name == "state_dict" || (!survey.tensors.empty() && !recipe.keepsNestedTensors));
    return survey.isLoadable && !isStray;
}

} // namespace

void keepStorable(std::vector<Item>& items, const Checkpoint& checkpoint, const Recipe& recipe, Remarks& remarks)
{
    std::vector<std::string> leftOut;
    std::vector<std::string> needed;
    Surveys surveys;
    for (Item& item : items) {
        if (!isWritten(item.fate) || isStorable(item, checkpoint, recipe, surveys))
            continue;
        if (item.tensor() || isOpaqueTensor(*item.entry.node))
            throw cannotUnpack(item);
        item.fate = Fate::NotATensor;
        (item.name.ends_with("_extra_state") || item.name.ends_with(".alpha") ? needed : leftOut).push_back(item.name);
    }
    if (!needed.empty()) {
        const bool fitsTorch =
            !recipe.format->holdsObjects && std::ranges::all_of(std::views::values(surveys), &ValueSurvey::isLoadable);
        remarks.refuse(
            Text::tr("The model needs this extra state to load, and the output cannot hold it: %1.")
                .with(formatNames(needed)),
            fitsTorch
                ? Text::tr("Convert with {--format torch}, which keeps it as it is, or leave it out with {--exclude}.")
                : Text::tr("Leave it out with {--exclude}, and load the result with strict=False."));
    }
    if (!leftOut.empty()) {
        remarks.notes.push_back(
            (!recipe.format->holdsObjects
                 ? Text::tr("safetensors holds only tensors, so these entries are left out ({--format torch} keeps "
                            "plain values): %1.")
                 : Text::tr("These entries are left out, because they are not weights or would keep the "
                            "file from loading safely: %1."))
                .with(formatNames(leftOut, 12)));
    }
}

} // namespace tare
