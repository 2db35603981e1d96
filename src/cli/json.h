#pragma once

#include "base/error.h"

#include <nlohmann/json.hpp>

/// What the files that make the command line's JSON share. Programs rely on its fields: add new ones, but change and
/// remove none.
namespace tare {

using Json = nlohmann::ordered_json;

/// ASCII only, so that no name from a file reaches a terminal raw.
inline std::string dump(const Json& json)
{
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

template<class Range, class ToJson> Json listOf(const Range& range, const ToJson& toJson)
{
    Json list = Json::array();
    for (const auto& item : range)
        list.push_back(std::invoke(toJson, item));
    return list;
}

inline Json toJson(const Error& error)
{
    return {{"code", error.codeName()},
            {"file", error.file},
            {"cause", error.cause.shown()},
            {"remedy", error.remedy.shown()},
            {"can_be_forced", error.canBeForced}};
}

} // namespace tare
