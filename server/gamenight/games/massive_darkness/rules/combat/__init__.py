"""Combat, which is fought on the table.

`dice_tray` rolls or adds up its dice, and `wounds` deals the result to an enemy and pays the XP.
`claw_rolls` is any roll in which only the claws count.
"""
