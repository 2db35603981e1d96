#include "about/about.h"

#include "platform/process.h"

namespace tare {

std::string_view tareVersion()
{
    return TARE_VERSION;
}

std::vector<Library> librariesUsed()
{
    return {
        {"Qt", VERSION_OF_QT, "LGPL-3.0"},
#ifdef VERSION_OF_TORCH
        {"libtorch", VERSION_OF_TORCH, "BSD-3-Clause"},
#endif
        {"OpenSSL", VERSION_OF_OPENSSL, "Apache-2.0"},
        {"zlib", VERSION_OF_ZLIB, "Zlib"},
        {"libdeflate", VERSION_OF_LIBDEFLATE, "MIT"},
        {"yaml-cpp", VERSION_OF_YAML, "MIT"},
        {"nlohmann/json", VERSION_OF_JSON, "MIT"},
        {"simdjson", VERSION_OF_SIMDJSON, "Apache-2.0"},
        {"Abseil", VERSION_OF_ABSEIL, "Apache-2.0"},
        {"xsimd", VERSION_OF_XSIMD, "BSD-3-Clause"},
#ifdef VERSION_OF_QUAZIP
        {"QuaZip", VERSION_OF_QUAZIP, "LGPL-2.1"},
#endif
    };
}

std::string_view appId()
{
    return TARE_APP_ID;
}

Path documentsFolder()
{
    return (programFolder() / TARE_DOCS).lexically_normal();
}

Path pluginsFolder()
{
    return (programFolder() / TARE_PLUGINS).lexically_normal();
}

Path fontsFolder()
{
    return (programFolder() / TARE_LIBRARIES / "fonts").lexically_normal();
}

} // namespace tare
