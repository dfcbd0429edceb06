"""A hero sits out, and comes back with everything. Meanwhile no rule counts, pays, attacks or asks it."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import Kind, Offer, Play, Reason, _
from gamenight.games.massive_darkness.rules.combat.calling_off import call_off_around
from gamenight.games.massive_darkness.rules.draconic.gaining_skills import pick_skills
from gamenight.games.massive_darkness.rules.draconic.manipulation import leave_manipulation
from gamenight.games.massive_darkness.rules.heroes.party_size import changing_the_party, tell_everyone
from gamenight.games.massive_darkness.rules.nightmare.absence import leave_the_tile, return_to_the_tile
from gamenight.games.massive_darkness.state import HeroCommand, State

_LAST_HERO = Reason("last_hero", _("The last hero in the party cannot sit out."))


class SitOut(HeroCommand):
    verb = "sit_out"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        with changing_the_party(state, play):
            play.log(_("{hero} sits out", hero=hero.name))
            call_off_around(state, play, hero)
            leave_manipulation(state, play, hero)
            leave_the_tile(state, play, hero)
            state.heroes.remove(hero)
            state.sitting_out.append(hero)
        tell_everyone(state, _("{hero} sits out: lift the miniature.", hero=hero.name))


class Rejoin(HeroCommand):
    verb = "rejoin"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        with changing_the_party(state, play):
            play.log(_("{hero} comes back", hero=hero.name))
            state.sitting_out.remove(hero)
            state.heroes = sorted([*state.heroes, hero], key=lambda each: each.id)
            is_in_the_lair = return_to_the_tile(state, play, hero)
        if is_in_the_lair:
            tell_everyone(state, _("{hero} is back in the Lair.", hero=hero.name))
        else:
            tell_everyone(state, _("{hero} is back, in the Zone of any hero.", hero=hero.name))
        if hero.picks:
            pick_skills(play, [hero])


def offers(state: State, seat: int) -> Iterator[Offer]:
    why_not = _LAST_HERO if len(state.heroes) == 1 else None
    for hero in state.all_heroes_of(seat):
        yield _offer(hero.id, hero.name, state.sits_out(hero.id), why_not)


@lru_cache(maxsize=256, typed=True)
def _offer(hero: int, name: str, sits_out: bool, why_not: Reason | None) -> Offer:
    about, given = str(hero), {"hero": hero}
    if sits_out:
        return Offer(Rejoin, _("Bring {hero} back", hero=name), (), about, given)
    return Offer(SitOut, _("Sit {hero} out", hero=name), (), about, given, why_not)
