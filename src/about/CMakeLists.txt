tare_layer(about about.cpp USES platform)
foreach(place TARE_DOCS TARE_PLUGINS TARE_LIBRARIES)
    cmake_path(RELATIVE_PATH ${place} BASE_DIRECTORY ${TARE_PROGRAMS} OUTPUT_VARIABLE relative)
    target_compile_definitions(tare_about PRIVATE ${place}="${relative}")
endforeach()
target_compile_definitions(tare_about PRIVATE
    TARE_APP_ID="${TARE_APP_ID}"
    TARE_VERSION="${PROJECT_VERSION}"
    VERSION_OF_QT="${Qt6_VERSION}"
    VERSION_OF_OPENSSL="${OPENSSL_VERSION}"
    VERSION_OF_ZLIB="${ZLIB_VERSION_STRING}"
    VERSION_OF_LIBDEFLATE="${libdeflate_VERSION}"
    VERSION_OF_YAML="${yaml-cpp_VERSION}"
    VERSION_OF_JSON="${nlohmann_json_VERSION}"
    VERSION_OF_SIMDJSON="${simdjson_VERSION}"
    VERSION_OF_ABSEIL="${absl_VERSION}"
    VERSION_OF_XSIMD="${xsimd_VERSION}")

if(QuaZip-Qt6_FOUND)
    target_compile_definitions(tare_about PRIVATE VERSION_OF_QUAZIP="${QuaZip-Qt6_VERSION}")
endif()
if(TARE_HAS_TORCH)
    file(STRINGS ${TORCH_INCLUDE_DIR}/torch/headeronly/version.h numbers REGEX "define TORCH_VERSION_(MAJOR|MINOR|PATCH)")
    list(TRANSFORM numbers REPLACE "[^0-9]" "")
    list(JOIN numbers . version)
    target_compile_definitions(tare_about PRIVATE VERSION_OF_TORCH="${version}+$<IF:$<BOOL:${TARE_CUDA}>,cuda,cpu>")
endif()
