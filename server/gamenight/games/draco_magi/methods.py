"""The five ways to build a deck, and the options that choose between them."""

from collections.abc import Iterator
from enum import StrEnum

from gamenight.engine import Choice, Options, Setting, one


class Method(StrEnum):
    RANDOM = "random"
    OPEN = "open"
    CLOSED = "closed"
    ASYMMETRICAL = "asymmetrical"
    COMPLETE = "complete"


class DracoOptions(Options):
    method: Method = Method.ASYMMETRICAL
    secret_picks: bool = False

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
    Choice("random", "Random", "Each takes ten blind from the real cards. Nobody knows them."),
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
