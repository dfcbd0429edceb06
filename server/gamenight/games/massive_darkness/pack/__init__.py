"""The pack.

`entries`, `enemy_cards` and `darkbringer` are its types, `faces` and `pools` its notations for dice, and
`pack.toml` its values. `box_steps` leads an owner through the real box.
"""
