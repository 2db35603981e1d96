#pragma once

#include "checkpoint/checkpoint.h"
#include "models/component.h"
#include "models/emaevidence.h"
#include "models/otherentries.h"
#include "models/purpose.h"

namespace tare {

/// What a file is, at a glance. Plain values only.
struct Overview {
    struct ModelSummary {
        Text kind;
        std::uint64_t parameters = 0;
        std::optional<std::string> plainPath;
        std::vector<std::string> emaPaths;
        /// One for each of those.
        std::vector<EmaEvidence> emaEvidence;
    };

    const Format* format = nullptr;
    std::uint64_t fileBytes = 0;
    /// The framework that wrote it, if its keys tell.
    std::string framework;
    std::vector<ModelSummary> models;
    std::vector<WeightsChoice> choices;
    /// Set if it is an archive of several models.
    std::vector<std::string> members;
    OtherEntries otherEntries;
    /// There are tensors outside its models that these may need.
    bool hasTensorsBeside = false;
    /// Its pickle names a call that runs programs or reaches files.
    bool isDangerous = false;
    bool mayHoldCode = false;
    /// A VAE can be put into it.
    bool takesVae = false;
    /// It is no adapter itself, so one may be baked into it.
    bool takesLoras = false;
    /// The purpose of each of the checkpoint's tensors.
    std::vector<Purpose> purposes;
    /// By Purpose. With `unusedBytes`, which no tensor shows, they add up to the file.
    std::array<std::uint64_t, 4> purposeBytes{};
    std::uint64_t unusedBytes = 0;
    /// The component of each of the checkpoint's tensors. An EMA copy has that of its weight.
    std::vector<Component> components;
    /// How the bytes of Purpose::Weights divide; what is left belongs to no component. Empty unless it has components.
    std::map<Component, std::uint64_t> componentBytes;
};

Overview overviewOf(const Checkpoint& checkpoint);

Text describe(Purpose purpose);

} // namespace tare
