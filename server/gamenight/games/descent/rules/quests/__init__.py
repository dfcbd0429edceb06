"""A quest, and how it is won or lost.

`conquest` has the party's conquest, the objective and both endings. `quest` has the types of areas and
chests, `areas` prepares areas in secret, and `revealing` shows them. `quest_file` is a quest as it is
saved, `review` finds the faults in a drawn one, and `starter` is the quest that comes with the app.
"""
