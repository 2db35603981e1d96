#include "choice/parts.h"

#include "base/error.h"
#include "base/strings.h"
#include "choice/declarations.h"
#include "choice/filters.h"
#include "choice/selection.h"
#include "models/danger.h"
#include "models/scalenames.h"

#include <cmath>
#include <format>

namespace tare {
namespace {

/// Those that `chosen` takes in; with None, all.
std::set<Component> componentsIn(const std::vector<Item>& items, Component chosen = Component::None)
{
    std::set<Component> found;
    for (const Item& item : items) {
        if (item.component != Component::None && isWritten(item.fate) &&
            (chosen == Component::None || covers(chosen, item.component)))
            found.insert(item.component);
    }
    return found;
}

std::string namesOf(const std::set<Component>& components)
{
    std::vector<std::string_view> names(components.size());
    std::ranges::transform(components, names.begin(), [](Component component) { return nameOf(component); });
    return join(names, ", ");
}

Error missingPart(const std::vector<Item>& items, Component part)
{
    const std::set<Component> found = componentsIn(items);
    return {Error::Code::Conflict, lacksPart(part),
            found.empty() ? Text::tr("Tare finds no parts of a diffusion model in it; choose by name with {--include}.")
                          : Text::tr("Its parts are: %1.").with(namesOf(found))};
}

/// What a VAE's training leaves beside it.
bool isVaeTrainingState(std::string_view bareName)
{
    return bareName.starts_with("loss.") || bareName.starts_with("model_ema.");
}

/// Files of one model differ in whether they have these.
bool isOptional(std::string_view bareName)
{
    return isSamplingMarker(bareName) || belongsToScale(bareName) || isVaeTrainingState(bareName) ||
           isOneOf(lastPart(bareName), {"position_ids", "logit_scale"});
}

/// By bare name.
using Shapes = std::map<std::string, Shape>;

void addShape(Shapes& shapes, std::string_view bareName, const Item& item)
{
    if (item.tensor() && !isOptional(bareName))
        shapes.emplace(bareName, item.tensor()->shape);
}

Error misfit(Text cause)
{
    return {Error::Code::Conflict, std::move(cause),
            Text::tr("Give a file that was made for this family of models, with the same layout of names.")};
}

void requireSameShapes(const Shapes& due, const Shapes& given, Component part)
{
    std::vector<std::string> missing;
    std::vector<std::string> extra;
    std::vector<std::string> different;
    for (const auto& [name, shape] : due) {
        if (!given.contains(name))
            missing.push_back(name);
        else if (given.at(name) != shape)
            different.push_back(std::format("{} ({} -> {})", name, formatShape(shape), formatShape(given.at(name))));
    }
    for (const auto& [name, shape] : given) {
        if (!due.contains(name))
            extra.push_back(name);
    }
    std::vector<Text> faults;
    for (const auto& [text, names] :
         {std::pair(Text::tr("Missing: %1."), &missing), std::pair(Text::tr("Not in the model: %1."), &extra),
          std::pair(Text::tr("Of another shape: %1."), &different)}) {
        if (!names->empty())
            faults.push_back(text.with(formatNames(*names)));
    }
    if (!faults.empty())
        throw misfit(
            Text::tr("Its tensors do not fit the model's part %1. %2").with(nameOf(part), Text::joined(faults)));
}

/// A model without a VAE has no names to compare with, so its family must say what fits.
void requireFittingVae(const Shapes& given, const Anatomy& anatomy)
{
    const auto has = [&given](std::string_view prefix) {
        return std::ranges::any_of(given, [prefix](const auto& pair) { return pair.first.starts_with(prefix); });
    };
    if (!has("decoder.") || has("decoder.up_blocks."))
        throw misfit(Text::tr("It is not a VAE, or has the names that diffusers gives one."));
    const auto first = given.find("decoder.conv_in.weight");
    if (anatomy.latentChannels() > 0 && first != given.end() && first->second.size() > 1 &&
        first->second[1] != anatomy.latentChannels()) {
        throw misfit(Text::tr("The model needs a VAE with %1 latent channels, and this one has %2.")
                         .with(anatomy.latentChannels(), first->second[1]));
    }
}

/// The part's tensors in another file, under their bare names. A file that shows no parts is taken for the part.
std::vector<Item> donatedItems(const Checkpoint& donor, Component part, EmaChoice ema, Remarks& remarks, Tree& tree)
{
    const Selection selection =
        selectWeights(donor, findModels(donor, *donor.root), {.ema = ema == EmaChoice::None ? ema : EmaChoice::Prefer});
    const Anatomy anatomy(selection.dict.entries);
    std::vector<Item> items = itemsFor(selection.dict.entries, anatomy);
    if (const auto found = donor.metadata.find(declarationsKey); found != donor.metadata.end())
        moveDeclarations(items, anatomy, found->second, true, tree);
    const bool isBare =
        componentsIn(items).empty() || anatomy.isLoneClip() || (anatomy.isLoneVae() && part == Component::Vae);
    if (!isBare && !componentsIn(items).contains(part))
        throw missingPart(items, part);
    std::erase_if(items, [&](const Item& item) {
        return !item.tensor() || (isBare ? isVaeTrainingState(item.name) : item.component != part);
    });
    for (Item& item : items)
        item.name = anatomy.bareName(item.name);

    remarks.notes.push_back(Text::tr("Part %1: from %2, %3")
                                .with(nameOf(part), donor.name, describeTaken(selection.taken, selection.dict.path)));
    for (const Remarks& theirs : {remarksAbout(donor), selection.remarks})
        remarks.add(theirs, Text::tr("%1: %2").with(donor.name));

    return items;
}

/// What a part's names were before they were taken out of the model.
class OldPart {
public:
    OldPart(std::vector<Item>& items, const Anatomy& anatomy, Component part) : m_prefix(anatomy.vaePrefix())
    {
        for (Item& item : items) {
            if (item.component != part || !isWritten(item.fate))
                continue;
            item.fate = Fate::ReplacedPart;
            const std::string_view bare = anatomy.bareName(item.name);
            m_names.emplace(bare, item.name);
            addShape(shapes, bare, item);
            if (!isOptional(bare))
                m_prefix = item.name.substr(0, item.name.size() - bare.size());
        }
    }

    [[nodiscard]] std::string nameFor(const std::string& bare) const
    {
        if (m_names.contains(bare))
            return m_names.at(bare);
        return isSamplingMarker(bare) ? bare : m_prefix + bare;
    }

    Shapes shapes;

private:
    std::map<std::string, std::string> m_names;
    std::string m_prefix;
};

Component partToReplace(const std::vector<Item>& items, const Anatomy& anatomy, Component chosen)
{
    const std::set<Component> found = componentsIn(items, chosen);
    if (found.size() > 1) {
        throw Error(Error::Code::Ambiguous, Text::tr("It has several text encoders: %1.").with(namesOf(found)),
                    Text::tr("Name the one to replace."));
    }
    if (found.empty() && (chosen != Component::Vae || anatomy.vaePrefix().empty()))
        throw missingPart(items, chosen);
    return found.empty() ? chosen : *found.begin();
}

/// Encoders that have no part of their own would get the same bare names.
void requireOneSlot(const std::vector<Item>& items, const Choice& choice)
{
    std::set<std::string_view> slots;
    for (const Item& item : items) {
        const std::vector<std::string_view> parts = split(item.entry.name, '.');
        if (choice.extract == Component::TextEncoder && isWritten(item.fate) && parts.size() > 2 &&
            parts[0] == "text_encoders")
            slots.insert(parts[1]);
    }
    if (slots.size() > 1) {
        throw Error(
            Error::Code::Ambiguous, Text::tr("It has several text encoders: %1.").with(join(slots, ", ")),
            Text::tr("Extract all with {--keep-prefix}, and choose among them with {--include} and {--rename}."));
    }
}

} // namespace

std::vector<Item> itemsFor(const std::vector<Entry>& entries, const Anatomy& anatomy)
{
    std::vector<Item> items;
    items.reserve(entries.size());
    for (const Entry& entry : entries) {
        const DType dtype = entry.tensor() ? entry.tensor()->dtype : DType::Float32;
        items.push_back({entry, entry.name, Fate::Copied, dtype, anatomy.componentOf(entry.name)});
    }
    return items;
}

void replaceParts(std::vector<Item>& items, const Anatomy& anatomy, const Choice& choice,
                  std::span<const Checkpoint* const> donors, Remarks& remarks, Tree& tree)
{
    std::size_t input = 0;
    for (const auto& [chosen, file] : choice.replace) {
        const Checkpoint& donor = *donors[input++];
        const Component part = partToReplace(items, anatomy, chosen);
        const OldPart old(items, anatomy, part);
        concerning(file, [&] {
            Shapes given;
            for (const Item& item : donatedItems(donor, part, choice.ema, remarks, tree)) {
                addShape(given, item.name, item);
                const std::string name = old.nameFor(item.name);
                const Entry entry{name, name, childPath(donor.name, item.entry.path), item.entry.node};
                items.push_back({entry, name, Fate::Copied, item.dtype, part, Fate::Added});
            }
            if (old.shapes.empty())
                requireFittingVae(given, anatomy);
            else
                requireSameShapes(old.shapes, given, part);
        });
    }
}

void chooseParts(std::vector<Item>& items, const Anatomy& anatomy, const Choice& choice, Remarks& remarks)
{
    for (const Component part : choice.remove) {
        if (componentsIn(items, part).empty())
            remarkOnIdleRemoval(choice, std::string(nameOf(part)), lacksPart(part), remarks);
    }
    const bool extracts = choice.extract != Component::None;
    if (extracts && componentsIn(items, choice.extract).empty())
        throw missingPart(items, choice.extract);

    for (Item& item : items) {
        if (!isWritten(item.fate))
            continue;
        if (std::ranges::any_of(choice.remove, [&](Component part) { return covers(part, item.component); }))
            item.fate = Fate::RemovedPart;
        else if (extracts && !covers(choice.extract, item.component))
            item.fate = Fate::OtherPart;
        else if (extracts && !choice.keepPrefix)
            item.name = std::string(anatomy.bareName(item.name));
    }
    if (extracts && !choice.keepPrefix && !anatomy.isAdapter() && componentsIn(items).size() > 1) {
        throw Error(Error::Code::Ambiguous,
                    Text::tr("It has several text encoders: %1.").with(namesOf(componentsIn(items))),
                    Text::tr("Extract one of them, or all with {--keep-prefix}."));
    }
    if (extracts && !choice.keepPrefix)
        requireOneSlot(items, choice);
}

Text lacksPart(Component part)
{
    return Text::tr("It has no part %1.").with(nameOf(part));
}

} // namespace tare
