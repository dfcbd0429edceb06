"""A table for any game. It referees nothing but secrecy and chance, and its kit says which parts it has."""
