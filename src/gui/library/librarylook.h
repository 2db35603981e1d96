#pragma once

#include "gui/common/colors.h"
#include "tasks/library/library.h"

namespace tare {

/// The colours and icons that the library's widgets share.

/// Kinds that have one colour.
enum class KindGroup : std::uint8_t { Checkpoints, DiffusionModels, TextModels, Loras, ControlNets, Runs, Others };

constexpr KindGroup groupOf(ModelKind kind)
{
    switch (kind) {
    case ModelKind::Checkpoint: return KindGroup::Checkpoints;
    case ModelKind::DiffusionModel: return KindGroup::DiffusionModels;
    case ModelKind::LanguageModel:
    case ModelKind::TextEncoder: return KindGroup::TextModels;
    case ModelKind::Lora: return KindGroup::Loras;
    case ModelKind::ControlNet:
    case ModelKind::IpAdapter: return KindGroup::ControlNets;
    case ModelKind::TrainingRun: return KindGroup::Runs;
    default: return KindGroup::Others;
    }
}

inline QColor colorOf(KindGroup group)
{
    return std::array<QRgb, 7>{
        0x3F7FD0, 0x7A63CC, 0x1F9197, 0xCF5B92, 0xB67C1C, 0x5E9440, 0x7A8596}[std::to_underlying(group)];
}

struct Badge {
    const char* icon = nullptr;
    Tone tone = Tone::Muted;
};

constexpr Badge badgeOf(Remedy remedy)
{
    return std::array<Badge, 7>{{{"danger", Tone::Error},
                                 {"code", Tone::Warning},
                                 {"runs"},
                                 {"copy"},
                                 {"broken", Tone::Damage},
                                 {"runs"},
                                 {"half"}}}[std::to_underlying(remedy)];
}

/// It goes with stateOf().
inline Badge badgeOf(const LibraryModel& model)
{
    if (model.danger || model.problem)
        return badgeOf(model.danger ? Remedy::Disarm : Remedy::RemoveBroken);
    if (!model.duplicateOf.empty())
        return badgeOf(Remedy::RemoveCopy);
    if (model.safety == LibraryModel::Safety::Pickle && !model.offer(Remedy::CleanRun))
        return badgeOf(Remedy::MakeSafe);
    if (!model.offers.empty())
        return badgeOf(model.offers.front().remedy);
    return {model.otherNames.empty() ? nullptr : "link"};
}

/// Without the extension that nearly all have.
inline std::string shortNameOf(const LibraryModel& model)
{
    constexpr std::string_view usual = ".safetensors";
    return model.name.substr(0, model.name.size() -
                                    (model.name.ends_with(usual) && model.name != usual ? usual.size() : 0));
}

} // namespace tare
