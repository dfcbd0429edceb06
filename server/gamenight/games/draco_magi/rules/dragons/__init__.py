"""Card Ability Notes: Dragons. One file for each note; Citrine, Forest, Ice and Ruby share theirs.

`red` has what the Canyon's note implies of it. `placement_abilities` asks whether Deep Sea, Earth, Moon,
Star or Shadow uses its ability, and `declining` is the answer no.
"""
