"""The tools of the editor's page, and their settings."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import Choice, Field, _, capitalised, ngettext, number, one, pgettext
from gamenight.games.descent import options
from gamenight.games.descent.pack.catalogue import Listing
from gamenight.games.descent.pack.items import DRAWN_GRADES
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.rules.components import colours
from gamenight.games.descent.rules.quests import named_monsters
from gamenight.games.descent.rules.quests.quest import Goal

_FIRST_MONSTER = "beastman"


class Tool(NamedTuple):
    id: str
    label: str
    hint: str
    drags: bool = False
    """It covers a rectangle, and not just one space."""
    icon: str = ""
    """Where it is not named after the tool."""


class Palette:
    tools = (
        Tool("floor", _("Floor"), _("Drag to paint a room or corridor of the chosen area."), drags=True),
        Tool("rock", _("Rock"), _("Drag to take floor away, with all that is on it."), drags=True),
        Tool("door", _("Door"), _("Click near the line between two spaces. Areas meet only through doors.")),
        Tool(
            "monster",
            _("Monster"),
            _("Click to place it. A named one that is placed again moves there."),
            icon="ogre",
        ),
        Tool("pit", _("Pit"), _("Click or drag."), drags=True),
        Tool("water", _("Water"), _("Click or drag. It stops movement, but not sight."), drags=True),
        Tool("rubble", _("Rubble"), _("Click or drag. It stops movement and sight."), drags=True),
        Tool("glyph", _("Glyph"), _("The heroes start at a glyph in the first area.")),
        Tool("chest", _("Chest"), _("Click to place one with these contents.")),
        Tool("coins", _("Coins"), _("Click to place a money marker.")),
        Tool("key", _("Key"), _("It unlocks every rune door of its colour.")),
        Tool("relic", _("Relic"), _("Click to place it. A hero picks it up from there.")),
        Tool("stairs", _("Stairs"), _("Click one end, then the other.")),
        Tool(
            "clear",
            pgettext("verb", "Clear"),
            _("Click or drag to take things away and keep the floor."),
            drags=True,
        ),
        Tool("pan", _("Pan"), _("Drag the view. The right button does so with any tool.")),
    )
    lock = one(
        "colour",
        pgettext("of a door", "Lock"),
        [
            Choice("", _("None")),
            *(
                Choice(rune, capitalised(_("{colour} rune", colour=colours.word(rune))))
                for rune in colours.KEYS
            ),
        ],
    )
    key = one("colour", _("Colour"), [Choice(rune, capitalised(colours.word(rune))) for rune in colours.KEYS])
    turned = one(
        "turned", _("A long one lies"), [Choice("", _("East to west")), Choice("true", _("North to south"))]
    )
    grade = one("grade", _("Grade"), [Choice(grade, grade.label) for grade in DRAWN_GRADES])
    loot = (
        number("coins", _("Coins each"), 0, 999, 100),
        number("treasures", _("Treasures each"), 0, 4, 1),
        number("conquest", _("Conquest"), 0, 9, 2),
        number("curses", _("Curses"), 0, 9, 0),
    )
    conquest = number("quest.conquest", _("Conquest"), 1, 99, 5)
    # A file leaves out the usual goal.
    goal = one(
        "quest.goal", _("To win"), [Choice("" if each is Goal.FOE else each, each.label) for each in Goal]
    )
    extras = named_monsters.NUMBERS
    abilities = named_monsters.ABILITIES
    recipe = (
        options.SIZE._replace(default="short"),
        options.DIFFICULTY._replace(default="normal"),
        one("heroes", _("Heroes"), [Choice(str(heroes), str(heroes)) for heroes in (2, 3, 4)], "4"),
    )
    """Of a generated quest."""


class MonsterOption(NamedTuple):
    id: str
    label: str
    is_default: bool


@dataclass(frozen=True, slots=True)
class MonsterChoices(Listing[MonsterCard]):
    @property
    def is_partial(self) -> bool:
        """The others are found by name."""
        return self.pages > 1

    @property
    def options(self) -> list[MonsterOption]:
        masters_last = sorted(self.entries, key=lambda entry: (entry[1].master, entry[0].lower()))
        return [
            MonsterOption(card.id, _with_size(name, card), card.id == _FIRST_MONSTER)
            for name, card in masters_last
        ]


@dataclass(frozen=True, slots=True)
class CardChoices(MonsterChoices):
    relics: tuple[Choice, ...] = ()

    @property
    def relic(self) -> Field:
        return one("card", pgettext("relic", "Which"), self.relics or [Choice("", _("My box has no relic"))])


def _with_size(name: str, card: MonsterCard) -> str:
    if card.spaces == 1:
        return name
    return ngettext("{monster} ({count} space)", "{monster} ({count} spaces)", card.spaces, monster=name)
