"""Monsters: the `groups` that they come in, and their `behaviour`: which ability, on whom, or where to.

`difficulty` makes those of the starter set weaker or stronger.
"""
