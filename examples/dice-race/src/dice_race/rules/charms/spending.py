"""At any time, a runner may show a charm and run on."""

from collections.abc import Iterator

from dice_race.state import Charm, Race, Runner
from gamenight.engine import Choice, Command, Kind, Offer, Play, _, one


class Spend(Command[Race]):
    verb = "spend"
    kind = Kind.TRACK
    charm: Charm

    def apply(self, state: Race, play: Play) -> None:
        runner = state.runners[play.seat]
        runner.charms.remove(self.charm)
        runner.steps += state.pack.steps_for_a_charm
        shown = play.show(self.charm)
        play.log(_("{player} spends the {charm}", player=play.names[play.seat], charm=shown.label))


def offers(runner: Runner) -> Iterator[Offer]:
    if runner.charms:
        held = [Choice(charm.value, charm.label) for charm in dict.fromkeys(runner.charms)]
        yield Offer(Spend, _("Spend a charm"), [one("charm", _("Charm"), held)])
