"""After the roll: re-rolls, dice bought for fatigue, and spending surges and enhancements.

Only a miss is final. Range is checked once everything is spent.
"""

from collections.abc import Iterator

from gamenight.engine import (
    Choice,
    Command,
    Names,
    Offer,
    Play,
    Prompt,
    Reason,
    _,
    joined,
    many,
    ngettext,
    number,
    one,
)
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.abilities import knockback
from gamenight.games.descent.rules.combat import damage, odds, rerolls, sequence, wounds
from gamenight.games.descent.rules.combat.attack_roll import AttackRoll, Throwing
from gamenight.games.descent.rules.combat.odds import Spend, Strike
from gamenight.games.descent.rules.components import fatigue, labels
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.overlord import reactions, threat
from gamenight.games.descent.state import Answer, Attack, DescentStep, State

SURGES_PER_THREAT = 2


class Spending(DescentStep):
    """The attack ends here, whatever became of it."""

    def prompt(self, state: State, names: Names) -> Prompt | None:
        attack = sequence.current(state)
        if not attack.faces or not sequence.is_on(state, attack):
            return None
        missed = faces.total(attack.faces).misses
        # A defender has no use for re-rolling a miss.
        if (right := rerolls.reroller(state, attack)) and (right.seat == attack.seat or not missed):
            return _ask_for_a_reroll(state, attack, right)
        if missed:
            return None
        task = state.task_for(state.figure(attack.attacker), _("finish the attack"))
        offers = [*_ways_to_spend(state, attack), *_another_die(state, attack)]
        return Prompt((attack.seat,), task, offers, face_up=True, topic="finish_attack")

    def resolve(self, state: State, play: Play) -> None:
        finish(state, play, Spend())


def _ask_for_a_reroll(state: State, attack: Attack, right: rerolls.RerollRight) -> Prompt:
    names = labels.apart(tuple(state.pack.dice[colour].name for colour in attack.dice))
    dice = [
        Choice(str(place), joined([names[place], faces.label(attack.faces[place])], ": "), short=names[place])
        for place in right.places
    ]
    figure = rerolls.figure_behind(state, attack, right.seat)
    offer = Answer(Reroll, _("Re-roll"), [many("dice", _("Dice"), dice, 0, right.most)], figure.id)
    task = state.task_for(figure, _("choose dice to re-roll"))
    return Prompt((right.seat,), task, [offer], face_up=True, topic="reroll")


class Reroll(Command[State]):
    verb = "reroll"
    dice: list[int]

    def apply(self, state: State, play: Play) -> None:
        attack, player = sequence.current(state), play.names[play.seat]
        attack.rerolled = True
        if self.dice:
            play.log(
                ngettext(
                    "{player} has {count} die re-rolled",
                    "{player} has {count} dice re-rolled",
                    len(self.dice),
                    player=player,
                )
            )
        else:
            play.log(_("{player} lets the roll stand", player=player))
        play.then(
            AttackRoll(roller=attack.attacker, places=sorted(self.dice), why=Throwing.AGAIN), Spending()
        )


def _another_die(state: State, attack: Attack) -> Iterator[Offer]:
    hero, full = state.find(attack.attacker), None
    if not isinstance(hero, Hero) or attack.seat != hero.seat:
        return
    if attack.dice.count(POWER) >= MOST_POWER_DICE:
        full = Reason("most_power_dice", _("An attack has {dice} power dice at most.", dice=MOST_POWER_DICE))
    yield fatigue.costing_one(state, hero, Offer(BuyDie, _("1 fatigue: another die"), blocked=full))


class BuyDie(Command[State]):
    verb = "buy_die"

    def apply(self, state: State, play: Play) -> None:
        attack = sequence.current(state)
        hero, had = state.hero(attack.attacker), len(attack.dice)
        attack.dice += sequence.dice_for_fatigue(state, attack, hero, 1)
        attack.rerolled = True
        reactions.open_window(state, play, hero, None)
        wounds.change_fatigue(state, play, hero, -1)
        bought = list(range(had, len(attack.dice)))
        play.then(AttackRoll(roller=hero.id, places=bought, why=Throwing.FOR_FATIGUE), Spending())


def _ways_to_spend(state: State, attack: Attack) -> Iterator[Offer]:
    strike, rolled = sequence.strike_of(state, attack), faces.total(attack.faces)
    best = odds.best_spend(strike, rolled)
    reached = odds.result(strike, rolled, best)
    label = _("Deal {damage} damage", damage=reached.damage) if reached.hit else _("The attack fails")
    yield Answer(TakeBest, label, about=attack.attacker)

    purchases = [Spend(*buys) for buys in odds.purchases(strike, odds.spare_surges(strike, rolled))]
    points = rolled.enhancements + strike.sorcery if strike.needs else 0
    if len(purchases) > 1 or points:
        choices = [_purchase(strike, spend) for spend in purchases]
        fields = [
            one("surges", _("Surges buy"), choices, _purchase(strike, best).value),
            number("to_range", _("Points to range; the rest go to damage"), 0, points, best.to_range),
        ]
        yield Offer(SpendOtherwise, _("Spend it differently"), fields)


def _purchase(strike: Strike, spend: Spend) -> Choice:
    label = _(
        "+{damage} damage, +{range} range",
        damage=spend.damage_buys * strike.damage_buy.gain,
        range=spend.range_buys * strike.range_buy.gain,
    )
    return Choice(f"{spend.damage_buys}/{spend.range_buys}", label)


class TakeBest(Command[State]):
    verb = "finish_attack"

    def apply(self, state: State, play: Play) -> None:
        attack = sequence.current(state)
        finish(state, play, odds.best_spend(sequence.strike_of(state, attack), faces.total(attack.faces)))


class SpendOtherwise(Command[State]):
    verb = "spend"
    surges: str
    to_range: int

    def apply(self, state: State, play: Play) -> None:
        damage_buys, range_buys = map(int, self.surges.split("/"))
        finish(state, play, Spend(damage_buys, range_buys, self.to_range))


def finish(state: State, play: Play, spend: Spend) -> None:
    attack = state.attacks.pop()
    attacker = state.find(attack.attacker)
    if state.window and state.window.hero == attack.attacker:
        state.window = state.window.model_copy(update={"moment": Timing.SPACE}) if state.turn else None
    if attacker is None or not attack.faces or not sequence.is_on(state, attack):
        return
    strike, rolled = sequence.strike_of(state, attack), faces.total(attack.faces)
    reached = odds.result(strike, rolled, spend)
    if reached.hit:
        for target in sequence.targets_of(state, attack):
            damage.deal(state, play, target, reached.damage, attack.pierce, attack.effects, attack.attacker)
            knockback.after_a_hit(play, attack, target, reached.damage)
    else:
        why = sequence.why_it_fails(strike, rolled, reached)
        play.log(_("The attack of {attacker} fails: {reason}", attacker=state.name(attacker), reason=why))
    if isinstance(attacker, Monster) and rolled.surges >= SURGES_PER_THREAT:
        surges = ngettext("{count} surge", "{count} surges", rolled.surges)
        threat.change(state, play, rolled.surges // SURGES_PER_THREAT, surges)
