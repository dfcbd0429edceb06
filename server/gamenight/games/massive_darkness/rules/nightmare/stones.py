"""The Dragon Stones: what they are called, entering a real one's face, and losing the last."""

from itertools import product

from gamenight.engine import HOST, Choice, Command, Field, Kind, Names, Offer, Play, Prompt, one, told_apart
from gamenight.games.massive_darkness.pack.entries import Loot, Rune
from gamenight.games.massive_darkness.rules.nightmare.lair import Lair, Stone
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.state import QuestStep, Result, State

LOOT = {
    Loot.SKILL: "a skill",
    Loot.TWO_TREASURES: "2 Treasures",
    Loot.THREE_TREASURES: "3 Treasures",
    Loot.NONE: "no loot",
}


def rune_name(state: State, rune: str) -> str:
    return "No" if rune == Rune.NONE else state.pack.runes[rune].name


def face_of(state: State, stone: Stone) -> str:
    """Only for a stone that is carried."""
    face = stone.face(state.pack)
    return f"{rune_name(state, face[0])} rune, {LOOT[face[1]]}" if face else "face not entered"


def stone_choices(lair: Lair, stones: list[Stone]) -> list[Choice]:
    choices = []
    for stone in stones:
        assert isinstance(stone.place, Zone)
        place = lair.stones_in(stone.place).index(stone) + 1
        choices.append(Choice(str(stone.id), f"Stone {place} in {stone.place.label}"))
    return choices


def carried_choices(state: State, hero: int) -> list[Choice]:
    """Two stones may have the same face."""
    stones = state.lair.carried_by(hero)
    labels = told_apart([face_of(state, stone) for stone in stones])
    return [Choice(str(stone.id), label) for stone, label in zip(stones, labels, strict=True)]


def tile_is_empty(state: State, play: Play) -> bool:
    """If so, the quest has just been lost."""
    if state.lair.stones_in(*Zone):
        return False
    end_quest(state, play, Result.LOST, "No Dragon Stone is left on the tile")
    return True


def any_face(state: State) -> Field:
    faces = [
        Choice(f"{r}/{loot}", f"{rune_name(state, r)} rune, {LOOT[loot]}") for r, loot in product(Rune, Loot)
    ]
    return one("face", "Face", faces)


class ReadStone(QuestStep):
    """The host may answer too, for a bot cannot see a real stone."""

    stone: int
    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if state.lair.stone(self.stone).place != self.hero:
            return None
        offer = Offer(EnterStone, "Enter the stone", [any_face(state)], given={"stone": self.stone})
        return Prompt((HOST, state.hero(self.hero).seat), "flip the stone and enter its face", [offer], True)


class EnterStone(Command[State]):
    verb = "enter_stone"
    stone: int
    face: str

    def apply(self, state: State, play: Play) -> None:
        stone, (rune, _, loot) = state.lair.stone(self.stone), self.face.partition("/")
        stone.entered = Rune(rune), Loot(loot)
        play.log(f"The stone shows: {face_of(state, stone)}")


class CorrectStone(EnterStone):
    verb = "correct_stone"
    kind = Kind.CORRECT
