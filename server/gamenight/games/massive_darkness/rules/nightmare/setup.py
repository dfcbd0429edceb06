"""Setting up the Lair: the stones, the heroes in the centre, and the Dragon at an edge."""

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, _, capitalised, one
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import STONES
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone, Lair, LairHero, Stone
from gamenight.games.massive_darkness.rules.nightmare.zones import EDGES, Zone
from gamenight.games.massive_darkness.state import Hero, QuestStep, State

EDGE = one("edge", _("Edge"), [Choice(edge, capitalised(edge.direction)) for edge in EDGES])


def set_up_lair(state: State, play: Play, heroes: list[Hero]) -> Lair:
    """The centre has a stone for each hero to stand on, and the other Magma Zones two each."""
    in_app = state.options.stones is KeptBy.APP
    faces = play.shuffled("stones", sorted(state.pack.stones)) if in_app else [None] * STONES
    places: list[Zone | Gone] = [*[Zone.CENTRE] * len(heroes), *EDGES, *EDGES]
    places += [Gone.LEFT_OVER] * (STONES - len(places))
    return Lair(
        stones=[Stone(id=n + 1, place=places[n], entry=faces[n]) for n in range(STONES)],
        heroes=[LairHero(hero=hero.id, place=Zone.CENTRE, stone=n) for n, hero in enumerate(heroes, 1)],
    )


class ChooseEdge(QuestStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not state.lair.on_tile:
            return None
        offer = Offer(PlaceDragon, _("Place the Dragon"), [EDGE])
        task = _("set up the Lair and choose the Dragon's edge")
        return Prompt(state.everyone, task, [offer], face_up=True, topic="lair_setup")


class PlaceDragon(Command[State]):
    verb = "place_dragon"
    edge: Zone

    def apply(self, state: State, play: Play) -> None:
        state.lair.dragon = self.edge
        play.log(_("The Dragon stands at the {direction} edge", direction=self.edge.direction))
