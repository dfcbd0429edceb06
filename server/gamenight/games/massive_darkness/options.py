"""What the lobby decides."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Self

from pydantic import model_validator

from gamenight.engine import Choice, Options, Setting, one


class Mode(StrEnum):
    ONE_SHOT = "one-shot"
    CAMPAIGN = "campaign"
    OWN_CAMPAIGN = "own-campaign"


class QuestId(StrEnum):
    CUSTOM = "custom"
    A = "a"
    B = "b"
    C = "c"
    D = "d"
    E = "e"
    SCORPION_KING = "scorpion-king"
    HADES = "hades"
    DARK_RIDE = "dark-ride"


CAMPAIGN = (QuestId.A, QuestId.B, QuestId.C, QuestId.D, QuestId.E)
DARKBRINGER = {QuestId.SCORPION_KING: "Scorpion King", QuestId.HADES: "Hades", QuestId.DARK_RIDE: "Dark Ride"}


class Keeper(StrEnum):
    APP = "app"
    TABLE = "table"


class DarknessOptions(Options):
    mode: Mode = Mode.ONE_SHOT
    quest: QuestId = QuestId.CUSTOM
    draconic: bool = True
    skills: Keeper = Keeper.APP
    stones: Keeper = Keeper.APP
    bag: Keeper = Keeper.APP
    diagonals: bool = False
    souls_shield: bool = False

    @property
    def campaign(self) -> bool:
        return self.mode is not Mode.ONE_SHOT

    @property
    def first_quest(self) -> QuestId:
        return {Mode.CAMPAIGN: QuestId.A, Mode.OWN_CAMPAIGN: QuestId.CUSTOM}.get(self.mode, self.quest)

    @model_validator(mode="after")
    def _the_boxs_quests_are_draconic(self) -> Self:
        if not self.draconic and self.first_quest in CAMPAIGN:
            raise ValueError("quests A to E need the Draconic rules")
        return self


def settings(options: DarknessOptions) -> Iterator[Setting]:
    draconic = options.draconic
    hint = "" if draconic else " Quests A to E need the Draconic rules."
    modes = [
        Choice(Mode.ONE_SHOT, "One-shot", "A single quest."),
        Choice(Mode.CAMPAIGN, "Demon Dragon campaign", "Quests A to E, over as many evenings as it takes."),
        Choice(Mode.OWN_CAMPAIGN, "Another campaign", "Any quests, until you call it finished."),
    ]
    if not draconic:
        modes = [
            m for m in modes if options.model_copy(update={"mode": Mode(m.value)}).first_quest not in CAMPAIGN
        ]
    yield Setting(one("mode", "Game", modes), f"A campaign carries its heroes from quest to quest.{hint}")
    if options.mode is Mode.ONE_SHOT:
        quests = [Choice(QuestId.CUSTOM, "Any quest")]
        quests += [Choice(quest, f"Quest {quest.upper()}") for quest in CAMPAIGN if draconic]
        quests += [Choice(quest, name) for quest, name in DARKBRINGER.items()]
        explanation = "A to E are from the Demon Dragon box, and the three bosses from Darkbringer."
        yield Setting(one("quest", "Quest", quests), explanation)
    if options.first_quest is QuestId.DARK_RIDE:
        pools = [
            Choice("false", "Two pools", "Only Soul Shields absorb Wounds."),
            Choice("true", "One pool", "Every Soul that he holds absorbs a Wound."),
        ]
        yield Setting(
            one("souls_shield", "Charon's Souls and Shields", pools), "The rules can be read either way."
        )
    if options.first_quest not in CAMPAIGN:
        rules = [
            Choice("true", "On", "The Draconic track, skills, Cultists and the Dragon's Nightmare."),
            Choice("false", "Off", "The plain Darkness track."),
        ]
        yield Setting(one("draconic", "Draconic rules", rules), "They can be added to any quest.")
    if draconic:
        yield _keeper(
            "skills", "Draconic skills", "Stand-ins, until you correct them.", "Tap when you take one."
        )
        yield _keeper(
            "stones", "Dragon Stones", "Secret from everyone.", "Enter each face as you pick it up."
        )
    yield _keeper("bag", "Treasure bag", "It draws the tokens.", "The app says what to add and draw.")
    if draconic:
        reach = [Choice("false", "Side by side"), Choice("true", "Diagonals too")]
        explanation = "The rules do not say which of the Lair's Zones are adjacent."
        yield Setting(one("diagonals", "Adjacent in the Lair", reach), explanation)


def _keeper(name: str, label: str, by_app: str, on_table: str) -> Setting:
    keepers = [Choice(Keeper.APP, "In the app", by_app), Choice(Keeper.TABLE, "On the table", on_table)]
    return Setting(one(name, label, keepers), "")
