"""Combat turns: the `fight`, its `order_of_play`, a character's `actions`, `ranks`, `attacks`, `damage`,
`dodge`, `hit_points`, `deaths_door` and `death`. A unit's numbers are in `stats`.

The rule text calls one unit's go a round, and the whole cycle a turn. The app says go and turn.
"""
