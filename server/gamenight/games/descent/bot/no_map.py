"""Play on a real board. With nothing to look at, a bot goes by chance, and supposes that a target is near."""

from random import Random

from gamenight.engine import Kind, Offer, Subject, Values
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.table_view import View

REPORTED = frozenset(
    {
        "complete_objective",
        "activate_glyph",
        "take_money",
        "take_key",
        "fall_in_pit",
        "add_monsters",
        "add_area",
    }
    | {"open_door", "open_chest", "stock_area", "hide_chest", "reveal_area", "damage"}
)

_WEIGHTS = {
    # A hero's turn
    "attack": 8, "move": 0.5, "spend_fatigue": 0.05, "place_order": 5, "open_door": 0.3, "open_chest": 0.04,
    "take_loot": 2, "activate_glyph": 0.06, "take_money": 0.05, "take_key": 0.01, "fall_in_pit": 0.02,
    "climb_out": 3, "damage": 0.05, "go_shopping": 1,
    # An attack
    "enter_roll": 0, "attack_bonus": 3, "also_hit": 0.3, "spend": 0.1, "block": 5,
    # The Overlord
    "play_card": 4, "activate": 6, "discard": 0.15, "arm": 0.3, "add_area": 0.05, "stock_area": 0.3,
    "hide_chest": 0.03, "reveal_area": 0.1, "add_monsters": 0.03,
}  # fmt: skip


def weigh(view: View, offer: Offer) -> float:
    if offer.verb == "complete_objective":
        return 0.15 if view.standing.round > 8 and view.standing.phase is Phase.HEROES else 0
    if offer.verb == "travel":
        return 5 if Subject.of(offer.about).parts == ("dungeon",) else 0.03
    if offer.verb == "discard" and offer.kind is Kind.FLOW:
        return 1
    if offer.confirm and offer.verb == "spend_fatigue":
        return 0
    return _WEIGHTS.get(offer.verb, 1 if offer.kind is Kind.FLOW else 0)


def weakest_target(view: View, offer: Offer) -> Values:
    if offer.verb != "attack":
        return {}
    wounds = {hero.id: hero.wounds for hero in view.heroes}
    wounds |= {monster.id: monster.wounds for group in view.monsters for monster in group.figures}
    return {"target": min(offer.fields[0].choices, key=lambda choice: wounds[choice.value]).value}


def fill(offer: Offer, luck: Random) -> Values:
    """Only the values that are not left to chance."""
    match offer.verb:
        case "attack":
            return {"distance": luck.randint(1, min(offer.fields[1].max, 5))}
        case "damage":
            return {"damage": luck.randint(2, 7)}
        case "add_monsters" | "stock_area":
            return {"normals": luck.randint(1, 2), "masters": luck.randint(0, 1)}
        case "hide_chest" | "fill_chest":
            return {"coins": 100, "conquest": luck.randint(0, 3), "curses": luck.randint(0, 2)}
        case "add_area":
            return {"name": str(offer.fields[0].default)}
    return {}
