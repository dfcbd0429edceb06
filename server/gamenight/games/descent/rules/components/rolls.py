"""A roll of the game's dice. The roller enters the real faces, or has the app roll."""

from collections.abc import Sequence
from typing import ClassVar

from gamenight.engine import DiceRolled, Highlight, Names, Play, Prompt, Roll, Throw
from gamenight.games.descent.pack import faces
from gamenight.games.descent.rules.components.answers import Answer
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.state import DescentStep, State


class DiceRoll(Roll[State], DescentStep):
    topic: ClassVar[str] = "roll"
    roller: str

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        """Empty if there is nothing to roll for any more."""
        raise NotImplementedError

    def task(self, state: State) -> str:
        raise NotImplementedError

    def log_line(self, state: State, roller: str, result: str) -> str:
        """Given the roller's name, and what the dice show in words."""
        raise NotImplementedError

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        raise NotImplementedError

    def highlight(self, state: State, roller: str, shown: list[str]) -> Highlight | None:
        """For a roll that is a big moment."""
        return None

    def seat(self, state: State, roller: Hero | Monster) -> int:
        return state.seat_of(roller)

    def throw(self, state: State) -> Throw:
        if (roller := state.find(self.roller)) is None:
            return Throw(state.overlord.seat, "", (), real=False)
        dice = [state.pack.dice[colour].die for colour in self.colours(state, roller)]
        seat = self.seat(state, roller)
        task = state.task_for(roller, self.task(state)) if dice else ""
        return Throw(seat, f"dice/{seat}", dice, real=True, task=task, topic=self.topic)

    def prompt(self, state: State, names: Names) -> Prompt | None:
        """The `data` of its offers is the colour of each die."""
        if prompt := super().prompt(state, names):
            colours = tuple(self.colours(state, state.figure(self.roller)))
            prompt.offers = [
                Answer(offer.action, offer.label, offer.fields, self.roller, offer.given, data=colours)
                for offer in prompt.offers
            ]
        return prompt

    def announce(self, shown: list[str], state: State, play: Play) -> None:
        roller = state.figure(self.roller)
        colours, symbols = tuple(self.colours(state, roller)), tuple(map(faces.symbols, shown))
        for colour, face in zip(colours, shown, strict=True):
            worths = [faces.worth(each) for each in state.pack.dice[colour].die.faces]
            play.weigh_luck(self.seat(state, roller), worths, faces.worth(face))
        play.log(
            self.log_line(state, state.name(roller), faces.in_words(faces.total(shown))),
            event=DiceRolled(faces=tuple(shown), colours=colours, symbols=symbols),
            highlight=self.highlight(state, state.name(roller), shown),
        )

    def landed(self, shown: list[str], state: State, play: Play) -> None:
        if shown and (roller := state.find(self.roller)):
            self.rolled(shown, state, play, roller)
