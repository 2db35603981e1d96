#pragma once

#include "base/error.h"
#include "checkpoint/checkpoint.h"
#include "formats/salvage.h"
#include "formats/writer.h"

namespace tare {

void readSafetensors(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage = nullptr);

bool isSafetensors(const Source& file, std::string_view head);

std::optional<Error> unfitForSafetensors(const std::string& name, const Tensor& tensor);
std::unique_ptr<Writer> makeSafetensorsWriter(const Draft& draft);

} // namespace tare
