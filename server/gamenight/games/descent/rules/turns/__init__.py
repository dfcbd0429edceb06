"""Turn structure.

`rounds` is every hero's turn and then the Overlord's. `hero_turn` starts and ends a hero's, and `actions`
says what Run, Battle, Advance and Ready allow. `overlord_turn` collects threat and cards, and `activation`
is one monster's part of it. `allowances` keeps count of what a hero or a monster has left to do.
"""
