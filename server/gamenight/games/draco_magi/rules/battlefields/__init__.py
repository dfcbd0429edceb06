"""Card Ability Notes: Battlefields. One file for each note; the Ruins and the Salt Flats share theirs."""
