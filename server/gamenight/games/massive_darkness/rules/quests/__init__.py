"""Quests.

Every quest has `checklists` and `objectives`, and `campaign` leads from its setup to the next one's.
`players` has who took part, and `results` what the group's records keep.
`demon_dragon`, `scorpion_king`, `hades` and `dark_ride` add rules through `quest_rules` and remember their
`progress`. They share the `boss_fight`, and some of them the `locked_door` and `enemy_tokens`.
"""
