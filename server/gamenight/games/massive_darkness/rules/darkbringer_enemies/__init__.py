"""Darkbringer's Roaming Monsters and Mobs, in one file each.

A card's text is a `script` of questions about the real board. `cards` lists and spawns them all, and
`activation` asks the questions and applies the result.
"""
