"""Rolls in which only the claws count. The roller enters them, or has the app roll."""

from typing import NamedTuple, Self

from gamenight.engine import (
    AnyStep,
    Command,
    DiceRolled,
    Highlight,
    Names,
    Offer,
    Play,
    Prompt,
    RollForMe,
    _,
    ngettext,
    number,
)
from gamenight.games.massive_darkness.pack.entries import Dice
from gamenight.games.massive_darkness.pack.faces import claws_on
from gamenight.games.massive_darkness.rules.combat.attack import RolledFace
from gamenight.games.massive_darkness.rules.combat.dice_tray import MOST_IN_THE_TRAY, dice_rolled
from gamenight.games.massive_darkness.state import Hero, QuestStep, State


class Handful(NamedTuple):
    """The dice to roll, and who rolls them."""

    seats: tuple[int, ...]
    roller: str
    task: str
    about: str
    dice: int
    stream: str
    hero: int | None = None
    """None if no hero rolls."""
    topic: str = ""

    @classmethod
    def of_hero(cls, hero: Hero, dice: int, task: str, topic: str, stream: str) -> Self:
        return cls((hero.seat,), hero.name, task, str(hero.id), dice, f"{stream}/{hero.id}", hero.id, topic)


class ClawRoll(QuestStep):
    def die(self, state: State) -> Dice:
        return state.pack.dice["dragon"]

    def handful(self, state: State) -> Handful | None:
        """None if nothing is left to roll for."""
        raise NotImplementedError

    def landed(self, claws: int, state: State, play: Play) -> None:
        raise NotImplementedError

    def highlight(self, claws: int, state: State) -> Highlight | None:
        """For a roll that is a big moment."""
        return None

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if (handful := self.handful(state)) is None:
            return None
        claws = number("claws", _("Claws"), 0, handful.dice * max(map(claws_on, self.die(state).die.faces)))
        about, given = handful.about, {"roll": self}
        offers = [
            Offer(EnterClaws, _("Enter the claws"), [claws], about, given, data=handful.hero),
            Offer(RollForMe, _("Roll for me"), (), about, given, data=handful.hero),
        ]
        return Prompt(handful.seats, handful.task, offers, face_up=True, topic=handful.topic)

    def resolve(self, state: State, play: Play) -> None:
        if handful := self.handful(state):
            faces = [play.roll(handful.stream, self.die(state).die.faces) for _die in range(handful.dice)]
            shown = dice_rolled([RolledFace("dragon", face) for face in faces[:MOST_IN_THE_TRAY]])
            self.report(sum(map(claws_on, faces)), state, play, shown)

    def report(self, claws: int, state: State, play: Play, event: DiceRolled | None = None) -> None:
        """There is an event if the app rolled."""
        handful, die = self.handful(state), self.die(state)
        assert handful is not None
        line = ngettext(
            "{roller} rolls {count} claw on {dice}",
            "{roller} rolls {count} claws on {dice}",
            claws,
            roller=handful.roller,
            dice=ngettext("{count} die", "{count} dice", handful.dice),
        )
        play.log(die.caveated(line) if event else line, event=event, highlight=self.highlight(claws, state))
        if handful.hero is not None:
            worths = [-claws_on(face) for face in die.die.faces]
            play.weigh_luck(state.hero(handful.hero).seat, worths, -claws, handful.dice)
        self.landed(claws, state, play)


class EnterClaws(Command[State]):
    verb = "enter_claws"
    roll: AnyStep
    claws: int

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.roll, ClawRoll)
        self.roll.report(self.claws, state, play)
