tare_layer(plan
    accounting.cpp anatomy.cpp average.cpp beside.cpp blocks.cpp candidates.cpp component.cpp convert.cpp editing.cpp
    ema.cpp emaevidence.cpp filters.cpp kinds.cpp knownrepairs.cpp leaves.cpp ledger.cpp metadata.cpp models.cpp
    otherentries.cpp outline.cpp overview.cpp pairing.cpp partial.cpp parts.cpp patterns.cpp peek.cpp precision.cpp
    privacy.cpp programs.cpp quantized.cpp recipe.cpp recipeedits.cpp repair.cpp salvage.cpp scalereaders.cpp scales.cpp
    selection.cpp sharding.cpp slim.cpp split.cpp splitchecks.cpp statedict.cpp storable.cpp supernet.cpp ties.cpp
    vocabulary.cpp wholeness.cpp
    USES checkpoint compute
    LIBRARIES Qt6::Core)
