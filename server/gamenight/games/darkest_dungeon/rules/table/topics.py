"""What a prompt can be about."""

from enum import StrEnum


class Topic(StrEnum):
    PREPARE = "prepare"
    FLIP = "flip"
    DRAW_CARD = "draw_card"
    NAME_MONSTER = "name_monster"
    NAME_BOSS = "name_boss"
    NAME_TREASURE = "name_treasure"
    NAME_TRAP = "name_trap"
    ENTER_ABILITY = "enter_ability"
    TRAP_ROLL = "trap_roll"
    AFFLICTION_OR_VIRTUE = "affliction_or_virtue"
    GO = "go"
    ABILITY_ROLL = "ability_roll"
    DODGE = "dodge"
    DEATHS_DOOR = "deaths_door"
    MONSTER_ABILITY = "monster_ability"
    MONSTER_TARGET = "monster_target"
    MAKE_CAMP = "make_camp"
    TRY_AGAIN = "try_again"
