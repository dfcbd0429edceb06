"""What must hold after every command, and in every imported table."""

from collections import Counter
from collections.abc import Sequence

from gamenight.engine import require, without_full_stop
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.pack.items import Ware
from gamenight.games.descent.rules.components import hero_decks
from gamenight.games.descent.rules.components.figures import MOST_HEROES, Presence
from gamenight.games.descent.rules.items import gear
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.dungeon import Dungeon
from gamenight.games.descent.rules.map.grid import SIZES
from gamenight.games.descent.rules.map.plan import in_play
from gamenight.games.descent.rules.overlord import deck
from gamenight.games.descent.rules.overlord.holdings import UNKNOWN
from gamenight.games.descent.rules.quests import review
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.state import Phase, State


def check(state: State, seats: Sequence[int]) -> None:
    overlord, heroes = state.overlord, state.heroes
    require(overlord.seat in seats and state.players == len(seats), "the game's seats are the table's")
    require(
        len(heroes) <= MOST_HEROES and all(h.seat in seats and h.seat != overlord.seat for h in heroes),
        "heroes have seats",
    )

    _check_party(state, seats)
    cards = Counter([*overlord.deck, *overlord.hand, *overlord.discards, *overlord.powers])
    require(cards.total() == len(state.pack.deck), f"{len(state.pack.deck)} cards are accounted for")
    if deck.is_real(state):
        del cards[UNKNOWN]
    require(cards <= Counter(state.pack.deck), "no card is doubled")
    require(deck.is_real(state) or set(overlord.armed) <= set(overlord.hand), "an armed card is in the hand")

    numbers = [overlord.threat, state.conquest, *(n for h in heroes for n in (h.coins, h.fatigue, h.wounds))]
    require(min(numbers) >= 0, "threat, conquest, coins, fatigue and wounds are never negative")
    for hero in heroes:
        fault = gear.over_limit(state, hero, [item for _, item in state.equipped(hero)])
        require(fault is None, without_full_stop(fault or ""))
        packed = sum(held.fills_the_pack for held in hero.gear)
        require(packed <= gear.PACK, f"a pack holds {gear.PACK} items")
    require(hero_decks.are_whole(state), "every skill and treasure is in its deck or was drawn from it")
    carried = [state.pack.item(held.item) for hero in heroes for held in hero.gear]
    stocks = [shop.in_stock(state, ware) or 0 for ware in carried if isinstance(ware, Ware)]
    require(min(stocks, default=0) >= 0, "the shop's stock holds")
    ids = [hero.id for hero in heroes] + [monster.id for monster in state.monsters]
    require(len(set(ids)) == len(ids), "every figure has a name of its own")
    require(
        all(a.dice.count(POWER) <= MOST_POWER_DICE for a in state.attacks),
        "an attack has 5 power dice at most",
    )
    if state.dungeon:
        _check_map(state, state.dungeon)
    else:
        require(not any(f.at for f in (*heroes, *state.monsters)), "without a map no figure has a space")


def _check_party(state: State, seats: Sequence[int]) -> None:
    free_seats = set(seats) - {state.overlord.seat, *(hero.seat for hero in state.heroes)}
    require(free_seats.issuperset(state.guests_choosing), "a guest who is choosing has a seat and no hero")
    is_anyone_staying = any(hero.presence is Presence.PLAYING for hero in state.heroes)
    require(is_anyone_staying or state.phase is Phase.SETUP, "the party has a hero")
    for hero in state.heroes:
        is_idle = hero.in_town and not state.turn_of(hero)
        require(hero.is_in_party or is_idle, "a hero outside the party is off the board, and takes no turn")
        has_left = hero.departure is not None
        require(has_left == (hero.presence is Presence.OUT), "only a hero who sits out has left a place")


def _check_map(state: State, dungeon: Dungeon) -> None:
    require(review.is_sound(dungeon.plan, state.pack), "the map is a sound quest")
    areas = set(range(len(in_play(dungeon.plan).file.areas)))
    require(0 in dungeon.revealed and areas.issuperset(dungeon.revealed), "the revealed areas exist")
    require(
        all(hero.in_town == (hero.at is None) for hero in state.heroes), "a hero is in town or on a space"
    )
    stands = [figure.at for figure in (*state.heroes, *state.monsters) if figure.at]
    stands += [hero.departure.at for hero in state.heroes if hero.departure and hero.departure.at]
    stands += [familiar.at for familiar in state.familiars if familiar.at]
    require(all(id in state.pack.treasures for _at, id in dungeon.relics), "the relics are in the pack")
    stands += [step.at for step in dungeon.trail] + [
        at for at, _ in (dungeon.walk.legs if dungeon.walk else ())
    ]
    require(
        all((max(at.w, at.h), min(at.w, at.h)) in SIZES.values() for at in stands), "figures have their sizes"
    )
    floor = Board(state).ground.floor
    require(all(at.spaces <= floor for at in stands), "every figure is on revealed floor")
