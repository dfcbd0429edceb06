"""Conquest and threat, the quest, what is left of a turn, and the result."""

from dataclasses import dataclass

from gamenight.engine import EntryKey, OfferReport, _
from gamenight.games.descent.views.colour_words import key_title
from gamenight.games.descent.views.table_view import QuestView, Standing, TurnView


def headline(winner: str) -> str:
    return _("The heroes win") if winner == "heroes" else _("The Overlord wins")


@dataclass(frozen=True, slots=True)
class Counters:
    standing: Standing
    threat: int | None
    """None where it is the Overlord's secret."""
    adjust_conquest: OfferReport | None
    adjust_threat: OfferReport | None


@dataclass(frozen=True, slots=True)
class QuestPanel:
    quest: QuestView
    complete: OfferReport | None = None
    can_edit: bool = False
    can_correct: bool = False

    @property
    def correction(self) -> EntryKey | None:
        """The entry that a stand-in objective comes from."""
        return EntryKey("quests", "custom") if self.can_correct else None

    @property
    def keys(self) -> list[str]:
        return [key_title(key) for key in self.quest.keys]


@dataclass(frozen=True, slots=True)
class TurnPanel:
    turn: TurnView
    with_reminders: bool


@dataclass(frozen=True, slots=True)
class Ending:
    winner: str
    why: str

    @property
    def outcome(self) -> str:
        return "won" if self.winner == "heroes" else "lost"

    @property
    def title(self) -> str:
        return headline(self.winner)
