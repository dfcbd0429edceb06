"""Rolls and draws as steps: the rule gets its result without knowing whether the app or the table made it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from gamenight.engine.fields import Choice, one
from gamenight.engine.log import DiceRolled
from gamenight.engine.messages import _, joined
from gamenight.engine.offers import Command, Offer, S
from gamenight.engine.play import Names, Play
from gamenight.engine.steps import AnyStep, Prompt, Step
from gamenight.engine.wording import listed


class Die(NamedTuple):
    name: str
    faces: tuple[str, ...]
    notes: tuple[str, ...] = ()
    """What each face would mean, for whoever enters it."""
    labels: tuple[str, ...] = ()
    """For faces that are words: each one's message."""

    def label_of(self, face: str) -> str:
        return self.labels[self.faces.index(face)] if self.labels else face


def six_faces(typed: str) -> list[str]:
    """A die as a pack writes it."""
    faces = listed(typed)
    if len(faces) != 6:
        raise ValueError(_("a die has six faces with commas between them, not {count}", count=len(faces)))
    return faces


class Throw(NamedTuple):
    seat: int
    stream: str
    dice: Sequence[Die]
    real: bool
    task: str = _("roll")
    helpers: tuple[int, ...] = ()
    """Other seats that may enter it."""
    topic: str = "roll"


class Pile(NamedTuple):
    seat: int
    name: str
    cards: list[str] | None
    """The state's own shuffled list when the app deals, or None when the deck lies on the table."""
    choices: Sequence[Choice] = ()
    """What a real card may turn out to be."""
    topic: str = "draw"


class Roll(Step[S]):
    def throw(self, state: S) -> Throw:
        raise NotImplementedError

    def landed(self, faces: list[str], state: S, play: Play) -> None:
        raise NotImplementedError

    def prompt(self, state: S, names: Names) -> Prompt | None:
        throw = self.throw(state)
        if not throw.real or not throw.dice:
            return None
        fields = [
            one(
                f"die{place}",
                die.name,
                [
                    Choice(face, die.label_of(face), note)
                    for face, note in dict(zip_longest(die.faces, die.notes, fillvalue="")).items()
                ],
            )
            for place, die in enumerate(throw.dice, 1)
        ]
        offers = [
            Offer(EnterRoll, _("Enter the roll"), fields, given={"roll": self}),
            Offer(RollForMe, _("Roll for me"), given={"roll": self}),
        ]
        return Prompt((throw.seat, *throw.helpers), throw.task, offers, face_up=True, topic=throw.topic)

    def resolve(self, state: S, play: Play) -> None:
        throw = self.throw(state)
        self.report([play.roll(throw.stream, die.faces) for die in throw.dice], state, play)

    def report(self, faces: list[str], state: S, play: Play) -> None:
        if faces:
            self.announce(faces, state, play)
        self.landed(faces, state, play)

    def announce(self, faces: list[str], state: S, play: Play) -> None:
        throw = self.throw(state)
        shown = joined(map(Die.label_of, throw.dice, faces))
        line = _("{player} rolls {faces}", player=play.names[throw.seat], faces=shown)
        play.log(line, event=DiceRolled(faces=tuple(faces)))


class EnterRoll(Command[Any], extra="allow"):
    verb = "enter_roll"
    roll: AnyStep

    def apply(self, state: Any, play: Play) -> None:
        assert isinstance(self.roll, Roll)
        self.roll.report(list((self.model_extra or {}).values()), state, play)


class RollForMe(Command[Any]):
    verb = "roll"
    roll: AnyStep

    def apply(self, state: Any, play: Play) -> None:
        self.roll.resolve(state, play)


class Draw(Step[S]):
    def pile(self, state: S) -> Pile:
        raise NotImplementedError

    def drawn(self, card: str, state: S, play: Play) -> None:
        raise NotImplementedError

    def prompt(self, state: S, names: Names) -> Prompt | None:
        pile = self.pile(state)
        if pile.cards is not None:
            return None
        offer = Offer(
            EnterCard, _("Enter the card"), [one("card", pile.name, pile.choices)], given={"draw": self}
        )
        return Prompt((pile.seat,), _("draw from {pile}", pile=pile.name), [offer], topic=pile.topic)

    def resolve(self, state: S, play: Play) -> None:
        if cards := self.pile(state).cards:
            self.drawn(play.draw(cards), state, play)


class EnterCard(Command[Any]):
    verb = "enter_card"
    draw: AnyStep
    card: str

    def apply(self, state: Any, play: Play) -> None:
        assert isinstance(self.draw, Draw)
        self.draw.drawn(self.card, state, play)
