"""The enemies in the Dungeon, and the pads that attack them, wound them and choose whom they attack."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import (
    NO_OFFERS,
    CardFace,
    Choice,
    OfferReport,
    Offers,
    Origin,
    Subject,
    _,
    all_of,
    ngettext,
    pgettext,
)
from gamenight.games.massive_darkness.pack.pools import dice_in_words, pool_in
from gamenight.games.massive_darkness.rules.combat.declaring import AttackChoice
from gamenight.games.massive_darkness.rules.combat.wounds import NOBODY
from gamenight.games.massive_darkness.rules.enemies.activation import NextMove
from gamenight.games.massive_darkness.state import EnemyKind
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import EnemyView
from gamenight.games.massive_darkness.views.regions.attacks import dice_forms
from gamenight.games.massive_darkness.views.regions.pieces import (
    Badge,
    Pawn,
    correction_form,
    forms_about,
    legal,
)

_MOST_AT_FULL_SIZE = 4
_NEXT_MOVES = {
    NextMove.FIRE: _("First its Fire burns."),
    NextMove.FROST: _("Frost takes its actions."),
    NextMove.QUESTIONS: _("Its card asks about the board."),
    NextMove.CARD: _("It acts as its card says."),
}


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
    is_still: bool = False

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
        return None if self.burn else legal(self.offers).get("activate_monster")

    @property
    def aims(self) -> dict[str, OfferReport]:
        """For the keys of the pad that a tap on it opens."""
        conditions = {
            each: self.offers.get("adjust_condition", Subject(self.enemy.id, each))
            for each in ("fire", "frost")
        }
        return {
            name: offer
            for name, offer in {"wound": self.wound, "kill": self.kill, **conditions}.items()
            if offer
        }

    @property
    def next_move(self) -> str:
        enemy = self.enemy
        if enemy.attacking and enemy.next_move:
            return _("Attacking {heroes}…", heroes=all_of(enemy.attacking))
        if enemy.next_move is NextMove.ACTION:
            return ngettext(
                "{count} action: attack, or else move.",
                "{count} actions: attack, or else move.",
                enemy.actions,
            )
        return _NEXT_MOVES.get(enemy.next_move, "") if enemy.next_move else ""

    @property
    def is_done(self) -> bool:
        return self.enemy.next_move is NextMove.DONE

    @property
    def tick(self) -> OfferReport | None:
        return self.offers.get("tick_enemy")

    @property
    def burn(self) -> dict[str, OfferReport]:
        roll, enter = self.offers.get("roll_hazard"), self.offers.get("enter_hazard")
        return (
            {"roll": roll, "enter": enter} if roll and enter and self.enemy.next_move is NextMove.FIRE else {}
        )

    @property
    def move(self) -> OfferReport | None:
        return self.offers.get("move_enemy") if self.enemy.next_move is NextMove.ACTION else None

    @property
    def attack(self) -> OfferReport | None:
        """A monster's card may end in an attack, when it has already been ticked off."""
        enemy = self.enemy
        has_an_action = enemy.next_move is NextMove.ACTION and enemy.actions
        may_attack = has_an_action or (not enemy.is_mob and enemy.next_move in (NextMove.CARD, NextMove.DONE))
        return self.offers.get("attack") if may_attack else None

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
    def face(self) -> CardFace | None:
        """Without a photo, the row itself says all that the app knows."""
        enemy = self.enemy
        if not enemy.photo:
            return None
        numbers = [_("{health} Health each", health=enemy.health) if enemy.is_mob else self.figures]
        if attack := pool_in(enemy.attack):
            numbers.append(_("Attack: {dice}", dice=dice_in_words(attack)))
        if defence := pool_in(enemy.defence):
            numbers.append(_("Defence: {dice}", dice=dice_in_words(defence)))
        origin = enemy.card.origin if enemy.card else None
        return CardFace(enemy.name, enemy.photo, enemy.text, tuple(numbers), origin=origin)

    @property
    def is_community(self) -> bool:
        return self.enemy.card is not None and self.enemy.card.origin is Origin.COMMUNITY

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
        enemy = self.enemy
        forms = [forms_about(enemy.id, *verbs.ENEMY_FORMS, "attack", *verbs.ENTERING_DICE)]
        forms += [
            forms_about(Subject(enemy.id, each), "adjust_condition")
            for each in ("fire", "frost")
            if getattr(enemy, each)
        ]
        if self.correctable and enemy.card and enemy.breed in (EnemyKind.BOSS, EnemyKind.CULTISTS):
            forms.append(correction_form("bosses" if self.is_boss else "cultists", enemy.card.id))
        if self.correctable and enemy.card_key:
            forms.append(forms_about(enemy.card_key, "correct_entry"))
        return " ".join(forms)


@dataclass(frozen=True)
class EnemyList:
    enemies: tuple[EnemyView, ...]
    offers: Offers
    mark_buttons: tuple[MarkButton, ...]
    correctable: bool
    is_still: bool = False
    """On the TV."""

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
                self.is_still,
            )
            for enemy in self.enemies
        ]


class WeaponRow(NamedTuple):
    choice: AttackChoice
    in_light: OfferReport
    from_shadow: OfferReport

    @property
    def name(self) -> str:
        return self.choice.name or pgettext("verb", "Attack")

    @property
    def dice(self) -> str:
        return dice_in_words(self.choice.dice)


class Attacker(NamedTuple):
    choice: Choice
    is_hero: bool
    attacks: Offers = NO_OFFERS

    @property
    def weapons(self) -> list[WeaponRow]:
        in_light = [offer for offer in self.attacks if not offer.data.from_shadow]
        from_shadow = [offer for offer in self.attacks if offer.data.from_shadow]
        return [
            WeaponRow(light.data, light, shadow) for light, shadow in zip(in_light, from_shadow, strict=True)
        ]

    @property
    def forms(self) -> str:
        return dice_forms(int(self.choice.value))


@dataclass(frozen=True)
class TargetPad:
    """Whom an enemy attacks."""

    heroes: tuple[Pawn, ...]


@dataclass(frozen=True)
class WoundPad:
    """One pad serves every enemy. Each hero has its attacks there, and a row of keys for Wounds by hand."""

    dealt_by: tuple[Choice, ...]
    has_hero_tabs: bool
    attacks: Offers = NO_OFFERS

    @property
    def attackers(self) -> list[Attacker]:
        return [
            Attacker(choice, choice.value != NOBODY, self.attacks.on(choice.value))
            for choice in self.dealt_by
        ]

    @property
    def hint(self) -> str:
        if self.has_hero_tabs:
            return _(
                "Attack, or tap the Wounds after defence. "
                "If another of your heroes dealt them, close this and choose that hero first."
            )
        return _("Attack, or tap the Wounds after defence, in the row of whoever dealt them.")
