tare_layer(options EFFORT Og USES inputs LIBRARIES Qt6::Core)
