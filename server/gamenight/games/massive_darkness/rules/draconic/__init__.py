"""The Demon Dragon box's Draconic track rules.

`track_icons` resolves what lies below a space: `gaining_skills`, `marks`, and the `manipulation` with its
`drawbacks` and `mind_control`. `forecast` gives its odds. `skills` has the deck and its row, to which a
campaign adds `campaign_skills`, and `skill_faces` shows a card whole. `cultists` are the track's own Mob.
"""
