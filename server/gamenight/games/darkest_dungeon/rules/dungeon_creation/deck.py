"""Building the dungeon deck."""

from itertools import cycle, islice
from typing import NamedTuple

from gamenight.engine import EntryKey, Play, _
from gamenight.games.darkest_dungeon.pack.entries import LEVELS
from gamenight.games.darkest_dungeon.state import State

EMPTY = "empty"


class Recipe(NamedTuple):
    each: int
    """Empty rooms, treasures and traps."""
    monsters: int
    drawn: int

    @property
    def half(self) -> int:
        return self.drawn // 2


RECIPES = {
    1: Recipe(each=3, monsters=9, drawn=10),
    2: Recipe(each=4, monsters=12, drawn=12),
    3: Recipe(each=5, monsters=15, drawn=14),
    4: Recipe(each=6, monsters=18, drawn=18),
    5: Recipe(each=7, monsters=21, drawn=22),
}


def title(level: int) -> str:
    return _("The Darkest Dungeon") if level == LEVELS else _("Dungeon {level}", level=level)


def suitable(state: State, kind: str) -> tuple[str, ...]:
    """Only treasures and bosses go by level. A box with none of this level lends from the others."""
    cards = state.pile(kind)
    if kind == "bosses":
        bosses = state.pack.bosses
        return tuple(key for key in cards if bosses[EntryKey.parse(key).id].level == state.level) or cards
    return state.pile(kind, state.level) or cards


def build(state: State, play: Play) -> list[str]:
    """A pile with too few cards is gone through again. With real piles the deck holds only kinds."""

    def take(kind: str, count: int) -> list[str]:
        cards = [kind] if state.options.real_cards else play.shuffled(kind, suitable(state, kind))
        return list(islice(cycle(cards), count))

    recipe = RECIPES[state.level]
    pool = [EMPTY] * recipe.each + take("treasures", recipe.each) + take("traps", recipe.each)
    drawn = play.shuffled("pool", pool + take("monsters", recipe.monsters))[: recipe.drawn]
    top, bottom = drawn[: recipe.half], drawn[recipe.half :]
    return top + play.shuffled("boss-half", bottom[1:] + take("bosses", 1))


def recipe_lines(level: int) -> tuple[str, ...]:
    """The same, for a real deck."""
    recipe = RECIPES[level]
    return (
        _(
            "Shuffle {each} empty rooms, {each} treasures that suit level {level}, {each} traps "
            "and {monsters} monsters.",
            each=recipe.each,
            level=level,
            monsters=recipe.monsters,
        ),
        _(
            "Deal {cards} face down, and split them into two piles of {half}.",
            cards=recipe.drawn,
            half=recipe.half,
        ),
        _("Swap the top card of one pile for the boss, unseen, and shuffle that pile."),
        _("Put the other pile on top of it."),
    )
