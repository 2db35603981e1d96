tare_layer(checkpoint EFFORT O2 USES base)
