"""The commands that the screens draw themselves, grouped by the region that draws them."""

LAIR_ACTIONS = ("move", "pick_up", "trade", "drop", "escape", "end_activation")
SKILL_PICKS = ("take_skill", "took_skill", "take_new_skill")
HERO_ANSWERS = (
    *SKILL_PICKS,
    *("enter_claws", "roll", "resolve_drawback", "resolve_plain"),
    *LAIR_ACTIONS,
)
TABLE_ANSWERS = (
    *("place_dragon", "enter_stone", "hand_stone", "end_trade", "destroy_stone"),
    *("answer", "seize", "enter_from_box", "use_stand_in", "end_campaign"),
)
ANSWERS = (*HERO_ANSWERS, *TABLE_ANSWERS)
LAIR_BOARD = ("move", "pick_up", "destroy_stone")
MANIPULATION = ("enter_claws", "resolve_drawback")

HERO_CARD = ("adjust", "tick_turn", "level_up", "count_action")
SITTING_OUT = ("sit_out", "rejoin")
HERO_FORMS = ("sit_out", "edit_hero", "add_token", "grant_skill", "return_skill", "give_hero", "remove_hero")

ENEMY_ROW = (
    "wound",
    "kill",
    "activate_monster",
    "monster_ability",
    "attack",
    "move_enemy",
    "tick_enemy",
    "adjust_condition",
    "roll_hazard",
    "enter_hazard",
)
ENEMY_FORMS = ("edit_enemy", "remove_enemy", "adjust_monster", "switch_token")
ATTACK = (
    *("roll", "enter_roll", "finish_attack", "cancel_attack", "take_attack_first"),
    *("reroll", "add_die", "remove_die", "adjust_roll", "switch_attack", "pay_mana", "enter_ability"),
)
ENTERING_DICE = ("set_attack", "set_defence")
EXPLORING = ("open_chest", "use_fountain", "roll_hazard", "enter_hazard", "remove_frost")

SPAWNING = ("spawn_cultists", "spawn_mob", "spawn_roaming", "spawn_known", "add_construct")
COMPANION_FORMS = ("add_construct", "add_spirit")

TOWARD_THE_BOSS = ("open_poison_chamber", "open_locked_door", "start_boss_fight")
CHARON = ("row", "death_ride", "adjust_souls")
QUEST_PANEL = (
    *TOWARD_THE_BOSS,
    *CHARON,
    *("step_on_trap", "enter_oasis", "collect_judgement", "strip_soul", "leave_ride"),
)

SETUP = ("add_hero", "describe_quest")
OBJECTIVES = ("describe_quest", "complete_objective", "reopen_objective")
TREASURE_BAG = ("adjust_bag", "draw_treasure")
DICE_POOL = ("roll_dice", "enter_face")

DRAWN = (
    *ANSWERS,
    *HERO_CARD,
    *HERO_FORMS,
    *SITTING_OUT,
    *ENEMY_ROW,
    *ENEMY_FORMS,
    *ATTACK,
    *ENTERING_DICE,
    *EXPLORING,
    *SPAWNING,
    *COMPANION_FORMS,
    *QUEST_PANEL,
    *SETUP,
    *OBJECTIVES,
    *TREASURE_BAG,
    *DICE_POOL,
    *("next", "mark_everyone", "move_marker", "adjust_companion", "enter_skill", "clear_tray"),
)
