"""The quest: its setup, its objectives, the Treasure bag and its end."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import CardFace, Number, OfferReport, Offers, _
from gamenight.games.massive_darkness.state import Rarity, Result
from gamenight.games.massive_darkness.views.quest import Objective, QuestView
from gamenight.games.massive_darkness.views.regions.pieces import Badge, Chip, LabelledOffer

_MOST_ATTEMPTS_SHOWN = 8


class CampaignRecord(NamedTuple):
    attempts: tuple[tuple[str, Result], ...]
    extra_lifebringer: bool

    @classmethod
    def of(cls, quest: QuestView) -> "CampaignRecord":
        return cls(quest.attempts[-_MOST_ATTEMPTS_SHOWN:], quest.extra_lifebringer)


class StandInNumber(NamedTuple):
    number: Number
    badge: Badge


@dataclass(frozen=True)
class QuestSetup:
    layout: ClassVar[str] = "setup"
    quest: QuestView
    checklist: tuple[str, ...]
    stand_ins: tuple[Number, ...]
    offers: Offers
    can_be_ticked: bool
    for_host: bool

    @property
    def record(self) -> CampaignRecord:
        return CampaignRecord.of(self.quest)

    @property
    def checklist_id(self) -> str:
        """A morph keeps ticks, so each quest of a campaign needs a list with a new id."""
        return f"steps-{len(self.quest.attempts)}"

    @property
    def can_describe(self) -> bool:
        return self.offers.get("describe_quest") is not None

    @property
    def add_hero(self) -> list[LabelledOffer]:
        return [
            LabelledOffer(offer.label if self.for_host else _("Run another hero"), offer)
            for offer in self.offers.only("add_hero")
        ]

    @property
    def numbers(self) -> list[StandInNumber]:
        return [
            StandInNumber(number, Badge.of("numbers", number, self.for_host)._replace(says_origin=False))
            for number in self.stand_ins
        ]


class ObjectiveRow(NamedTuple):
    objective: Objective
    toggle: OfferReport | None


@dataclass(frozen=True)
class Objectives:
    quest: QuestView
    dungeon_level: int
    offers: Offers
    for_host: bool
    is_still: bool = False

    @property
    def edit_label(self) -> str | None:
        """Of the button that opens the quest's forms, where there is one."""
        if self.for_host:
            return _("Name, objectives and result")
        return _("Name, objectives") if self.offers else None

    @property
    def forms(self) -> str:
        return "describe_quest declare_result"

    @property
    def rows(self) -> list[ObjectiveRow]:
        return [ObjectiveRow(objective, self._toggle(objective)) for objective in self.quest.objectives]

    def _toggle(self, objective: Objective) -> OfferReport | None:
        return self.offers.get(
            "reopen_objective" if objective.done else "complete_objective", objective.about
        )

    @property
    def face(self) -> CardFace | None:
        card = self.quest.card
        return CardFace.of(card) if card and card.photo else None

    @property
    def badge(self) -> Badge | None:
        card = self.quest.card
        return Badge.of("quests", card, self.for_host and bool(self.offers)) if card else None


@dataclass(frozen=True)
class TreasureBag:
    tokens: tuple[tuple[Rarity, int], ...]
    stand_in: Number | None
    last_draw: str
    offers: Offers

    @property
    def chips(self) -> list[Chip]:
        return [
            Chip("bag", rarity.label, count, self.offers.get("adjust_bag", rarity.key))
            for rarity, count in self.tokens
        ]

    @property
    def draw(self) -> OfferReport | None:
        return self.offers.get("draw_treasure")


@dataclass(frozen=True)
class QuestEnding:
    layout: ClassVar[str] = "ending"
    quest: QuestView

    @property
    def title(self) -> str:
        return _("Victory") if self.quest.result is Result.WON else _("Defeat")

    @property
    def record(self) -> CampaignRecord:
        return CampaignRecord.of(self.quest)
