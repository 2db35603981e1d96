#include "tasks/prune/pruneoptions.h"

#include "base/strings.h"

namespace tare {
namespace {

DType dtypeFrom(const GivenOptions& given)
{
    std::string name = lowerCase(given.has("dtype") ? given.value("dtype") : "float16");
    name.erase(0, name.starts_with("torch.") ? name.find('.') + 1 : 0);
    if (isOneOf(name, {"float", "double"}))
        return name == "float" ? DType::Float32 : DType::Float64;
    const std::optional<DType> dtype = precisionNamed(name).or_else([&] { return findDType(&DTypeInfo::name, name); });
    if (!dtype || !isFloat(*dtype))
        throw wrongValue("dtype", name, "float16, bfloat16, float32, float8_e4m3fn, float8_e5m2");
    return *dtype;
}

} // namespace

PruneOptions pruneOptionsFrom(const GivenOptions& given)
{
    if (given.has("dtype") && !given.has("save-inf"))
        throw Error(Error::Code::Usage,
                    Text::tr("{--dtype} needs {--save-inf}; without that, the files would be removed."));
    if (given.has("trash") && given.has("save-inf"))
        throw Error(
            Error::Code::Usage,
            Text::tr("{--save-inf} rewrites files in place and cannot be undone, so {--trash} does not apply."));
    return {.saveInference = given.has("save-inf"),
            .precision = dtypeFrom(given),
            .keepLast = given.count("keep-last", 1),
            .keepBest = given.count("keep-best", 1),
            .all = given.has("all"),
            .trash = given.has("trash")};
}

} // namespace tare
