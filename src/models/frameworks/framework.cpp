#include "models/frameworks/framework.h"

#include "models/series.h"

#include <filesystem>

namespace tare {

void RunMarks::addBest(const Node* path)
{
    if (const auto text = textOf(path); text && !text->empty())
        bestNames.insert(recordedBaseName(*text));
}

std::string_view frameworkThatWrote(const Node& root)
{
    for (const Framework* framework : allFrameworks()) {
        if (framework->wrote && framework->wrote(root))
            return framework->name;
    }
    return {};
}

std::string_view frameworkThatOwns(const RunListing& run)
{
    for (const Framework* framework : allFrameworks()) {
        if (framework->ownsRun && framework->ownsRun(run))
            return framework->name;
    }
    return {};
}

RunMarks marksOf(const Checkpoint& checkpoint)
{
    RunMarks marks;
    for (const Framework* framework : allFrameworks()) {
        if (framework->addMarks)
            framework->addMarks(*checkpoint.root, std::filesystem::path(checkpoint.name).filename().string(), marks);
    }
    return marks;
}

std::optional<Error> uselessAsStateDict(const Checkpoint& checkpoint)
{
    for (const Framework* framework : allFrameworks()) {
        if (auto refusal = framework->refusesStateDict ? framework->refusesStateDict(checkpoint) : std::nullopt)
            return refusal;
    }
    return std::nullopt;
}

std::optional<ModelKind> kindByFramework(const Checkpoint& checkpoint)
{
    for (const Framework* framework : allFrameworks()) {
        if (const auto kind = framework->kindOf ? framework->kindOf(checkpoint) : std::nullopt)
            return kind;
    }
    return std::nullopt;
}

bool isOneModel(const Node& root)
{
    return std::ranges::any_of(allFrameworks(), [&](const Framework* framework) {
        return framework->isOneModel && framework->isOneModel(root);
    });
}

Text useAsItIs()
{
    return Text::tr("Use the file as it is: that program loads no other form of it.");
}

} // namespace tare
