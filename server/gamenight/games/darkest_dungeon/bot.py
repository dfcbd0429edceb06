"""A sensible player. It values every move in HP, and nearly always takes the best."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from gamenight.engine import Offer, Values
from gamenight.games.darkest_dungeon.pack.keys import kind_of
from gamenight.games.darkest_dungeon.pack.vocabulary import ON_MONSTERS, RANKS, Clause, Effect, Side, Whom
from gamenight.games.darkest_dungeon.rules.preparation.abilities import ABILITIES
from gamenight.games.darkest_dungeon.rules.preparation.equipment import MOST_GEAR
from gamenight.games.darkest_dungeon.state import BRIGHTEST
from gamenight.games.darkest_dungeon.views.card_view import AbilityView, CardView
from gamenight.games.darkest_dungeon.views.table_view import Situation, View
from gamenight.games.darkest_dungeon.views.unit_view import UnitView

_GREED = 8
"""A move twice as good is taken 256 times as often."""
_LAST_RESORT = 1e-9
_AT_ONCE = 1e6
_FOR_A_KILL = 5
_PER_GO = {Effect.DAMAGE: 0.8, Effect.ARMOUR: 0.7, Effect.SPEED: 0.08, Effect.DODGE: 0.2, Effect.MEND: 0.6}


def _usable(unit: UnitView, rank: int) -> list[AbilityView]:
    return [
        each
        for each in unit.abilities
        if rank in each.attacker and (not unit.chosen or each.slot in unit.chosen)
    ]


def _rank(row: Iterable[UnitView], unit: UnitView) -> int:
    return [each.id for each in row for _place in range(each.size)].index(unit.id) + 1


def _reach_from(view: View, hero: UnitView, rank: int) -> float:
    """How much a character could do from a rank."""
    usable, filled = _usable(hero, rank), sum(foe.size for foe in view.foes) or RANKS
    attacks = [each for each in usable if each.mean_roll and each.targets[0][0] <= filled]
    return (2.5 if attacks else 0) + 0.4 * len(usable)


def _good_for(view: View, unit: UnitView, clause: Clause, rounds: int) -> float:
    """To the unit itself."""
    effect, amount = clause.effect, clause.amount
    missing, is_hero = unit.max_hp - unit.hp, unit.stress is not None
    has = {status.effect for status in unit.marks}
    goes = min(rounds or 9, 1 + sum(foe.hp for foe in view.foes) / 18 if view.foes else 2)
    match effect:
        case Effect.HEAL:
            return min(amount, missing) * (0.3 + 2.2 * (missing / unit.max_hp) ** 2)
        case Effect.WOUND if amount >= unit.hp:
            return -amount - (12 if is_hero else 4)
        case Effect.WOUND:
            return -amount
        case Effect.STRESS if unit.stress is not None:
            return -max(amount, -unit.stress) * (0.3 + (unit.stress / 12) ** 3)
        case Effect.TORCH:
            return min(amount, BRIGHTEST - view.delve.torch) * (0.5 if view.delve.torch < 4 else 0.1)
        case Effect.STUN:
            return 0 if {Effect.STUN, Effect.STEADY} & has else -3
        case Effect.CURE:
            return sum(1.5 * abs(status.amount or 2) for status in unit.marks if status.bad)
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


def _affected(view: View, clause: Clause, user: UnitView | None, targets: list[UnitView]) -> list[UnitView]:
    """A change of the Torch counts once, as if it were for the front character."""
    if clause.effect is Effect.TORCH:
        return list(view.party[:1])
    if clause.whom is Whom.SIDE:
        return list(view.party)
    if clause.whom is Whom.USER and user:
        return [user]
    return targets


def _worth(view: View, card: CardView, user: UnitView | None, targets: list[UnitView]) -> float:
    worth = 0.0
    for clause in card.clauses:
        whom = _affected(view, clause, user, targets)
        worth += sum(_good_for(view, unit, clause, card.rounds) * (1 if unit.seat else -1) for unit in whom)
    return worth


def _ability_choices(view: View, slot: int) -> dict[str, float]:
    hero, units = view.acting_hero, {unit.id: unit for unit in view.units}
    assert hero is not None
    assert view.fight is not None
    ability = hero.abilities[slot - 1]
    dealt: dict[str, float] = defaultdict(float)
    hit = defaultdict(list)
    for aim in [aim for aim in view.fight.aims if aim.slot == slot]:
        unit, rolls = units[aim.unit], range(aim.low, aim.high + 1)
        value = sum(unit.hp + _FOR_A_KILL if roll >= unit.hp else roll for roll in rolls) / len(rolls)
        focus = 1.3 if unit.card.kind == "bosses" else 1 + 1 / (2 + unit.hp / 4)
        dealt[aim.value] += value * focus * (-1 if unit.seat else 1)
        hit[aim.value].append(unit)
    return {v: ability.chance / 100 * (dealt[v] + _worth(view, ability.card, hero, hit[v])) for v in hit}


def _swap_choices(view: View, offer: Offer) -> dict[str, float]:
    hero = view.acting_hero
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
    card = next(held.card for held in view.bag if held.card.key == offer.about)
    units = list(view.foes if card.reach in ON_MONSTERS else view.party)
    groups = {str(unit.id): [unit] for unit in units} if offer.fields else {"": units}
    for_the_boss = any(foe.card.kind == "bosses" for foe in view.foes)
    thrift = 0 if for_the_boss else 2 + card.price
    return {value: _worth(view, card, view.acting_hero, group) - thrift for value, group in groups.items()}


def _choices(view: View, offer: Offer) -> dict[str, float] | None:
    match offer.verb:
        case "use_ability":
            return _ability_choices(view, offer.data)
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
            belongs_here = _lined_up(view)[_rank(view.party, hero) - 1]
            return 0 if belongs_here.favourite_rank == hero.favourite_rank else _AT_ONCE
        case "recruit" if hero and not hero.prepared:
            return 1 if any(each.rank == hero.favourite_rank for each in view.reserves) else 0
        case "choose_abilities" if hero and not hero.prepared:
            return 1
        case "wear":
            return 1
        case "buy" if kind_of(offer.about) == "items":
            return 0.02
        case "buy" if any(len(hero.gear) < MOST_GEAR for hero in view.party):
            return 0.05
        case "enter":
            return _LAST_RESORT
    return 0


def weigh(view: View, offer: Offer) -> float:
    if view.scene is Situation.CAMP and offer.verb != "use_stand_in":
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
    return list(dict.fromkeys(str(each.slot) for each in wanted))[:ABILITIES]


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
