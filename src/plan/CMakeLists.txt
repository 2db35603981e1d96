tare_layer(plan EFFORT O1 USES choice LIBRARIES Qt6::Core)
