"""The Special Hero Phase: each hero takes up to 2 of Move, Pick up, Trade, Drop and Escape."""

from dataclasses import replace

from gamenight.engine import (
    Choice,
    Names,
    Offer,
    Play,
    Prompt,
    Reason,
    _,
    capitalised,
    lowered,
    one,
    pgettext,
)
from gamenight.games.massive_darkness.pack.entries import Rune
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.nightmare.lair import Fate, Lair, LairHero, Stone
from gamenight.games.massive_darkness.rules.nightmare.stones import (
    ReadStone,
    carried_choices,
    face_of,
    lose_if_tile_is_empty,
    rune_name,
    stone_choices,
)
from gamenight.games.massive_darkness.rules.nightmare.trading import Trading
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, Zone
from gamenight.games.massive_darkness.state import HeroCommand, QuestStep, State


class Activation(QuestStep):
    """Everyone is asked at once. Whoever acts first finishes before anybody else begins."""

    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        lair, hero = state.lair, state.hero(self.hero)
        in_lair = lair.hero(hero.id)
        if in_lair is None or not in_lair.actions or not isinstance(in_lair.place, Zone):
            return None
        wait = None
        if lair.acting is not None and lair.acting != hero.id:
            acting = state.hero(lair.acting).name
            wait = Reason("another_hero_acts", _("{hero} is in the middle of an activation.", hero=acting))
        offers = [
            replace(offer, about=str(hero.id), given={"hero": hero.id}, blocked=offer.blocked or wait)
            for offer in (action.offer(state, hero.id, in_lair.place) for action in _ACTIONS)
        ]
        return Prompt((hero.seat,), _("act in the Lair"), offers, face_up=True, topic="lair_actions")


class LairAction(HeroCommand):
    @classmethod
    def offer(cls, state: State, hero: int, zone: Zone) -> Offer:
        """For a hero who stands in this Zone."""
        raise NotImplementedError

    def act(self, state: State, play: Play, in_lair: LairHero, name: str) -> None:
        raise NotImplementedError

    def apply(self, state: State, play: Play) -> None:
        in_lair = state.lair.hero(self.hero)
        assert in_lair is not None
        state.lair.acting = self.hero
        in_lair.actions -= 1
        self.act(state, play, in_lair, state.hero(self.hero).name)
        if state.quest.result is None:
            play.then(AfterAction(hero=self.hero))


class AfterAction(QuestStep):
    hero: int

    def resolve(self, state: State, play: Play) -> None:
        in_lair = state.lair.hero(self.hero)
        assert in_lair is not None
        if in_lair.actions:
            play.then(Activation(hero=self.hero))
        else:
            state.lair.end_activation(in_lair)


def _zone_choice(zone: Zone) -> Choice:
    return Choice(zone, capitalised(lowered(zone.label)))


def footholds(lair: Lair, zones: list[Zone]) -> list[Choice]:
    """In Magma, an empty stone. A corner needs none, and holds any number of heroes."""
    stones = lair.empty_stones_in(*(zone for zone in zones if zone not in CORNERS))
    return stone_choices(lair, stones) + [_zone_choice(zone) for zone in zones if zone in CORNERS]


def step_onto(lair: Lair, in_lair: LairHero, foothold: str) -> Zone:
    """A foothold is a stone's id, or a corner."""
    if foothold in CORNERS:
        in_lair.stone, zone = None, Zone(foothold)
    else:
        in_lair.stone, zone = int(foothold), lair.stone(int(foothold)).zone
    in_lair.place = zone
    return zone


class Move(LairAction):
    """To an adjacent Zone that is a corner or has an empty stone."""

    verb = "move"
    target: str

    @classmethod
    def offer(cls, state: State, hero: int, zone: Zone) -> Offer:
        to = footholds(state.lair, zone.adjacent(state.options.diagonals))
        why_not = None if to else Reason("nowhere_to_stand", _("There is nowhere to stand."))
        return Offer(cls, _("Move"), [one("target", pgettext("a place", "To"), to)], blocked=why_not)

    def act(self, state: State, play: Play, in_lair: LairHero, name: str) -> None:
        zone = step_onto(state.lair, in_lair, self.target)
        play.log(_("{hero} moves to {zone}", hero=name, zone=zone.label))


class PickUp(LairAction):
    """An empty stone, in the hero's Zone or an adjacent one. It is flipped for all to see."""

    verb = "pick_up"
    target: int

    @classmethod
    def offer(cls, state: State, hero: int, zone: Zone) -> Offer:
        lair = state.lair
        stones = stone_choices(lair, lair.empty_stones_in(zone, *zone.adjacent(state.options.diagonals)))
        why_not = None if stones else Reason("no_stone_in_reach", _("No empty stone is within reach."))
        question = None
        if len(lair.stones_in(*Zone)) == 1:
            question = _("That is the last stone on the tile, so the quest is lost. Take it?")
        return Offer(
            cls, _("Pick up"), [one("target", _("Stone"), stones)], blocked=why_not, confirm=question
        )

    def act(self, state: State, play: Play, in_lair: LairHero, name: str) -> None:
        stone = state.lair.stone(self.target)
        zone, stone.place = stone.zone, self.hero
        if stone.entry:
            play.show(stone.entry)
            play.log(
                _(
                    "{hero} picks up a stone in {zone}: {face}",
                    hero=name,
                    zone=zone.label,
                    face=face_of(state, stone),
                )
            )
        else:
            play.log(_("{hero} picks up a stone in {zone}", hero=name, zone=zone.label))
        lost = lose_if_tile_is_empty(state, play)
        if stone.entry is None and not lost:
            play.then(ReadStone(stone=stone.id, hero=self.hero))


class Trade(LairAction):
    """All the heroes in the Zone may exchange stones."""

    verb = "trade"

    @classmethod
    def offer(cls, state: State, hero: int, zone: Zone) -> Offer:
        here = state.lair.heroes_in(zone)
        possible = len(here) > 1 and any(state.lair.carried_by(in_lair.hero) for in_lair in here)
        why_not = (
            None if possible else Reason("nothing_to_trade", _("That takes two heroes here, and a stone."))
        )
        return Offer(cls, _("Trade"), blocked=why_not)

    def act(self, state: State, play: Play, in_lair: LairHero, name: str) -> None:
        play.log(_("{hero} opens a trade", hero=name))
        play.then(Trading(hero=self.hero))


class Drop(LairAction):
    """A stone, face down, in the hero's Zone or an adjacent Magma Zone."""

    verb = "drop"
    stone: int
    zone: Zone

    @classmethod
    def offer(cls, state: State, hero: int, zone: Zone) -> Offer:
        carried = carried_choices(state, hero)
        magma = [near for near in zone.adjacent(state.options.diagonals) if near not in CORNERS]
        fields = [
            one("stone", _("Stone"), carried, default=carried[0].value if len(carried) == 1 else None),
            one("zone", pgettext("a place", "In"), map(_zone_choice, [zone, *magma])),
        ]
        why_not = None if carried else Reason("no_stone_carried", _("You carry no stone."))
        return Offer(cls, _("Drop"), fields, blocked=why_not)

    def act(self, state: State, play: Play, in_lair: LairHero, name: str) -> None:
        stones, stone = state.lair.stones, state.lair.stone(self.stone)
        new_id = max(each.id for each in stones) + 1
        stones.remove(stone)
        stones.append(Stone(id=new_id, place=self.zone, entry=stone.entry))
        play.log(_("{hero} drops a stone face down in {zone}", hero=name, zone=self.zone.label))


class Escape(LairAction):
    """From a corner, holding a stone with that corner's rune."""

    verb = "escape"

    @classmethod
    def offer(cls, state: State, hero: int, zone: Zone) -> Offer:
        backs = [stone.face(state.pack) for stone in state.lair.carried_by(hero)]
        why_not = None
        if zone not in CORNERS:
            why_not = Reason("not_in_a_corner", _("You escape from a corner, holding a stone with its rune."))
        elif not any(back and back.rune is Rune(zone) for back in backs):
            rune = rune_name(state, zone)
            why_not = Reason("wrong_rune", _("This corner needs a stone with the {rune} rune.", rune=rune))
        return Offer(cls, _("Escape"), blocked=why_not)

    def act(self, state: State, play: Play, in_lair: LairHero, name: str) -> None:
        play.log(
            _(
                "{hero} escapes from the Lair by the {rune} rune",
                hero=name,
                rune=rune_name(state, in_lair.place),
            ),
            highlight=highlights.escape(name, in_lair.place.value),
        )
        in_lair.leave(Fate.ESCAPED)


class EndActivation(LairAction):
    verb = "end_activation"

    @classmethod
    def offer(cls, state: State, hero: int, zone: Zone) -> Offer:
        return Offer(cls, _("End turn"))

    def act(self, state: State, play: Play, in_lair: LairHero, name: str) -> None:
        in_lair.actions = 0
        play.log(_("{hero} ends the turn", hero=name))


_ACTIONS: tuple[type[LairAction], ...] = (Move, PickUp, Trade, Drop, Escape, EndActivation)
