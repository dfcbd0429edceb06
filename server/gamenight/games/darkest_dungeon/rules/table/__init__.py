"""Between the rules and the table.

Rules ask for a roll through `dice`, and for a card through `drawing` and `choosing`, under one of `topics`.
They log `beats` for the screens to act out, and the TV also shows `big_moments` and `played_cards`. The
players enter their `own_cards`, and effects `by_hand`. The host makes `corrections`.
"""
