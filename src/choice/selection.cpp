#include "choice/selection.h"

#include "base/error.h"
#include "base/strings.h"
#include "models/anatomy.h"
#include "models/beside.h"
#include "models/emaevidence.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <format>
#include <unordered_map>

namespace tare {
namespace {

std::string listed(const std::vector<WeightsChoice>& choices)
{
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const WeightsChoice& choice : choices)
        names.push_back(std::format("{} ({})", shownPath(choice.path), formatBytes(choice.bytes)));
    return formatNames(names, 12);
}

std::string keysOf(const std::vector<Entry>& entries)
{
    std::vector<std::string> keys;
    keys.reserve(entries.size());
    for (const Entry& entry : entries)
        keys.push_back(entry.key);
    return formatNames(keys, 3);
}

/// In an archive, the path starts with the name of a model, which has been opened in the archive's place.
std::optional<std::string> placeInMember(const Checkpoint& checkpoint, const std::optional<std::string>& weights)
{
    const std::string& member = checkpoint.member;
    if (member.empty() && !checkpoint.members.empty()) {
        throw Error(Error::Code::Ambiguous,
                    Text::tr("It holds several models: %1.").with(formatNames(checkpoint.members, 12)),
                    Text::tr("Choose one with {--weights PATH}."));
    }
    if (!weights || member.empty() || !isWithin(*weights, member))
        return weights;
    return weights->size() > member.size() + 1 ? std::optional(weights->substr(member.size() + 1)) : std::nullopt;
}

class Selector {
public:
    Selector(const Checkpoint& checkpoint, Contents contents, const Choice& choice)
        : m_checkpoint(checkpoint), m_contents(std::move(contents)), m_choice(choice), m_ema(choice.ema)
    {
    }

    Selection select()
    {
        const std::optional<std::string> place = placeInMember(m_checkpoint, m_choice.weights);
        m_result.model = place ? namedModel(*place) : onlyModel();
        if (m_ema == EmaChoice::InUse)
            m_ema = loadsPlainWeights() ? EmaChoice::None : EmaChoice::Prefer;
        switch (m_ema) {
        case EmaChoice::Prefer:
        case EmaChoice::InUse:
        case EmaChoice::Only: takeEma(); break;
        case EmaChoice::None: takePlain(); break;
        case EmaChoice::Keep: takeBoth(); break;
        case EmaChoice::AsStored: takeStored(); break;
        }
        if (m_result.taken == Taken::Plain && wasSavedInScheduleFreeTraining(m_checkpoint, m_contents)) {
            m_result.remarks.refuse(Text::tr("Its schedule-free optimizer was in training mode, so the saved weights "
                                             "are not those to evaluate."),
                                    Text::tr("Resume from it, call optimizer.eval(), and save again."));
        }
        return std::move(m_result);
    }

private:
    [[nodiscard]] const Model& model() const { return m_result.model; }
    void note(Text text) { m_result.remarks.notes.push_back(std::move(text)); }

    /// A loader goes by the model's own names, and so passes over an EMA that lies among them under others.
    [[nodiscard]] bool loadsPlainWeights() const
    {
        return model().plain.tensorCount() > 0 &&
               (std::ranges::any_of(model().emas, &EmaCopy::isInline) || Anatomy(model().plain.entries).hasDenoiser());
    }

    Model onlyModel()
    {
        std::vector<Model>& models = m_contents.models;
        if (models.empty()) {
            throw m_checkpoint.tensors.empty()
                ? Error(Error::Code::NoWeights, Text::tr("It holds no tensors."),
                        Text::tr("Give a file with a model's weights."))
                : Error(
                      Error::Code::NoWeights,
                      Text::tr("It holds tensors, but no weights: only such things as optimizer state or constants."),
                      Text::tr("Look at it with \"tare inspect\", and name any place that you want with {--weights}."));
        }
        if (models.size() == 1)
            return std::move(models.front());
        const auto pathOf = [](const Model& candidate) { return candidate.stored.path; };
        for (const char* path : {"state_dict", "model"}) {
            const auto found = std::ranges::find(models, path, pathOf);
            if (m_choice.guessesModel && found != models.end() && !std::ranges::contains(models, "", pathOf)) {
                note(Text::tr("It holds several models: %1. Only %2 is taken; {--weights} names another.")
                         .with(listed(m_contents.choices()), path));
                return *found;
            }
        }
        throw Error(Error::Code::Ambiguous, Text::tr("It holds several models: %1.").with(listed(m_contents.choices())),
                    Text::tr("Choose one with {--weights PATH}, or take them all with {--weights /}."));
    }

    [[nodiscard]] bool hasNeededBeside() const
    {
        return !neededBeside(m_checkpoint, purposesOf(m_checkpoint, m_contents)).empty();
    }

    Model namedModel(std::string_view given)
    {
        const std::string path(given.ends_with('/') ? given.substr(0, given.size() - 1) : given);
        const bool takesAll = path.empty() && hasNeededBeside();
        const bool holdsOthers = takesAll || std::ranges::any_of(m_contents.models, [&](const Model& other) {
                                     return other.stored.path != path && isWithin(other.stored.path, path);
                                 });
        if (auto known = holdsOthers ? std::nullopt : knownModelAt(path))
            return *known;
        const Node* node = path == "constants.pkl" && m_checkpoint.constants ? m_checkpoint.constants
                                                                             : findPath(*m_checkpoint.root, path);
        if (!node || !node->holdsTensor) {
            throw Error(Error::Code::Conflict, Text::tr("It has no tensors at \"%1\".").with(given),
                        m_contents.models.empty()
                            ? Text::tr("\"tare inspect\" lists the paths in it.")
                            : Text::tr("Its weights are at: %1.").with(listed(m_contents.choices())));
        }
        StateDict direct = stateDictAt(m_checkpoint, *node, path);
        const Contents inside = findModels(m_checkpoint, *node, path);
        if (inside.models.size() == 1 && direct.tensorCount() == 0 && !takesAll)
            return inside.models.front();
        const bool flatten = holdsOthers || inside.models.size() > 1 || direct.tensorCount() == 0;
        return modelOf(flatten ? flattenedAt(m_checkpoint, *node, path) : std::move(direct));
    }

    /// The user named a place, so that place is what is taken, unless they also insist on the other copy.
    std::optional<Model> knownModelAt(const std::string& path)
    {
        for (Model candidate : m_contents.models) {
            const auto ema =
                std::ranges::find(candidate.emas, path, [](const EmaCopy& copy) { return copy.dict.path; });
            if (ema != candidate.emas.end()) {
                if (m_ema == EmaChoice::None) {
                    throw Error(Error::Code::Conflict,
                                Text::tr("\"%1\" holds EMA weights, but plain ones were asked for.").with(path),
                                Text::tr("Leave out one of the two options."));
                }
                candidate.emas = {EmaCopy(*ema)};
                m_ema = EmaChoice::Only;
                return candidate;
            }
            if (candidate.plain.path != path && candidate.stored.path != path)
                continue;
            if (m_ema == EmaChoice::Prefer && !candidate.emas.empty() && !candidate.emas.front().isInline)
                m_ema = EmaChoice::None;
            return candidate;
        }
        return std::nullopt;
    }

    void takePlain()
    {
        if (model().plain.tensorCount() == 0 && !model().emas.empty()) {
            throw Error(Error::Code::Conflict, Text::tr("It holds only EMA weights, no plain ones."),
                        Text::tr("Ask for the EMA weights instead."));
        }
        m_result.dict = model().plain;
        for (const EmaCopy& ema : model().emas) {
            if (ema.kind == EmaCopy::Kind::Twins)
                note(twinsExplained());
            if (!ema.isInline || ema.unmatched.empty())
                continue;
            const Text cause = Text::tr("Some EMA tensors have no plain twin: %1.").with(keysOf(ema.unmatched));
            if (ema.unmatched.size() > model().plain.tensorCount()) // the plain weights are only what the EMA left over
                m_result.remarks.refuse(cause, Text::tr("Keep both as they are ({--ema keep})."));
            else
                note(cause);
        }
    }

    void takeStored()
    {
        m_result.dict = model().stored;
        if (!model().emas.empty() && model().emas.front().isInline)
            m_result.taken = Taken::Both;
        else if (!model().emas.empty() && model().emas.front().dict.path == model().stored.path)
            m_result.taken = Taken::Ema;
    }

    /// Separate copies get a prefix, so that all fit into one flat state dict.
    void takeBoth()
    {
        if (model().emas.empty() || model().plain.entries.empty()) {
            takeStored();
            return;
        }
        m_result.taken = Taken::Both;
        m_result.dict = model().emas.front().isInline ? model().stored : model().plain;
        for (const EmaCopy& ema : model().emas) {
            if (ema.isInline)
                continue;
            const std::string prefix = isEmaKey(ema.dict.path) ? join(split(ema.dict.path, '/'), "_") : "model_ema";
            for (const auto* entries : {&ema.dict.entries, &ema.unmatched}) {
                for (const Entry& entry : *entries)
                    m_result.dict.entries.push_back({entry.key, prefix + "." + entry.name, entry.path, entry.node});
            }
        }
    }

    static Text twinsExplained()
    {
        return Text::tr("mmcv saved two copies of each weight, one as ema_*, and swaps them during training: the file "
                        "does not show which is the EMA.");
    }

    const EmaCopy& onlyEma()
    {
        const std::vector<EmaCopy>& emas = model().emas;
        if (emas.size() == 1)
            return emas.front();
        for (const char* path : {"state_dict_ema", "model_ema"}) {
            const auto found = std::ranges::find(emas, path, [](const EmaCopy& copy) { return copy.dict.path; });
            if (m_choice.guessesModel && found != emas.end())
                return *found;
        }
        std::vector<WeightsChoice> choices;
        choices.reserve(emas.size());
        for (const EmaCopy& ema : emas)
            choices.push_back({ema.dict.path, ema.dict.bytes(), true});
        throw Error(Error::Code::Ambiguous, Text::tr("It holds several EMA copies: %1.").with(listed(choices)),
                    Text::tr("Choose one with {--weights PATH}, or take the plain weights."));
    }

    void takeEma()
    {
        if (model().emas.empty()) {
            fallBack(Text::tr("It holds no EMA weights."), hasEmptyEma());
            return;
        }
        const EmaCopy& ema = onlyEma();
        if (!ema.unmatched.empty() && !ema.isInline) {
            fallBack(
                Text::tr(
                    "Its EMA at %1 is a list without names, and the shapes do not show which weight each belongs to.")
                    .with(ema.dict.path),
                true);
        } else if (!ema.unmatched.empty()) {
            throw Error(Error::Code::Ambiguous,
                        Text::tr("Some of its EMA tensors match no plain weight by name and shape: %1.")
                            .with(keysOf(ema.unmatched)),
                        Text::tr("Take the plain weights ({--ema none}), or keep both as they are ({--ema keep})."));
        } else if (ema.kind == EmaCopy::Kind::Twins && m_ema == EmaChoice::Prefer) {
            if (!m_choice.guessesModel) {
                throw Error(Error::Code::Ambiguous, twinsExplained(),
                            Text::tr("{--ema none} takes the plain names, as mmcv's own loader does; {--ema only} "
                                     "takes the ema_* copies."));
            }
            note(twinsExplained());
            takeStored();
        } else if (passesOver(ema)) {
            takePlain();
        } else {
            if (ema.differs)
                settleDifference(ema);
            m_result.taken = Taken::Ema;
            m_result.dict = ema.kind == EmaCopy::Kind::Whole ? ema.dict : overlaid(ema);
            if (ema.kind == EmaCopy::Kind::Twins)
                note(twinsExplained());
        }
    }

    /// Returns whether the plain weights are to be taken in place of an EMA that is no trained model.
    bool passesOver(const EmaCopy& ema)
    {
        const EmaEvidence evidence = evidenceOn(m_checkpoint, m_contents, model(), ema);
        const bool isOfOtherPart =
            ema.isInline && m_choice.extract != Component::None && m_choice.extract != Component::Denoiser;
        if (!evidence.isUntrained || isOfOtherPart)
            return false;
        const Text cause = Text::tr("Its EMA is not a trained model yet: %1.").with(evidence.description);
        if (model().plain.tensorCount() == 0) {
            m_result.remarks.refuse(cause, Text::tr("Use a later checkpoint, or one that has the plain weights."));
            return false;
        }
        if (m_ema == EmaChoice::Only) {
            m_result.remarks.refuse(cause, Text::tr("Take the plain weights (%1).").with(flagForPlain()));
            return false;
        }
        note(cause);
        return true;
    }

    [[nodiscard]] Text flagForPlain() const
    {
        if (m_choice.weights && !model().plain.path.empty() && !model().emas.front().isInline)
            return Text::option("--weights " + model().plain.path);
        return Text::option(m_choice.flagForPlain);
    }

    void settleDifference(const EmaCopy& ema)
    {
        const Text cause = Text::tr("Its EMA at %1 has other names than the plain weights, and lacks some of them.")
                               .with(ema.dict.path);
        if (m_choice.weights) {
            note(cause);
            return;
        }
        m_result.remarks.refuse(cause,
                                Text::tr("Take it as it is ({--weights %1}), or the plain weights (%2).")
                                    .with(ema.dict.path, flagForPlain()),
                                Error::Code::Ambiguous);
    }

    [[nodiscard]] bool hasEmptyEma() const
    {
        return std::ranges::any_of(pairsOf(m_checkpoint.root), [](const auto& pair) {
            return isEmaKey(textOf(pair.first).value_or("")) && pair.second->template as<Dict>() &&
                   !pair.second->holdsTensor;
        });
    }

    void fallBack(Text cause, bool isSurprising)
    {
        if (m_ema == EmaChoice::Only)
            throw Error(Error::Code::Conflict, std::move(cause), Text::tr("Ask for the plain weights instead."));
        if (isSurprising)
            note(std::move(cause));
        takePlain();
    }

    /// The plain weights in their order, each replaced by its EMA if it has one.
    StateDict overlaid(const EmaCopy& ema)
    {
        std::unordered_map<std::string_view, const Entry*> byName;
        for (const Entry& entry : ema.dict.entries) {
            if (!byName.emplace(entry.name, &entry).second) {
                throw Error(Error::Code::Ambiguous, Text::tr("It holds several EMA copies of \"%1\".").with(entry.name),
                            Text::tr("Keep all ({--ema keep}), and choose with {--include} and {--rename}."));
            }
        }
        // An EMA lists a tied weight under its first name only.
        std::map<Tensor::View, const Entry*> byView;
        for (const Entry& entry : model().plain.entries) {
            if (byName.contains(entry.name) && entry.tensor() && entry.tensor()->elements() > 0)
                byView.emplace(entry.tensor()->view(), byName[entry.name]);
        }

        StateDict dict = model().plain;
        dict.path = ema.dict.path;
        std::vector<Entry> gaps;
        for (Entry& entry : dict.entries) {
            if (!entry.tensor() || (!byName.contains(entry.name) && !entry.name.starts_with(ema.scope)))
                continue;
            const Entry* twin = byName.contains(entry.name) ? byName[entry.name] : byView[entry.tensor()->view()];
            if (twin) {
                entry.path = twin->path;
                entry.node = twin->node;
            } else if (isFloat(entry.tensor()->dtype)) {
                gaps.push_back(entry);
            }
        }
        if (!gaps.empty()) {
            note(Text::tr("%n tensor(s) without an EMA copy keep their plain values: %1.", nullptr, std::ssize(gaps))
                     .with(keysOf(gaps)));
        }
        return dict;
    }

    const Checkpoint& m_checkpoint;
    Contents m_contents;
    const Choice& m_choice;
    EmaChoice m_ema;
    Selection m_result;
};

} // namespace

Selection selectWeights(const Checkpoint& checkpoint, Contents contents, const Choice& choice)
{
    return Selector(checkpoint, std::move(contents), choice).select();
}

} // namespace tare
