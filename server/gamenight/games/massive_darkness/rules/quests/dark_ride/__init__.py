"""Dark Ride: the `quest`, its `souls`, and Charon's `rowing`, `soul_shields` and `death_ride`."""
