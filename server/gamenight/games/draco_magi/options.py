"""The table's options: one of the five ways to build a deck, and where the match is played."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Literal

from gamenight.engine import Choice, Options, Setting, Text, _, one, pgettext
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS, SPECIALS_IN_A_DECK, deck_with


class Method(StrEnum):
    RANDOM = "random"
    OPEN = "open"
    CLOSED = "closed"
    ASYMMETRICAL = "asymmetrical"
    COMPLETE = "complete"


_TITLES = {
    Method.RANDOM: _("Random draft"),
    Method.OPEN: _("Open draft"),
    Method.CLOSED: _("Closed draft"),
    Method.ASYMMETRICAL: _("Asymmetrical draft"),
    Method.COMPLETE: _("Complete decks"),
}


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
    def specials_in_a_deck(self) -> int:
        return len(SPECIALS) if self.method is Method.COMPLETE else SPECIALS_IN_A_DECK

    @property
    def deck_size(self) -> int:
        return len(deck_with(())) + self.specials_in_a_deck

    @property
    def by_wishes(self) -> bool:
        """The house variant, which changes the Asymmetrical draft and no other."""
        return self.method is Method.ASYMMETRICAL and self.secret_picks

    @property
    def face_up(self) -> bool:
        return self.method in (Method.OPEN, Method.ASYMMETRICAL) and not self.by_wishes

    @property
    def label(self) -> Text:
        return _("Secret Asymmetrical draft (house variant)") if self.by_wishes else _TITLES[self.method]

    def drafts_like(self, other: "DracoOptions") -> bool:
        return self.method is other.method and self.by_wishes == other.by_wishes


METHODS = (
    Choice(
        "asymmetrical",
        pgettext("draft method", "Asymmetrical"),
        _("Recommended. Take turns, Green first; your pick is lost to your rival."),
    ),
    Choice(
        "open",
        pgettext("draft method", "Open"),
        _("Take turns face up, Gold first. You may both take the same dragon."),
    ),
    Choice(
        "closed", pgettext("draft method", "Closed"), _("Both choose any ten at the same time, in secret.")
    ),
    Choice("random", pgettext("draft method", "Random"), _("Each gets ten, drawn blind. Nobody knows them.")),
    Choice(
        "complete", pgettext("draft method", "Complete"), _("No draft: play with all 48 of your dragons.")
    ),
)
_SECRECY = (
    Choice("false", _("Face up"), _("As printed: everyone sees each pick.")),
    Choice(
        "true",
        _("Secret (house variant)"),
        _(
            "Both rank their wishes in secret and the app drafts from them. You see only your own ten, "
            "but a missed wish gives a clue: your rival has that dragon."
        ),
    ),
)
_MATCHES = (
    Choice("notes", _("With the real cards"), _("The app has the rulings, and records the winner.")),
    Choice(
        "battlefields",
        _("On the app's battlefields"),
        _("It keeps the dragons and gems. Battle cards stay real."),
    ),
)
_DECKS = (
    Choice("app", _("Dealt by the app"), _("Each hand is hidden on its owner's phone.")),
    Choice("table", pgettext("dragon decks", "Real"), _("You name each dragon as you place it.")),
)


def settings(options: DracoOptions) -> Iterator[Setting]:
    method = one("method", _("Draft method"), METHODS)
    yield Setting(method, _("How each of you adds Special dragons to the 24 Base ones."))
    if options.method is Method.ASYMMETRICAL:
        picks = one("secret_picks", _("Picks"), _SECRECY)
        yield Setting(picks, _("Whether the Asymmetrical draft is played in the open."))
    match = one("match", _("The match"), _MATCHES)
    if options.match == "battlefields":
        yield Setting(match, _("Its rounds follow the base game as reviews describe it."))
        yield Setting(one("decks", _("Dragon decks"), _DECKS), "")
    else:
        yield Setting(match, "")
