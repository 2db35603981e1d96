#include "formats/torch/scriptcode.h"

#include "base/strings.h"

namespace tare {
namespace {

std::set<std::string> quotedNames(std::string_view line)
{
    std::set<std::string> names;
    const std::vector<std::string_view> parts = split(line, '"');
    for (std::size_t at = 1; at + 1 < parts.size(); at += 2)
        names.emplace(parts[at]);
    return names;
}

} // namespace

std::map<std::string, ScriptClass> readScriptClasses(std::string_view module, std::string_view code)
{
    constexpr std::string_view keyword = "class ";
    constexpr std::string_view base = "(Module):";
    std::map<std::string, ScriptClass> classes;
    ScriptClass* current = nullptr;
    for (const std::string_view line : split(code, '\n')) {
        if (line.starts_with(keyword)) {
            const std::string_view name = line.substr(keyword.size(), line.find('(') - keyword.size());
            current = line.ends_with(base) ? &classes[std::string(module).append(".").append(name)] : nullptr;
        } else if (current && line.starts_with("  __parameters__ = ")) {
            current->parameters = quotedNames(line);
        } else if (current && line.starts_with("  __buffers__ = ")) {
            current->buffers = quotedNames(line);
        }
    }
    return classes;
}

} // namespace tare
