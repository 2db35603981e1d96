tare_layer(formats
    brokenzip.cpp bytes.cpp chunked.cpp crc.cpp dcp.cpp filters.cpp inflate.cpp input.cpp joined.cpp json.cpp legacy.cpp
    pickleeditor.cpp pickleliterals.cpp picklereader.cpp picklewriter.cpp pythonvalues.cpp read.cpp rebuild.cpp
    rewrite.cpp safetensors.cpp safetensorswriter.cpp salvage.cpp scriptcode.cpp shards.cpp sniff.cpp sparse.cpp
    storagetable.cpp tar.cpp torchwriter.cpp torchzip.cpp writer.cpp zipdirectory.cpp zipmarks.cpp zipsalvage.cpp
    USES checkpoint platform
    LIBRARIES Qt6::Core ZLIB::ZLIB libdeflate::libdeflate_shared nlohmann_json::nlohmann_json)
