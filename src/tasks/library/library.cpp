#include "tasks/library/library.h"

#include <numeric>

namespace tare {
namespace {

Text stateOfProblem(const LibraryModel& model, const Error& problem)
{
    if (problem.missingBytes > 1 && !model.isFolder && model.format && model.format->endsInData)
        return Text::tr("Stops at %1%")
            .with(static_cast<int>(100 * static_cast<double>(model.bytes) /
                                   (static_cast<double>(model.bytes) + static_cast<double>(problem.missingBytes))));
    if (problem.missingBytes > 0)
        return Text::tr("Cut short");
    if (!model.isDamaged())
        return Text::tr("Cannot be read");
    return model.format || model.isFolder ? Text::tr("Damaged") : Text::tr("Failed download");
}

} // namespace

std::uint64_t LibraryModel::saving() const
{
    return std::ranges::fold_left(offers | std::views::transform(&Offer::saving), std::uint64_t{0}, std::plus());
}

const Offer* LibraryModel::offer(Remedy remedy) const
{
    const auto found = std::ranges::find(offers, remedy, &Offer::remedy);
    return found == offers.end() ? nullptr : &*found;
}

std::uint64_t Library::bytes() const
{
    return std::ranges::fold_left(models | std::views::transform(&LibraryModel::bytes), std::uint64_t{0}, std::plus());
}

std::string_view nameOf(Remedy remedy)
{
    constexpr std::array names{"disarm",       "make-safe", "drop-training-state", "remove-copy", "remove-broken",
                               "clean-up-run", "halve"};
    return names[static_cast<std::size_t>(remedy)];
}

std::string_view nameOf(LibraryModel::Safety safety)
{
    constexpr std::array names{"no-code", "pickle", "dangerous"};
    return names[static_cast<std::size_t>(safety)];
}

Text describe(Remedy remedy, std::size_t count)
{
    const auto n = static_cast<std::int64_t>(count);
    const std::array words{Text::tr("Disarm %n dangerous file(s)", nullptr, n),
                           Text::tr("Make %n pickle(s) safe", nullptr, n),
                           Text::tr("Drop the training state of %n file(s)", nullptr, n),
                           Text::tr("Remove %n copy(s)", nullptr, n),
                           Text::tr("Remove %n broken download(s)", nullptr, n),
                           Text::tr("Remove %n older checkpoint(s) of runs", nullptr, n),
                           Text::tr("Halve %n fp32 model(s)", nullptr, n)};
    return words[static_cast<std::size_t>(remedy)];
}

Text stateOf(const LibraryModel& model)
{
    if (model.danger)
        return Text::tr("Would run a command");
    if (model.problem)
        return stateOfProblem(model, *model.problem);
    if (!model.duplicateOf.empty())
        return model.isTwin ? Text::tr("Pickle with a safe twin") : Text::tr("Exact copy");
    if (model.offer(Remedy::CleanRun))
        return Text::tr("Older checkpoint");
    if (model.safety == LibraryModel::Safety::Pickle)
        return model.trainingBytes > 0 ? Text::tr("Pickle, with training state") : Text::tr("Pickle");
    if (model.offer(Remedy::DropTraining))
        return Text::tr("Has training state");
    if (model.offer(Remedy::Halve))
        return Text::tr("Could be fp16");
    return model.otherNames.empty() ? Text() : Text::tr("%n link(s) lead here", nullptr, std::ssize(model.otherNames));
}

} // namespace tare
