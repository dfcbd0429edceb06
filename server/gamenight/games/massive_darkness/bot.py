"""A bot's taste. Between phases it stands in for a whole table; in the Lair it tries to get out alive."""

from random import Random

from gamenight.engine import Kind, Offer, Values
from gamenight.games.massive_darkness.rules.combat.declaring import AttackChoice
from gamenight.games.massive_darkness.rules.enemies.questions import NextUnanswered
from gamenight.games.massive_darkness.rules.heroes.counters import Counter
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.rules.quests.dark_ride.souls import SoulPool
from gamenight.games.massive_darkness.state import Phase
from gamenight.games.massive_darkness.views.lair import LairHeroView, LairView
from gamenight.games.massive_darkness.views.table import View

_BOOKKEEPING = {
    Phase.SETUP: {"add_hero": 0.05, "edit_hero": 0.05, "spawn_cultists": 0.5, "level_up": 5.0},
    Phase.HERO: {"wound": 0.6, "kill": 0.05, "spawn_mob": 0.15, "spawn_cultists": 0.15, "roll_dice": 0.05},
    Phase.ENEMY: {"mark_everyone": 0.05, "spawn_roaming": 0.05, "draw_treasure": 0.05},
    Phase.LEVEL_UP: {"level_up": 5.0},
}
_QUESTS = {
    Phase.HERO: {
        "open_poison_chamber": 1, "collect_judgement": 0.5, "open_locked_door": 2, "start_boss_fight": 2,
        "step_on_trap": 0.1, "enter_oasis": 0.05, "strip_soul": 0.1, "leave_ride": 1, "spawn_known": 0.08,
        "monster_ability": 0.05, "add_construct": 0.01, "adjust_companion": 0.05,
    },
    Phase.ENEMY: {"activate_monster": 3, "row": 0.25, "death_ride": 0.08, "adjust_souls": 0.1},
}  # fmt: skip
_FIGHTING = {
    Phase.HERO: {
        "attack": 0.1, "roll_hazard": 0.005, "enter_hazard": 0.002, "remove_frost": 0.1,
        "adjust_condition": 0.01, "open_chest": 0.005, "use_fountain": 0.02, "count_action": 0.05,
        "move_enemy": 0.5,
    },
    Phase.ENEMY: {"attack": 0.08, "move_enemy": 0.08, "tick_enemy": 0.02, "roll_hazard": 0.005},
}  # fmt: skip
_TRACKING = {
    phase: _BOOKKEEPING.get(phase, {}) | _QUESTS.get(phase, {}) | _FIGHTING.get(phase, {}) for phase in Phase
}
_IN_AN_ATTACK = {
    "roll": 12, "enter_roll": 3, "finish_attack": 15, "reroll": 1, "add_die": 1, "remove_die": 0.5,
    "adjust_roll": 1, "switch_attack": 3, "pay_mana": 5, "enter_ability": 5, "cancel_attack": 0.2,
}  # fmt: skip
_SETTING_DICE = ("set_attack", "set_defence")
_ANSWERS = {
    "enter_claws": 0,
    "take_new_skill": 0,
    "trade": 0.02,
    "drop": 0.02,
    "end_activation": 0.05,
    "escape": 100,
    "end_trade": 3,
}
_TURNOVER = ("spawn_mob", "spawn_roaming", "spawn_cultists", "spawn_known", "kill")

NEVER_SUGGESTED = frozenset(
    {
        *(verb for weights in _TRACKING.values() for verb in weights),
        *_IN_AN_ATTACK,
        *_SETTING_DICE,
        *("next", "answer", "adjust", "complete_objective", "end_campaign", "use_stand_in"),
        *("enter_claws", "enter_stone", "took_skill", "take_new_skill", "sit_out", "rejoin"),
    }
    - {"level_up", "roll", "finish_attack"}
)
"""What a bot makes up when it stands in for the real table, which it cannot see."""


def weigh(view: View, offer: Offer) -> float:
    """A bot's seat is prompted in the Darkness Phase alone, so at a real table it never keeps the books."""
    if offer.kind is Kind.TRACK:
        return _weigh_bookkeeping(view, offer)
    if offer.data is NextUnanswered:
        return 0.02
    if offer.verb == "next" and view.clock.phase is Phase.HERO and (view.tale or view.fight):
        return 0.45
    if view.lair and offer.verb == "pick_up":
        if offer.confirm:
            return 0
        return 0.05 if _exits(_acting_hero(view.lair, offer)) else 100
    if view.lair and offer.verb == "move":
        hero = _acting_hero(view.lair, offer)
        return 0.01 if hero.place in _exits(hero) else 2
    return _ANSWERS.get(offer.verb, 1)


def _weigh_bookkeeping(view: View, offer: Offer) -> float:
    phase = view.clock.phase
    if phase is Phase.DARKNESS:
        return 0
    if offer.verb in _IN_AN_ATTACK:
        return _IN_AN_ATTACK[offer.verb]
    if offer.verb in _SETTING_DICE:
        is_asked_for = any(attack.asks == (offer.verb, offer.about) for attack in view.attacks)
        return 20 if is_asked_for else 0
    if offer.verb == "attack" and _is_out_of_turn(offer, phase):
        return 0
    if offer.verb == "complete_objective" and phase is Phase.HERO:
        if view.fight:
            return 0
        return 0.5 if view.clock.round > 6 else 0.01
    if offer.verb == "adjust" and phase is Phase.ENEMY:
        if offer.data is not Counter.HEALTH:
            return 0.01
        return 0.15 if view.tale else 0.5
    if (offer.verb == "kill" and offer.confirm) or offer.data is SoulPool.SAVED:
        return 0
    weight = _TRACKING[phase].get(offer.verb, 0)
    if view.fight and offer.verb == "wound":
        return 2 * weight
    if view.tale and not view.fight and offer.verb in _TURNOVER:
        # A boss quest is not ended by a tap, so its enemies must come and fall faster.
        return 3 * weight
    return weight


def _is_out_of_turn(attack: Offer, phase: Phase) -> bool:
    is_by_a_hero = isinstance(attack.data, AttackChoice)
    return is_by_a_hero if phase is Phase.ENEMY else not is_by_a_hero


def fill(view: View, offer: Offer, luck: Random) -> Values | None:
    """None where any values will do."""
    match offer.verb:
        case "adjust":
            return {"by": luck.choice([-4, -3, -2, -1, 1, 2])}
        case "adjust_souls":
            return {"by": luck.randint(1, 2)}
        case "adjust_companion":
            return {"by": -luck.randint(1, 2)}
        case "death_ride":
            return {"wounds": luck.randint(0, 3)}
        case "wound":
            return {"wounds": luck.randint(1, 8), "hero": offer.fields[1].choices[0].value}
        case "spawn_mob" | "spawn_roaming":
            return {"name": "", "health": luck.randint(2, 5)}
        case "edit_hero":
            name, classes = str(offer.fields[0].default), offer.fields[1].choices
            numbers: Values = {"max_health": luck.randint(6, 10), "max_mana": luck.randint(2, 6)}
            return {"name": name, "hero_class": luck.choice(classes).value, **numbers}
        case "set_attack" | "set_defence":
            return {
                field.name: luck.choice(field.choices[1:3]).value if field.choices else ""
                for field in offer.fields
            }
        case "enter_roll":
            return {field.name: luck.randint(0, 5 if field.name == "swords" else 1) for field in offer.fields}
        case "adjust_roll":
            return {"symbol": luck.choice(offer.fields[0].choices).value, "by": luck.choice([-1, 1])}
        case "adjust_condition":
            return {"by": 1}
        case "enter_hazard":
            return {"swords": luck.randint(0, 2)}
        case "roll_dice":
            return {field.name: luck.randint(1, 2) for field in offer.fields}
        case "move" if view.lair:
            return {"target": _toward_an_exit(view.lair, offer, luck)}
        case "destroy_stone" if view.lair:
            safe = {str(s.id) for zone in view.lair.zones for s in zone.stones if s.under is None}
            stones = [choice.value for choice in offer.fields[0].choices]
            return {"stone": luck.choice([stone for stone in stones if stone in safe] or stones)}
    return None


def _acting_hero(lair: LairView, offer: Offer) -> LairHeroView:
    return next(hero for hero in lair.raiders if str(hero.pawn.hero) == offer.about)


def _exits(hero: LairHeroView) -> list[Zone]:
    return [zone for zone in Zone if any(stone.rune.value == zone.value for stone in hero.carries)]


def _toward_an_exit(lair: LairView, offer: Offer, luck: Random) -> str:
    zones = {str(stone.id): zone.id for zone in lair.zones for stone in zone.stones}
    exits = _exits(_acting_hero(lair, offer))

    def distance(foothold: str) -> int:
        zone = zones.get(foothold) or Zone(foothold)
        return min((sum(zone.steps_to(corner)) for corner in exits), default=0)

    footholds = [choice.value for choice in offer.fields[0].choices]
    return min(luck.sample(footholds, len(footholds)), key=distance)
