"""Town.

`visiting` is what a hero there pays movement points for: healing, and going to the `shop`. The shop also
sells `training` and `skills`, and is open to every hero during setup.
"""
