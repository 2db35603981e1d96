tare_layer(choice EFFORT O1 USES models operations LIBRARIES Qt6::Core)
