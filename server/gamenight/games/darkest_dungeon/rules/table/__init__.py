"""Between the rules and the table.

Rules ask for a roll through `dice`, and for a card through `drawing` and `choosing`, under one of `topics`.
They log `beats` for the screens to act out. The players enter their `own_cards`, and effects `by_hand`. The
host makes `corrections`.
"""
