"""After the roll: re-rolls, dice bought for fatigue, and spending surges and enhancements.

Only a miss is final. Range is checked once everything is spent.
"""

from collections.abc import Iterator
from typing import NamedTuple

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
from gamenight.games.descent.pack import effect_words, faces
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.abilities import blast, knockback
from gamenight.games.descent.rules.combat import damage, odds, rerolls, sequence, surges, wounds
from gamenight.games.descent.rules.combat.attack_roll import AttackRoll, Throwing
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.combat.odds import Spend, Strike
from gamenight.games.descent.rules.components import fatigue, labels
from gamenight.games.descent.rules.components.answers import Answer
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.rules.effects import moments
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.overlord import reactions, threat
from gamenight.games.descent.state import DescentStep, State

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


class Rolled(NamedTuple):
    """The `data` of an offer to change a roll."""

    dice: tuple[str, ...]
    faces: tuple[str, ...]
    strike: Strike
    defence: odds.Defence
    """That of the first target."""
    seat: int
    """The attacker's."""
    attacker: str


def _rolled(state: State, attack: Attack) -> Rolled:
    defence = sequence.defence_of(state, attack, sequence.targets_of(state, attack)[0])
    strike = sequence.strike_of(state, attack)
    return Rolled(tuple(attack.dice), tuple(attack.faces), strike, defence, attack.seat, attack.attacker)


def _ask_for_a_reroll(state: State, attack: Attack, right: rerolls.RerollRight) -> Prompt:
    names = labels.apart(tuple(state.pack.dice[colour].name for colour in attack.dice))
    dice = [
        Choice(str(place), joined([names[place], faces.label(attack.faces[place])], ": "), short=names[place])
        for place in right.places
    ]
    figure = rerolls.figure_behind(state, attack, right.seat)
    field = many("dice", _("Dice"), dice, 0, right.most)
    offer = Answer(Reroll, _("Re-roll"), [field], figure.id, data=_rolled(state, attack))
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
    offer = Offer(BuyDie, _("1 fatigue: another die"), blocked=full, data=_rolled(state, attack))
    yield fatigue.costing_one(state, hero, offer)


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
    yield Answer(TakeBest, _outcome(reached), about=attack.attacker)
    purchases = list(odds.spends(strike, odds.spare_surges(strike, rolled)))
    points = rolled.enhancements + strike.sorcery if strike.needs else 0
    if len(purchases) > 1 or points:
        # Two mixes can come to the same, as 2 surges for +1 damage each and for +2 together.
        alike = {(choice := _purchase(strike, spend)).label: choice for spend in [*purchases, best]}
        choices = list(alike.values())
        fields = [
            one("surges", _("Surges buy"), choices, _purchase(strike, best).value),
            number("to_range", _("Points to range; the rest go to damage"), 0, points, best.to_range),
        ]
        yield Offer(SpendOtherwise, _("Spend it differently"), fields)


def _outcome(reached: odds.Result) -> str:
    if not reached.hit:
        return _("The attack fails")
    if reached.bought.slays:
        return _("Kill it outright")
    others = effect_words.of_each(reached.bought._replace(damage=0, doubles=0).gains)
    return joined([_("Deal {damage} damage", damage=reached.damage), *others])


def _purchase(strike: Strike, spend: Spend) -> Choice:
    bought = surges.total(strike.others, spend.others)
    label = _(
        "+{damage} damage, +{range} range",
        damage=spend.damage_buys * strike.damage_buy.gain + bought.damage,
        range=spend.range_buys * strike.range_buy.gain,
    )
    value = "/".join(map(str, (spend.damage_buys, spend.range_buys, *spend.others)))
    return Choice(value, joined([label, *effect_words.of_each(bought._replace(damage=0).gains)]))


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
        damage_buys, range_buys, *others = map(int, self.surges.split("/"))
        finish(state, play, Spend(damage_buys, range_buys, self.to_range, tuple(others)))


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
        _hit(state, play, attack, reached)
    else:
        why = sequence.why_it_fails(strike, rolled, reached)
        play.log(_("The attack of {attacker} fails: {reason}", attacker=state.name(attacker), reason=why))
    if isinstance(attacker, Monster) and (spare := rolled.surges - strike.fear) >= SURGES_PER_THREAT:
        why = ngettext("{count} surge", "{count} surges", spare)
        threat.change(state, play, spare // SURGES_PER_THREAT, why)
    elif isinstance(attacker, Hero) and attack.seat == attacker.seat:
        if reached.bought.drain:
            threat.change(state, play, -reached.bought.drain, attack.weapon)
        moments.after_an_attack(state, play, attacker)


def _hit(state: State, play: Play, attack: Attack, reached: odds.Result) -> None:
    bought, targets = reached.bought, sequence.targets_of(state, attack)
    if bought.blast and state.dungeon:
        targets += blast.caught_by_more(Board(state), attack, bought.blast)
    elif bought.blast:
        play.log(
            _(
                "The Blast grows by {rank}. Enter {damage} damage for each further figure that it covers",
                rank=bought.blast,
                damage=reached.damage,
            )
        )
    pierce, effects = attack.pierce + bought.pierce, [*attack.effects, *[Token.BURN] * bought.burn]
    for target in targets:
        if bought.slays:
            wounds.slay(state, play, target, attack.attacker)
            continue
        stuns = attack.stuns + bought.stun
        damage.deal(
            state, play, target, reached.damage, pierce, effects, attack.attacker, attack.trait, stuns
        )
        if not state.is_immune(target, Ability.KNOCKBACK):
            knockback.after_a_hit(play, attack, target, reached.damage)
