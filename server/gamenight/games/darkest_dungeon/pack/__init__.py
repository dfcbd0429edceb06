"""The cards: what each kind holds (`entries`), all that one can say (`vocabulary`) and its `card_text`.

`dungeon_pack` is the whole box, and `pack.toml` the starter set.
"""
