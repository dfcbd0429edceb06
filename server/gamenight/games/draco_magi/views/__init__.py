"""What a viewer may know, and what each screen shows of it.

The API sends `table_view` and `battle_view`, and `recap` plots them. `presenter` makes the screens, from
parts that are named like the templates that lay them out:

scoreboard  both players and how they stand
drafts      picking, or choosing in secret
sums        what the dragons of a deck add up to
match       the pull list, and the result
battle      the battlefields
controls    the hand, and the answers to a battle's prompts
dialogs     the card actions
notes       the rulings to look up
teaching    the opening lines, and the hints
"""
