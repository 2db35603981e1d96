#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

/// The module classes in one source file of a TorchScript archive, by full name. The code is read as text.
std::map<std::string, ScriptClass> readScriptClasses(std::string_view module, std::string_view code);

} // namespace tare
