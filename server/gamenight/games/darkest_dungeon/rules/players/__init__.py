"""Not in the rule text: `late_guests`, `sitting_out`, and `taking_part` in an expedition.

The party's size is fixed, so only the players of its characters change.
"""
