tare_layer(plan
    accounting.cpp anatomy.cpp average.cpp blocks.cpp candidates.cpp component.cpp convert.cpp editing.cpp ema.cpp
    kinds.cpp knownrepairs.cpp leaves.cpp ledger.cpp metadata.cpp models.cpp outline.cpp overview.cpp pairing.cpp
    parts.cpp patterns.cpp precision.cpp privacy.cpp recipe.cpp recipeedits.cpp repair.cpp salvage.cpp scales.cpp
    selection.cpp sharding.cpp slim.cpp split.cpp splitchecks.cpp statedict.cpp storable.cpp supernet.cpp vocabulary.cpp
    wholeness.cpp
    USES checkpoint
    LIBRARIES Qt6::Core)
