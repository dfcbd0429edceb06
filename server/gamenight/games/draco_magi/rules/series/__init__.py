"""A series of matches, which the rule sheet does not have.

matches  from each draft through its match to a rematch or another draft
score    the matches that each faction has won
"""
