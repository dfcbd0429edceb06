"""Dice, rolled in the open."""

import re
from collections.abc import Iterator

from pydantic import ValidationError

from gamenight.engine import (
    Command,
    DiceRolled,
    Kind,
    Malformed,
    Offer,
    Play,
    Reason,
    _,
    first_fault,
    joined,
    number,
    text,
)
from gamenight.games.any_game.pack.entries import Die
from gamenight.games.any_game.state import Rolled, State

_WHOLE_NUMBER = re.compile(r"[-+]?\d+")
_AS_HYPHENS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


def total_of(faces: list[str]) -> int | None:
    """For several dice that all show numbers."""
    typed = [face.translate(_AS_HYPHENS) for face in faces]
    return sum(map(int, typed)) if len(typed) > 1 and all(map(_WHOLE_NUMBER.fullmatch, typed)) else None


class RollDice(Command[State]):
    verb = "roll_dice"
    kind = Kind.TRACK

    die: str
    count: int

    def apply(self, state: State, play: Play) -> None:
        die = next(die for die in state.all_dice if die.id == self.die)
        faces = [play.roll(f"die-{die.id}", die.all_faces) for _die in range(self.count)]
        state.rolls[die.id] = Rolled(seat=play.seat, faces=faces)
        total = total_of(faces)
        terms = [face if face.isdecimal() else f"({face})" for face in faces]
        shown = joined(faces) if total is None else joined([joined(terms, " + "), total], " = ")
        line = _("{player} rolls {die}: {faces}", player=play.names[play.seat], die=die.name, faces=shown)
        play.log(line, event=DiceRolled(faces=tuple(faces)))


class AddDie(Command[State]):
    verb = "add_die"
    kind = Kind.TRACK

    name: str
    sides: int
    count: int
    faces: str

    def apply(self, state: State, play: Play) -> None:
        try:
            state.added_dice.append(
                Die.model_validate({"id": f"added{state.next_number()}", **self.model_dump()})
            )
        except ValidationError as error:
            message = _("That die cannot be added ({fault}).", fault=first_fault(error))
            raise Malformed("bad_value", message) from error
        play.log(_("{player} adds the die {die}", player=play.names[play.seat], die=self.name))


def offers(state: State) -> Iterator[Offer]:
    for die in state.all_dice:
        count = number("count", _("How many"), 1, 12, die.count)._replace(optional=True)
        yield Offer(RollDice, _("Roll {die}", die=die.name), [count], die.id, {"die": die.id})


def additions(state: State) -> Iterator[Offer]:
    fields = [
        text("name", _("Name"), default=_("Die")),
        number("sides", _("Sides"), 2, 100, 6),
        number("count", _("Rolled at once"), 1, 12, 1)._replace(optional=True),
        text("faces", _("Or faces of your own, with commas between them"), 0, 300, "")._replace(
            optional=True
        ),
    ]
    most = state.pack.most["dice"]
    full = Reason("too_many", _("A table has room for {most} dice.", most=most))
    yield Offer(AddDie, _("Add a die"), fields, blocked=full if len(state.all_dice) >= most else None)
