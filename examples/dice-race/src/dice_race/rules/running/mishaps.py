"""At any time, a runner may stumble back, or swap an unlucky die."""

from collections.abc import Iterator

from dice_race.state import Race, Runner
from gamenight.engine import Command, Hit, Kind, Offer, Play, Reason, _, number


class Stumble(Command[Race]):
    verb = "stumble"
    kind = Kind.TRACK
    steps: int

    def apply(self, state: Race, play: Play) -> None:
        state.runners[play.seat].steps -= self.steps
        line = _("{player} stumbles back {steps}", player=play.names[play.seat], steps=self.steps)
        play.log(line, event=Hit(amount=self.steps))


class NewDie(Command[Race]):
    verb = "new_die"
    kind = Kind.TRACK

    def apply(self, state: Race, play: Play) -> None:
        state.runners[play.seat].die += 1
        play.log(_("{player} takes a luckier die", player=play.names[play.seat]))


def offers(runner: Runner) -> Iterator[Offer]:
    why_not = None if runner.steps else Reason("at_start", _("You are still on the start line."))
    steps = number("steps", _("Steps"), 1, max(1, runner.steps))
    yield Offer(Stumble, _("Stumble"), [steps], blocked=why_not)
    yield Offer(NewDie, _("Take another die"))
