"""A newcomer plays a new hero, or in a full party one of another seat's two.

A new hero is set up like any other, but nobody waits for that. Once it is ready it joins the party: at the
first glyph if the quest has yet to begin, and otherwise in town.
"""

from collections.abc import Iterator

from gamenight.engine import HOST, GuestPlace, Kind, Names, Offer, Play, _
from gamenight.games.descent.rules.components.figures import Hero, Presence
from gamenight.games.descent.rules.party import size
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.rules.setup import heroes
from gamenight.games.descent.state import HeroCommand, Phase, State

NEW_HERO = "new-hero"


def places(state: State, names: Names) -> list[GuestPlace]:
    if heroes.has_room(state, names):
        return [GuestPlace(NEW_HERO, _("as a new hero"))]
    return [
        GuestPlace(hero.id, _("as {hero}, from {player}", hero=state.name(hero), player=names[hero.seat]))
        for hero in sorted(state.heroes, key=lambda hero: hero.is_in_party)
        if len(state.heroes_of(hero.seat)) > 1
    ]


def admit(state: State, play: Play, seat: int, place: str) -> None:
    state.players_counted = state.players_for_monsters
    state.players += 1
    if place != NEW_HERO:
        _hand_over(state, play, state.hero(place), seat)
    elif state.options.heroes == "chosen":
        state.guests_choosing.append(seat)
        play.log(_("{player} chooses a hero, while the others play on", player=play.names[seat]))
    else:
        free = sorted(state.pack.heroes.keys() - {hero.sheet for hero in state.heroes})
        _recruit(state, play, seat, play.draw(play.shuffled("heroes", free)))


def _hand_over(state: State, play: Play, hero: Hero, seat: int) -> None:
    for attack in state.attacks:
        if (attack.attacker, attack.seat) == (hero.id, hero.seat):
            attack.seat = seat
    hero.seat = seat
    play.log(_("{player} plays {hero}", player=play.names[seat], hero=state.name(hero)))
    size.recount(state, play)


def _recruit(state: State, play: Play, seat: int, sheet: str) -> None:
    heroes.recruit(state, play, seat, sheet, Presence.ARRIVING)
    get_ready(state, play, state.heroes[-1])


def get_ready(state: State, play: Play, hero: Hero) -> None:
    hero.presence = Presence.ARRIVING
    play.log(_("{hero} shops and gets ready, while the others play on", hero=state.name(hero)))


def join(state: State, play: Play, hero: Hero) -> None:
    """From outside the party, in town unless the hero has been put somewhere."""
    hero.presence, name = Presence.PLAYING, state.name(hero)
    if state.phase is Phase.SETUP:
        hero.in_town = False
        if state.dungeon:
            revealing.enter(state, hero)
        play.log(_("{hero} joins the party", hero=name))
    elif hero.in_town:
        play.log(_("{hero} joins the party in town, from where any active glyph leads in", hero=name))
    else:
        play.log(_("{hero} is back, on the same space as before or the nearest free one", hero=name))
    if state.phase is Phase.HEROES:
        play.log(_("{hero} takes a turn this round, after the others", hero=name))
    size.follow(state, play)


class ChooseLate(heroes.Choose):
    def apply(self, state: State, play: Play) -> None:
        state.guests_choosing.remove(play.seat)
        _recruit(state, play, play.seat, self.hero)


class Arrive(HeroCommand):
    verb = "ready"

    def apply(self, state: State, play: Play) -> None:
        join(state, play, state.hero(self.hero))


class BringIn(Arrive):
    """The host's, as for a guest whose seat has gone to a bot."""

    verb = "bring_in"
    kind = Kind.TRACK


def offers(state: State, seat: int) -> Iterator[Offer]:
    """None of them is a prompt, which would hold the others up."""
    if seat in state.guests_choosing:
        yield heroes.choosing(state, seat, ChooseLate)
    for hero in state.heroes_of(seat):
        if hero.presence is Presence.ARRIVING:
            name, given = state.name(hero), {"hero": hero.id}
            if seat == HOST:
                yield Offer(BringIn, _("Bring in: {hero}", hero=name), (), hero.id, given, data=_("Bring in"))
            else:
                yield Offer(Arrive, _("{hero} is ready", hero=name), (), hero.id, given)
