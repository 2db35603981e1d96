tare_layer(models EFFORT O1 USES formats compute LIBRARIES Qt6::Core)
