"""The five ways to build a deck, and the table's options."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Literal

from gamenight.engine import Choice, Options, Setting, one
from gamenight.games.draco_magi.dragons import SPECIALS, SPECIALS_IN_A_DECK, deck_with


class Method(StrEnum):
    RANDOM = "random"
    OPEN = "open"
    CLOSED = "closed"
    ASYMMETRICAL = "asymmetrical"
    COMPLETE = "complete"


class DracoOptions(Options):
    method: Method = Method.ASYMMETRICAL
    secret_picks: bool = False
    match: Literal["notes", "battlefields"] = "notes"
    decks: Literal["app", "table"] = "app"

    @property
    def deals(self) -> bool:
        return self.match == "battlefields" and self.decks == "app"

    @property
    def open_hands(self) -> bool:
        """What a hand could hold tells nothing, so the dashboard may name a dragon as it is placed."""
        return not (self.deals or self.by_wishes or self.method is Method.CLOSED)

    @property
    def deck_size(self) -> int:
        return len(deck_with(SPECIALS if self.method is Method.COMPLETE else SPECIALS[:SPECIALS_IN_A_DECK]))

    @property
    def by_wishes(self) -> bool:
        """The house variant, which changes the Asymmetrical draft and no other."""
        return self.method is Method.ASYMMETRICAL and self.secret_picks

    @property
    def face_up(self) -> bool:
        return self.method in (Method.OPEN, Method.ASYMMETRICAL) and not self.by_wishes

    @property
    def label(self) -> str:
        if self.by_wishes:
            return "Secret Asymmetrical draft (house variant)"
        return "Complete decks" if self.method is Method.COMPLETE else f"{self.method.capitalize()} draft"


METHODS = (
    Choice(
        "asymmetrical",
        "Asymmetrical",
        "Recommended. Take turns, Green first; your pick is lost to your rival.",
    ),
    Choice("open", "Open", "Take turns face up, Gold first. You may both take the same dragon."),
    Choice("closed", "Closed", "Both choose any ten at the same time, in secret."),
    Choice("random", "Random", "Each gets ten, drawn blind. Nobody knows them."),
    Choice("complete", "Complete", "No draft: play with all 48 of your dragons."),
)

_SECRECY = (
    Choice("false", "Face up", "As printed: everyone sees each pick."),
    Choice(
        "true",
        "Secret (house variant)",
        "Both rank their wishes in secret and the app drafts from them. You see only your own ten, "
        "but a missed wish gives a clue: your rival has that dragon.",
    ),
)


def settings(options: DracoOptions) -> Iterator[Setting]:
    yield Setting(
        one("method", "Draft method", METHODS), "How each of you adds Special dragons to the 24 Base ones."
    )
    if options.method is Method.ASYMMETRICAL:
        yield Setting(
            one("secret_picks", "Picks", _SECRECY), "Whether the Asymmetrical draft is played in the open."
        )
    matches = [
        Choice("notes", "With the real cards", "The app has the rulings, and records the winner."),
        Choice(
            "battlefields",
            "On the app's battlefields",
            "It keeps the dragons and gems. Battle cards stay real.",
        ),
    ]
    why = "Its rounds follow the base game as reviews describe it." * (options.match == "battlefields")
    yield Setting(one("match", "The match", matches), why)
    if options.match == "battlefields":
        decks = [
            Choice("app", "Dealt by the app", "Each hand is hidden on its owner's phone."),
            Choice("table", "Real", "You name each dragon as you place it."),
        ]
        yield Setting(one("decks", "Dragon decks", decks), "")
