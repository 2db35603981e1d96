tare_layer(folders batch.cpp discover.cpp naming.cpp USES jobs)
