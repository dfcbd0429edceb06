"""The cards: what each kind holds (`entries`), all that one can say (`vocabulary`) and its `card_text`.

`dungeon_pack` is the whole box, and `pack.toml` the starter set. `faces` shows a card whole, and
`box_steps` leads an owner through the real box.
"""
