#include "checkpoint/globals.h"

#include "base/strings.h"
#include "checkpoint/dtype.h"

#include <algorithm>

namespace tare {
namespace {

bool isBuiltins(std::string_view module)
{
    return isOneOf(module, {"builtins", "__builtin__"});
}

/// torch.FloatStorage, torch.cuda.HalfTensor and their kin.
bool isTypedClass(std::string_view module, std::string_view name)
{
    const bool isStorage = name.ends_with("Storage");
    if (!isStorage && !name.ends_with("Tensor"))
        return false;
    const auto dtype = findDType(&DTypeInfo::storage, name.substr(0, name.size() - (isStorage ? 7 : 6)));
    if (!dtype)
        return false;
    if (isStorage)
        return module == "torch" || (module == "torch.cuda" && !isQuantized(*dtype));
    if (isQuantized(*dtype) || isComplex(*dtype))
        return false;
    return isOneOf(module, {"torch", "torch.cuda"}) ||
           (isOneOf(module, {"torch.sparse", "torch.cuda.sparse"}) && dtype != DType::Bool);
}

bool isSubByteInteger(std::string_view name)
{
    if (name.starts_with('u'))
        name.remove_prefix(1);
    return name.size() == 4 && name.starts_with("int") && name.back() >= '1' && name.back() <= '7';
}

// As in PyTorch 2.13; the tests compare this with PyTorch's own list.
bool isAllowed(std::string_view full, std::string_view module, std::string_view name)
{
    if (isTypedClass(module, name))
        return true;
    if (isBuiltins(module))
        return isOneOf(name, {"set", "bytearray", "complex"});
    if (module == "torch") {
        return findDType(&DTypeInfo::name, name) || isSubByteInteger(name) ||
               isOneOf(name, {"Size", "Tensor", "device", "per_channel_affine", "per_channel_affine_float_qparams",
                              "per_channel_symmetric", "per_tensor_affine", "per_tensor_symmetric"});
    }
    if (module == "torch._utils") {
        return isOneOf(name, {"_rebuild_tensor", "_rebuild_tensor_v2", "_rebuild_tensor_v3", "_rebuild_parameter",
                              "_rebuild_parameter_with_state", "_rebuild_qtensor", "_rebuild_sparse_tensor",
                              "_rebuild_meta_tensor_no_storage", "_rebuild_nested_tensor", "_rebuild_wrapper_subclass",
                              "_rebuild_device_tensor_from_numpy", "_rebuild_device_tensor_from_cpu_tensor"});
    }
    return isOneOf(full,
                   {"_codecs.encode", "collections.Counter", "collections.OrderedDict",
                    "torch._tensor._rebuild_from_type_v2", "torch.nn.parameter.Parameter",
                    "torch.serialization._get_layout", "torch.storage.TypedStorage", "torch.storage.UntypedStorage"});
}

bool isDangerous(std::string_view full)
{
    const std::vector<std::string_view> parts = split(full, '.');
    if (parts.size() > 1 && isBuiltins(parts[0])) {
        return isOneOf(parts[1], {"eval", "exec", "execfile", "compile", "open", "file", "__import__", "apply",
                                  "breakpoint", "globals", "input"});
    }
    // From protocol 4 a name may be dotted, which reaches "os" through any module that imports it.
    if (std::ranges::any_of(parts, [](std::string_view part) { return isOneOf(part, {"os", "subprocess"}); }))
        return true;
    return isOneOf(parts[0],
                   {"posix",    "nt",       "sys",       "shutil",     "socket",  "_socket", "ssl",  "pty",
                    "commands", "runpy",    "importlib", "imp",        "pkgutil", "ctypes",  "code", "marshal",
                    "pickle",   "_pickle",  "cPickle",   "webbrowser", "urllib",  "urllib2", "http", "httplib",
                    "requests", "aiohttp",  "asyncio",   "ftplib",     "smtplib", "pip",     "pdb",  "bdb",
                    "timeit",   "cProfile", "profile",   "pydoc"}) ||
           isOneOf(full, {"io.open", "_io.open", "_io.FileIO", "codecs.open", "types.FunctionType", "types.CodeType",
                          "operator.attrgetter", "operator.methodcaller", "_operator.attrgetter",
                          "_operator.methodcaller", "torch.serialization.load", "torch.load", "torch.hub.load"});
}

} // namespace

GlobalRisk riskOf(std::string_view name)
{
    if (isAllowed(name, name.substr(0, name.rfind('.')), lastPart(name)))
        return GlobalRisk::Allowed;
    return isDangerous(name) ? GlobalRisk::Dangerous : GlobalRisk::Refused;
}

std::vector<std::string> byRisk(const std::set<std::string>& names)
{
    std::vector<std::string> sorted(names.begin(), names.end());
    const auto rest = std::ranges::stable_partition(
        sorted, [](const std::string& name) { return riskOf(name) == GlobalRisk::Dangerous; });
    std::ranges::stable_partition(rest, [](const std::string& name) { return riskOf(name) == GlobalRisk::Refused; });
    return sorted;
}

} // namespace tare
