"""A bot's taste. With no board to look at, it supposes that a target is usually near."""

from random import Random

from gamenight.engine import Kind, Offer, Values
from gamenight.games.descent.pack.contents import Trait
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
    # Setup and gear
    "equip": 0.3, "swap_item": 0.05, "sell": 0.02, "give": 0.01, "train": 1,
    "go_shopping": 1,
    # A hero's turn
    "attack": 8, "move": 0.5, "spend_fatigue": 0.05, "place_order": 5, "open_door": 0.3, "open_chest": 0.04,
    "take_loot": 2, "activate_glyph": 0.06, "take_money": 0.05, "take_key": 0.01, "fall_in_pit": 0.02,
    "climb_out": 3, "damage": 0.05,
    # An attack
    "enter_roll": 0, "attack_bonus": 3, "also_hit": 0.3, "spend": 0.1, "buy_die": 0.2, "block": 5,
    # The Overlord
    "play_card": 4, "activate": 6, "discard": 0.15, "arm": 0.3, "add_area": 0.05, "stock_area": 0.3,
    "hide_chest": 0.03, "reveal_area": 0.1, "add_monsters": 0.03,
}  # fmt: skip


def _shopping(view: View, offer: Offer) -> float:
    """A weapon for the hero's best trait, then armor, then potions."""
    id, _, ware = offer.about.partition("-")
    hero = next(hero for hero in view.heroes if hero.id == id)
    kind = next(each.item.kind for each in view.shop if each.id == ware)
    worn = {held.item.kind for held in hero.gear if held.equipped}
    best = max(hero.traits, key=lambda trait: trait[1])[0]
    if best not in worn:
        return 50 if kind == best else 0.05
    return 0.05 if kind in (*worn, *Trait) and kind != "potion" else 20 if kind == "armor" else 2


def weigh(view: View, offer: Offer) -> float:
    if offer.verb == "buy":
        return _shopping(view, offer)
    if offer.verb == "drink":
        hero = next(hero for hero in view.heroes if offer.about.startswith(hero.id))
        return 50 if hero.wounds + 5 <= hero.max_wounds else 0.02
    if offer.verb == "complete_objective":
        return 0.15 if view.standing.round > 8 and view.standing.phase is Phase.HEROES else 0
    if offer.verb == "travel":
        return 5 if offer.about.endswith("dungeon") else 0.03
    if offer.verb == "discard" and offer.kind is Kind.FLOW:
        return 1
    if offer.confirm and offer.verb in ("buy_die", "spend_fatigue"):
        return 0
    return _WEIGHTS.get(offer.verb, 1 if offer.kind is Kind.FLOW else 0)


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
