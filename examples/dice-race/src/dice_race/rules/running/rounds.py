"""Everyone rolls at once and runs that far. Once somebody is at the goal, the round's leader wins."""

from collections.abc import Sequence

from dice_race.options import RaceOptions
from dice_race.rules.charms.finding import FindCharm
from dice_race.state import Charm, Race, RaceStep, Runner
from gamenight.engine import HOST, Command, Die, Fork, Names, Offer, Play, Player, Prompt, Roll, Throw, _

DIE = Die(_("Die"), ("1", "2", "3", "4", "5", "6"))
FINDS_A_CHARM = 6


def setup(options: RaceOptions, players: Sequence[Player], play: Play) -> Race:
    play.then(AwaitRound())
    runners = {player.seat: Runner() for player in players}
    charms = play.shuffled("charms", [charm.value for charm in Charm])
    return Race(options=options, runners=runners, charms=charms)


class AwaitRound(RaceStep):
    def prompt(self, state: Race, names: Names) -> Prompt:
        offers = [Offer(NextRound, _("Next round"))]
        return Prompt((HOST,), _("start the round"), offers, face_up=True, topic="start_round")


class NextRound(Command[Race]):
    verb = "next_round"

    def apply(self, state: Race, play: Play) -> None:
        play.log(_("A new round"))
        play.then(Fork.of(*(Run(seat=seat) for seat in state.runners)), EndRound())


class Run(Roll[Race], RaceStep):
    seat: int

    def throw(self, state: Race) -> Throw:
        stream = f"runner/{self.seat}/{state.runners[self.seat].die}"
        return Throw(self.seat, stream, [DIE], state.options.real)

    def landed(self, faces: list[str], state: Race, play: Play) -> None:
        rolled = int(faces[0])
        state.runners[self.seat].steps += rolled
        if rolled == FINDS_A_CHARM:
            play.then(FindCharm(seat=self.seat))


class EndRound(RaceStep):
    def resolve(self, state: Race, play: Play) -> None:
        """Of runners who are level, the earlier seat leads."""
        leader = max(state.runners, key=lambda seat: state.runners[seat].steps)
        if state.runners[leader].steps >= state.options.goal:
            state.winner = leader
            play.log(_("{player} wins", player=play.names[leader]))
        else:
            play.then(AwaitRound())
