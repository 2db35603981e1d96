tare_layer(plan EFFORT O1
    USES formats operations
    LIBRARIES Qt6::Core)
