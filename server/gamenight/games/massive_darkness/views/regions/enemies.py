"""The enemies in the Dungeon, and the pad that wounds them."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import Choice, OfferReport, Offers, _
from gamenight.games.massive_darkness.rules.combat.wounds import NOBODY
from gamenight.games.massive_darkness.state import EnemyKind
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import EnemyView
from gamenight.games.massive_darkness.views.regions.pieces import Badge, correction_form, forms_about, legal

_MOST_AT_FULL_SIZE = 4


class MarkButton(NamedTuple):
    """Cultists deal Marks, so their row has one of these for each of a phone's heroes."""

    hero: int
    adjust: OfferReport


@dataclass(frozen=True)
class EnemyRow:
    enemy: EnemyView
    offers: Offers
    mark_buttons: tuple[MarkButton, ...]
    correctable: bool

    @property
    def wound(self) -> OfferReport | None:
        return self.offers.get("wound")

    @property
    def kill(self) -> OfferReport | None:
        return self.offers.get("kill")

    @property
    def use_ability(self) -> OfferReport | None:
        return self.offers.get("monster_ability")

    @property
    def activate(self) -> OfferReport | None:
        return legal(self.offers).get("activate_monster")

    @property
    def is_boss(self) -> bool:
        return self.enemy.breed is EnemyKind.BOSS

    @property
    def has_rules(self) -> bool:
        return bool(self.enemy.statuses or self.enemy.text)

    @property
    def badge(self) -> Badge | None:
        return Badge(self.enemy.card.origin) if self.enemy.card else None

    @property
    def figures(self) -> str:
        enemy = self.enemy
        if not enemy.is_mob:
            return _("{health} Health in all", health=enemy.health)
        left = enemy.health - enemy.wounds
        if enemy.minions:
            return _(
                "Leader + {minions} · next {left}/{health}",
                minions=enemy.minions,
                left=left,
                health=enemy.health,
            )
        return _("Leader · next {left}/{health}", left=left, health=enemy.health)

    @property
    def forms(self) -> str:
        forms = [forms_about(self.enemy.id, *verbs.ENEMY_FORMS)]
        if self.correctable and self.enemy.card:
            forms.append(correction_form("bosses" if self.is_boss else "cultists", self.enemy.card.id))
        return " ".join(forms)


@dataclass(frozen=True)
class EnemyList:
    enemies: tuple[EnemyView, ...]
    offers: Offers
    mark_buttons: tuple[MarkButton, ...]
    correctable: bool

    @property
    def is_crowded(self) -> bool:
        souls = [enemy for enemy in self.enemies if enemy.breed is EnemyKind.SOUL]
        return len(self.enemies) > _MOST_AT_FULL_SIZE or len(souls) > 1

    @property
    def rows(self) -> list[EnemyRow]:
        return [
            EnemyRow(
                enemy,
                self.offers.on(enemy.id),
                self.mark_buttons if enemy.breed is EnemyKind.CULTISTS else (),
                self.correctable,
            )
            for enemy in self.enemies
        ]


class Attacker(NamedTuple):
    choice: Choice
    is_hero: bool


@dataclass(frozen=True)
class WoundPad:
    """One pad serves every enemy. It has a row of keys for each hero who may have dealt the Wounds."""

    dealt_by: tuple[Choice, ...]
    has_hero_tabs: bool

    @property
    def attackers(self) -> list[Attacker]:
        return [Attacker(choice, is_hero=choice.value != NOBODY) for choice in self.dealt_by]

    @property
    def hint(self) -> str:
        if self.has_hero_tabs:
            return _(
                "Tap the Wounds after defence. "
                "If another of your heroes dealt them, close this and choose that hero first."
            )
        return _("Tap the Wounds after defence, in the row of whoever dealt them.")
