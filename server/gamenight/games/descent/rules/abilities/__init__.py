"""The special abilities of weapons and monsters.

Those with a rule of their own have a file here. Damage, Range, Reach and Sorcery are plain bonuses, in
`combat.weapons`. Pierce, Poison and Stun land in `combat.damage`; Stun and Quick Shot then act in `turns`.
Fly is part of `map.reach`.
"""
