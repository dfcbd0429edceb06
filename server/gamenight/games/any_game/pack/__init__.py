"""Kits: the types of their entries, the kit as a whole, and the built-in ones."""
