"""The Dragon Stones: what they are called, entering a real one's face, and losing the last."""

from itertools import product

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Field,
    Names,
    Offer,
    Play,
    Prompt,
    _,
    one,
    pgettext,
    told_apart,
)
from gamenight.games.massive_darkness.pack.entries import Loot, Rune
from gamenight.games.massive_darkness.rules.nightmare.lair import Lair, Stone, StoneBack
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.state import QuestStep, Result, State

LOOT = {
    Loot.SKILL: _("a skill"),
    Loot.TWO_TREASURES: _("2 Treasures"),
    Loot.THREE_TREASURES: _("3 Treasures"),
    Loot.NONE: _("no loot"),
}
_BACKS = {f"{rune}/{loot}": StoneBack(rune, loot) for rune, loot in product(Rune, Loot)}
"""By the values with which they are entered."""


def rune_name(state: State, rune: str) -> str:
    return pgettext("rune", "No") if rune == Rune.NONE else state.pack.runes[rune].name


def _in_words(state: State, back: StoneBack) -> str:
    if back.rune is Rune.NONE:
        return _("No rune, {loot}", loot=LOOT[back.loot])
    return _("{rune} rune, {loot}", rune=rune_name(state, back.rune), loot=LOOT[back.loot])


def face_of(state: State, stone: Stone) -> str:
    """Only for a stone that is carried."""
    back = stone.face(state.pack)
    return _in_words(state, back) if back else _("face not entered")


def stone_choices(lair: Lair, stones: list[Stone]) -> list[Choice]:
    choices = []
    for stone in stones:
        place = lair.stones_in(stone.zone).index(stone) + 1
        choices.append(
            Choice(str(stone.id), _("Stone {number} in {zone}", number=place, zone=stone.zone.label))
        )
    return choices


def carried_choices(state: State, hero: int) -> list[Choice]:
    """Two stones may have the same face."""
    stones = state.lair.carried_by(hero)
    labels = told_apart([face_of(state, stone) for stone in stones])
    return [Choice(str(stone.id), label) for stone, label in zip(stones, labels, strict=True)]


def lose_if_tile_is_empty(state: State, play: Play) -> bool:
    """With no stone on the tile, whether carried or destroyed, the quest is lost. Returns whether it is."""
    if state.lair.stones_in(*Zone):
        return False
    end_quest(state, play, Result.LOST, _("No Dragon Stone is left on the tile"))
    return True


def any_face(state: State) -> Field:
    faces = [Choice(value, _in_words(state, back), data=back) for value, back in _BACKS.items()]
    return one("face", _("Face"), faces)


class ReadStone(QuestStep):
    """The host may answer too, for a bot cannot see a real stone."""

    stone: int
    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        stone = next((each for each in state.lair.carried_by(self.hero) if each.id == self.stone), None)
        if stone is None or stone.entered or state.sits_out(self.hero):
            return None
        offer = Offer(EnterStone, _("Enter the stone"), [any_face(state)], given={"stone": self.stone})
        seats = HOST, state.hero(self.hero).seat
        return Prompt(
            seats, _("flip the stone and enter its face"), [offer], face_up=True, topic="enter_stone"
        )


class EnterStone(Command[State]):
    verb = "enter_stone"
    stone: int
    face: str

    def apply(self, state: State, play: Play) -> None:
        stone = state.lair.stone(self.stone)
        stone.entered = _BACKS[self.face]
        play.log(_("The stone shows: {face}", face=face_of(state, stone)))
