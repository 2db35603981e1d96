#include "plan/folder/tokenizerfiles.h"

#include "base/strings.h"

namespace tare {
namespace {

void takeTokenizer(Companions& own, const Companions& adapters)
{
    for (const std::string_view word : tokenizerFileNames) {
        const std::string name(word);
        // What is left of the base's would overrule the new one.
        const bool mayOverrule =
            name.starts_with("chat_template") || isOneOf(name, {"special_tokens_map.json", "added_tokens.json"}) ||
            (name == "tokenizer.json" && (adapters.has("tokenizer.model") || adapters.has("vocab.json")));
        if (adapters.has(name))
            own.files[name] = adapters.files.at(name);
        else if (mayOverrule && adapters.has("tokenizer_config.json") && own.has(name))
            own.files[name] = {.fate = FileFate::OtherModels};
    }
}

} // namespace

Companions withAdaptersTokenizer(const Inputs& inputs, const Recipe& recipe, Chosen& chosen)
{
    Companions files = inputs.ownFiles();
    if (files.areBorrowed || !inputs.checkpoint.subfolders.empty())
        return files;
    bool isTaken = false;
    for (std::size_t at = inputs.further.size() - recipe.loras.size(); at < inputs.further.size(); ++at) {
        if (const Companions& adapters = inputs.filesBeside(at);
            adapters.has("tokenizer_config.json") || adapters.has("tokenizer.json")) {
            takeTokenizer(files, adapters);
            isTaken = true;
        }
    }
    if (isTaken) {
        chosen.remarks.notes.push_back(Text::tr("The tokenizer is the LoRA's."));
    } else if (chosen.newVocabulary > 0) {
        chosen.remarks.warnings.push_back(
            Text::tr("The LoRA changes the vocabulary to %1 words, but has no tokenizer, so the base's is kept.")
                .with(chosen.newVocabulary));
    }
    return files;
}

} // namespace tare
