"""Applying an attack, in the rules' order. It rolls and draws nothing, so Undo can take all of it back."""

from collections.abc import Iterator

from gamenight.engine import Choice, Offer, Play, _, ngettext, number, one
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber
from gamenight.games.massive_darkness.pack.enemy_cards import AbilityEffect
from gamenight.games.massive_darkness.rules.combat.abilities import fire_die
from gamenight.games.massive_darkness.rules.combat.calling_off import call_off
from gamenight.games.massive_darkness.rules.combat.outcome import AttackKind
from gamenight.games.massive_darkness.rules.combat.sides import AttackCommand, Sides, to_roll
from gamenight.games.massive_darkness.rules.combat.wounds import NOBODY, lose_minion, wound
from gamenight.games.massive_darkness.rules.darkbringer_enemies import azmozeus
from gamenight.games.massive_darkness.rules.draconic import mind_control
from gamenight.games.massive_darkness.rules.enemies import activation
from gamenight.games.massive_darkness.rules.enemies.profile import card_lacking_its_number
from gamenight.games.massive_darkness.rules.enemies.questions import remember
from gamenight.games.massive_darkness.rules.enemies.spawning import take_off
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change
from gamenight.games.massive_darkness.rules.heroes.turns import use_action
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Enemy, State


class FinishAttack(AttackCommand):
    verb = "finish_attack"

    def apply(self, state: State, play: Play) -> None:
        sides = self.sides(state)
        attacker, target, result = sides.attacker, sides.target, sides.outcome
        reminders = list(left_to_the_players(sides))
        state.quest.attacks.remove(sides.attack)
        state.remind(sides.roller, *reminders)
        swords = ngettext("{count} sword", "{count} swords", result.totals.swords)
        shields = ngettext("{count} shield", "{count} shields", result.totals.shields)
        play.log(
            _(
                "{attacker} against {target}: {swords}, {shields}",
                attacker=attacker.name,
                target=target.name,
                swords=swords,
                shields=shields,
            )
        )
        if isinstance(attacker, Enemy):
            activation.take_action(state, play, attacker)
        elif isinstance(target, Enemy):
            use_action(state, attacker)
        else:
            mind_control.tick_off(state, play, attacker)
        _to_the_hero(sides, play)
        if sides.enemy:
            _to_the_enemies(sides, play, sides.enemy)
        for line in reminders:
            play.log(line)


def _to_the_hero(sides: Sides, play: Play) -> None:
    state, result, ability = sides.state, sides.outcome, sides.terms.ability
    hero = sides.affected_hero
    cause, effects = (sides.enemy or sides.attacker).name, result.effects
    if result.totals.mana:
        change(state, play, hero, Counter.MANA, result.totals.mana, _("the roll"))
    changes = {
        Counter.MANA: -effects.mana_lost,
        Counter.FIRE: effects.fire,
        Counter.FROST: effects.frost,
        Counter.MARKS: effects.marks if state.options.draconic else 0,
        Counter.HEALTH: -hero.health if result.knocks_out else -result.hero_wounds,
    }
    for counter, by in changes.items():
        if by:
            change(state, play, hero, counter, by, cause)
    if result.times and ability.effect is AbilityEffect.RESOLVE_FIRE and hero.fire:
        hero.fire_die = fire_die(ability)
    if sides.weapon.is_special and result.hero_wounds:
        rules_of(state).special_attack_wounds(state, play, hero)


def _to_the_enemies(sides: Sides, play: Play, enemy: Enemy) -> None:
    state, result = sides.state, sides.outcome
    effects = result.effects
    for other in state.quest.enemies:
        if healed := min(other.wounds, effects.healing):
            other.wounds -= healed
            play.log(_("Healing for {enemy}: {health}", enemy=other.name, health=healed))
        if other.is_mob:
            _change_minions(
                state, play, other, effects.minions_for_every_mob + (effects.minions if other is enemy else 0)
            )
    if result.knocks_out:
        take_off(state, play, enemy)
        return
    if effects.own_wounds:
        wound(state, play, enemy, effects.own_wounds, NOBODY)
    if sides.kind is AttackKind.BY_HERO and result.hits and state.fighter(enemy.id):
        wound(state, play, enemy, result.hits, str(sides.attacker.id))


def _change_minions(state: State, play: Play, mob: Enemy, by: int) -> None:
    for _minion in range(min(-by, mob.minions)):
        lose_minion(state, play, mob)
    if (gained := min(by, state.pack.number("most-minions") - mob.minions)) > 0:
        mob.minions += gained
        play.log(ngettext("{mob}: {count} more minion", "{mob}: {count} more minions", gained, mob=mob.name))


def left_to_the_players(sides: Sides) -> Iterator[str]:
    """What needs the board, or a card that the app does not know."""
    result, ability, hero, enemy = sides.outcome, sides.terms.ability, sides.roller, sides.enemy
    if enemy and result.times:
        if ability.effect is AbilityEffect.UNKNOWN:
            yield ngettext(
                "{count} claw: resolve the ability of {enemy} from its card.",
                "{count} claws: resolve the ability of {enemy} from its card.",
                result.totals.claws,
                enemy=enemy.name,
            )
        elif ability.effect is AbilityEffect.MINION_EXPLODES:
            yield ngettext(
                "Each other hero in the Zone of {hero} takes {count} Wound.",
                "Each other hero in the Zone of {hero} takes {count} Wounds.",
                result.effects.wounds,
                hero=hero.name,
            )
        elif ability.effect is AbilityEffect.RESOLVE_FIRE and hero.fire:
            yield _(
                "Now resolve the Fire of {hero}, on {colour} dice.",
                hero=hero.name,
                colour=fire_die(ability).label,
            )
        if ability.text and result.times == 1:
            yield ability.text
        elif ability.text:
            yield ngettext(
                "{count} time: {effect}", "{count} times: {effect}", result.times, effect=ability.text
            )
    if result.knocks_out:
        yield azmozeus.LEAVES
    elif result.totals.shadow:
        yield _("Shadow face: {hero} may use the Shadow ability.", hero=hero.name)


class PayMana(AttackCommand):
    """It is only noted, and paid when the attack is applied."""

    verb = "pay_mana"
    times: int

    def apply(self, state: State, play: Play) -> None:
        sides = self.sides(state)
        sides.attack.paid = self.times
        play.log(
            _(
                "{hero} will pay {mana} Mana",
                hero=sides.roller.name,
                mana=self.times * sides.terms.ability.amount,
            )
        )


class EnterAbility(AttackCommand):
    verb = "enter_ability"
    number: int

    def apply(self, state: State, play: Play) -> None:
        enemy = self.sides(state).enemy
        assert enemy is not None
        remember(state, play, state.pack.enemies[enemy.card or ""], CardNumber.ABILITY, self.number)


class TakeFirst(AttackCommand):
    verb = "take_attack_first"

    def apply(self, state: State, play: Play) -> None:
        sides = self.sides(state)
        for attack in state.quest.attacks:
            attack.comes_first = attack is sides.attack
        play.log(
            _(
                "The attack of {attacker} on {target} comes first",
                attacker=sides.attacker.name,
                target=sides.target.name,
            )
        )


class CancelAttack(AttackCommand):
    verb = "cancel_attack"

    def apply(self, state: State, play: Play) -> None:
        call_off(state, play, [self.sides(state).attack])


def offers(state: State, seat: int) -> Iterator[Offer]:
    own = to_roll(state, seat)
    for sides in own:
        attack = sides.attack
        about, given = attack.about, {"attack": attack.id}
        if attack.is_rolled:
            yield Offer(FinishAttack, _("Apply the attack"), (), about, given)
            if sides.most_payments:
                price = sides.terms.ability.amount
                prices = [
                    Choice(str(n), _("{mana} Mana", mana=n * price)) for n in range(sides.most_payments + 1)
                ]
                times = one("times", _("Pay to keep minions away"), prices, str(sides.paid))
                yield Offer(PayMana, _("Pay Mana"), [times], about, given)
            if sides.enemy and sides.outcome.times and (card := card_lacking_its_number(state, sides.enemy)):
                question = _(
                    "The rules omit the number in the ability of {card}. Your card says:", card=card.name
                )
                yield Offer(
                    EnterAbility, _("Enter the number"), [number("number", question, 1, 9)], about, given
                )
        yield Offer(CancelAttack, _("Cancel the attack"), (), about, given)
        if len(own) > 1 and not attack.comes_first:
            yield Offer(TakeFirst, _("Take this attack first"), (), about, given)
