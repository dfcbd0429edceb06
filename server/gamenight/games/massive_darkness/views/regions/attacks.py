"""An attack under the thumb: its dice and odds, then its result, and the dialogs that change it."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import Field, OfferReport, Offers, Subject, _, joined, percent
from gamenight.games.massive_darkness.pack.faces import SYMBOLS
from gamenight.games.massive_darkness.pack.pools import Colour, dice_in_words
from gamenight.games.massive_darkness.rules.combat.attack import Symbols
from gamenight.games.massive_darkness.rules.combat.entering_dice import MOST_HERO_ATTACKS
from gamenight.games.massive_darkness.rules.combat.outcome import AttackKind
from gamenight.games.massive_darkness.rules.combat.rolling import SYMBOL_NAMES
from gamenight.games.massive_darkness.views.attacks import AttackView, Total
from gamenight.games.massive_darkness.views.dice import Face
from gamenight.games.massive_darkness.views.regions.pieces import LabelledOffer, forms_about, legal

_KEYS_IN_A_ROW = 6
_ICONS = dict(zip(Symbols._fields, SYMBOLS, strict=True))


def dice_forms(figure: int) -> str:
    """The value of `data-form` for all the dice that can be entered for a figure."""
    attacks = [forms_about(Subject(figure, place), "set_attack") for place in range(1, MOST_HERO_ATTACKS)]
    return " ".join([forms_about(figure, "set_attack"), *attacks, forms_about(figure, "set_defence")])


class Chance(NamedTuple):
    value: str
    label: str


class TotalRow(NamedTuple):
    total: Total
    dice_are_known: bool
    is_rolled: bool

    @property
    def icon(self) -> str:
        return _ICONS[self.total.symbol]

    @property
    def label(self) -> str:
        return SYMBOL_NAMES[self.total.symbol]

    @property
    def number(self) -> str:
        """After the roll, what counts. Before it, what the players have changed."""
        return str(self.total.counted) if self.is_rolled else f"{self.total.bonus:+}"

    @property
    def keys(self) -> range:
        """Whole rows of them, for real dice."""
        usual = _KEYS_IN_A_ROW if self.total.symbol == "swords" and not self.dice_are_known else 0
        most = max(self.total.most, self.total.rolled, usual)
        return range((most // _KEYS_IN_A_ROW + 1) * _KEYS_IN_A_ROW)


class ColourRow(NamedTuple):
    colour: Colour
    dice: int


class DiceQuestion(NamedTuple):
    """Dice that are entered when they are first needed."""

    offer: OfferReport

    @property
    def name(self) -> Field | None:
        return next((field for field in self.offer.fields if field.type == "text"), None)

    @property
    def colours(self) -> list[Field]:
        return [field for field in self.offer.fields if field.choices]


@dataclass(frozen=True)
class AttackPanel:
    """Without offers it is only read."""

    attack: AttackView
    offers: Offers
    others: tuple[AttackView, ...] = ()
    """Of other heroes on this screen."""

    @property
    def to_come(self) -> int:
        return self.attack.queued + sum(1 + other.queued for other in self.others)

    @property
    def other_attacks(self) -> list[LabelledOffer]:
        """Each one's title, with the offer that puts it in this one's place."""
        offers = ((other.title, self.offers.get("take_attack_first", other.about)) for other in self.others)
        return [LabelledOffer(title, offer) for title, offer in offers if offer]

    def offer(self, verb: str) -> OfferReport | None:
        return legal(self.offers).get(verb)

    @property
    def question(self) -> DiceQuestion | None:
        offer = self.offers.get(*self.attack.asks) if self.attack.asks else None
        return DiceQuestion(offer) if offer else None

    @property
    def go_on(self) -> OfferReport | None:
        return self.offer("finish_attack") or self.offer("roll")

    @property
    def pool(self) -> str:
        return dice_in_words(self.attack.dice)

    @property
    def chances(self) -> list[Chance]:
        odds = self.attack.odds
        if odds is None:
            return []
        wounds = joined([round(float(odds.hero_wounds), 1)])
        wound = Chance(percent(odds.wound), _("to wound"))
        if self.attack.kind is not AttackKind.BY_HERO:
            return [wound, Chance(percent(odds.kill), _("to KO")), Chance(wounds, _("Wounds to expect"))]
        minion = [] if odds.kill_figure is None else [Chance(percent(odds.kill_figure), _("a minion"))]
        kill = Chance(percent(odds.kill), _("kill all") if minion else _("to kill"))
        return [wound, *minion, kill, Chance(wounds, _("Wounds back"))]

    @property
    def totals(self) -> list[TotalRow]:
        attack = self.attack
        return [TotalRow(total, attack.asks is None, attack.is_rolled) for total in attack.totals]

    @property
    def shown_totals(self) -> list[TotalRow]:
        """After the roll, what counts. Before it, only what the players have changed."""
        if self.attack.is_rolled:
            return [
                row for row in self.totals if row.total.counted or row.total.symbol in ("swords", "shields")
            ]
        return [row for row in self.totals if row.total.bonus]

    @property
    def not_counted(self) -> dict[str, int]:
        """The values that the form for real dice does not ask for."""
        return dict.fromkeys(sorted(SYMBOL_NAMES.keys() - {total.symbol for total in self.attack.totals}), 0)

    @property
    def rerolls(self) -> list[Face]:
        reroll = self.offer("reroll")
        return list(self.attack.faces[: len(reroll.fields[0].choices)]) if reroll else []

    @property
    def colours(self) -> list[ColourRow]:
        add, attack = self.offer("add_die"), self.attack
        if add is None:
            return []
        dice: list[str] = [face.colour for face in attack.faces] if attack.is_rolled else list(attack.dice)
        return [ColourRow(Colour(each.value), dice.count(each.value)) for each in add.fields[0].choices]

    @property
    def forms(self) -> str:
        return " ".join([dice_forms(self.attack.attacker), forms_about(self.attack.target, "set_defence")])

    @property
    def notes(self) -> str:
        return joined(self.attack.notes, " ")
