"""What a hero carries: two hands, one armor, three potions, two other items, and a pack of three."""

from collections.abc import Iterator

from gamenight.engine import Choice, Kind, Offer, Play, one
from gamenight.games.descent.pack.contents import Item, Knack, Slot, Ware
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import Held, Hero
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.state import HeroCommand, Phase, State, Turn

HANDS = 2
PACK = 3
_MOST = {Slot.ARMOR: (1, "one armor"), Slot.POTION: (3, "3 potions"), Slot.OTHER: (2, "2 other items")}


def over_limit(state: State, hero: Hero, items: list[Item]) -> str | None:
    """Why these cannot all be equipped at once."""
    sheet = state.sheet(hero)
    hands = HANDS - bool(sheet.has(Knack.HOOK))
    if sum(item.hands for item in items if item.kind not in _MOST) > hands:
        return f"{state.name(hero)} has only {'one hand' if hands == 1 else 'two hands'}."
    for slot, (most, words) in _MOST.items():
        if sum(item.kind is slot for item in items) > most:
            return f"Only {words} can be equipped."
    barred = any(item.bars_runes for item in items) and not sheet.has(Knack.RUNES_IN_ARMOR)
    return "That armor does not allow runes." if barred and any(item.rune for item in items) else None


def why_not_equip(state: State, hero: Hero, item: Item) -> str | None:
    return over_limit(state, hero, [*(equipped for _, equipped in state.equipped(hero)), item])


def pack_is_full(hero: Hero) -> bool:
    return sum(not held.equipped for held in hero.gear) >= PACK


def why_no_room(state: State, hero: Hero, item: Item) -> str | None:
    full = pack_is_full(hero) and why_not_equip(state, hero, item)
    return f"{full} The pack is full too: drop or sell something." if full else None


def receive(state: State, hero: Hero, key: str) -> str:
    """A new item is equipped at once if it fits. Returns words for where it went."""
    fits = why_not_equip(state, hero, state.pack.item(key)) is None
    hero.gear.append(Held(id=state.next_id(), item=key, equipped=fits))
    return "" if fits else ", for the pack"


class ItemCommand(HeroCommand):
    kind = Kind.TRACK
    held: int


class Equip(ItemCommand):
    verb = "equip"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        held = hero.held(self.held)
        held.equipped = not held.equipped
        play.log(
            f"{state.name(hero)} {'equips' if held.equipped else 'packs'} {state.pack.item(held.item).name}"
        )
        movement_points.break_aim(state, play, hero)


class Stow(Equip):
    verb = "stow"


class Swap(ItemCommand):
    """With a full pack, nothing could be stowed first."""

    verb = "swap_item"
    instead_of: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        new, old = hero.held(self.held), hero.held(self.instead_of)
        new.equipped, old.equipped = True, False
        play.log(
            f"{state.name(hero)} swaps {state.pack.item(old.item).name} for {state.pack.item(new.item).name}"
        )
        movement_points.break_aim(state, play, hero)


class Drop(ItemCommand):
    verb = "drop"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.gear.remove(held := hero.held(self.held))
        play.log(f"{state.name(hero)} drops {state.pack.item(held.item).name}, which is gone for good")


class Drink(movement_points.Deed):
    verb = "drink"
    cost = 1
    held: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.gear.remove(held := hero.held(self.held))
        potion, turn.drank = state.pack.item(held.item), True
        play.log(f"{state.name(hero)} drinks {potion.name}")
        if isinstance(potion, Ware) and potion.heals:
            wounds.heal(state, play, hero, potion.heals)
        if isinstance(potion, Ware) and potion.refreshes:
            wounds.change_fatigue(state, play, hero, state.sheet(hero).fatigue)


class Give(movement_points.Deed):
    verb = "give"
    cost = 1
    held: int
    to: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.gear.remove(held := hero.held(self.held))
        friend = state.hero(self.to)
        where = receive(state, friend, held.item)
        play.log(f"{state.name(hero)} hands {state.pack.item(held.item).name} to {state.name(friend)}{where}")


def _why_not_now(state: State, hero: Hero) -> str | None:
    turn = state.turn_of(hero)
    before_turn = state.phase is Phase.HEROES and not hero.acted
    if hero.monkey:
        return "A monkey uses no items."
    if state.phase is Phase.SETUP or before_turn or hero.shopping or (turn and turn.equipping):
        return None
    return "Equip before you declare your action, or re-equip for 2 movement points."


def _why_no_use(state: State, hero: Hero, potion: Item) -> str | None:
    """What a potion does by its text alone is the players' to judge."""
    if not isinstance(potion, Ware) or potion.text or not (potion.heals or potion.refreshes):
        return None
    heals = potion.heals and not wounds.is_unhurt(state, hero)
    refreshes = potion.refreshes and hero.fatigue < state.sheet(hero).fatigue
    return None if heals or refreshes else f"{state.name(hero)} has nothing for it to restore."


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    turn, late, worn = state.turn_of(hero), _why_not_now(state, hero), state.equipped(hero)
    label = state.gear_labels(hero)
    for held in hero.gear:
        item, name = state.pack.item(held.item), label[str(held.id)]
        about, given = f"{hero.id}-{held.id}", {"hero": hero.id, "held": held.id}
        if held.equipped:
            full = f"The pack holds {PACK} items." if pack_is_full(hero) else None
            yield Offer(Stow, f"Pack {name}", (), about, given, full or late)
        else:
            unfit = why_not_equip(state, hero, item)
            yield Offer(Equip, f"Equip {name}", (), about, given, unfit or late)
            fits = [
                h
                for h, _ in worn
                if not over_limit(state, hero, [item, *(i for other, i in worn if other is not h)])
            ]
            if unfit and fits:
                old = one("instead_of", "Instead of", [Choice(str(h.id), label[str(h.id)]) for h in fits])
                yield Offer(Swap, f"Swap in {name}", [old], about, given, late)
        if not item.is_relic:
            yield Offer(Drop, f"Drop {name} for good", (), about, given)
        if turn and not hero.monkey and not state.attack:
            if item.kind is Slot.POTION and held.equipped:
                once = "One potion a turn." if turn.drank else _why_no_use(state, hero, item)
                yield movement_points.offer(state, hero, Drink, f"Drink {name}", but=once, held=held.id)
            near = [h for h in state.heroes if h is not hero and h.in_town == hero.in_town]
            near = [h for h in near if not hero.at or h.id in movement_points.neighbours(state, hero)]
            if friends := [Choice(h.id, state.name(h)) for h in near if not why_no_room(state, h, item)]:
                to = [one("to", "To an adjacent hero, for 1 movement point", friends)]
                yield movement_points.offer(state, hero, Give, f"Hand over {name}", to, held=held.id)
