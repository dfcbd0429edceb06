"""Dice as faces: the dialog for attacks, and the buttons that enter claws."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import OfferReport, Offers, _
from gamenight.games.massive_darkness.pack.entries import Dice
from gamenight.games.massive_darkness.views.dice import DiceView, Face, TrayView, colour_name
from gamenight.games.massive_darkness.views.regions.pieces import Badge

_MOST_CLAW_BUTTONS = 18
_DRAGON_ATTACKS = (_("Earthquake"), _("Fire Breath"), _("Leap"))
"""By the number of claws."""


@dataclass(frozen=True)
class DiceTray:
    """The latest roll."""

    roll: TrayView | None
    player: str | None
    """None where the host rolled."""
    clear: OfferReport | None

    @property
    def rolled_by(self) -> str:
        return _("by the host") if self.player is None else _("by {player}", player=self.player)


class DieRow(NamedTuple):
    die: Dice
    colour_name: str
    faces: tuple[Face, ...]
    enter_face: OfferReport | None
    badge: Badge


@dataclass(frozen=True)
class DicePool:
    """The dice to choose from: how many the app is to roll, or which faces the real ones show."""

    dice: DiceView
    offers: Offers
    correctable: bool

    @property
    def roll(self) -> OfferReport | None:
        return self.offers.get("roll_dice")

    @property
    def rows(self) -> list[DieRow]:
        return [
            DieRow(
                die,
                colour_name(die.id),
                faces,
                self.offers.get("enter_face", die.id),
                Badge.of("dice", die, self.correctable),
            )
            for die, faces in self.dice
        ]


@dataclass(frozen=True)
class DiceDialog:
    tray: DiceTray
    pool: DicePool


class ClawButton(NamedTuple):
    claws: int
    result: str = ""


@dataclass(frozen=True)
class ClawEntry:
    """A hero's roll, of which only the claws count."""

    layout: ClassVar[str] = "claws"
    enter: OfferReport
    roll: OfferReport | None
    hero_name: str | None = None
    """Where the screen has several heroes."""

    @property
    def most(self) -> int:
        return self.enter.fields[0].max

    @property
    def buttons(self) -> list[ClawButton]:
        """There are none where too many would be needed. The number is then typed."""
        counts = range(self.most + 1)
        return [ClawButton(claws) for claws in counts] if len(counts) <= _MOST_CLAW_BUTTONS else []

    @property
    def roll_label(self) -> str:
        return _("Roll for {hero}", hero=self.hero_name) if self.hero_name else _("Roll for me")


class DragonClawEntry(ClawEntry):
    @property
    def buttons(self) -> list[ClawButton]:
        return [
            ClawButton(claws, attack) for claws, attack in enumerate(_DRAGON_ATTACKS) if claws <= self.most
        ]

    @property
    def roll_label(self) -> str:
        return _("Roll for us")
