#include "plan/repair/repair.h"

#include "base/error.h"
#include "base/strings.h"
#include "checkpoint/globals.h"
#include "formats/format.h"
#include "models/models.h"
#include "plan/editing.h"
#include "plan/repair/knownrepairs.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

Text listReferences(const Checkpoint& checkpoint)
{
    const std::vector<std::string> names = byRisk(checkpoint.globals);
    return names.empty() ? Text::tr("none") : Text::plain(formatNames(names, 200));
}

bool isUnder(std::string_view name, std::string_view prefix)
{
    return name.starts_with(prefix) && (name.size() == prefix.size() || name[prefix.size()] == '.');
}

/// Without these, the file is no checkpoint any more.
bool isStructural(const Global& global)
{
    return global.module == "torch._utils" || (isUnder(global.module, "torch") && global.name.ends_with("Storage")) ||
           isOneOf(global.module + "." + global.name, {"collections.OrderedDict", "_codecs.encode"});
}

Global moved(const Global& global, const Move& move)
{
    const std::string before = global.module + "." + global.name;
    const std::string after = move.to + before.substr(move.from.size());
    // A nested class stays as deeply nested.
    std::size_t dot = after.size();
    for (std::size_t purposes = split(global.name, '.').size(); purposes > 0 && dot != std::string::npos; --purposes)
        dot = dot == 0 ? std::string::npos : after.rfind('.', dot - 1);
    if (dot == std::string::npos) {
        throw Error(Error::Code::Conflict, Text::tr("%1 would become %2, which names no module.").with(before, after),
                    Text::tr("Give the new name in full, as in package.module.Class."));
    }
    if (isStructural(global) && after != before) {
        throw Error(Error::Code::Conflict,
                    Text::tr("%1 is part of how PyTorch stores data, and cannot move.").with(before),
                    Text::tr("Name a narrower module, or one class."));
    }
    return {after.substr(0, dot), after.substr(dot + 1)};
}

void addMoves(Edit& edit, const Checkpoint& checkpoint, const std::vector<Move>& moves)
{
    for (const Move& move : moves) {
        if (!isDottedName(move.to)) {
            throw Error(Error::Code::Conflict, Text::tr("\"%1\" is not a Python name.").with(move.to),
                        Text::tr("Give the new name in full, as in package.module.Class."));
        }
        if (std::ranges::none_of(checkpoint.globals,
                                 [&](const std::string& name) { return isUnder(name, move.from); })) {
            throw Error(
                Error::Code::Conflict,
                Text::tr("Nothing in it is called %1. It refers to: %2.").with(move.from, listReferences(checkpoint)),
                Text::tr("Move one of these, or the module that it starts with."));
        }
    }
    for (std::size_t id = checkpoint.firstNode; id < checkpoint.tree.size(); ++id) {
        const std::string name = globalName(&checkpoint.tree[id]);
        const Move* closest = nullptr;
        for (const Move& move : moves) {
            if (isUnder(name, move.from) && (!closest || move.from.size() >= closest->from.size()))
                closest = &move;
        }
        if (closest)
            edit.renamed[name] = moved(*checkpoint.tree[id].as<Global>(), *closest);
    }
}

void addDrops(Edit& edit, const Checkpoint& checkpoint, const std::vector<std::string>& paths)
{
    for (const std::string& path : paths) {
        const std::vector<Slot> slots = slotsAt(*checkpoint.root, path);
        if (slots.empty()) {
            std::vector<std::string> names;
            for (const Child& child : childrenOf(*checkpoint.root))
                names.push_back(child.name());
            throw Error(Error::Code::Conflict,
                        Text::tr("It has no entry \"%1\" that can be dropped. Its top level has: %2.")
                            .with(path, formatNames(names, 20)),
                        Text::tr("Name a key, an attribute or an item of a list, with / between the steps."));
        }
        edit.removed.insert(slots.begin(), slots.end());
    }
    if (!paths.empty() && checkpoint.format == &tarFormat) {
        throw Error(Error::Code::Unsupported, Text::tr("Entries cannot be dropped from PyTorch's tar format."),
                    Text::tr("Convert it to a new file instead."));
    }
}

/// The names that the edited graph still refers to, as the input spells them.
std::set<std::string> remainingGlobals(const Checkpoint& checkpoint, const Edit& edit)
{
    std::set<std::string> names;
    std::vector<bool> seen(checkpoint.tree.size());
    std::vector<const Node*> due{checkpoint.root};
    while (!due.empty()) {
        const Node* node = due.back();
        due.pop_back();
        if (!node || seen[node->id])
            continue;
        seen[node->id] = true;
        const auto* sequence = node->as<Sequence>();
        for (std::size_t at = 0; at < (sequence ? sequence->items.size() : pairsOf(node).size()); ++at) {
            if (edit.removed.contains({node, at}))
                continue;
            if (sequence)
                due.push_back(sequence->items[at]);
            else
                due.insert(due.end(), {pairsOf(node)[at].first, pairsOf(node)[at].second});
        }
        if (const auto* object = node->as<Object>()) {
            due.insert(due.end(), {object->callee, object->arguments, object->keywords(), object->state});
            due.insert(due.end(), object->appended().begin(), object->appended().end());
        } else if (const auto* dict = node->as<Dict>()) {
            due.push_back(dict->state);
            names.emplace(dict->ordered ? "collections.OrderedDict" : "");
        } else if (const auto* reference = node->as<Persistent>()) {
            due.push_back(reference->id);
        }
        names.insert(globalName(node));
    }
    return names;
}

std::vector<Reference> referencesAfter(const Checkpoint& checkpoint, const Edit& edit)
{
    const std::set<std::string> remaining = remainingGlobals(checkpoint, edit);
    std::vector<Reference> references;
    for (const std::string& name : checkpoint.globals) {
        Reference reference{name, remaining.contains(name) || name == "_codecs.encode" ? name : ""};
        if (const auto renamed = edit.renamed.find(name); renamed != edit.renamed.end() && remaining.contains(name))
            reference.newName = renamed->second.module + "." + renamed->second.name;
        references.push_back(std::move(reference));
    }
    return references;
}

} // namespace

bool isDottedName(std::string_view name)
{
    const auto isLetter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-' ||
               static_cast<unsigned char>(c) >= 0x80;
    };
    return isValidUtf8(name) && std::ranges::all_of(split(name, '.'), [&](std::string_view part) {
               return !part.empty() && std::ranges::all_of(part, isLetter);
           });
}

Plan planRepair(const Checkpoint& checkpoint, RepairRecipe recipe, const Destination& destination)
{
    requireEditable(checkpoint);
    std::vector<Text> notes;
    if (recipe == RepairRecipe()) {
        const std::optional<KnownRepair> known = knownRepairFor(checkpoint);
        if (!known) {
            throw Error(Error::Code::Ambiguous,
                        Text::tr("No known repair fits it. It refers to: %1.").with(listReferences(checkpoint)),
                        Text::tr("Say where one of these is now, as in {--move models.net=my_package.net}."));
        }
        recipe = known->recipe;
        notes.push_back(Text::tr("Known repair: %1").with(known->name));
    }
    for (std::string& path : recipe.drops) {
        if (path.starts_with('/') && !findPath(*checkpoint.root, path))
            path.erase(0, 1);
    }

    Edit edit;
    addMoves(edit, checkpoint, recipe.moves);
    addDrops(edit, checkpoint, recipe.drops);
    const std::vector<Purpose> purposes = purposesOf(checkpoint, findModels(checkpoint, *checkpoint.root));
    Plan plan{{}, ledgerOfEdit(checkpoint, purposes, recipe.drops, Fate::Excluded)};
    plan.ledger.references = referencesAfter(checkpoint, edit);
    for (const Reference& reference : plan.ledger.references) {
        if (!reference.newName.empty() && reference.newName != reference.name)
            notes.push_back(Text::tr("Moved: %1 -> %2").with(reference.name, reference.newName));
    }
    if (!recipe.drops.empty())
        notes.push_back(Text::tr("Dropped: %1").with(formatNames(recipe.drops, 20)));
    plan.ledger.remarks.add({.notes = std::move(notes)});
    plan.outputs.push_back(
        {.destination = destination, .draft = {.format = &torchZipFormat, .content = Draft::EditedInput{edit}}});
    return plan;
}

} // namespace tare
