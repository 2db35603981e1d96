tare_layer(formats EFFORT O2
    USES checkpoint platform compute
    LIBRARIES Qt6::Core ZLIB::ZLIB libdeflate::libdeflate_shared nlohmann_json::nlohmann_json simdjson::simdjson)
