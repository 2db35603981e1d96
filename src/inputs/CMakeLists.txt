tare_layer(inputs EFFORT Og USES jobs LIBRARIES Qt6::Core)
