#include "tasks/replace/replacement.h"

#include "base/strings.h"
#include "formats/naming.h"
#include "inputs/sidecars.h"
#include "jobs/publish/shardset.h"
#include "plan/convert/convert.h"
#include "plan/convert/shrinking.h"
#include "tasks/compare/comparison.h"
#include "tasks/replace/obstacles.h"
#include "tasks/replace/trash.h"

namespace tare {
namespace {

/// Its program has to find the same names, and the user all that the metadata said.
Recipe asReplacement(Recipe recipe)
{
    if (recipe.choice.ema == EmaChoice::Prefer)
        recipe.choice.ema = EmaChoice::InUse;
    recipe.choice.keepsKeys = true;
    if (!recipe.dropPrivate && recipe.dropMeta.empty())
        recipe.keepMeta = {"*"};
    return recipe;
}

void requireAllWeights(const Ledger& ledger)
{
    if (const auto lost = std::ranges::find(ledger.rows, Fate::OtherWeights, &LedgerRow::fate);
        lost != ledger.rows.end()) {
        throw Error(Error::Code::Conflict,
                    Text::tr("The output would lack some of its weights, such as %1.").with(lost->path),
                    Text::tr("Let the original stay, and convert it to a new file beside it."));
    }
}

bool changesNothing(const Plan& plan, const Checkpoint& input)
{
    const Draft& draft = plan.outputs.front().draft;
    Metadata metadata = draft.metadata;
    if (!input.metadata.contains("format"))
        metadata.erase("format");
    return draft.format == input.format && metadata == input.metadata &&
           std::ranges::all_of(plan.ledger.rows, [](const LedgerRow& row) { return row.fate == Fate::Copied; });
}

class Replacement final : public Succession {
public:
    Replacement(const Found& input, Disposal disposal, std::shared_ptr<LinkWatch> links,
                std::optional<DType> twinsPrecision)
        : m_path(input.path), m_disposal(disposal), m_links(std::move(links)), m_twinsPrecision(twinsPrecision),
          m_aside(setAsideFolderFor(m_path) / m_path.filename())
    {
        m_tree = input.isNamed ? Path() : std::filesystem::absolute(m_path).parent_path();
        for ([[maybe_unused]] const Path& step : input.subfolder)
            m_tree = m_tree.parent_path();
    }

    /// The name depends on the plan, since it must not claim a precision that the output lacks.
    void place(Plan& plan, const Checkpoint& input) const
    {
        Destination& destination = plan.outputs.front().destination;
        destination.base.replace_filename(truthfulStem(destination.base.filename().string(), plan.ledger));
        const bool keepsValues = std::ranges::none_of(
            plan.ledger.rows, [](const LedgerRow& row) { return isWritten(row.fate) && row.fate != Fate::Copied; });
        // What a killed job or an earlier conversion left will do, if it is the same.
        destination.ifExists = keepsValues || m_twinsPrecision ? IfExists::Skip : IfExists::AcceptIdentical;
        if (destination.path().filename() != m_path.filename())
            return;
        destination.ifExists = IfExists::SucceedInput;
        destination.inputAside = m_disposal == Disposal::Trash ? m_aside : Path();
        if (changesNothing(plan, input))
            plan.skipReason = Text::tr("Nothing in it would change.");
    }

    void vet(const Input& input, const Poll& poll) const override
    {
        if (const std::optional<Error> obstacle = obstacleToReplacing(input))
            throw Error(*obstacle);
        vetAgain(poll);
    }

    void vetAgain(const Poll& poll) const override
    {
        if (const std::optional<Error> obstacle = obstacleInLinks(m_path, m_links->linkTo(m_path, m_tree, poll)))
            throw Error(*obstacle);
        if (m_disposal == Disposal::Trash)
            requireTrashRoom(m_path, stampOf(m_path).value_or(FileStamp()).size, roomInTrash(m_path));
    }

    void conclude(Report& report, bool isPreview, JobControl& control) const override
    {
        Report::OutputFile& output = report.outputs.front();
        const InputFile& original = report.inputFiles.front();
        if (report.status == Report::Status::Skipped) {
            output.wasThere = true;
            output.bytes = stampOf(output.path).value_or(FileStamp()).size;
            if (!isPreview)
                adoptTwin(original, output.path, control);
            report.status = isPreview ? Report::Status::Planned : Report::Status::Done;
        }
        Removal removal{m_path,
                        original.stamp.size,
                        m_disposal,
                        {},
                        output.wasThere ? Path() : output.path,
                        renamesFor(output.path)};
        if (!isPreview) {
            removal.inTrash = output.path.filename() == m_path.filename() ? dropSetAside() : dropOriginal(original);
            std::erase_if(removal.renamed, [](const auto& names) {
                return !attempt({}, [&] { return renameNoReplace(names.first, names.second); }).value_or(false);
            });
        }
        report.removals = {removal};
    }

private:
    void adoptTwin(const InputFile& original, const Path& twin, JobControl& control) const
    {
        const auto look = [&twin] { return InputFile{twin, stampOf(twin).value_or(FileStamp())}; };
        InputFile seen = look();
        bool isSame = holdsSameWeights(m_path, twin, control, m_twinsPrecision);
        if (m_twinsPrecision && look() != seen) { // its own job has finished meanwhile
            seen = look();
            isSame = holdsSameWeights(m_path, twin, control, m_twinsPrecision);
        }
        if (seen.stamp.id == original.stamp.id || !isSame) {
            throw Error(Error::Code::Exists,
                        Text::tr("%1 lies beside it, and has other weights.").with(twin.filename().string()),
                        Text::tr("Rename one of the two."));
        }
        flushFile(twin);
        vetAgain(control.poll());
        requireUnchanged({seen});
    }

    [[nodiscard]] Path dropOriginal(const InputFile& original) const
    {
        requireUnchanged({original});
        return disposeOf(original, m_disposal).inTrash;
    }

    /// If the trash does not take it, it gets its name back.
    [[nodiscard]] Path dropSetAside() const
    {
        if (m_disposal != Disposal::Trash)
            return {};
        const auto trashed =
            attempt(m_path.string(), [&] { return moveToTrash(m_aside, stampOf(m_aside).value_or(FileStamp()).id); });
        if (!trashed)
            renameReplacing(m_aside, m_path);
        tryToRemove(m_aside.parent_path());
        return trashed ? *trashed : throw Error(trashed.error());
    }

    /// Those that are named after the whole file, and all if the stem changes. One that another model shares stays.
    [[nodiscard]] std::vector<std::pair<Path, Path>> renamesFor(const Path& output) const
    {
        const std::string name = m_path.filename().string();
        const std::string stem = splitName(name).stem;
        const std::vector<FolderEntry> entries = entriesIfAny(std::filesystem::absolute(m_path).parent_path());
        const bool sharesStem = std::ranges::any_of(entries, [&](const FolderEntry& entry) {
            const std::string other = entry.path.filename().string();
            return other != name && !isNamedLikeNoModel(other) && splitName(other).stem == stem;
        });
        std::vector<std::pair<Path, Path>> renames;
        for (const Path& sidecar : Sidecars(entries).of(m_path)) {
            const std::string own = sidecar.filename().string();
            const bool hasWholeName = lowerCase(own).starts_with(lowerCase(name) + ".");
            const std::string next = hasWholeName
                                         ? output.filename().string() + own.substr(name.size())
                                         : splitName(output.filename().string()).stem + own.substr(stem.size());
            if (lowerCase(next) != lowerCase(own) && (hasWholeName || !sharesStem))
                renames.emplace_back(sidecar, sidecar.parent_path() / next);
        }
        return renames;
    }

    Path m_path;
    /// The folder that the user gave, in which links are looked for.
    Path m_tree;
    Disposal m_disposal;
    std::shared_ptr<LinkWatch> m_links;
    std::optional<DType> m_twinsPrecision;
    Path m_aside;
};

} // namespace

void requireFitForReplacing(const ConvertOptions& options)
{
    const Choice& choice = options.recipe.choice;
    const std::array<std::pair<const char*, bool>, 16> uses{{
        {"--lora", !options.recipe.loras.empty()},
        {"--rank", options.recipe.rank > 0},
        {"--output", !options.outputFile.empty()},
        {"--out-dir", !options.outputFolder.empty()},
        {"--layout folder", options.layout == Layout::Folder},
        {"--files-from", !options.filesFrom.empty()},
        {"--hash-name", options.hashName},
        {"--max-shard-size", options.recipe.maxShardBytes > 0},
        {"--format", options.recipe.format != &safetensorsFormat},
        {"--extract", choice.extract != Component::None},
        {"--remove", !choice.remove.empty()},
        {"--include", !choice.include.empty()},
        {"--exclude", !choice.exclude.empty()},
        {"--clean-aux-bn", choice.cleanAuxBn},
        {"--rename", !choice.renames.empty()},
        {"--strip-prefix", !choice.stripPrefix.empty()},
    }};
    for (const auto& [flag, isUsed] : uses) {
        if (isUsed && options.disposal != Disposal::Keep)
            throw Error(
                Error::Code::Usage,
                Text::tr("%1 and %2 exclude each other.").with(Text::option("--replace-original"), Text::option(flag)),
                Text::tr("A replacement is the whole model, as safetensors under the original's name."));
    }
}

Destination destinationOfReplacement(const Found& input, const Recipe& recipe)
{
    const SplitName name = splitName(input.path.filename().string());
    const bool keepsExtension = formatForExtension(name.extension) == recipe.format;
    return {.base = input.path.parent_path() / name.stem,
            .extension = keepsExtension ? name.extension : std::string(recipe.format->extensions.front()),
            .createFolders = false};
}

Job replacementJob(const Found& input, const ConvertOptions& options, const std::shared_ptr<LinkWatch>& links,
                   bool castsTwin)
{
    const auto replacement = std::make_shared<const Replacement>(input, options.disposal, links,
                                                                 castsTwin ? options.recipe.precision : std::nullopt);
    const auto donors = std::views::values(options.recipe.choice.replace);
    const auto planner = [replacement, recipe = asReplacement(options.recipe),
                          destination = destinationOfReplacement(input, options.recipe)](const Inputs& inputs,
                                                                                         Facts& facts) {
        Plan plan = planConversion(inputs, recipe, destination, facts);
        if (plan.skipReason.empty()) {
            requireAllWeights(plan.ledger);
            replacement->place(plan, inputs.checkpoint);
        }
        return plan;
    };
    return {.input = input.path,
            .furtherInputs = {donors.begin(), donors.end()},
            .planner = planner,
            .succession = replacement};
}

bool holdsSameWeights(const Path& original, const Path& twin, JobControl& control, std::optional<DType> precision)
{
    const Choice choice = asReplacement({}).choice;
    const Result<Comparison> comparison = compareFiles({{original, choice}, {twin, choice}}, control);
    control.throwIfCancelled();
    return comparison && (comparison->isSame() || (precision && comparison->roundedTo() == precision)) &&
           formatOfFile(twin) == &safetensorsFormat;
}

} // namespace tare
