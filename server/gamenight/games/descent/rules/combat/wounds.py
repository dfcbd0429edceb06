"""Wounds from wherever they come: what stops them, what they end, healing, fatigue and death."""

from collections.abc import Sequence

from gamenight.engine import Command, Hit, Names, Offer, Play, Prompt, counted, moved, within
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.contents import Knack, Ware
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero, Monster, Order, Token
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import Answer, DescentStep, State

PIT_WOUNDS = 1
OVERDRAFT = "There is no fatigue left, so this costs a wound. Go on?"


def strike(
    state: State,
    play: Play,
    target: Hero | Monster,
    damage: int,
    pierce: int,
    effects: Sequence[Token],
    by: str | None,
) -> None:
    """Damage from an attack. Burn, Stun and Web need only 1 damage before armor; Poison needs wounds."""
    armor = max(0, state.armor(target) - pierce)
    wounds = max(0, damage - armor)
    pierced = f" after Pierce {pierce}" if pierce and state.armor(target) else ""
    immune = (Token.POISON, Token.STUN) if isinstance(target, Monster) and target.foe else (Token.POISON,)
    lingering = [token for token in effects if token not in immune and damage]
    for token in lingering:
        target.add(token, 1)
    gains = "".join(f", 1 {token}" for token in lingering)
    play.log(
        f"{state.name(target)}: {damage} damage − {armor} armor{pierced} = {counted(wounds, 'wound')}{gains}"
    )
    blow = Blow(target=target.id, wounds=wounds, poison=Token.POISON in effects, by=by, shields=True)
    dodges = isinstance(target, Hero) and wounds and dodge_dice(state, target)
    play.then(DodgeRoll(roller=target.id, blow=blow) if dodges else blow)


def dodge_dice(state: State, hero: Hero) -> int:
    dodges = hero.order is Order.DODGE and not state.rules.dodge_rerolls
    return min(state.pack.number("dodge-dice"), MOST_POWER_DICE) if dodges else 0


class Blow(DescentStep):
    """Wounds on their way. A hero who can stop some is asked first."""

    interrupts = True
    target: str
    wounds: int
    poison: bool = False
    by: str | None = None
    shields: bool = False
    """Shields do not stop what ignores armor."""

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.find(self.target)
        if not isinstance(hero, Hero) or self.wounds <= 0 or hero.monkey:
            return None
        offers, label = [], state.gear_labels(hero)
        for held, item in state.equipped(hero):
            given, name = {"blow": self, "held": held.id}, label[str(held.id)]
            if item.prevents and self.shields and not held.exhausted:
                offers.append(Offer(Block, f"Exhaust {name}: stop {item.prevents}", (), f"{held.id}", given))
            if isinstance(item, Ware) and item.ward and hero.fatigue:
                offers.append(Offer(Ward, f"{name}: stop 1 for 1 fatigue", (), f"{held.id}", given))
        if not offers:
            return None
        harm = counted(self.wounds, "wound")
        offers.append(Answer(TakeWounds, f"Take {harm}", (), hero.id, {"blow": self}))
        return Prompt((hero.seat,), state.task_for(hero, f"defend against {harm}"), offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        if (target := state.find(self.target)) and self.wounds > 0:
            hurt(state, play, target, self.wounds, self.poison, self.by)

    def less(self, stopped: int) -> "Blow":
        return self.model_copy(update={"wounds": self.wounds - stopped, "ticket": ""})


class Block(Command[State]):
    verb = "block"
    blow: Blow
    held: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.blow.target)
        held = hero.held(self.held)
        held.exhausted, shield = True, state.pack.item(held.item)
        stopped = min(shield.prevents, self.blow.wounds)
        play.log(f"{state.name(hero)} stops {counted(stopped, 'wound')} with {shield.name}")
        play.then(self.blow.less(stopped))


class Ward(Block):
    verb = "ward"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.blow.target)
        hero.fatigue -= 1
        play.log(f"{state.name(hero)} pays 1 fatigue to stop 1 wound")
        play.then(self.blow.less(1))


class TakeWounds(Command[State]):
    verb = "take_wounds"
    blow: Blow

    def apply(self, state: State, play: Play) -> None:
        self.blow.resolve(state, play)


class DodgeRoll(DiceRoll):
    interrupts = True
    blow: Blow

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [POWER] * max(1, dodge_dice(state, state.hero(roller.id)))

    def purpose(self, state: State) -> str:
        return "to dodge"

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        dodged = min(faces.total(shown).enhancements, self.blow.wounds)
        play.log(f"{state.name(roller)} dodges {counted(dodged, 'wound')}")
        play.then(self.blow.less(dodged))


def hurt(
    state: State, play: Play, figure: Hero | Monster, wounds: int, poison: bool = False, by: str | None = None
) -> None:
    old, figure.wounds = figure.wounds, within(figure.wounds - wounds)
    play.log(f"{state.name(figure)}: {moved('wounds', old, figure.wounds)}", event=Hit(amount=wounds))
    if poison and not (isinstance(figure, Hero) and state.sheet(figure).has(Knack.SELF_HEALING)):
        figure.add(Token.POISON, wounds)
    if isinstance(figure, Hero):
        _wounded(state, play, figure)
    elif figure.wounds == 0 and state.card(figure).rank("Undying"):
        play.then(UndyingRoll(roller=figure.id, excess=wounds - old, by=by))
    elif figure.wounds == 0:
        _slain(state, play, figure, by)


def _wounded(state: State, play: Play, hero: Hero) -> None:
    rules, sheet = state.rules, state.sheet(hero)
    broken = {Order.REST: True, Order.AIM: rules.aim_rerolls, Order.GUARD: rules.guard_is_a_full_attack}
    if hero.wounds == 0:
        _die(state, play, hero)
        return
    if hero.order and broken.get(hero.order):
        play.log(f"The wound cancels the {hero.order.capitalize()} order of {state.name(hero)}")
        hero.order = None
    if (regained := sheet.has(Knack.FATIGUE_WHEN_WOUNDED)) and hero.fatigue < sheet.fatigue:
        change_fatigue(state, play, hero, regained)


def _die(state: State, play: Play, hero: Hero) -> None:
    sheet = state.sheet(hero)
    if state.rules.death_costs_coins:
        coins = hero.coins // 2 // 25 * 25
        hero.coins -= coins
        cost = f"{coins} coins"
    else:
        lost = [(held, item) for held, item in state.equipped(hero) if not item.is_relic]
        hero.gear = [held for held in hero.gear if held not in [held for held, _ in lost]]
        cost = ", ".join(item.name for _, item in lost) or "nothing"
    hero.wounds, hero.fatigue, hero.tokens, hero.order = sheet.wounds, sheet.fatigue, {}, None
    hero.in_town, hero.at, hero.in_pit, hero.monkey = True, None, False, 0
    play.log(f"{state.name(hero)} dies and wakes in town, having lost {cost}")
    end_turn_of(state, hero)
    conquest.change(state, play, -sheet.conquest, f"the death of {state.name(hero)}")


def start_in_pit(state: State, play: Play, figure: Hero | Monster) -> None:
    if figure.in_pit and state.rules.pits_hurt_each_turn:
        play.log(f"{state.name(figure)} starts the turn in a pit")
        play.then(Blow(target=figure.id, wounds=PIT_WOUNDS))


def end_turn_of(state: State, hero: Hero) -> None:
    if state.turn_of(hero):
        state.turn = state.window = state.activation = None


class UndyingRoll(DiceRoll):
    interrupts = True
    excess: int
    by: str | None

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [POWER] if roller.wounds == 0 else []

    def purpose(self, state: State) -> str:
        return "for Undying"

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        if not faces.total(shown).surges:
            _slain(state, play, state.monster(roller.id), self.by)
            return
        roller.wounds = state.full_wounds(roller)
        play.log(f"{state.name(roller)} rises again with {counted(roller.wounds, 'wound')}")
        if self.excess:
            hurt(state, play, roller, self.excess, by=self.by)


def _slain(state: State, play: Play, monster: Monster, by: str | None) -> None:
    killer, reward = state.find(by or ""), ""
    if isinstance(killer, Hero) and state.card(monster).master:
        coins = state.pack.number("master-coins")
        killer.coins = within(killer.coins + coins, MOST_COINS)
        reward = f": {coins} coins to {state.name(killer)}"
    play.log(f"{state.name(monster)} is killed{reward}")
    lift(state, play, monster)
    if monster.foe:
        conquest.end(state, play, "heroes", f"{monster.foe} has fallen")


def lift(state: State, play: Play, monster: Monster) -> None:
    state.monsters.remove(monster)
    if state.activation and state.activation.monster == monster.id:
        state.activation = None
    for chest in [chest for chest in state.chests if chest.id == monster.chest]:
        loot.share(state, play, chest)


def is_unhurt(state: State, hero: Hero) -> bool:
    """Healing would do nothing."""
    return hero.wounds >= state.full_wounds(hero) and not hero.count(Token.POISON)


def heal(state: State, play: Play, figure: Hero | Monster, amount: int) -> None:
    """Poison tokens go first, one for one."""
    cured, old = min(amount, figure.count(Token.POISON)), figure.wounds
    figure.add(Token.POISON, -cured)
    figure.wounds = within(old + amount - cured, state.full_wounds(figure))
    play.log(
        f"{state.name(figure)}: {moved('wounds', old, figure.wounds)}"
        + f", {cured} poison cured" * bool(cured)
    )


def change_fatigue(state: State, play: Play, hero: Hero, by: int) -> None:
    """Recovery stops at the maximum, and never hurts."""
    old, hero.fatigue = hero.fatigue, within(hero.fatigue + by, state.sheet(hero).fatigue)
    play.log(f"{state.name(hero)}: {moved('fatigue', old, hero.fatigue)}")
    if state.rules.fatigue_overdraws and old + by < 0:
        hurt(state, play, hero, -(old + by))


def fatigue_to_spend(state: State, hero: Hero) -> int:
    """With what can be paid in wounds, short of the last."""
    return hero.fatigue + (hero.wounds - 1 if state.rules.fatigue_overdraws else 0)


def overdraft_question(state: State, hero: Hero) -> str | None:
    if hero.fatigue or not state.rules.fatigue_overdraws:
        return None
    fatal = f"There is no fatigue left, so this costs the last wound: {state.name(hero)} dies. Go on?"
    return fatal if hero.wounds == 1 else OVERDRAFT


def for_fatigue(state: State, hero: Hero, offer: Offer) -> Offer:
    """Guard an offer that costs 1 fatigue."""
    if question := overdraft_question(state, hero):
        offer.confirm = question
    elif hero.fatigue == 0:
        offer.blocked = offer.blocked or "There is no fatigue left to spend."
    return offer
