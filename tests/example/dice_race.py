"""A whole small game, which docs/adding-a-game.md walks through and the engine's tests play.

Each round everyone rolls at once and moves that far. A 6 also draws a secret charm, which can be spent
for 3 steps. Whoever leads at the end of a round in which somebody reached the goal wins.
"""

from dataclasses import dataclass

from pydantic import BaseModel

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Die,
    Draw,
    Fork,
    Game,
    Hit,
    Kind,
    Offer,
    Options,
    Pile,
    Prompt,
    Roll,
    Setting,
    Step,
    Throw,
    number,
    one,
    require,
)

D6 = Die("Die", tuple("123456"))
CHARMS = ["Acorn", "Bell", "Coin", "Drum"]


class RaceOptions(Options):
    goal: int = 20
    real: bool = False


class Runner(BaseModel):
    steps: int = 0
    charms: list[str] = []
    die: int = 1


class Race(BaseModel):
    options: RaceOptions
    runners: dict[int, Runner]
    charms: list[str]
    winner: int | None = None


@dataclass(frozen=True)
class RaceView:
    steps: dict[int, int]
    my_charms: list[str]
    winner: int | None


class RaceStep(Step[Race]):
    family = "dice-race"


class AwaitRound(RaceStep):
    def prompt(self, state, names):
        return Prompt((HOST,), "start the round", [Offer(NextRound, "Next round")], face_up=True)


class NextRound(Command[Race]):
    verb = "next_round"

    def apply(self, state, play):
        play.log("A new round")
        play.then(Fork.of(*(Run(seat=seat) for seat in state.runners)), EndRound())


class Run(Roll[Race], RaceStep):
    seat: int

    def throw(self, state):
        return Throw(
            self.seat, f"runner/{self.seat}/{state.runners[self.seat].die}", [D6], state.options.real
        )

    def landed(self, faces, state, play):
        state.runners[self.seat].steps += int(faces[0])
        if faces == ["6"]:
            play.then(FindCharm(seat=self.seat))


class FindCharm(Draw[Race], RaceStep):
    seat: int

    def pile(self, state):
        cards = None if state.options.real else state.charms
        return Pile(self.seat, "the charms", cards, [Choice(charm, charm) for charm in CHARMS])

    def drawn(self, card, state, play):
        state.runners[self.seat].charms.append(card)
        play.log(f"{play.names[self.seat]} finds a charm")
        play.log(f"Your charm is the {card}", to=[self.seat])


class EndRound(RaceStep):
    def resolve(self, state, play):
        leader = max(state.runners, key=lambda seat: state.runners[seat].steps)
        if state.runners[leader].steps >= state.options.goal:
            state.winner = leader
            play.log(f"{play.names[leader]} wins")
        else:
            play.then(AwaitRound())


class Spend(Command[Race]):
    verb = "spend"
    kind = Kind.TRACK
    charm: str

    def apply(self, state, play):
        runner = state.runners[play.seat]
        runner.charms.remove(self.charm)
        runner.steps += 3
        play.log(f"{play.names[play.seat]} spends the {play.show(self.charm)}")


class Stumble(Command[Race]):
    verb = "stumble"
    kind = Kind.TRACK
    steps: int

    def apply(self, state, play):
        state.runners[play.seat].steps -= self.steps
        play.log(f"{play.names[play.seat]} stumbles back {self.steps}", event=Hit(amount=self.steps))


class NewDie(Command[Race]):
    verb = "new_die"
    kind = Kind.TRACK

    def apply(self, state, play):
        state.runners[play.seat].die += 1
        play.log(f"{play.names[play.seat]} takes a luckier die")


class DiceRace(Game[Race, RaceOptions, RaceView]):
    id = "dice-race"
    title = "Dice Race"
    blurb = "Roll, run and find charms."
    min_seats, max_seats = 1, 99
    state_type, options_type = Race, RaceOptions

    def settings(self, options):
        yield Setting(number("goal", "Goal", 5, 99), "How many steps win.")
        yield Setting(
            one("real", "Dice", [Choice("false", "The app's"), Choice("true", "Real")]), "Who rolls."
        )

    def setup(self, options, players, play):
        play.then(AwaitRound())
        runners = {player.seat: Runner() for player in players}
        return Race(options=options, runners=runners, charms=play.shuffled("charms", CHARMS))

    def offers(self, state, seat, names):
        if (runner := state.runners.get(seat)) and state.winner is None:
            why_not = None if runner.steps else "You are still on the start line."
            yield Offer(
                Stumble, "Stumble", [number("steps", "Steps", 1, max(1, runner.steps))], blocked=why_not
            )
            yield Offer(NewDie, "Take another die")
            if runner.charms:
                yield Offer(
                    Spend, "Spend a charm", [one("charm", "Charm", [Choice(c, c) for c in runner.charms])]
                )

    def view(self, state, seat):
        steps = {number: runner.steps for number, runner in state.runners.items()}
        return RaceView(steps, list(state.runners[seat].charms) if seat else [], state.winner)

    def outcome(self, state):
        return state.winner and f"seat {state.winner}"

    def check(self, state, seats):
        require(sorted(state.runners) == sorted(seats), "every seat has a runner")
        require(
            all(runner.steps >= 0 for runner in state.runners.values()), "nobody is behind the start line"
        )
