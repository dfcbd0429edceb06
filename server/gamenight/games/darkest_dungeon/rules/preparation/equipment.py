"""Each character can use two different pieces of equipment. The rest are the party's spares."""

from collections.abc import Iterator

from gamenight.engine import Kind, Offer, Play, Reason, Subject, _, one
from gamenight.games.darkest_dungeon.state import Hero, HeroCommand, State

MOST_GEAR = 2

_NO_ROOM = Reason("no_room", _("Each character uses two different pieces at most."))


def can_wear(hero: Hero, key: str) -> bool:
    return len(hero.gear) < MOST_GEAR and key not in hero.gear


class Wear(HeroCommand):
    verb = "wear"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        state.spare_gear.remove(self.ware)
        hero.gear.append(self.ware)
        play.log(_("{hero} takes {equipment}", hero=state.name(hero), equipment=state.pack.label(self.ware)))


class TakeOff(HeroCommand):
    verb = "take_off"
    kind = Kind.TRACK
    ware: str

    def apply(self, state: State, play: Play) -> None:
        hero, card = state.hero(self.hero), state.pack.label(self.ware)
        hero.gear.remove(self.ware)
        state.spare_gear.append(self.ware)
        play.log(_("{hero} puts {equipment} among the spares", hero=state.name(hero), equipment=card))


def wearing(state: State) -> Iterator[Offer]:
    for key in dict.fromkeys(state.spare_gear):
        free = state.choices([hero for hero in state.party if can_wear(hero, key)])
        label = _("Wear {equipment}", equipment=state.pack.label(key))
        yield Offer(
            Wear, label, [one("hero", _("Who"), free)], key, {"ware": key}, None if free else _NO_ROOM
        )


def taking_off(state: State, hero: Hero) -> Iterator[Offer]:
    for key in hero.gear:
        label = _("Take off {equipment}", equipment=state.pack.label(key))
        yield Offer(TakeOff, label, (), Subject(hero.id, key), {"hero": hero.id, "ware": key})
