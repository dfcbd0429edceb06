"""What the lobby decides."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Self

from pydantic import model_validator

from gamenight.engine import Choice, Options, RealDeck, Setting, _, joined, one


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
DARKBRINGER = {
    QuestId.SCORPION_KING: _("Scorpion King"),
    QuestId.HADES: _("Hades"),
    QuestId.DARK_RIDE: _("Dark Ride"),
}


class KeptBy(StrEnum):
    """Whether a deck or a bag is the app's, or the real one on the table."""

    APP = "app"
    TABLE = "table"


REAL_DECKS = (
    RealDeck(
        "skills",
        "skills",
        KeptBy.TABLE,
        _("Your real cards are preselected: most of the app's are invented. Set up my box enters yours."),
    ),
    RealDeck(
        "stones",
        "stones",
        KeptBy.TABLE,
        _("Your real stones are preselected: most of the app's are invented. Set up my box enters yours."),
    ),
)


class DarknessOptions(Options):
    mode: Mode = Mode.ONE_SHOT
    quest: QuestId = QuestId.CUSTOM
    draconic: bool = True
    skills: KeptBy = KeptBy.APP
    stones: KeptBy = KeptBy.APP
    bag: KeptBy = KeptBy.APP
    diagonals: bool = False
    souls_shield: bool = False
    pips: bool = False

    @property
    def campaign(self) -> bool:
        return self.mode is not Mode.ONE_SHOT

    @property
    def first_quest(self) -> QuestId:
        return {Mode.CAMPAIGN: QuestId.A, Mode.OWN_CAMPAIGN: QuestId.CUSTOM}.get(self.mode, self.quest)

    @model_validator(mode="after")
    def _the_boxs_quests_are_draconic(self) -> Self:
        if not self.draconic and self.first_quest in CAMPAIGN:
            raise ValueError(_("quests A to E need the Draconic rules"))
        return self


def settings(options: DarknessOptions) -> Iterator[Setting]:
    yield _mode(options)
    if options.mode is Mode.ONE_SHOT:
        yield _quest(options)
    if options.first_quest is QuestId.DARK_RIDE:
        pools = [
            Choice("false", _("Two pools"), _("Only Soul Shields absorb Wounds.")),
            Choice("true", _("One pool"), _("Every Soul that he holds absorbs a Wound.")),
        ]
        explanation = _("The rules can be read either way.")
        yield Setting(one("souls_shield", _("Charon's Souls and Shields"), pools), explanation)
    if options.first_quest not in CAMPAIGN:
        rules = [
            Choice("true", _("On"), _("The Draconic track, skills, Cultists and the Dragon's Nightmare.")),
            Choice("false", _("Off"), _("The plain Darkness track.")),
        ]
        yield Setting(one("draconic", _("Draconic rules"), rules), _("They can be added to any quest."))
    if options.draconic:
        yield _kept_by(
            "skills",
            _("Draconic skills"),
            _("It deals the skills in My box, and invented ones for those that are missing."),
            _("Tap the card that you take. If My box lacks it, photograph it then."),
        )
        yield _kept_by(
            "stones",
            _("Dragon Stones"),
            _("It deals the stones in My box, and invented ones for those that are missing."),
            _("Enter each face as you pick it up."),
        )
    yield _kept_by(
        "bag", _("Treasure bag"), _("It draws the tokens."), _("The app says what to add and draw.")
    )
    pips = [Choice("false", _("In your heads")), Choice("true", _("With pips"), _("An attack uses one up."))]
    yield Setting(one("pips", _("Counting a hero's 3 actions"), pips), "")
    if options.draconic:
        reach = [Choice("false", _("Side by side")), Choice("true", _("Diagonals too"))]
        explanation = _("The rules do not say which of the Lair's Zones are adjacent.")
        yield Setting(one("diagonals", _("Adjacent in the Lair"), reach), explanation)


def _mode(options: DarknessOptions) -> Setting:
    modes = [
        Choice(Mode.ONE_SHOT, _("One-shot"), _("A single quest.")),
        Choice(
            Mode.CAMPAIGN, _("Demon Dragon campaign"), _("Quests A to E, over as many evenings as it takes.")
        ),
        Choice(Mode.OWN_CAMPAIGN, _("Another campaign"), _("Any quests, until you call it finished.")),
    ]
    sentences = [_("A campaign carries its heroes from quest to quest.")]
    if not options.draconic:
        modes = [
            mode
            for mode in modes
            if options.model_copy(update={"mode": Mode(mode.value)}).first_quest not in CAMPAIGN
        ]
        sentences.append(_("Quests A to E need the Draconic rules."))
    return Setting(one("mode", _("Game"), modes), joined(sentences, " "))


def _quest(options: DarknessOptions) -> Setting:
    quests = [Choice(QuestId.CUSTOM, _("Any quest"))]
    if options.draconic:
        quests += [Choice(quest, _("Quest {letter}", letter=quest.name)) for quest in CAMPAIGN]
    quests += [Choice(quest, name) for quest, name in DARKBRINGER.items()]
    explanation = _("A to E are from the Demon Dragon box, and the three bosses from Darkbringer.")
    return Setting(one("quest", _("Quest"), quests), explanation)


def _kept_by(name: str, label: str, by_app: str, on_table: str) -> Setting:
    choices = [Choice(KeptBy.APP, _("In the app"), by_app), Choice(KeptBy.TABLE, _("On the table"), on_table)]
    return Setting(one(name, label, choices), "")
