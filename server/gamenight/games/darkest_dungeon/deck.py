"""Building the dungeon deck."""

from itertools import cycle, islice
from typing import NamedTuple

from gamenight.engine import Play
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
    1: Recipe(3, 9, 10),
    2: Recipe(4, 12, 12),
    3: Recipe(5, 15, 14),
    4: Recipe(6, 18, 18),
    5: Recipe(7, 21, 22),
}


def suitable(state: State, kind: str) -> tuple[str, ...]:
    """Only treasures and bosses go by level. A box with none of this level lends from the others."""
    cards = state.pile(kind)
    if kind == "bosses":
        return (
            tuple(key for key in cards if state.pack.bosses[key.partition(".")[2]].level == state.level)
            or cards
        )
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
    each, monsters, drawn = RECIPES[level]
    return (
        f"Shuffle {each} empty rooms, {each} treasures that suit level {level}, {each} traps "
        f"and {monsters} monsters.",
        f"Deal {drawn} face down, and split them into two piles of {drawn // 2}.",
        "Swap the top card of one pile for the boss, unseen, and shuffle that pile.",
        "Put the other pile on top of it.",
    )
