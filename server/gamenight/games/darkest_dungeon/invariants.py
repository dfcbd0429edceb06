"""What is true of every campaign, after every command."""

from collections.abc import Sequence

from gamenight.engine import require
from gamenight.games.darkest_dungeon.pack.keys import is_named, kind_of
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS
from gamenight.games.darkest_dungeon.rules.combat import ranks, stats
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.preparation.abilities import ABILITIES
from gamenight.games.darkest_dungeon.rules.preparation.equipment import MOST_GEAR
from gamenight.games.darkest_dungeon.state import HEART_ATTACK, Phase, State


def check(state: State, seats: Sequence[int]) -> None:
    require(state.seats == list(seats), "other seats than the table's")
    heroes = [*state.party, *state.fallen]
    cards = [*(hero.card for hero in heroes), *state.buried]
    require(len(set(cards)) == len(cards), "a character twice, or back from the grave")
    require(len(heroes) <= RANKS, "more than four characters")
    require(len(ranks.by_rank(state, state.foes)) <= RANKS, "monsters in more than four ranks")
    ids = [unit.id for unit in (*heroes, *state.foes)]
    require(len(set(ids)) == len(ids), "two units with one id")
    for unit in state.units:
        require(unit.hp <= stats.max_hp(state, unit), "more HP than the maximum")
    for hero in heroes:
        require(hero.seat in seats, "a character with no seat")
        require(len(set(hero.abilities)) == len(hero.abilities) == ABILITIES, "not four different abilities")
        require(len(set(hero.gear)) == len(hero.gear) <= MOST_GEAR, "too much equipment, or the same twice")
    require(all(hero.stress < HEART_ATTACK for hero in state.party), "alive at 20 Stress")
    require(state.fight or not state.foes, "monsters outside a fight")
    if state.phase is Phase.CAMP:
        require(state.party and not (state.deck or state.fight), "a camp with no party, or in a dungeon")
    elif state.options.deck == "app":
        whole = state.seen + state.deck
        require(len(whole) == deck.RECIPES[state.level].drawn, "a dungeon deck of the wrong size")
        require(sum(kind_of(card) == "bosses" for card in whole) == 1, "not exactly one boss in the deck")
        for card in state.deck:
            require(not is_named(card) or state.pack.entry(card), "an unknown card")
