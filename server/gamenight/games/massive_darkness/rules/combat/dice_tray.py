"""The tray, in which any dice are rolled, or real ones added up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from gamenight.engine import HOST, Choice, Command, DiceRolled, Kind, Malformed, Offer, Play, _, number, one
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Dice
from gamenight.games.massive_darkness.pack.faces import describe, symbols_on
from gamenight.games.massive_darkness.pack.pools import MOST_OF_A_COLOUR
from gamenight.games.massive_darkness.rules.combat.attack import RolledFace
from gamenight.games.massive_darkness.state import State, Tray

MOST_IN_THE_TRAY = 30


def dice_rolled(faces: Sequence[RolledFace]) -> DiceRolled:
    return DiceRolled(
        faces=tuple(rolled.face for rolled in faces),
        colours=tuple(rolled.colour for rolled in faces),
        symbols=tuple(symbols_on(rolled.face) for rolled in faces),
    )


def total(tray: Tray) -> str:
    return describe(tuple(symbol for rolled in tray.faces for symbol in symbols_on(rolled.face)))


def _worth(face: str) -> int:
    """To the heroes, for the recap's dice luck."""
    return sum(-1 if symbol in ("claw", "scratch") else 1 for symbol in symbols_on(face))


def _new_tray(state: State, seat: int, faces: list[RolledFace], *, entered: bool) -> Tray:
    state.trays_ever += 1
    state.tray = Tray(id=state.trays_ever, seat=seat, faces=faces, entered=entered)
    return state.tray


class RollDice(Command[State], extra="allow"):
    verb = "roll_dice"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        faces = [
            RolledFace(colour, play.roll(f"tray/{play.seat}/{colour}", state.pack.dice[colour].die.faces))
            for colour, count in (self.model_extra or {}).items()
            for _die in range(count)
        ]
        if not faces:
            raise Malformed("bad_value", _("Choose at least one die."))
        tray = _new_tray(state, play.seat, faces, entered=False)
        if play.seat != HOST:
            for colour, face in faces:
                worths = [_worth(each) for each in state.pack.dice[colour].die.faces]
                play.weigh_luck(play.seat, worths, _worth(face))
        line = _("{player} rolls {symbols}", player=play.names[play.seat], symbols=total(tray))
        play.log(line, event=dice_rolled(faces))


class EnterFace(Command[State]):
    verb = "enter_face"
    kind = Kind.TRACK
    colour: str
    face: str

    def apply(self, state: State, play: Play) -> None:
        tray = state.tray
        if not (tray and tray.entered and tray.seat == play.seat and len(tray.faces) < MOST_IN_THE_TRAY):
            tray = _new_tray(state, play.seat, [], entered=True)
        tray.faces.append(RolledFace(self.colour, self.face))
        play.log(_("{player} adds up a roll: {symbols}", player=play.names[play.seat], symbols=total(tray)))


class ClearTray(Command[State]):
    verb = "clear_tray"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        state.tray = None
        play.log(_("{player} clears the dice tray", player=play.names[play.seat]))


def tray_dice(pack: DarknessPack, campaign: bool) -> list[Dice]:
    return [dice for dice in pack.dice.values() if dice.id != "dragon" and (campaign or not dice.campaign)]


def offers(state: State) -> Iterator[Offer]:
    yield from _offers_of(state.pack, state.options.campaign)
    if state.tray:
        yield Offer(ClearTray, _("Clear the tray"), about=str(state.tray.id or ""))


@lru_cache(maxsize=64)
def _offers_of(pack: DarknessPack, campaign: bool) -> list[Offer]:
    kinds = tray_dice(pack, campaign)
    counts = [number(dice.id, dice.name, 0, MOST_OF_A_COLOUR, 0) for dice in kinds]
    offers = [Offer(RollDice, _("Roll dice"), counts)]
    for dice in kinds:
        faces = [Choice(face, describe(symbols_on(face))) for face in dict.fromkeys(dice.die.faces)]
        label = _("Enter a real {die}", die=dice.name)
        offers.append(Offer(EnterFace, label, [one("face", _("Face"), faces)], dice.id, {"colour": dice.id}))
    return offers
