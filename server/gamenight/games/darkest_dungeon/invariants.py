"""What is true of every campaign, after every command."""

from collections.abc import Sequence

from gamenight.engine import _, require
from gamenight.games.darkest_dungeon.pack.keys import is_named, kind_of
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS
from gamenight.games.darkest_dungeon.rules.combat import ranks, stats
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.preparation.abilities import ABILITIES
from gamenight.games.darkest_dungeon.rules.preparation.equipment import MOST_GEAR
from gamenight.games.darkest_dungeon.state import HEART_ATTACK, Phase, State


def check(state: State, seats: Sequence[int]) -> None:
    require(state.seats == list(seats), _("other seats than the table's"))
    require(
        sorted([*state.playing, *state.sitting_out]) == sorted(seats),
        _("a stranger sitting out, or a seat twice"),
    )
    require(state.playing, _("everyone sitting out"))
    heroes = [*state.party, *state.fallen]
    cards = [*(hero.card for hero in heroes), *state.buried]
    require(len(set(cards)) == len(cards), _("a character twice, or back from the grave"))
    require(len(heroes) <= RANKS, _("more than four characters"))
    require(len(ranks.by_rank(state, state.foes)) <= RANKS, _("monsters in more than four ranks"))
    ids = [unit.id for unit in (*heroes, *state.foes)]
    require(len(set(ids)) == len(ids), _("two units with one id"))
    for unit in state.units:
        require(unit.hp <= stats.max_hp(state, unit), _("more HP than the maximum"))
    for hero in heroes:
        require(hero.seat in seats, _("a character with no seat"))
        require(hero.seat in state.playing, _("a character whose player sits out"))
        require(hero.kept_for in (None, *state.sitting_out), _("a character kept for a player who is here"))
        require(
            len(set(hero.abilities)) == len(hero.abilities) == ABILITIES, _("not four different abilities")
        )
        require(
            len(set(hero.gear)) == len(hero.gear) <= MOST_GEAR, _("too much equipment, or the same twice")
        )
    require(all(hero.stress < HEART_ATTACK for hero in state.party), _("alive at 20 Stress"))
    require(state.fight or not state.foes, _("monsters outside a fight"))
    if state.phase is Phase.CAMP:
        require(state.party and not (state.deck or state.fight), _("a camp with no party, or in a dungeon"))
    elif state.options.deck == "app":
        whole = state.seen + state.deck
        require(len(whole) == deck.RECIPES[state.level].drawn, _("a dungeon deck of the wrong size"))
        require(sum(kind_of(card) == "bosses" for card in whole) == 1, _("not exactly one boss in the deck"))
        for card in state.deck:
            require(not is_named(card) or state.pack.entry(card), _("an unknown card"))
