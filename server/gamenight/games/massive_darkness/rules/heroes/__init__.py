"""The heroes.

`party` has who they are, and `naming` keeps their names apart. `counters` has Health, Mana and their other
numbers. `turns`, `levels`, `knock_out` and `lifebringers` are one rule each. `victor` and `valdis` are
Darkbringer's heroes with rules of their own, and `companions` are Constructs and Spirits.
`late_guests` and `sitting_out` change the party during play, and `party_size` has what follows from that.
"""
