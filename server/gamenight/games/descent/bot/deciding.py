"""Which function judges each offer."""

from random import Random

from gamenight.engine import Offer, Values
from gamenight.games.descent.bot import (
    attacks,
    dice,
    familiars,
    gear,
    hero_turn,
    monsters,
    no_map,
    overlord_cards,
    real_cards,
    skills,
    spawns,
    tactics,
    traps,
)
from gamenight.games.descent.bot.wishes import Judge, Urgency, Wish, always, once_for_a_view
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.table_view import View

_ANYWHERE: dict[str, Judge] = {
    "swap_skill": skills.swap_skill,
    "use_card": skills.use_card,
    "equip": gear.equip,
    "equip_instead": gear.equip_instead,
    "swap_item": gear.swap_item,
    "stow": gear.stow,
    "drop": gear.drop,
    "give": gear.give,
    "buy": gear.buy,
    "sell": gear.sell,
    "train": gear.train,
    "buy_treasure": gear.buy_treasure,
    "drink": hero_turn.drink,
    "reroll": dice.reroll,
    "buy_die": dice.buy_die,
}
"""With a map or without."""

_ON_A_MAP: dict[str, Judge] = _ANYWHERE | {
    **dict.fromkeys(("ready", "end_turn", "end_activation"), always(Urgency.FINISH)),
    # Either side
    "move": tactics.move,
    "push": tactics.push,
    "attack": attacks.attack,
    "attack_area": attacks.attack_an_area,
    # A hero
    "choose_hero": always(Urgency.ANSWER),
    "declare": hero_turn.declare,
    "place_order": hero_turn.place_order,
    "open_door": hero_turn.open_door,
    "take_stairs": hero_turn.take_stairs,
    "spend_fatigue": hero_turn.spend_fatigue,
    "travel": hero_turn.travel,
    "go_shopping": hero_turn.go_shopping,
    "heal_in_town": hero_turn.heal_in_town,
    "ward": hero_turn.ward,
    "hold_guard": attacks.hold_guard,
    **dict.fromkeys(("block", "attack_bonus"), always(Urgency.BETTER_ANSWER)),
    **dict.fromkeys(
        ("take_key", "take_money", "take_relic", "take_loot", "fetch_relic"), always(Urgency.FIRST)
    ),
    "open_chest": always(Urgency.BEFOREHAND),
    "stop_moves": skills.stop_moves,
    "shift_figure": skills.shift_figure,
    "move_familiar": familiars.move,
    "pass_item": familiars.pass_item,
    "choose_skills": real_cards.choose_skills,
    "take_treasure": real_cards.take_treasure,
    # The Overlord
    "play_card": overlord_cards.play_card,
    "discard": overlord_cards.discard,
    "name_victims": overlord_cards.name_victims,
    "place_monster": spawns.place_monster,
    "activate": monsters.activate,
    "promote": monsters.promote,
    "work_door": tactics.work_door,
    "arm": traps.arm,
    "disarm": traps.disarm,
    "set_trap": traps.set_trap,
}

_NEVER_ANSWERS = frozenset({"enter_roll", "spend", "leave_off", "place_monster_at"})


def _is_free_to_act(view: View) -> bool:
    """Unasked, a side acts only in its own turn, and never in the middle of an attack."""
    if view.you is None or view.attack:
        return False
    is_the_overlords = view.standing.phase is Phase.OVERLORD or view.activation is not None
    return is_the_overlords == (view.secrets is not None)


@once_for_a_view
def _wishes(view: View) -> dict[str, Wish | None]:
    return {}


def _wish(view: View, offer: Offer, judge: Judge) -> Wish | None:
    known = _wishes(view)
    if (key := offer.key) not in known:
        known[key] = judge(view, offer)
    return known[key]


def _weight(view: View, offer: Offer, judge: Judge) -> float:
    wish = _wish(view, offer, judge) if offer.ticket or _is_free_to_act(view) else None
    return wish.weight if wish else 0


def weigh_on_a_map(view: View, offer: Offer) -> float:
    if judge := _ON_A_MAP.get(offer.verb):
        return _weight(view, offer, judge)
    return Wish(Urgency.ANSWER).weight if offer.ticket and offer.verb not in _NEVER_ANSWERS else 0


def weigh(view: View, offer: Offer) -> float:
    if view.map:
        return weigh_on_a_map(view, offer)
    judge = _ANYWHERE.get(offer.verb)
    return _weight(view, offer, judge) if judge else no_map.weigh(view, offer)


def _values(view: View, offer: Offer, judges: dict[str, Judge]) -> Values:
    wish = _wish(view, offer, judges[offer.verb]) if offer.verb in judges else None
    return dict(wish.values) if wish else {}


def fill_on_a_map(view: View, offer: Offer, luck: Random) -> Values:
    """Only the values that are not left to chance."""
    return _values(view, offer, _ON_A_MAP) | real_cards.draw(view, offer, luck)


def fill_without_a_map(view: View, offer: Offer, luck: Random) -> Values:
    """Likewise."""
    return no_map.fill(offer, luck) | no_map.weakest_target(view, offer) | _values(view, offer, _ANYWHERE)
