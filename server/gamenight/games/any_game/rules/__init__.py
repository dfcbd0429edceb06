"""A file for each part of a kit.

The decks are in three: `decks` (the piles), `hands` (a player's own cards) and `face_up` (on the table).
`setup` begins a game, `players` lets one come or sit out, and `ending` says who won.
"""
