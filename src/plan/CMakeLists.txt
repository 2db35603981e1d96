tare_layer(plan
    accounting.cpp blocks.cpp candidates.cpp convert.cpp ema.cpp kinds.cpp ledger.cpp models.cpp overview.cpp
    patterns.cpp precision.cpp recipe.cpp selection.cpp statedict.cpp storable.cpp vocabulary.cpp
    editing.cpp outline.cpp recipeedits.cpp knownrepairs.cpp repair.cpp slim.cpp split.cpp splitchecks.cpp supernet.cpp
    average.cpp leaves.cpp pairing.cpp salvage.cpp
    USES checkpoint
    LIBRARIES Qt6::Core)
target_sources(tare_plan PRIVATE anatomy.cpp component.cpp metadata.cpp parts.cpp privacy.cpp scales.cpp sharding.cpp)
