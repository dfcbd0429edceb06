"""In the Desert Lair, each of six traps gives 1 Poison once, and an Oasis sheds all of a hero's."""

from collections.abc import Iterator

from gamenight.engine import Kind, Offer, Play, Reason, _
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change
from gamenight.games.massive_darkness.state import HeroCommand, State, scorpion_king_progress


class Trap(HeroCommand):
    verb = "step_on_trap"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        scorpion_king_progress(state).traps -= 1
        change(state, play, state.hero(self.hero), Counter.POISON, 1, _("a trap, which is now empty"))


class Oasis(HeroCommand):
    verb = "enter_oasis"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        change(state, play, hero, Counter.POISON, -hero.poison, _("an Oasis"))


def offers(state: State, seat: int) -> Iterator[Offer]:
    empty = (
        None if scorpion_king_progress(state).traps else Reason("traps_empty", _("All six traps are empty."))
    )
    for hero in state.heroes_of(seat):
        about, given = str(hero.id), {"hero": hero.id}
        yield Offer(Trap, _("Trap for {hero}", hero=hero.name), (), about, given, blocked=empty)
        yield Offer(Oasis, _("Oasis for {hero}", hero=hero.name), (), about, given)
