"""What heroes find and carry.

`gear` has the limits on what is carried, `equipping` changes it, and `potions` drinks one. `chests` opens a
chest, `loot` pays out what it holds, and `treasures` takes the cards drawn. `money` is a money marker.
"""
