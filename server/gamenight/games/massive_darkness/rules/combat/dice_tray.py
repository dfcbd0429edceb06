"""The game's dice: rolls that count claws, and a tray for attacks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import (
    AnyStep,
    Choice,
    Command,
    DiceRolled,
    Kind,
    Malformed,
    Names,
    Offer,
    Play,
    Prompt,
    RollForMe,
    counted,
    number,
    one,
)
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Dice
from gamenight.games.massive_darkness.pack.faces import describe, symbols_on
from gamenight.games.massive_darkness.state import QuestStep, State, Tray

MOST_OF_A_COLOUR = 9
MOST_IN_THE_TRAY = 30


def _shown(faces: Sequence[tuple[str, str]]) -> DiceRolled:
    return DiceRolled(
        faces=tuple(face for _, face in faces),
        colours=tuple(colour for colour, _ in faces),
        symbols=tuple(symbols_on(face) for _, face in faces),
    )


class Handful(NamedTuple):
    seats: tuple[int, ...]
    roller: str
    task: str
    about: str
    """The id of the hero who rolls, if one does."""
    dice: int
    stream: str


class ClawRoll(QuestStep):
    """Dice of which only the claws matter. The roller enters them, or has the app roll."""

    def die(self, state: State) -> Dice:
        return state.pack.dice["dragon"]

    def handful(self, state: State) -> Handful | None:
        """None if there is no longer anything to roll for."""
        raise NotImplementedError

    def landed(self, claws: int, state: State, play: Play) -> None:
        raise NotImplementedError

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if (handful := self.handful(state)) is None:
            return None
        most = handful.dice * max(symbols_on(f).count("claw") for f in self.die(state).die.faces)
        offers = [
            Offer(
                EnterClaws,
                "Enter the claws",
                [number("claws", "Claws", 0, most)],
                handful.about,
                {"roll": self},
            ),
            Offer(RollForMe, "Roll for me", (), handful.about, {"roll": self}),
        ]
        return Prompt(handful.seats, handful.task, offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        if handful := self.handful(state):
            die = self.die(state).die
            faces = [("dragon", play.roll(handful.stream, die.faces)) for _ in range(handful.dice)]
            claws = sum(symbols_on(face).count("claw") for _, face in faces)
            self.report(claws, state, play, _shown(faces[:MOST_IN_THE_TRAY]))

    def report(self, claws: int, state: State, play: Play, event: DiceRolled | None = None) -> None:
        handful = self.handful(state)
        assert handful is not None
        dice = counted(handful.dice, "die", "dice")
        caveat = self.die(state).caveat if event else ""
        play.log(f"{handful.roller} rolls {counted(claws, 'claw')} on {dice}{caveat}", event=event)
        if hero := next((hero for hero in state.heroes if str(hero.id) == handful.about), None):
            worths = [-symbols_on(face).count("claw") for face in self.die(state).die.faces]
            play.weigh_luck(hero.seat, worths, -claws, handful.dice)
        self.landed(claws, state, play)


class EnterClaws(Command[State]):
    verb = "enter_claws"
    roll: AnyStep
    claws: int

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.roll, ClawRoll)
        self.roll.report(self.claws, state, play)


def total(tray: Tray) -> str:
    return describe(tuple(symbol for _, face in tray.faces for symbol in symbols_on(face)))


def _helpful(face: str) -> int:
    return sum(-1 if symbol in ("claw", "scratch") else 1 for symbol in symbols_on(face))


def _new_tray(state: State, seat: int, faces: list[tuple[str, str]], *, entered: bool) -> Tray:
    state.trays_ever += 1
    state.tray = Tray(id=state.trays_ever, seat=seat, faces=faces, entered=entered)
    return state.tray


class RollDice(Command[State], extra="allow"):
    verb = "roll_dice"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        faces = [
            (colour, play.roll(f"tray/{play.seat}/{colour}", state.pack.dice[colour].die.faces))
            for colour, count in (self.model_extra or {}).items()
            for _ in range(count)
        ]
        if not faces:
            raise Malformed("bad_value", "Choose at least one die.")
        tray = _new_tray(state, play.seat, faces, entered=False)
        for colour, face in faces if play.seat else ():
            worths = [_helpful(each) for each in state.pack.dice[colour].die.faces]
            play.weigh_luck(play.seat, worths, _helpful(face))
        play.log(f"{play.names[play.seat]} rolls {total(tray)}", event=_shown(faces))


class EnterFace(Command[State]):
    verb = "enter_face"
    kind = Kind.TRACK
    colour: str
    face: str

    def apply(self, state: State, play: Play) -> None:
        tray = state.tray
        if not (tray and tray.entered and tray.seat == play.seat and len(tray.faces) < MOST_IN_THE_TRAY):
            tray = _new_tray(state, play.seat, [], entered=True)
        tray.faces.append((self.colour, self.face))
        play.log(f"{play.names[play.seat]} adds up a roll: {total(tray)}")


class ClearTray(Command[State]):
    verb = "clear_tray"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        state.tray = None
        play.log(f"{play.names[play.seat]} clears the dice tray")


def tray_dice(pack: DarknessPack, campaign: bool) -> list[Dice]:
    return [dice for dice in pack.dice.values() if dice.id != "dragon" and (campaign or not dice.campaign)]


def offers(state: State) -> Iterator[Offer]:
    yield from _offers_of(state.pack, state.options.campaign)
    if state.tray:
        yield Offer(ClearTray, "Clear the tray", about=str(state.tray.id or ""))


@lru_cache(maxsize=64)
def _offers_of(pack: DarknessPack, campaign: bool) -> list[Offer]:
    kinds = tray_dice(pack, campaign)
    counts = [number(dice.id, dice.name, 0, MOST_OF_A_COLOUR, 0) for dice in kinds]
    offers = [Offer(RollDice, "Roll dice", counts)]
    for dice in kinds:
        face = one("face", "Face", [Choice(face, face) for face in dict.fromkeys(dice.die.faces)])
        offers.append(Offer(EnterFace, f"Enter a real {dice.name}", [face], dice.id, {"colour": dice.id}))
    return offers
