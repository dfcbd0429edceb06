"""Combat resolution: the `end_of_fight`, and the stand-in rule that breaks a `stalemate`."""
