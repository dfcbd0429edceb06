"""A hero sits out, and comes back with everything.

It is no way out of a fight. A hero who has begun a turn stays for the Overlord's, and one who is back by the
next round stands where it stood. Only after longer does a hero come back in town, to catch up by glyph.
"""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import Kind, Offer, Play, Reason, _
from gamenight.games.descent.rules.components.figures import Departure, Hero, Presence
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.items import relics
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.party import late_guests, size
from gamenight.games.descent.rules.quests.quest import Goal
from gamenight.games.descent.state import HeroCommand, Phase, State, end_turn_of

_BEFORE_THE_QUEST = 0
_FURTHEST_FROM_THE_OLD_SPACE = 9


def _is_in_an_attack_or_a_move(state: State) -> bool:
    return bool(state.attack or (state.dungeon and state.dungeon.walk))


def _could_be_hit(state: State, hero: Hero) -> bool:
    """In another hero's turn: by a Blast, a Mimic, or a trap on the door or chest just opened."""
    is_beside_it = state.window is not None and hero.id in state.window.beside
    return is_beside_it or state.ambushed or _is_in_an_attack_or_a_move(state)


class SitOut(HeroCommand):
    verb = "sit_out"
    kind = Kind.TRACK
    waits = True

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        name = state.name(hero)
        if hero.presence is Presence.ARRIVING:
            hero.presence, hero.departure = Presence.OUT, Departure(round=_BEFORE_THE_QUEST)
            play.log(_("{hero} sits out, and keeps everything", hero=name))
        elif hero.acted or state.phase is Phase.OVERLORD:
            hero.presence = Presence.LEAVING
            play.log(_("{hero} will sit out once the Overlord's turn is over", hero=name))
        elif _could_be_hit(state, hero):
            hero.presence = Presence.LEAVING
            play.log(_("{hero} will sit out once the other heroes have acted", hero=name))
        else:
            _leave(state, play, hero)


def let_go(state: State, play: Play) -> None:
    """Before the Overlord's turn and after it: those who are leaving, and have had no turn this round."""
    for hero in state.heroes:
        if hero.presence is Presence.LEAVING and not hero.acted:
            _leave(state, play, hero)


def _leave(state: State, play: Play, hero: Hero) -> None:
    play.log(_("{hero} sits out, and keeps everything", hero=state.name(hero)))
    if state.dungeon and state.quest.goal is Goal.RELIC:
        _leave_the_relic(state, play, hero)
    if state.phase is Phase.SETUP:
        hero.departure = Departure(round=_BEFORE_THE_QUEST)
    else:
        hero.departure = Departure(round=state.round, in_town=hero.in_town, at=hero.at, in_pit=hero.in_pit)
    hero.presence, hero.in_town, hero.at, hero.in_pit = Presence.OUT, True, None, False
    end_turn_of(state, hero)
    for familiar in state.familiars:
        if familiar.owner == hero.id:
            familiar.at = None
    size.follow(state, play)


def _leave_the_relic(state: State, play: Play, hero: Hero) -> None:
    """The others could not win without it."""
    for held in [held for held in hero.gear if hero.at and state.pack.item(held.item).is_relic]:
        relics.put_down(state, play, hero, held.id)
    for familiar in state.familiars:
        load = state.pack.item(familiar.carries) if familiar.owner == hero.id and familiar.carries else None
        if load and load.is_relic and familiar.at:
            relics.drop(state, play, load, familiar.at, familiar.name)
            familiar.carries = None


class Rejoin(HeroCommand):
    verb = "rejoin"
    kind = Kind.TRACK
    waits = True

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        left, hero.departure = hero.departure, None
        if left is None:
            hero.presence = Presence.PLAYING
            play.log(_("{hero} stays after all", hero=state.name(hero)))
        elif left.round == _BEFORE_THE_QUEST and state.phase is not Phase.SETUP:
            late_guests.get_ready(state, play, hero)
        else:
            if state.round <= left.round + 1 and not left.in_town:
                _put_back(state, hero, left)
            late_guests.join(state, play, hero)
            familiars.follow_cards(state, play)


def _put_back(state: State, hero: Hero, left: Departure) -> None:
    """With no free space near, the hero stays in town."""
    if left.at is None:
        hero.in_town, hero.in_pit = False, left.in_pit
        return
    board = Board(state)
    other_pits = board.ground.pits - left.at.spaces if left.in_pit else board.ground.pits
    unfit = board.occupied | board.ground.blocking | other_pits
    near = board.ground.within(left.at.spaces, _FURTHEST_FROM_THE_OLD_SPACE)
    if space := next((space for space in near if space not in unfit), None):
        hero.in_town, hero.at, hero.in_pit = False, Stand(*space), space in board.ground.pits


def _why_not_leave(state: State, hero: Hero) -> Reason | None:
    if any(other.presence is Presence.PLAYING for other in state.heroes if other is not hero):
        return None
    return Reason("last_hero", _("The last hero in the party cannot sit out."))


def _why_not_return(state: State) -> Reason | None:
    if _is_in_an_attack_or_a_move(state):
        return Reason("wrong_time", _("Wait until this attack or move is over."))
    return None


def offers(state: State, seat: int) -> Iterator[Offer]:
    for hero in state.heroes_of(seat):
        why_not = _why_not_return(state) if hero.presence is Presence.OUT else _why_not_leave(state, hero)
        yield _offer(hero.id, state.name(hero), hero.presence, why_not)


@lru_cache(maxsize=256, typed=True)
def _offer(hero: str, name: str, presence: Presence, why_not: Reason | None) -> Offer:
    """Its `data` is its label without the hero's name."""
    given = {"hero": hero}
    if presence is Presence.OUT:
        return Offer(Rejoin, _("Come back: {hero}", hero=name), (), hero, given, why_not, data=_("Come back"))
    if presence is Presence.LEAVING:
        return Offer(Rejoin, _("Stay: {hero}", hero=name), (), hero, given, data=_("Stay"))
    return Offer(SitOut, _("Sit out: {hero}", hero=name), (), hero, given, why_not, data=_("Sit out"))
