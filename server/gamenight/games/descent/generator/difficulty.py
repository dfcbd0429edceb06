"""Every number that sets how hard a generated quest is.

Any of them may be a fraction: 4.5 conquest is 4 in half of the quests and 5 in the rest. None of them changes
the map that a seed gives. Strength is as `strength` works it out, where a beastman is about 1.
"""

from random import Random
from typing import NamedTuple

from gamenight.games.descent.options import Difficulty, Size
from gamenight.games.descent.rules.quests.quest import Goal


class Tuning(NamedTuple):
    conquest: float
    """At the start."""
    monsters: float
    """The strength of all the monsters but the foe."""
    foe: float
    """The foe's strength, which its extra wounds, armor and power dice make up."""
    treasures: float
    """For each hero from a chest, as are the next three."""
    coins: float
    chest_conquest: float
    curses: float


SHORT: dict[tuple[Difficulty, int], Tuning] = {
    #                    conquest  monsters  foe  treasures  coins  chest_conquest  curses
    ("easy", 2):   Tuning(14.0,     2.0,     1.5,  3.0,      300,   5.0,            0.0),
    ("normal", 2): Tuning(8.0,      3.5,     2.2,  2.0,      200,   3.0,            0.3),
    ("hard", 2):   Tuning(6.0,      5.0,     2.8,  1.5,      125,   1.5,            0.7),
    ("easy", 4):   Tuning(8.0,      9.0,     4.0,  1.0,      125,   2.0,            0.3),
    ("normal", 4): Tuning(6.0,     11.0,     4.8,  1.0,       75,   1.5,            0.7),
    ("hard", 4):   Tuning(5.5,     12.5,     5.2,  1.0,       50,   1.0,            1.0),
}  # fmt: skip
"""By difficulty and number of heroes. Three heroes are halfway between.

A spawn card brings as many monsters against two heroes as against four, so two need far more help.
`tests.benchmarks.balance` measures these.
"""

LONG = Tuning(conquest=3.0, monsters=2.0, foe=1.4, treasures=1.6, coins=1, chest_conquest=2.0, curses=1)
"""What a long quest multiplies each by. A gold chest can hold 2.8 times `coins`, and at most 999."""

MONSTERS_BY_GOAL = {Goal.FOE: 1.0, Goal.NAMED: 1.0, Goal.RELIC: 1.1, Goal.GLYPHS: 1.2, Goal.CHESTS: 1.05}
"""More where the foe may be left alive, and more again where extra glyphs pay conquest."""

PER_RUNE_DOOR = 0.3
"""How much stronger a room's monsters are for each rune door before it."""
ESCORT = 0.6
"""The foe's escort, as a share of a room's monsters."""
VAULT = 0.7
"""A vault's guards, likewise."""
LIEUTENANT = 0.55
"""Any other named monster, as a share of the foe's strength."""


def tuning_for(size: Size, difficulty: Difficulty, heroes: int, goal: Goal) -> Tuning:
    pairs = zip(SHORT[difficulty, 2], SHORT[difficulty, 4], strict=True)
    tuning = Tuning(*(two + (four - two) * (heroes - 2) / 2 for two, four in pairs))
    if size == "long":
        tuning = Tuning(*(short * times for short, times in zip(tuning, LONG, strict=True)))
    return tuning._replace(monsters=tuning.monsters * MONSTERS_BY_GOAL[goal])


def whole(number: float, luck: Random) -> int:
    """Rounded up or down, so that the mean is `number`."""
    return int(number + luck.random())
