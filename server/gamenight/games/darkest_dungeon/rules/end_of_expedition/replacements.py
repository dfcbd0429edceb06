"""Reserves replace the dead, who leave what they had to the party. The first party is made the same way."""

from itertools import cycle

from gamenight.engine import Play, _, within
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS
from gamenight.games.darkest_dungeon.rules.players import late_guests
from gamenight.games.darkest_dungeon.rules.preparation.abilities import ABILITIES
from gamenight.games.darkest_dungeon.rules.preparation.coins import FIRST_COINS
from gamenight.games.darkest_dungeon.state import Hero, State


def fill_party(state: State, play: Play) -> None:
    """The players of the dead take over the newcomers."""
    dead = state.fallen
    players = cycle([(hero.seat, hero.kept_for) for hero in dead] or [(seat, None) for seat in state.playing])
    _bury(state)
    while len(state.party) < RANKS and state.reserves:
        _take_a_reserve(state, play, *next(players))
    for hero in dead:
        _share_survivors(state, play, hero)


def _share_survivors(state: State, play: Play, dead: Hero) -> None:
    """The reserves have run out before a player's last character was replaced, so another spares one."""
    if any(hero.owner == dead.owner for hero in state.party):
        return
    if spare := late_guests.to_spare(state):
        hero = spare[0]
        hero.seat, hero.kept_for = dead.seat, dead.kept_for
        play.log(_("{player} now plays {hero}", player=play.names[hero.owner], hero=state.name(hero)))


def _bury(state: State) -> None:
    for hero in state.fallen:
        state.buried.append(hero.card)
        state.spare_gear += hero.gear
        state.hoard = within(state.hoard + hero.coins)
    state.fallen = []


def _take_a_reserve(state: State, play: Play, seat: int, kept_for: int | None) -> None:
    """One whose first four abilities have been entered, for a rank that the party lacks."""
    pack = state.pack
    taken = [pack.character(hero.card).rank for hero in state.party]
    reserves = state.reserves
    ready = [card for card in reserves if _is_ready(pack, card)] or reserves
    wanted = min({pack.character(card).rank for card in ready}, key=lambda rank: (taken.count(rank), rank))
    card = next(card for card in ready if pack.character(card).rank == wanted)

    hero = Hero(id=state.next_id(), card=card, hp=1, seat=seat, kept_for=kept_for, coins=FIRST_COINS)
    state.party.insert(len([rank for rank in taken if rank <= wanted]), hero)
    play.log(_("{hero} joins the party, played by {player}", hero=state.name(hero), player=play.names[seat]))


def _is_ready(pack: DungeonPack, card: str) -> bool:
    return all(pack.has_ability(card, slot) for slot in range(1, ABILITIES + 1))
