"""What a kit says of each of its parts."""

from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from gamenight.engine import FieldError, KitEntry, Name, Note, Reference, _, listed, pgettext

MOST_CARDS = 2_000
MOST_ROUNDS = 999
MOST_SECONDS = 5_999
LARGEST = 99_999
"""Of a counter or a score."""
LONGEST_WORD = 40
"""Of a category, a die's face or an answer."""

_Title = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_WORD)]
_Text = Annotated[Note, Field(title=_("Text"))]


def _require_short(field: str, typed: str, most: int) -> None:
    if len(words := listed(typed)) > most or any(len(word) > LONGEST_WORD for word in words):
        problem = _(
            "list at most {most}, with commas between them and at most {length} characters in each",
            most=most,
            length=LONGEST_WORD,
        )
        raise FieldError(field, problem)


class _Settings(KitEntry):
    """A part that a kit has once."""

    fixed = ("name",)

    name: Name = "-"


class ScorePad(_Settings):
    rounds: Annotated[
        int, Field(ge=0, le=MOST_ROUNDS, title=_("Rounds"), description=_("With 0, the host ends the game."))
    ] = 0
    teams: Annotated[int, Field(ge=0, le=6, title=_("Teams"), description=_("With 0, each plays alone."))] = 0
    categories: Annotated[
        Note, Field(title=_("Categories"), description=_("In place of rounds, with commas between them."))
    ] = ""
    lowest_wins: Annotated[bool, Field(title=_("The lowest total wins"))] = False
    is_hidden: Annotated[bool, Field(title=_("Scores are hidden until the end"))] = False

    @model_validator(mode="after")
    def _has_short_categories(self) -> Self:
        _require_short("categories", self.categories, 30)
        return self


class Owner(StrEnum):
    PLAYER = "player"
    SECRET = "secret"
    TABLE = "table"

    @property
    def label(self) -> str:
        return _OWNERS[self]


_OWNERS = {
    Owner.PLAYER: _("Each player, in the open"),
    Owner.SECRET: _("Each player, in secret"),
    Owner.TABLE: _("The whole table"),
}


class Counter(KitEntry):
    owner: Annotated[Owner, Field(title=_("Kept for"))] = Owner.PLAYER
    start: Annotated[int, Field(ge=-LARGEST, le=LARGEST, title=_("Starts at"))] = 0
    least: Annotated[int, Field(ge=-LARGEST, le=LARGEST, title=_("At least"))] = 0
    most: Annotated[int, Field(ge=-LARGEST, le=LARGEST, title=_("At most"))] = 999

    @model_validator(mode="after")
    def _starts_within_its_bounds(self) -> Self:
        if not self.least <= self.start <= self.most:
            raise FieldError(
                "start", _("it must be from {least} to {most}", least=self.least, most=self.most)
            )
        return self


class Space(KitEntry):
    worded = ("name", "reminder")

    reminder: Annotated[
        Note, Field(title=_("Reminder"), description=_("Shown while the marker is here."))
    ] = ""


class Deck(KitEntry):
    hand: Annotated[int, Field(ge=0, le=30, title=_("Cards dealt to each player"))] = 0
    row: Annotated[int, Field(ge=0, le=12, title=_("Cards in the face-up row"))] = 0


class Symbol(StrEnum):
    """Each but the first is an icon."""

    NONE = "none"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"
    SPADES = "spades"
    STAR = "star"
    CROWN = "crown"
    COINS = "coins"
    SWORD = "sword"
    SHIELD = "shield"
    APPLE = "apple"
    CHERRIES = "cherries"
    BREAD = "bread"
    CHEESE = "cheese"
    HONEY = "honey"
    FLOWER = "flower"
    FISH = "fish"

    @property
    def label(self) -> str:
        return _SYMBOLS[self]


_SYMBOLS = {
    Symbol.NONE: pgettext("symbol", "None"),
    Symbol.HEARTS: pgettext("symbol", "Hearts"),
    Symbol.DIAMONDS: pgettext("symbol", "Diamonds"),
    Symbol.CLUBS: pgettext("symbol", "Clubs"),
    Symbol.SPADES: pgettext("symbol", "Spades"),
    Symbol.STAR: pgettext("symbol", "Star"),
    Symbol.CROWN: pgettext("symbol", "Crown"),
    Symbol.COINS: pgettext("symbol", "Coins"),
    Symbol.SWORD: pgettext("symbol", "Sword"),
    Symbol.SHIELD: pgettext("symbol", "Shield"),
    Symbol.APPLE: pgettext("symbol", "Apple"),
    Symbol.CHERRIES: pgettext("symbol", "Cherries"),
    Symbol.BREAD: pgettext("symbol", "Bread"),
    Symbol.CHEESE: pgettext("symbol", "Cheese"),
    Symbol.HONEY: pgettext("symbol", "Honey"),
    Symbol.FLOWER: pgettext("symbol", "Flower"),
    Symbol.FISH: pgettext("symbol", "Fish"),
}


class Colour(StrEnum):
    BLACK = "black"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"

    @property
    def label(self) -> str:
        return _COLOURS[self]


_COLOURS = {
    Colour.BLACK: pgettext("card colour", "Black"),
    Colour.RED: pgettext("card colour", "Red"),
    Colour.YELLOW: pgettext("card colour", "Yellow"),
    Colour.GREEN: pgettext("card colour", "Green"),
    Colour.BLUE: pgettext("card colour", "Blue"),
    Colour.PURPLE: pgettext("card colour", "Purple"),
}


class Card(KitEntry):
    worded = ("name", "text")
    references = MappingProxyType({"deck": Reference("decks")})
    has_picture = True
    other_titles = MappingProxyType(
        {"card": "name", "title": "name", "description": "text", "effect": "text", "color": "colour"}
        | dict.fromkeys(("count", "quantity", "qty"), "copies")
    )

    copies: Annotated[int, Field(ge=1, le=MOST_CARDS, title=_("Copies"))] = 1
    deck: Annotated[_Title, Field(title=_("Deck"))] = ""
    text: _Text = ""
    corner: Annotated[
        str,
        StringConstraints(strip_whitespace=True, max_length=3),
        Field(title=_("Corner"), description=_("A number or a letter, drawn large.")),
    ] = ""
    symbol: Annotated[Symbol, Field(title=_("Symbol"))] = Symbol.NONE
    colour: Annotated[Colour, Field(title=_("Colour"))] = Colour.BLACK


class SecretRole(KitEntry):
    worded = ("name", "text", "side", "learns")
    references = MappingProxyType({"learns": Reference("roles", is_list=True)})
    has_picture = True

    side: Annotated[_Title, Field(title=_("Side"), description=_("Roles of one side win together."))] = ""
    players: Annotated[
        _Title,
        Field(
            title=_("Dealt from this many players"),
            description=_("“2, 7” is one from 2 players, and a second from 7. Empty is everybody else."),
        ),
    ] = ""
    text: _Text = ""
    learns: Annotated[Note, Field(title=_("Learns who is"))] = ""
    know_each_other: Annotated[bool, Field(title=_("Players with this role know each other"))] = False
    learns_roles: Annotated[bool, Field(title=_("Also learns which of those roles each one has"))] = False

    @property
    def thresholds(self) -> list[int]:
        return [int(count) for count in listed(self.players)]

    @model_validator(mode="after")
    def _is_dealt_by_player_count(self) -> Self:
        if not all(count.isdecimal() and 1 <= int(count) <= 12 for count in listed(self.players)):
            raise FieldError("players", _("list numbers from 1 to 12, with commas between them"))
        if len(listed(self.name)) != 1:
            raise FieldError("name", _("a role's name cannot hold a comma or a semicolon"))
        return self


class Asks(StrEnum):
    PLAYER = "player"
    YES_OR_NO = "yes-or-no"
    LIST = "list"
    BID = "bid"
    CARD = "card"

    @property
    def label(self) -> str:
        return _ASKS[self]


_ASKS = {
    Asks.PLAYER: _("A vote for a player"),
    Asks.YES_OR_NO: _("Yes or no"),
    Asks.LIST: _("One of your own answers"),
    Asks.BID: _("A bid"),
    Asks.CARD: _("A card from the hand"),
}


class SecretChoice(KitEntry):
    asks: Annotated[Asks, Field(title=_("Everyone chooses"))] = Asks.PLAYER
    highest_bid: Annotated[int, Field(ge=1, le=LARGEST, title=_("Highest bid"))] = 99
    answers: Annotated[
        Note, Field(title=_("Your own answers"), description=_("With commas between them."))
    ] = ""
    is_anonymous: Annotated[bool, Field(title=_("Nobody learns who chose what"))] = False

    @model_validator(mode="after")
    def _has_its_answers(self) -> Self:
        _require_short("answers", self.answers, 20)
        if self.asks is Asks.LIST and not listed(self.answers):
            raise FieldError("answers", _("list the answers to choose from"))
        return self


class Method(StrEnum):
    PASS = "pass"
    POOL = "pool"

    @property
    def label(self) -> str:
        return _("Pick and pass") if self is Method.PASS else _("In turns, from a face-up pool")


class Draft(_Settings):
    references = MappingProxyType({"deck": Reference("decks")})

    method: Annotated[Method, Field(title=_("Method"))] = Method.PASS
    deck: Annotated[_Title, Field(title=_("Deck"))] = ""
    cards: Annotated[int, Field(ge=1, le=30, title=_("Cards for each player in a round"))] = 5
    rounds: Annotated[int, Field(ge=1, le=12, title=_("Rounds"))] = 1
    is_open: Annotated[bool, Field(title=_("Picks are laid face up, and not taken into the hand"))] = False


class Die(KitEntry):
    sides: Annotated[int, Field(ge=2, le=100, title=_("Sides"))] = 6
    count: Annotated[int, Field(ge=1, le=12, title=_("Rolled at once"))] = 1
    faces: Annotated[
        Note,
        Field(title=_("Faces of your own"), description=_("In place of numbers, with commas between them.")),
    ] = ""

    @property
    def all_faces(self) -> list[str]:
        return listed(self.faces) or [str(number) for number in range(1, self.sides + 1)]

    @model_validator(mode="after")
    def _has_short_faces(self) -> Self:
        _require_short("faces", self.faces, 100)
        return self


class Turns(_Settings):
    seconds: Annotated[
        int,
        Field(ge=0, le=MOST_SECONDS, title=_("Timer, in seconds"), description=_("With 0 there is none.")),
    ] = 0
    in_order: Annotated[bool, Field(title=_("Players take turns"))] = True
    random_first: Annotated[bool, Field(title=_("The first player is drawn at random"))] = True
