"""The Special Hero Phase: the five things that a hero can do in the Lair."""

from collections.abc import Iterator

from gamenight.engine import Choice, Kind, Names, Offer, Play, Prompt, one
from gamenight.games.massive_darkness.rules.nightmare.lair import Fate, Lair, Raider, Stone
from gamenight.games.massive_darkness.rules.nightmare.stones import (
    CorrectStone,
    ReadStone,
    any_face,
    carried_choices,
    face_of,
    rune_name,
    stone_choices,
    tile_is_empty,
)
from gamenight.games.massive_darkness.rules.nightmare.trading import Trading
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, Zone
from gamenight.games.massive_darkness.state import HeroCommand, QuestStep, State


def footholds(lair: Lair, zones: list[Zone]) -> list[Choice]:
    """In Magma, an empty stone. A corner needs none, and holds any number of heroes."""
    stones = lair.empty_stones_in(*(zone for zone in zones if zone not in CORNERS))
    return stone_choices(lair, stones) + [Choice(z, z.label.capitalize()) for z in zones if z in CORNERS]


def step_onto(lair: Lair, raider: Raider, foothold: str) -> Zone:
    raider.stone = int(foothold) if foothold.isdecimal() else None
    raider.place = zone = Zone(str(lair.stone(raider.stone).place) if raider.stone else foothold)
    return zone


class Activation(QuestStep):
    """Everyone is asked at once. Whoever acts first finishes before anybody else begins."""

    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        lair, hero = state.lair, state.hero(self.hero)
        raider = lair.raider(hero.id)
        if raider is None or not raider.actions or not isinstance(raider.place, Zone):
            return None
        offers = list(_actions(state, hero.id, raider.place))
        for offer in offers:
            offer.about, offer.given = str(hero.id), {"hero": hero.id}
            if lair.acting not in (None, hero.id) and not offer.blocked:
                offer.blocked = f"{state.hero(lair.acting or 0).name} is in the middle of an activation."
        return Prompt((hero.seat,), "act in the Lair", offers, face_up=True)


def _actions(state: State, hero: int, zone: Zone) -> Iterator[Offer]:
    lair = state.lair
    near, carried = zone.adjacent(state.options.diagonals), lair.carried_by(hero)

    to = footholds(lair, near)
    yield Offer(Move, "Move", [one("target", "To", to)], blocked=None if to else "There is nowhere to stand.")

    stones = stone_choices(lair, lair.empty_stones_in(zone, *near))
    last = "That is the last stone on the tile, so the quest is lost. Take it?"
    yield Offer(
        PickUp,
        "Pick up",
        [one("target", "Stone", stones)],
        blocked=None if stones else "No empty stone is within reach.",
        confirm=last if len(lair.stones_in(*Zone)) == 1 else None,
    )

    here = lair.raiders_in(zone)
    can_trade = len(here) > 1 and any(lair.carried_by(raider.hero) for raider in here)
    yield Offer(Trade, "Trade", blocked=None if can_trade else "That takes two heroes here, and a stone.")

    only = str(carried[0].id) if len(carried) == 1 else None
    fields = [
        one("stone", "Stone", carried_choices(state, hero), only),
        one(
            "zone",
            "In",
            [Choice(z, z.label.capitalize()) for z in (zone, *near) if z is zone or z not in CORNERS],
        ),
    ]
    yield Offer(Drop, "Drop", fields, blocked=None if carried else "You carry no stone.")

    yield Offer(Escape, "Escape", blocked=_why_not_escape(state, zone, carried))
    yield Offer(EndActivation, "End turn")


def _why_not_escape(state: State, zone: Zone, carried: list[Stone]) -> str | None:
    if zone not in CORNERS:
        return "You escape from a corner, holding a stone with its rune."
    if not any((face := stone.face(state.pack)) and face[0].value == zone.value for stone in carried):
        return f"This corner needs a stone with the {rune_name(state, zone)} rune."
    return None


class Action(HeroCommand):
    def act(self, state: State, play: Play, raider: Raider, name: str) -> None:
        raise NotImplementedError

    def apply(self, state: State, play: Play) -> None:
        lair = state.lair
        raider = lair.raider(self.hero)
        assert raider is not None
        lair.acting = self.hero
        raider.actions -= 1
        self.act(state, play, raider, state.hero(self.hero).name)
        if state.quest.result is None:
            play.then(AfterAction(hero=self.hero))


class AfterAction(QuestStep):
    hero: int

    def resolve(self, state: State, play: Play) -> None:
        raider = state.lair.raider(self.hero)
        assert raider is not None
        if raider.actions:
            play.then(Activation(hero=self.hero))
        else:
            state.lair.end_activation(raider)


class Move(Action):
    verb = "move"
    target: str

    def act(self, state: State, play: Play, raider: Raider, name: str) -> None:
        play.log(f"{name} moves to {step_onto(state.lair, raider, self.target).label}")


class PickUp(Action):
    verb = "pick_up"
    target: int

    def act(self, state: State, play: Play, raider: Raider, name: str) -> None:
        stone = state.lair.stone(self.target)
        where, stone.place = Zone(str(stone.place)).label, self.hero
        face = f": {face_of(state, stone)}" if stone.entry and play.show(stone.entry) else ""
        play.log(f"{name} picks up a stone in {where}{face}")
        if not tile_is_empty(state, play) and stone.entry is None:
            play.then(ReadStone(stone=stone.id, hero=self.hero))


class Trade(Action):
    verb = "trade"

    def act(self, state: State, play: Play, raider: Raider, name: str) -> None:
        play.log(f"{name} opens a trade")
        play.then(Trading(hero=self.hero))


class Drop(Action):
    verb = "drop"
    stone: int
    zone: Zone

    def act(self, state: State, play: Play, raider: Raider, name: str) -> None:
        stones, stone = state.lair.stones, state.lair.stone(self.stone)
        stones.remove(stone)
        stones.append(
            Stone(id=max(self.stone, *(s.id for s in stones)) + 1, place=self.zone, entry=stone.entry)
        )
        play.log(f"{name} drops a stone face down in {self.zone.label}")


class Escape(Action):
    verb = "escape"

    def act(self, state: State, play: Play, raider: Raider, name: str) -> None:
        play.log(f"{name} escapes from the Lair by the {rune_name(state, raider.place)} rune")
        raider.leave(Fate.ESCAPED)


class EndActivation(Action):
    verb = "end_activation"

    def act(self, state: State, play: Play, raider: Raider, name: str) -> None:
        raider.actions = 0
        play.log(f"{name} ends the turn")


class PlaceHero(HeroCommand):
    verb = "place_hero"
    kind = Kind.CORRECT
    to: str

    def apply(self, state: State, play: Play) -> None:
        raider = state.lair.raider(self.hero)
        assert raider is not None
        play.log(
            f"The host puts {state.hero(self.hero).name} in {step_onto(state.lair, raider, self.to).label}"
        )


def corrections(state: State) -> Iterator[Offer]:
    to = [one("to", "To", footholds(state.lair, list(Zone)))]
    for raider in state.lair.on_tile:
        label = f"Put {state.hero(raider.hero).name} elsewhere in the Lair"
        yield Offer(PlaceHero, label, to, str(raider.hero), {"hero": raider.hero})
    for stone in state.lair.stones:
        if stone.entered and isinstance(stone.place, int) and not state.lair.over:
            label = f"The stone of {state.hero(stone.place).name} that says {face_of(state, stone)}"
            yield Offer(CorrectStone, label, [any_face(state)], str(stone.id), {"stone": stone.id})
