"""What a hero can carry: two hands' worth, one armor, three potions, two other items, and a pack of three."""

from itertools import combinations
from typing import NamedTuple

from gamenight.engine import Kind, Play, Reason, _, joined
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.items import Item, Slot, Ware
from gamenight.games.descent.rules.components.figures import Held, Hero
from gamenight.games.descent.state import HeroCommand, State

HANDS = 2
PACK = 3
_MOST_IN_THE_WAY = 4


class _Limit(NamedTuple):
    most: int
    reason: Reason


_LIMITS = {
    Slot.ARMOR: _Limit(1, Reason("slot_full", _("Only one armor can be equipped."))),
    Slot.POTION: _Limit(3, Reason("slot_full", _("Only 3 potions can be equipped."))),
    Slot.OTHER: _Limit(2, Reason("slot_full", _("Only 2 other items can be equipped."))),
}


def over_limit(state: State, hero: Hero, items: list[Item]) -> Reason | None:
    """Why these cannot all be equipped at once."""
    sheet, hands = state.sheet(hero), sum(item.hands for item in items if item.kind not in _LIMITS)
    if sheet.has(HeroAbility.HOOK) and hands > HANDS - 1:
        return Reason("hands_full", _("{hero} has only one hand.", hero=state.name(hero)))
    if hands > HANDS:
        return Reason("hands_full", _("{hero} has only two hands.", hero=state.name(hero)))
    for slot, limit in _LIMITS.items():
        if sum(item.kind is slot for item in items) > limit.most:
            return limit.reason
    bars_runes = any(item.bars_runes for item in items) and not sheet.has(HeroAbility.RUNES_IN_ARMOR)
    if bars_runes and any(item.rune for item in items):
        return Reason("armor_bars_runes", _("That armor does not allow runes."))
    return None


def why_not_equip(state: State, hero: Hero, item: Item) -> Reason | None:
    return over_limit(state, hero, [*(equipped for _held, equipped in state.equipped(hero)), item])


def pack_is_full(hero: Hero) -> bool:
    return sum(not held.equipped for held in hero.gear) >= PACK


def why_no_room(state: State, hero: Hero, item: Item) -> Reason | None:
    if pack_is_full(hero) and (unfit := why_not_equip(state, hero, item)):
        return Reason("no_room", joined([unfit, _("The pack is full too: drop or sell something.")], " "))
    return None


def add(state: State, hero: Hero, key: str) -> Held:
    """A new item is equipped at once if it fits, and else goes into the pack."""
    fits = why_not_equip(state, hero, state.pack.item(key)) is None
    held = Held(id=state.next_id(), item=key, equipped=fits)
    hero.gear.append(held)
    return held


def add_found(state: State, hero: Hero, key: str) -> Held:
    held = add(state, hero, key)
    held.just_found = True
    return held


def excess(state: State, hero: Hero) -> list[Held]:
    """What the pack has no room for: the latest finds, and a relic only as the very last."""
    packed = [held for held in hero.gear if not held.equipped]
    if len(packed) <= PACK:
        return []
    packed.sort(key=lambda held: (not state.pack.item(held.item).is_relic, not held.fills_the_pack))
    return packed[PACK:]


def leave_excess(state: State, play: Play, hero: Hero) -> None:
    for held in excess(state, hero):
        item = state.pack.item(hero.give_up(held.id))
        play.log(
            _("{hero} has no room for {item}, which is gone for good", hero=state.name(hero), item=item.name)
        )
    for held in hero.gear:
        held.just_found = held.set_aside = False


def to_make_way(state: State, hero: Hero, item: Item) -> list[Held]:
    """The fewest items to pack so that this one fits: of its own kind, and bought rather than found."""
    worn = state.equipped(hero)
    for count in range(1, _MOST_IN_THE_WAY + 1):
        ways = [
            way
            for way in combinations(worn, count)
            if not over_limit(state, hero, [item, *(kept for held, kept in worn if (held, kept) not in way)])
        ]
        if ways:
            best = max(
                ways, key=lambda way: [(old.kind is item.kind, isinstance(old, Ware)) for _held, old in way]
            )
            return [held for held, _item in best]
    return []


def with_place(line: str, held: Held) -> str:
    """A log line about a new item, and where it went."""
    return line if held.equipped else _("{event}, for the pack", event=line)


class ItemCommand(HeroCommand):
    kind = Kind.TRACK
    held: int
