"""Mobs and Roaming Monsters.

`decks` has their cards, `photos` the host's pictures of those, `spawning` their arrival, and `board` what
every arrival has in common. `profile` is what one fights with. `activation` is the Enemy Phase, in which
`questions` runs a card's `script`.
"""
