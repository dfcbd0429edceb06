"""The kinds of entry in Descent's pack. The built-in values are in pack.toml.

`contents` has the pack itself, and `catalogue` lists one kind a page at a time. The entries are in
`hero_sheets`, `items`, `monster_cards`, `overlord_cards` and `attack_dice`. `abilities` and `faces` read what
is written on them, and `monster_types` pairs each normal monster with its master.
"""
