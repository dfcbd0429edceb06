"""Dice Race: roll, run and find charms."""
