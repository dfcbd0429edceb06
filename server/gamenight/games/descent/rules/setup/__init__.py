"""Before the first round.

`seats` settles who is the Overlord, `laying` puts down the quest, and `heroes` says who plays which hero.
"""
