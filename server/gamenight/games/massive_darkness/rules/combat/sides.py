"""The two sides of an attack: who they are, which dice they bring, and what else bears on the roll."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from gamenight.engine import HOST, Command, Kind
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.pack.pools import MOST_OF_A_COLOUR, Colour, Pool, one_by_one, together
from gamenight.games.massive_darkness.rules.combat.attack import (
    MOST_DICE,
    Attack,
    RolledFace,
    Symbols,
    sum_of,
)
from gamenight.games.massive_darkness.rules.combat.odds import Faces, Odds, Target, odds_of
from gamenight.games.massive_darkness.rules.combat.outcome import (
    NO_ABILITY,
    AttackKind,
    Outcome,
    Terms,
    outcome,
    times_fired,
)
from gamenight.games.massive_darkness.rules.enemies import profile
from gamenight.games.massive_darkness.rules.enemies.profile import Weapon
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, Hero, State


def weapons_of(state: State, figure: Hero | Enemy) -> list[Weapon]:
    if isinstance(figure, Enemy):
        return profile.weapons_of(state, figure)
    return [Weapon(attack.name or "", attack.dice) for attack in figure.attacks] or [Weapon("", None)]


def most_of(state: State, colour: Colour) -> int:
    """The box holds no more. Nobody knows that of the campaign's dice."""
    cap = state.pack.numbers.get(f"most-{colour}")
    return min(cap.value, MOST_OF_A_COLOUR) if cap else MOST_OF_A_COLOUR


def can_fight(state: State, figure: Hero | Enemy) -> bool:
    if isinstance(figure, Hero):
        return not figure.ko
    return figure.kind is not EnemyKind.BOSS or not rules_of(state).why_boss_is_safe(state)


@dataclass
class Sides:
    """It works each thing out once, so it is made anew after a change."""

    state: State
    attack: Attack
    attacker: Hero | Enemy
    target: Hero | Enemy

    @property
    def kind(self) -> AttackKind:
        if isinstance(self.attacker, Enemy):
            return AttackKind.BY_ENEMY
        return AttackKind.BY_HERO if isinstance(self.target, Enemy) else AttackKind.MIND_CONTROL

    @property
    def roller(self) -> Hero:
        """The attacking hero, or else the defending one."""
        return next(figure for figure in (self.attacker, self.target) if isinstance(figure, Hero))

    @property
    def affected_hero(self) -> Hero:
        """Who takes the Wounds: the defending hero, or else the one who attacks an enemy."""
        return self.target if isinstance(self.target, Hero) else self.roller

    @property
    def enemy(self) -> Enemy | None:
        return next((figure for figure in (self.attacker, self.target) if isinstance(figure, Enemy)), None)

    @cached_property
    def weapon(self) -> Weapon:
        weapons = weapons_of(self.state, self.attacker)
        return weapons[min(self.attack.weapon, len(weapons) - 1)]

    @property
    def defence(self) -> Pool | None:
        target = self.target
        return target.defence if isinstance(target, Hero) else profile.defence_of(self.state, target)

    @property
    def knows_its_dice(self) -> bool:
        return self.weapon.dice is not None and self.defence is not None

    @cached_property
    def usual_dice(self) -> Pool:
        minions = {Colour.BLACK: self.enemy.minions if self.enemy else 0}
        shadow = {Colour.PURPLE: 1} if self.terms.ability.effect is AbilityEffect.REROLL_SHADOW else {}
        return self._capped(together(self.weapon.dice or {}, self.defence or {}, minions, shadow))

    @cached_property
    def dice(self) -> tuple[Colour, ...]:
        return one_by_one(self._capped(together(self.usual_dice, self.attack.more)))[:MOST_DICE]

    def _capped(self, dice: Pool) -> Pool:
        return {colour: min(count, most_of(self.state, colour)) for colour, count in dice.items()}

    @property
    def is_poisonous(self) -> bool:
        return isinstance(self.attacker, Enemy) and self.attacker.poisonous

    @property
    def has_a_soul(self) -> bool:
        return isinstance(self.target, Enemy) and self.target.soul

    @cached_property
    def terms(self) -> Terms:
        for_tokens = Symbols(swords=1 if self.is_poisonous else 0, shields=1 if self.has_a_soul else 0)
        return Terms(self.kind, self._ability, self.attack.bonus.plus(for_tokens))

    @property
    def _ability(self) -> Ability:
        """The enemy's, if it can fire in this attack."""
        if self.enemy is None:
            return NO_ABILITY
        ability = profile.ability_of(self.state, self.enemy)
        if ability.effect is AbilityEffect.MINION_EXPLODES and not self.enemy.minions:
            return NO_ABILITY
        its_side = Timing.DEFENSE if self.kind is AttackKind.BY_HERO else Timing.ATTACK
        return ability if ability.timing in (its_side, Timing.COMBAT) else NO_ABILITY

    @property
    def faces(self) -> list[RolledFace]:
        """What the app has rolled, with the dice that the ability adds."""
        faces = self.attack.faces or []
        if self.terms.ability.effect is not AbilityEffect.ADD_DICE:
            return faces
        times = times_fired(self.terms, sum_of(faces).claws)
        return [*faces, *(face for added in self.attack.ability_rolls[:times] for face in added)]

    @cached_property
    def rolled(self) -> Symbols:
        if self.attack.entered is not None:
            return self.attack.entered
        return sum_of(self.attack.faces or [])._replace(swords=sum_of(self.faces).swords)

    @cached_property
    def most_payments(self) -> int:
        """How often the hero could pay to stop the ability, with the Mana of this very roll."""
        ability, hero = self.terms.ability, self.roller
        if ability.effect is not AbilityEffect.MINION_OR_MANA:
            return 0
        unpaid = outcome(self.terms, self.rolled)
        mana = min(hero.mana + unpaid.totals.mana, hero.max_mana)
        return min(unpaid.times, mana // ability.amount) if ability.amount else unpaid.times

    @property
    def paid(self) -> int:
        return min(self.attack.paid, self.most_payments)

    @cached_property
    def outcome(self) -> Outcome:
        return outcome(self.terms._replace(paid=self.paid), self.rolled)

    @property
    def as_target(self) -> Target:
        state, target = self.state, self.target
        if isinstance(target, Hero):
            return Target(target.health)
        most_minions = state.pack.number("most-minions") if target.is_mob else 0
        absorbs = rules_of(state).can_absorb(state) if target.kind is EnemyKind.BOSS else 0
        return Target(target.health, target.wounds, target.minions, most_minions, absorbs)

    @property
    def odds(self) -> Odds:
        ability, dice = self.terms.ability, list(self.dice)
        ability_dice = ability.dice if ability.effect is AbilityEffect.ADD_DICE else ()
        if ability.effect is AbilityEffect.REROLL_SHADOW and Colour.PURPLE in dice:
            # Its odds are worked out apart from the others', with its re-rolls.
            dice.remove(Colour.PURPLE)
            ability_dice = (Colour.PURPLE,)
        return odds_of(self.terms, self._faces_of(dice), self._faces_of(ability_dice), self.as_target)

    def _faces_of(self, dice: Iterable[Colour]) -> tuple[Faces, ...]:
        return tuple(self.state.pack.dice[colour].die.faces for colour in dice)


def under_way(state: State) -> Iterator[Sides]:
    """One waits unseen while its Boss is untouchable."""
    for attack in state.quest.attacks:
        attacker, target = state.fighter(attack.attacker), state.fighter(attack.target)
        has_a_hero = isinstance(attacker, Hero) or isinstance(target, Hero)
        if attacker and target and has_a_hero and can_fight(state, attacker) and can_fight(state, target):
            yield Sides(state, attack, attacker, target)


def to_roll(state: State, seat: int = HOST) -> list[Sides]:
    """Each hero takes one attack at a time. The host may do so for anybody."""
    firsts: dict[int, Sides] = {}
    for sides in under_way(state):
        if seat in (HOST, sides.roller.seat):
            firsts.setdefault(sides.roller.id, sides)
    return list(firsts.values())


class AttackCommand(Command[State]):
    kind = Kind.TRACK
    attack: int

    def sides(self, state: State) -> Sides:
        return next(sides for sides in under_way(state) if sides.attack.id == self.attack)
