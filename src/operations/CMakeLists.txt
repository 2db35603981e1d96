tare_layer(operations EFFORT O3 USES checkpoint platform compute)
