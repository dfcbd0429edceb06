"""The kinds of entry in Descent's pack. The built-in values are in pack.toml.

`contents` has the pack itself, and `catalogue` lists one kind a page at a time. The entries are in
`hero_sheets`, `skills`, `items`, `monster_cards`, `overlord_cards` and `attack_dice`. `abilities`, `faces`
and `effect_text` read what is written on them, in the vocabulary of `effects`. `effect_words` and
`item_words` say it to people. `monster_types` pairs each normal monster with its master, and `extras` makes a
named one. `card_faces` has each card as it is shown whole, `portraits` the heroes' icons, and `box_steps` the
steps of Set up my box.
"""
