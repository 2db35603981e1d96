#include "plan/convert/shrinking.h"

#include "base/strings.h"
#include "checkpoint/precisions.h"
#include "formats/writer.h"

namespace tare {
namespace {

using Shares = std::map<DType, std::uint64_t>;

/// The values of each float type, among those that are written.
Shares sharesOf(const Ledger& ledger, bool ofOutput)
{
    Shares shares;
    for (const LedgerRow& row : ledger.rows) {
        if (row.dtype && isWritten(row.fate) && isFloat(*row.dtype))
            shares[ofOutput ? row.outputType : *row.dtype] += elementsOf(row.shape);
    }
    return shares;
}

std::optional<DType> mainTypeOf(const Shares& shares)
{
    const auto most = std::ranges::max_element(shares, {}, &Shares::value_type::second);
    return most == shares.end() ? std::nullopt : std::optional(most->first);
}

std::vector<std::string> wordsFor(DType dtype)
{
    const std::string name(shortNameOf(dtype));
    if (name.starts_with("fp") && !isFloat8(dtype))
        return {name, "float" + name.substr(2), "f" + name.substr(2)};
    return {name};
}

bool standsAlone(const std::string& lower, std::size_t at, std::size_t size)
{
    const auto isInWord = [&](std::size_t place) {
        return place < lower.size() && std::isalnum(static_cast<unsigned char>(lower[place])) != 0;
    };
    return !isInWord(at - 1) && !isInWord(at + size);
}

} // namespace

void skipUnlessSmaller(Plan& plan, const Checkpoint& input, const Recipe& recipe)
{
    if (!recipe.onlyShrinks || !plan.ledger.remarks.refusals.empty())
        return;
    std::uint64_t bytes = 0;
    for (const Output& output : plan.outputs)
        bytes += output.draft.root() ? fileSizeOf(output.draft) : 0;
    // A shorter header is not worth a second file, unless that also gets rid of a pickle.
    const bool losesPickle = mayHoldCode(input) && !recipe.format->holdsObjects;
    if (bytes + (losesPickle ? 0 : input.fileBytes / 100) >= input.fileBytes)
        plan.skipReason = Text::tr("It would not become smaller.");
}

std::string truthfulStem(const std::string& stem, const Ledger& ledger)
{
    const std::optional<DType> before = mainTypeOf(sharesOf(ledger, false));
    const std::optional<DType> after = mainTypeOf(sharesOf(ledger, true));
    if (!before || !after || before == after)
        return stem;
    std::string result = stem;
    for (const std::string& word : wordsFor(*before)) {
        const std::string lower = lowerCase(result);
        for (std::size_t at = lower.rfind(word); at != std::string::npos;
             at = at == 0 ? std::string::npos : lower.rfind(word, at - 1)) {
            if (standsAlone(lower, at, word.size()))
                result.replace(at, word.size(), shortNameOf(*after));
        }
    }
    return result;
}

void nameTruthfully(Plan& plan)
{
    const std::optional<DType> main = mainTypeOf(sharesOf(plan.ledger, true));
    if (plan.folder || plan.shardSet || plan.outputs.front().destination.precisionSuffix.empty())
        return;
    Destination& destination = plan.outputs.front().destination;
    const std::string planned = destination.base.filename().string();
    const std::string stem = planned.substr(0, planned.size() - destination.precisionSuffix.size());
    std::string name = truthfulStem(stem, plan.ledger);
    if (name == stem)
        name += main ? "-" + std::string(shortNameOf(*main)) : "-clean";
    if (name == planned)
        return;
    destination.base.replace_filename(name);
    if (destination.ifExists == IfExists::Overwrite) // nobody has looked at what has that name
        destination.ifExists = IfExists::AcceptIdentical;
}

} // namespace tare
