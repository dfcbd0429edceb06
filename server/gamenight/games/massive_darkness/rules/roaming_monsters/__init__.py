"""The base game's Roaming Monsters, in one file each. `cards` lists them.

Each tests its card's two conditions in order, and acts on the first that holds. With neither, it acts as
a Mob.
"""
