"""The Scorpion King: the `quest`, its `poisonous_mobs`, and the fight's `traps_and_oases`."""
