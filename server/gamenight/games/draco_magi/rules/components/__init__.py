"""What is in the box.

dragons       the two factions, the 8 Base dragons and the 24 Special ones
battlefields  their cards and gems, the stack on each side, and the limit of 3 dragons
"""
