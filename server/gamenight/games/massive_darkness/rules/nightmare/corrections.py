"""What the host can put right in the Lair."""

from collections.abc import Iterator

from gamenight.engine import Kind, Offer, Play, _, one, pgettext
from gamenight.games.massive_darkness.rules.nightmare.lair_actions import footholds, step_onto
from gamenight.games.massive_darkness.rules.nightmare.setup import EDGE, PlaceDragon
from gamenight.games.massive_darkness.rules.nightmare.stones import EnterStone, any_face, face_of
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.state import HeroCommand, State


class TurnDragon(PlaceDragon):
    verb = "turn_dragon"
    kind = Kind.CORRECT


class PlaceHero(HeroCommand):
    verb = "place_hero"
    kind = Kind.CORRECT
    to: str

    def apply(self, state: State, play: Play) -> None:
        in_lair = state.lair.hero(self.hero)
        assert in_lair is not None
        zone = step_onto(state.lair, in_lair, self.to)
        play.log(_("The host puts {hero} in {zone}", hero=state.hero(self.hero).name, zone=zone.label))


class CorrectStone(EnterStone):
    verb = "correct_stone"
    kind = Kind.CORRECT


def dragon_corrections(state: State) -> Iterator[Offer]:
    if state.lair.dragon and state.lair.on_tile:
        yield Offer(TurnDragon, _("Put the Dragon at another edge"), [EDGE])


def hero_corrections(state: State) -> Iterator[Offer]:
    """Where the heroes stand, and which real stones they carry."""
    lair = state.lair
    to = one("to", pgettext("a place", "To"), footholds(lair, list(Zone)))
    for in_lair in lair.on_tile:
        label = _("Put {hero} elsewhere in the Lair", hero=state.hero(in_lair.hero).name)
        yield Offer(PlaceHero, label, [to], str(in_lair.hero), {"hero": in_lair.hero})
    for stone in lair.stones:
        if stone.entered and isinstance(stone.place, int) and not lair.over:
            label = _(
                "The stone of {hero} that says {face}",
                hero=state.hero(stone.place).name,
                face=face_of(state, stone),
            )
            yield Offer(CorrectStone, label, [any_face(state)], str(stone.id), {"stone": stone.id})
