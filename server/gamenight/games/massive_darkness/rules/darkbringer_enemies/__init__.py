"""Darkbringer's Roaming Monsters and Mobs, in one file each.

A card's text is an `enemies/script` of questions about the real board. `cards` lists them all.
"""
