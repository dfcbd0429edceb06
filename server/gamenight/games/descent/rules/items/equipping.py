"""Gear is changed before the hero declares an action, or later for 2 movement points.

What has just been found can be equipped at once.
"""

from collections.abc import Iterator

from gamenight.engine import Choice, Offer, Play, Reason, Subject, _, all_of, one
from gamenight.games.descent.pack.items import Item, Slot
from gamenight.games.descent.rules.components.figures import Held, Hero
from gamenight.games.descent.rules.items import gear, potions, relics
from gamenight.games.descent.rules.map import nearby
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.orders import aim
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import Phase, State


class Equip(gear.ItemCommand):
    verb = "equip"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        held = hero.held(self.held)
        held.equipped = not held.equipped
        item = state.pack.item(held.item)
        if held.equipped:
            play.log(_("{hero} equips {item}", hero=state.name(hero), item=item.name))
        else:
            play.log(_("{hero} packs {item}", hero=state.name(hero), item=item.name))
        aim.disturb(state, play, hero)


class Stow(Equip):
    verb = "stow"


def _replace(others: list[Held], new: Held) -> None:
    for old in others:
        old.equipped, old.just_found, old.set_aside = False, False, not new.fills_the_pack
    new.equipped, new.just_found, new.set_aside = True, False, False


class Swap(gear.ItemCommand):
    """With a full pack, nothing could be stowed first."""

    verb = "swap_item"
    instead_of: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        new, old = hero.held(self.held), hero.held(self.instead_of)
        _replace([old], new)
        play.log(
            _(
                "{hero} swaps {old_item} for {new_item}",
                hero=state.name(hero),
                old_item=state.pack.item(old.item).name,
                new_item=state.pack.item(new.item).name,
            )
        )
        aim.disturb(state, play, hero)


class EquipInstead(gear.ItemCommand):
    """In one tap, whatever is in the way goes into the pack."""

    verb = "equip_instead"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        new = hero.held(self.held)
        item = state.pack.item(new.item)
        replaced = gear.to_make_way(state, hero, item)
        _replace(replaced, new)
        names = all_of(state.pack.item(old.item).name for old in replaced)
        play.log(
            _(
                "{hero} swaps {old_item} for {new_item}",
                hero=state.name(hero),
                old_item=names,
                new_item=item.name,
            )
        )
        aim.disturb(state, play, hero)


class Drop(gear.ItemCommand):
    verb = "drop"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        if state.pack.item(hero.held(self.held).item).is_relic:
            relics.put_down(state, play, hero, self.held)
            return
        item = state.pack.item(hero.give_up(self.held))
        play.log(_("{hero} drops {item}, which is gone for good", hero=state.name(hero), item=item.name))


class Give(MovementAction):
    verb = "give"
    cost = 1
    held: int
    to: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        key, friend = hero.give_up(self.held), state.hero(self.to)
        line = _(
            "{hero} hands {item} to {friend}",
            hero=state.name(hero),
            item=state.pack.item(key).name,
            friend=state.name(friend),
        )
        play.log(gear.with_place(line, gear.add(state, friend, key)))


class Reequip(MovementAction):
    verb = "reequip"
    cost = 2

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        turn.equipping = True
        play.log(_("{hero} stops to re-equip", hero=state.name(hero)))


def reequipping(state: State, hero: Hero, turn: Turn) -> Offer:
    if not hero.gear:
        blocked = Reason("no_gear", _("There is no gear to change."))
    elif turn.equipping or hero.shopping:
        blocked = Reason("already_equipping", _("You can change your gear already."))
    else:
        blocked = None
    return movement_points.offer(state, hero, Reequip, _("Re-equip"), but=blocked)


def _why_not_now(state: State, hero: Hero) -> Reason | None:
    if hero.monkey:
        return Reason("monkey", _("A monkey uses no items."))
    turn, before_turn = state.turn_of(hero), state.phase is Phase.HEROES and not hero.acted
    if state.is_setting_up(hero) or before_turn or hero.shopping or (turn and turn.equipping):
        return None
    return Reason(
        "too_late_to_equip", _("Equip before you declare your action, or re-equip for 2 movement points.")
    )


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    names, too_late, turn = state.gear_labels(hero), _why_not_now(state, hero), state.turn_of(hero)
    for held in hero.gear:
        is_new = held.just_found and not held.equipped and not (hero.monkey or state.attack)
        late = None if is_new else too_late
        item, name = state.pack.item(held.item), names[str(held.id)]
        about, given = Subject(hero.id, held.id), {"hero": hero.id, "held": held.id}
        if held.equipped:
            yield Offer(Stow, _("Pack {item}", item=name), (), about, given, _why_not_stow(hero) or late)
        else:
            yield from _ways_to_equip(state, hero, held, names, late)
        if not item.is_relic:
            yield Offer(Drop, _("Drop {item} for good", item=name), (), about, given)
        elif hero.at:
            yield Offer(Drop, _("Put {item} down here", item=name), (), about, given)
        if turn and not hero.monkey and not state.attack:
            yield from _for_movement_points(state, hero, turn, held, name)


def _ways_to_equip(
    state: State, hero: Hero, held: Held, names: dict[str, str], late: Reason | None
) -> Iterator[Offer]:
    item, name = state.pack.item(held.item), names[str(held.id)]
    about, given = Subject(hero.id, held.id), {"hero": hero.id, "held": held.id}
    unfit = gear.why_not_equip(state, hero, item)
    yield Offer(Equip, _("Equip {item}", item=name), (), about, given, unfit or late)
    if not unfit:
        return
    if others := _in_the_way(state, hero, item):
        field = one("instead_of", _("Instead of"), [Choice(id, names[id]) for id in others])
        yield Offer(Swap, _("Swap in {item}", item=name), [field], about, given, late)
    if replaced := _replaced_by(state, hero, held):
        label = _("Equip {item} instead of {others}", item=name, others=all_of(replaced))
        packed = frozenset(old.id for old in gear.to_make_way(state, hero, item))
        yield Offer(EquipInstead, label, (), about, given, late, data=packed)


def _for_movement_points(state: State, hero: Hero, turn: Turn, held: Held, name: str) -> Iterator[Offer]:
    item = state.pack.item(held.item)
    if item.kind is Slot.POTION and held.equipped:
        yield potions.offer(state, hero, turn, held, name)
    if friends := _could_take(state, hero, item):
        field = one("to", _("To an adjacent hero, for 1 movement point"), state.choices(friends))
        label = _("Hand over {item}", item=name)
        yield movement_points.offer(state, hero, Give, label, [field], held=held.id)


def _replaced_by(state: State, hero: Hero, new: Held) -> list[str]:
    """Their names. Empty if the pack could not take them."""
    replaced, names = gear.to_make_way(state, hero, state.pack.item(new.item)), state.gear_labels(hero)
    packed = sum(held.fills_the_pack for held in hero.gear) - 1 + len(replaced)
    return [] if new.fills_the_pack and packed > gear.PACK else [names[str(old.id)] for old in replaced]


def _why_not_stow(hero: Hero) -> Reason | None:
    if gear.pack_is_full(hero):
        return Reason("pack_full", _("The pack holds {items} items.", items=gear.PACK))
    return None


def _in_the_way(state: State, hero: Hero, item: Item) -> list[str]:
    """The id of each equipped item that this one could replace."""
    worn = state.equipped(hero)
    return [
        str(held.id)
        for held, _item in worn
        if not gear.over_limit(state, hero, [item, *(kept for other, kept in worn if other is not held)])
    ]


def _could_take(state: State, hero: Hero, item: Item) -> list[Hero]:
    near = nearby.heroes_at_hand(state, hero)
    return [other for other in near if not gear.why_no_room(state, other, item)]
