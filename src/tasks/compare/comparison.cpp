#include "tasks/compare/comparison.h"

#include "base/numbers.h"
#include "checkpoint/gather.h"
#include "checkpoint/precisions.h"
#include "formats/crc.h"
#include "formats/format.h"
#include "formats/gguf/gguf.h"
#include "formats/input.h"
#include "jobs/measure/measure.h"
#include "models/scalenames.h"
#include "models/wholeness.h"
#include "operations/blocks/decode.h"
#include "operations/operation.h"
#include "plan/accounting.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

using Row = Comparison::Row;
using State = Comparison::State;

struct OpenFile {
    std::unique_ptr<const Input> input;
    std::vector<Leaf> leaves;
    Comparison::File summary;
    bool hasRestoredScales = false;

    [[nodiscard]] bool hasOrder() const { return input->checkpoint.format->holdsObjects; }

    [[nodiscard]] bool hasScales() const
    {
        return std::ranges::any_of(leaves, [](const Leaf& leaf) { return belongsToScale(leaf.name); });
    }

    void applyScales(const Choice& choice)
    {
        if (!hasScales())
            return;
        const std::size_t before = leaves.size();
        leaves = withQuantizers(takenWeights(input->checkpoint, choice, Scales::Applied).tensors);
        if (leaves.size() < before)
            summary.weights = Text::tr("%1, with their fp8 scales applied").with(summary.weights);
    }

    void read(const Leaf& leaf, const Piece& piece, std::span<char> values, CrcAudit& audit) const
    {
        concerning(input->checkpoint.name,
                   [&] { readElements(*leaf.tensor, piece.first, values, CrcAudit::Reader(audit, leaf.name)); });
    }

    [[nodiscard]] bool canRead(const Leaf& leaf) const
    {
        if (leaf.tensor->storage && !hasValues(*leaf.tensor, input->checkpoint)) {
            throw Error(Error::Code::Limit,
                        Text::tr("\"%1\" is sparse, and would take %2 when dense.")
                            .with(leaf.name, formatBytes(leaf.tensor->bytes())),
                        Text::tr("Leave it out with {--exclude}."), input->checkpoint.name);
        }
        return leaf.tensor->storage != nullptr;
    }
};

/// Two files of placeholders would be the same, whatever their models.
void requireValues(const TakenWeights& weights)
{
    std::vector<std::string> names;
    for (const Leaf& leaf : weights.tensors) {
        if (isPlaceholder(leaf.name, *leaf.tensor))
            names.push_back(leaf.name);
    }
    if (!names.empty())
        throw Error(Error::Code::NoWeights, describePlaceholders(names), mergeTheRanks());
}

OpenFile openForComparing(const CompareOptions::File& file, bool all)
{
    return concerning(file.path.string(), [&] {
        OpenFile open{.input = openInput(file.path, file.choice.weights), .summary = {file.path}};
        const Checkpoint& checkpoint = open.input->checkpoint;
        if (all) {
            open.leaves = allLeaves(checkpoint);
            open.summary.warnings = remarksAbout(checkpoint).warnings;
        } else {
            const TakenWeights weights = takenWeights(checkpoint, file.choice);
            open.leaves = withQuantizers(weights.tensors);
            open.summary = {file.path, weights.description, weights.remarks.overruled(), weights.remarks.notes};
            requireValues(weights);
            open.hasRestoredScales = weights.hasRestoredScales;
        }
        for (Leaf& leaf : checkpoint.format->holdsBlocks ? std::span(open.leaves) : std::span<Leaf>()) {
            if (leaf.tensor)
                leaf.tensor = std::make_shared<Tensor>(withOriginalShape(checkpoint, leaf.name, decoded(*leaf.tensor)));
        }
        return open;
    });
}

DType storedTypeOf(const Tensor& tensor)
{
    const auto* decoding = operationOf<BlockDecoding>(tensor);
    return decoding ? decoding->blocks.dtype : tensor.dtype;
}

std::optional<Comparison::Side> sideOf(const Leaf* leaf)
{
    if (!leaf)
        return std::nullopt;
    if (leaf->tensor)
        return Comparison::Side{leaf->name, storedTypeOf(*leaf->tensor), leaf->tensor->shape, {}};
    return Comparison::Side{.name = leaf->name, .value = leaf->text};
}

/// The narrower of two float types. Nothing for any other pair.
std::optional<DType> narrowerOf(DType a, DType b)
{
    if (!isFloat(a) || !isFloat(b) || a == b)
        return std::nullopt;
    return widthOf(a) < widthOf(b) ? a : b;
}

bool isRoundingOf(const Values& wide, const Values& narrow)
{
    std::vector<char> rounded(narrow.bytes.size());
    const ValueCounts counts = cpuKernels().cast(CastRules(wide.dtype, narrow.dtype), wide.bytes, rounded);
    return counts.overflowing == 0 && std::ranges::equal(rounded, narrow.bytes);
}

class Comparer {
public:
    Comparer(const CompareOptions& options, JobControl& control)
        : m_options(options), m_control(control), m_a(openForComparing(options.a, options.all)),
          m_b(openForComparing(options.b, options.all))
    {
    }

    Comparison compare()
    {
        // Two scaled files are compared as they are stored, which overlooks nothing, unless scales are filtered out.
        if (!m_options.all && (m_a.hasScales() != m_b.hasScales() || m_a.hasRestoredScales || m_b.hasRestoredScales)) {
            m_a.applyScales(m_options.a.choice);
            m_b.applyScales(m_options.b.choice);
        }
        const Order otherwise = m_b.hasOrder() ? Order::OfB : Order::ByName;
        Pairing pairing =
            pairLeaves(m_a.leaves, m_b.leaves, m_a.hasOrder() ? Order::OfA : otherwise, m_options.ignorePrefixes);
        m_pairs = std::move(pairing.pairs);
        m_result = {.a = m_a.summary, .b = m_b.summary, .prefixes = std::move(pairing.prefixes)};
        for (const auto& [a, b] : m_pairs)
            m_result.rows.push_back({.a = sideOf(a), .b = sideOf(b), .component = (a ? a : b)->component});

        m_control.phase = JobControl::Phase::Measuring;
        subtractTensors();
        for (std::size_t at = 0; at < m_pairs.size(); ++at)
            m_result.rows[at].state = stateOf(m_pairs[at], m_result.rows[at]);
        addLayers();
        requireUnchanged(m_a.input->files);
        requireUnchanged(m_b.input->files);
        return std::move(m_result);
    }

private:
    [[nodiscard]] bool canCompareValues(const Leaf* a, const Leaf* b) const
    {
        return a && b && a->tensor && b->tensor && a->tensor->shape == b->tensor->shape &&
               (a->tensor->dtype == b->tensor->dtype || canSubtract(a->tensor->dtype, b->tensor->dtype)) &&
               m_a.canRead(*a) && m_b.canRead(*b);
    }

    void subtractTensors()
    {
        std::vector<PieceSource> sources;
        std::vector<std::size_t> places;
        for (std::size_t at = 0; at < m_pairs.size(); ++at) {
            const auto& [a, b] = m_pairs[at];
            if (!canCompareValues(a, b))
                continue;
            sources.push_back({a->tensor.get(), std::max(widthOf(a->tensor->dtype), widthOf(b->tensor->dtype)),
                               chunkBytesFor(*b->tensor)});
            places.push_back(at);
            m_result.rows[at].isNumeric = canSubtract(a->tensor->dtype, b->tensor->dtype);
            m_result.rows[at].roundedTo = narrowerOf(a->tensor->dtype, b->tensor->dtype);
            m_control.total += a->tensor->bytes() + b->tensor->bytes();
        }

        std::vector<Difference> differences(places.size());
        CrcAudit audit(m_control.poll());
        Turnstile turnstile;
        forEachPiece(sources, m_control, {&turnstile}, [&](const Piece& piece, Buffers& buffers) {
            const auto& [a, b] = m_pairs[places[piece.tensor]];
            const std::span<char> valuesA = buffers.input(bytesOf(a->tensor->dtype, piece.count));
            const std::span<char> valuesB = buffers.output(bytesOf(b->tensor->dtype, piece.count));
            m_a.read(*a, piece, valuesA, audit);
            m_b.read(*b, piece, valuesB, audit);
            const Values ofA{a->tensor->dtype, valuesA};
            const Values ofB{b->tensor->dtype, valuesB};
            const Difference found = differenceOf(ofA, ofB);
            const std::optional<DType> narrow = narrowerOf(ofA.dtype, ofB.dtype);
            const bool isRounding = narrow && (found.differing == 0 ||
                                               (narrow == ofA.dtype ? isRoundingOf(ofB, ofA) : isRoundingOf(ofA, ofB)));
            turnstile.pass(piece, [&] {
                differences[piece.tensor] += found;
                if (!isRounding)
                    m_result.rows[places[piece.tensor]].roundedTo.reset();
            });
            m_control.done += valuesA.size() + valuesB.size();
        });
        audit.finish();
        for (std::size_t at = 0; at < places.size(); ++at)
            m_result.rows[places[at]].difference = differences[at];
    }

    [[nodiscard]] State stateOf(const Pairing::Pair& pair, const Row& row) const
    {
        const auto& [a, b] = pair;
        if (!a || !b)
            return a ? State::OnlyA : State::OnlyB;
        if (!a->tensor || !b->tensor) {
            const bool isSame = a->tensor == b->tensor && a->text == b->text &&
                                (a->content && b->content ? haveSameBytes(*a->content, *b->content) : true);
            return isSame ? State::Same : State::Changed;
        }
        if (!row.difference) // meta tensors have nothing but their form
            return !a->tensor->storage && a->tensor->view() == b->tensor->view() ? State::Same : State::Changed;
        if (row.difference->differing == 0 && storedTypeOf(*a->tensor) == storedTypeOf(*b->tensor))
            return State::Same;
        const bool isClose = row.isNumeric && m_options.tolerance && row.difference->nonFinite == 0 &&
                             row.difference->maxAbs <= *m_options.tolerance;
        return isClose ? State::Tolerated : State::Changed;
    }

    /// Counters are left out: one `num_batches_tracked` would drown its layer's weights.
    void addLayers()
    {
        std::map<std::string, std::size_t> places;
        for (std::size_t at = 0; at < m_pairs.size(); ++at) {
            const Row& row = m_result.rows[at];
            if (!row.difference || !isFloat(scalarTypeOf(m_pairs[at].a->tensor->dtype)))
                continue;
            const std::string name = row.name().substr(0, row.name().find_last_of("./"));
            const auto [place, isNew] = places.emplace(name, m_result.layers.size());
            if (isNew)
                m_result.layers.push_back({name, at, {}});
            m_result.layers[place->second].difference += *row.difference;
            m_result.total += *row.difference;
        }
    }

    const CompareOptions& m_options;
    JobControl& m_control;
    OpenFile m_a;
    OpenFile m_b;
    std::vector<Pairing::Pair> m_pairs;
    Comparison m_result;
};

template<class Rows> std::optional<DType> roundingAmong(Rows&& rows)
{
    std::optional<DType> type;
    for (const Row& row : std::forward<Rows>(rows)) {
        if (row.state > State::Tolerated && !row.roundedTo)
            return std::nullopt;
        if (row.state > State::Tolerated && (!type || widthOf(row.roundedTo.value_or(*type)) < widthOf(*type)))
            type = row.roundedTo;
    }
    return type;
}

/// A line for each part of a diffusion model.
std::vector<Text> describeParts(const Comparison& comparison)
{
    std::vector<Text> lines;
    for (const Component part : allComponents) {
        auto rows = comparison.rows | std::views::filter([part](const Row& row) { return row.component == part; });
        const auto changed =
            std::ranges::count_if(rows, [](const Row& row) { return row.state > State::Tolerated && !row.roundedTo; });
        if (const std::optional<DType> type = roundingAmong(rows))
            lines.push_back(
                Text::tr("%1: the same, apart from rounding to %2.").with(describe(part), shortNameOf(*type)));
        else if (changed > 0)
            lines.push_back(
                Text::tr("%1: %2 of %3 tensors differ.").with(describe(part), changed, std::ranges::distance(rows)));
        else if (!rows.empty())
            lines.push_back(Text::tr("%1: the same.").with(describe(part)));
    }
    return lines.size() > 1 ? lines : std::vector<Text>();
}

Text describePrefix(const PrefixChange& change)
{
    if (change.a.empty())
        return Text::tr("B has the prefix \"%1\" where A has none, in %2 of the names.").with(change.b, change.count);
    if (change.b.empty())
        return Text::tr("A has the prefix \"%1\" where B has none, in %2 of the names.").with(change.a, change.count);
    return Text::tr("A has the prefix \"%1\" where B has \"%2\", in %3 of the names.")
        .with(change.a, change.b, change.count);
}

} // namespace

std::string Comparison::Side::describe() const
{
    return dtype ? formatShape(shape) + " " + std::string(shortNameOf(*dtype)) : value;
}

const std::string& Comparison::Row::name() const
{
    static const std::string none;
    if (a)
        return a->name;
    return b ? b->name : none;
}

std::size_t Comparison::count(State state) const
{
    return static_cast<std::size_t>(std::ranges::count(rows, state, &Row::state));
}

std::optional<DType> Comparison::roundedTo() const
{
    return roundingAmong(rows);
}

std::string_view nameOf(State state)
{
    constexpr std::array names{"same", "tolerated", "changed", "only-a", "only-b"};
    return names[static_cast<std::size_t>(state)];
}

Result<Comparison> compareFiles(const CompareOptions& options, JobControl& control)
{
    return attempt({}, [&] {
        control.throwIfCancelled();
        control.phase = JobControl::Phase::Opening;
        return Comparer(options, control).compare();
    });
}

std::vector<Text> describeComparison(const Comparison& comparison)
{
    const std::size_t same = comparison.count(State::Same);
    const std::size_t tolerated = comparison.count(State::Tolerated);
    std::vector<Text> lines;
    if (const std::optional<DType> type = comparison.roundedTo()) {
        lines.push_back(Text::tr("They are the same, apart from rounding to %1.").with(shortNameOf(*type)));
    } else if (!comparison.isSame()) {
        lines.push_back(Text::tr("They differ: %1 changed, %2 only in A, %3 only in B, %4 the same.")
                            .with(comparison.count(State::Changed), comparison.count(State::OnlyA),
                                  comparison.count(State::OnlyB), same + tolerated));
    } else if (tolerated > 0) {
        lines.push_back(Text::tr("They are the same within the tolerance: %1 close, %2 equal.").with(tolerated, same));
    } else {
        lines.push_back(Text::tr("They are the same: %1 compared, all equal.").with(same));
    }
    if (!comparison.isSame())
        lines.append_range(describeParts(comparison));
    std::ranges::transform(comparison.prefixes | std::views::take(5), std::back_inserter(lines), describePrefix);
    return lines;
}

CompareOptions compareOptionsFrom(const Path& a, const Path& b, const GivenOptions& given)
{
    for (const char* key : {"ema", "weights", "include", "exclude", "ema-a", "ema-b", "weights-a", "weights-b"})
        given.forbidTogether("all", key);
    // An option for one file, such as ema-a, comes before the one for both.
    const auto choiceFor = [&given](const char* side) {
        GivenOptions own = given;
        for (const std::string key : {"ema", "weights"}) {
            if (given.has(key + side))
                own.values[key] = given.list(key + side);
        }
        return convertOptionsFrom(own, For::compare).recipe.choice;
    };
    CompareOptions options{.a = {a, choiceFor("-a")},
                           .b = {b, choiceFor("-b")},
                           .all = given.has("all"),
                           .tolerance = finiteNumber(given.value("tolerance")),
                           .ignorePrefixes = given.has("ignore-prefix")};
    if (given.has("tolerance") && options.tolerance.value_or(-1) < 0)
        throw wrongValue("tolerance", given.value("tolerance"), "0, 0.001, 1e-5, ...");
    return options;
}

} // namespace tare
