"""A quest's rounds.

`phases` has the Hero, Enemy, Level Up and Darkness Phases, each of which is a `pause` until somebody taps
Next. The Darkness Phase moves along the `darkness_track`, or in a boss fight the `boss_track`, and the host
can move the `marker`.
"""
