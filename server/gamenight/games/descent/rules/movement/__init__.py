"""Movement, and all else that a hero pays movement points for.

`movement_points` pays for a movement action and says what forbids one, and `movement_offers` lists them.
`moves` is moving on a real board and buying points with fatigue, and `walking` is moving on a map. `doors`
(with their runekeys), `glyphs`, `pits` and `stairs` each have their rules for both.
"""
