"""The commands that Descent's screens draw themselves, by where they draw them."""

UNDERFOOT = ("open_door", "open_chest", "take_key", "take_money", "take_relic", "take_stairs")
"""On a map, these get a button of their own while the hero stands at the thing."""
DECLINING = ("hold_guard", "let_pass", "hold_back", "leave_off", "no_knockback")
ROLLING = ("enter_roll", "roll", "attack_bonus", "also_hit", "finish_attack", "spend", "buy_die")
DEFENDING = ("block", "ward", "take_wounds")
HAND = ("play_card", "discard", "arm", "disarm")
FAMILIARS = ("pass_item", "fetch_relic")
TURN = ("ready", "choose_hero", "declare", "end_turn", "collect", "place_order", "spend_fatigue", "take_loot")

COMING_AND_GOING = ("bring_in", "rejoin", "sit_out")
"""A hero's card has a button for the first of these that is on offer."""
ANSWERS = (*ROLLING, *DEFENDING, *HAND, *TURN, "move")
ANSWERS_ON_A_MAP = (*ROLLING, *DEFENDING, *HAND, *TURN, *UNDERFOOT, *DECLINING, *FAMILIARS, "work_door")

HANDING_OVER = ("hand_over_pico", "load_familiar")
MOVEMENT_ACTIONS = (
    *UNDERFOOT,
    *HANDING_OVER,
    "close_door",
    "activate_glyph",
    "travel",
    "fall_in_pit",
    "climb_out",
    "reequip",
    "go_shopping",
    "heal_in_town",
    "drink",
)
HITTING = ("attack", "damage", "mark_monster", "remove_monster")
GEAR = ("equip", "equip_instead", "swap_item", "drink")
SKILLS = ("swap_skill", "stop_moves")
SHOP = ("buy", "sell", "train", "learn_skill", "buy_treasure")
PAGING = ("find", "turn_page")
QUEST = ("activate", "complete_objective", "reveal_area", "open_preparation")

ON_THE_MAP = (
    "place_monster",
    "place_monster_at",
    "push",
    "spring_trap",
    "move",
    "attack",
    "attack_area",
    "move_familiar",
    "shift_figure",
    "choose_start",
    "travel",
    "set_trap",
    "put_figure",
)
"""In the order of the buttons under the map."""

IN_FORMS = (
    "set_order",
    "relocate",
    "describe_quest",
    "stow",
    "drop",
    "give",
    "choose_skills",
    "name_skills",
    "swap_skill",
    "take_treasure",
    "enter_treasure",
    "forgo_treasure",
    "add_area",
    "edit_area",
    "stock_area",
    "add_named_monster",
    "remove_named_monster",
    "hide_chest",
    "remove_chest",
    "remove_area",
    "add_monsters",
    "load_preparation",
    "save_preparation",
)
"""A button opens their generic forms."""

DRAWN = tuple(
    dict.fromkeys(
        (
            *ANSWERS_ON_A_MAP,
            *MOVEMENT_ACTIONS,
            *HITTING,
            "adjust",
            "use_card",
            *GEAR,
            *SKILLS,
            *SHOP,
            *PAGING,
            *COMING_AND_GOING,
            *QUEST,
            *ON_THE_MAP,
            *IN_FORMS,
        )
    )
)
