"""A sensible player. It values every move in HP, and nearly always takes the best."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from gamenight.engine import Offer, Values
from gamenight.games.darkest_dungeon.view import AbilityView, CardView, UnitView, View
from gamenight.games.darkest_dungeon.vocabulary import Clause, Effect, Reach, Side, Whom

_GREED = 8
"""A move twice as good is taken 256 times as often."""
_LAST_RESORT = 1e-9
_PER_GO = {Effect.DAMAGE: 0.8, Effect.ARMOUR: 0.7, Effect.SPEED: 0.08, Effect.DODGE: 0.2, Effect.MEND: 0.6}


def _usable(unit: UnitView, rank: int) -> list[AbilityView]:
    return [
        each
        for each in unit.abilities
        if rank in each.attacker and (not unit.chosen or each.slot in unit.chosen)
    ]


def _rank(row: Iterable[UnitView], unit: UnitView) -> int:
    return [each.id for each in row for _ in range(each.size)].index(unit.id) + 1


def _reach_from(view: View, hero: UnitView, rank: int) -> float:
    """How much a character could do from a rank."""
    usable, filled = _usable(hero, rank), sum(foe.size for foe in view.foes) or 4
    attacks = [each for each in usable if each.mean_roll and each.targets[0][0] <= filled]
    return 2.5 * bool(attacks) + 0.4 * len(usable)


def _good_for(view: View, unit: UnitView, clause: Clause, rounds: int) -> float:
    """To the unit itself."""
    effect, amount, _ = clause
    missing, is_hero = unit.max_hp - unit.hp, unit.stress is not None
    has = {mark.effect: mark for mark in unit.marks}
    goes = min(rounds or 9, 1 + sum(foe.hp for foe in view.foes) / 18 if view.foes else 2)
    match effect:
        case Effect.HEAL:
            return min(amount, missing) * (0.3 + 2.2 * (missing / unit.max_hp) ** 2)
        case Effect.WOUND:
            return -amount - (12 if is_hero else 4) * (amount >= unit.hp)
        case Effect.STRESS if unit.stress is not None:
            return -max(amount, -unit.stress) * (0.3 + (unit.stress / 12) ** 3)
        case Effect.TORCH:
            return min(amount, 10 - view.delve.torch) * (0.5 if view.delve.torch < 4 else 0.1)
        case Effect.STUN:
            return 0 if {Effect.STUN, Effect.STEADY} & set(has) else -3
        case Effect.CURE:
            return sum(1.5 * abs(mark.amount or 2) for mark in unit.marks if mark.bad)
        case Effect.BLEED:
            return -min(amount * min(rounds or 3, 3), unit.hp) * 0.7
        case Effect.PUSH if Effect.STEADY not in has:
            row = view.party if is_hero else view.foes
            old = _rank(row, unit)
            new = max(1, min(old + amount, sum(each.size for each in row)))
            return (len(_usable(unit, new)) - len(_usable(unit, old))) * 0.8
        case Effect.MEND if not missing:
            return 0
    return _PER_GO.get(effect, 0) * amount * goes * (0.5 if effect in has else 1)


def _worth(view: View, card: CardView, user: UnitView | None, targets: list[UnitView]) -> float:
    worth = 0.0
    for clause in card.clauses:
        whom = {Whom.SAME: targets, Whom.USER: [user] if user else targets, Whom.SIDE: list(view.party)}[
            clause.whom
        ]
        if clause.effect is Effect.TORCH:
            whom = list(view.party[:1])
        worth += sum(_good_for(view, unit, clause, card.rounds) * (1 if unit.seat else -1) for unit in whom)
    return worth


def _actor(view: View) -> UnitView | None:
    return next((hero for hero in view.party if view.fight and hero.id == view.fight.acting), None)


def _ability_choices(view: View, slot: int) -> dict[str, float]:
    hero, units = _actor(view), {unit.id: unit for unit in (*view.party, *view.foes)}
    assert hero is not None
    assert view.fight is not None
    ability = hero.abilities[slot - 1]
    dealt: dict[str, float] = defaultdict(float)
    hit = defaultdict(list)
    for aim in [aim for aim in view.fight.aims if aim.slot == slot]:
        unit, rolls = units[aim.unit], range(aim.low, aim.high + 1)
        value = sum(min(roll, unit.hp) + 5 * (roll >= unit.hp) for roll in rolls) / len(rolls)
        focus = 1.3 if unit.card.kind == "bosses" else 1 + 1 / (2 + unit.hp / 4)
        dealt[aim.value] += value * focus * (-1 if unit.seat else 1)
        hit[aim.value].append(unit)
    return {v: ability.chance / 100 * (dealt[v] + _worth(view, ability.card, hero, hit[v])) for v in hit}


def _swap_choices(view: View, offer: Offer) -> dict[str, float]:
    hero = _actor(view)
    assert hero
    here, gains = _rank(view.party, hero), {}
    for other in view.party:
        there = _rank(view.party, other)
        before = _reach_from(view, hero, here) + _reach_from(view, other, there)
        gains[str(other.id)] = 1.4 * (
            _reach_from(view, hero, there) + _reach_from(view, other, here) - before
        )
    return {choice.value: gains[choice.value] for choice in offer.fields[0].choices}


def _item_choices(view: View, offer: Offer) -> dict[str, float]:
    card = next(card for card, _ in view.bag if card.key == offer.about)
    units = list(view.foes if card.reach in (Reach.MONSTER, Reach.MONSTERS) else view.party)
    groups = {str(unit.id): [unit] for unit in units} if offer.fields else {"": units}
    for_the_boss = any(foe.card.kind == "bosses" for foe in view.foes)
    thrift = 0 if for_the_boss else 2 + card.price
    return {value: _worth(view, card, _actor(view), group) - thrift for value, group in groups.items()}


def _choices(view: View, offer: Offer) -> dict[str, float] | None:
    match offer.verb:
        case "use_ability":
            return _ability_choices(view, int(offer.about))
        case "swap":
            return _swap_choices(view, offer)
        case "use_item":
            return _item_choices(view, offer)
    return None


def _lined_up(view: View) -> list[UnitView]:
    return sorted(view.party, key=lambda hero: hero.favourite_rank)


def _in_camp(view: View, offer: Offer) -> float:
    """It tries other parties and abilities from game to game, so that every card is played."""
    hero = next((hero for hero in view.party if str(hero.id) == offer.about), None)
    in_line = _lined_up(view) == list(view.party)
    match offer.verb:
        case "take_rank" if hero and not in_line:
            return 1e6 * (_lined_up(view)[_rank(view.party, hero) - 1].favourite_rank != hero.favourite_rank)
        case "recruit" if hero and not hero.prepared:
            return float(any(each.rank == hero.favourite_rank for each in view.reserves))
        case "choose_abilities" if hero and not hero.prepared:
            return 1
        case "wear":
            return 1
        case "buy":
            is_item = offer.about.startswith("items.")
            return 0.02 if is_item else 0.05 * any(len(hero.gear) < 2 for hero in view.party)
    return _LAST_RESORT * (offer.verb == "enter")


def weigh(view: View, offer: Offer) -> float:
    if view.scene == "camp" and offer.verb != "use_stand_in":
        return _in_camp(view, offer)
    if (choices := _choices(view, offer)) is not None:
        return max(0, *choices.values()) ** _GREED
    if offer.verb == "flip" and offer.about:
        return 3 if offer.about == "monsters" else 1
    return {"pass": _LAST_RESORT, "flip": 1, "make_camp": 1, "roll": 1, "use_stand_in": 1}.get(offer.verb, 0)


def _four_abilities(hero: UnitView, rank: int, luck: Random) -> list[str]:
    """Attacks on the front and on the rear, something for the party, and whatever else suits its rank."""
    shuffled = luck.sample(hero.abilities, len(hero.abilities))
    usable = [each for each in shuffled if rank in each.attacker]
    attacks = [each for each in usable if each.mean_roll]
    wanted = [
        *[each for each in attacks if each.targets[0][0] == 1][:1],
        *[each for each in attacks if each.targets[-1][-1] >= 3][:1],
        *[each for each in usable if each.side is Side.ALLIES][:1],
        *[each for each in shuffled if rank in each.attacker or luck.random() < 0.2],
        *shuffled,
    ]
    return list(dict.fromkeys(str(each.slot) for each in wanted))[:4]


def fill(view: View, offer: Offer, luck: Random) -> Values | None:
    """None where any values will do."""
    if (choices := _choices(view, offer)) is not None:
        return {"target": max(choices, key=choices.__getitem__)} if offer.fields else {}
    hero = next((hero for hero in view.party if str(hero.id) == offer.about), None)
    match offer.verb:
        case "take_rank" if hero:
            return {"rank": str(_lined_up(view).index(hero) + 1)}
        case "recruit" if hero:
            return {"card": luck.choice([r.card.key for r in view.reserves if r.rank == hero.favourite_rank])}
        case "choose_abilities" if hero:
            return {"abilities": _four_abilities(hero, _rank(view.party, hero), luck)}
        case "buy":
            return {"hero": str(min(view.party, key=lambda hero: len(hero.gear)).id)}
    return None
