"""A module for each kind of dungeon. `catalogue` lists them."""
