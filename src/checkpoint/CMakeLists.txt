tare_layer(checkpoint
    error.cpp gather.cpp globals.cpp loss.cpp numbers.cpp paths.cpp remarks.cpp repr.cpp source.cpp strings.cpp
    tensor.cpp text.cpp value.cpp
    LIBRARIES Qt6::Core)
