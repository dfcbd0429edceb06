"""The cards: what each kind holds (`entries`), all that one can say (`vocabulary`) and its `card_text`.

`dungeon_pack` is the whole box, with each card under one of `keys`, and `pack.toml` the starter set.
`rank_marks` is the notation for an ability's ranks, and `phrases` that for numbers and lists. `faces` shows a
card whole, with one of the `pictures` or `portraits`. `box_steps` leads an owner through the real box.
"""
