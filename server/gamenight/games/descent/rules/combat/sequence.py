"""An attack from the roll onward: re-rolls, fatigue dice, the spend, and the damage."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, counted, many, number, one
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.contents import Knack
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.pack.overlord_cards import Moment
from gamenight.games.descent.rules.combat import odds, wounds
from gamenight.games.descent.rules.combat.odds import Spend, Strike
from gamenight.games.descent.rules.combat.weapons import HOOK, Weapon, add_bonus, prepare
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.rules.map.placing import Shove
from gamenight.games.descent.rules.overlord import deck, reactions
from gamenight.games.descent.state import Answer, Attack, DescentStep, State

SURGES_PER_THREAT = 2


def targets_of(state: State, attack: Attack) -> list[Hero | Monster]:
    found = filter(None, map(state.find, attack.targets))
    return [figure for figure in found if figure.wounds and not (isinstance(figure, Hero) and figure.in_town)]


def is_on(state: State, attack: Attack) -> bool:
    """A Guard or a correction may have taken the attacker or the targets away."""
    attacker = state.find(attack.attacker)
    gone = attacker is None or not attacker.wounds or (isinstance(attacker, Hero) and attacker.in_town)
    return not gone and bool(targets_of(state, attack))


def strike_of(state: State, attack: Attack) -> Strike:
    fears = [state.card(t).rank("Fear") for t in targets_of(state, attack) if isinstance(t, Monster)]
    return attack.strike._replace(fear=max(fears, default=0))


def aim(state: State, attack: Attack) -> None:
    attack.carded = True
    if state.rules.aim_rerolls:
        attack.aimed = True
    else:
        add_bonus(attack, "Aimed", range=1, damage=1)


def take_card(state: State, attack: Attack, by_hand: bool) -> None:
    """The Overlord's one card for a monster's attack: Aim, or one that the players apply."""
    attack.carded = True
    if not by_hand:
        aim(state, attack)


def declared(
    state: State, attacker: Hero | Monster, weapon: Weapon, target: str, distance: int, breathes: bool = True
) -> Attack:
    """The attack as it would be if it were declared now."""
    attack = prepare(state, attacker, weapon, target, distance, breathes)
    attack.hook = weapon.card is HOOK
    if state.overlord.charmed == attacker.id:
        attack.seat = state.overlord.seat
    elif isinstance(attacker, Hero) and not state.turn_of(attacker):
        attack.guard = True
        if not state.rules.guard_is_a_full_attack and attack.strike.needs:
            attack.strike = attack.strike._replace(needs=2 * attack.strike.needs)
            attack.bonuses.append("Guard: the range is halved")
    if isinstance(attacker, Monster) and state.overlord.aiming:
        take_card(state, attack, state.overlord.by_hand)
    return attack


def defence_of(state: State, attack: Attack, target: Hero | Monster) -> odds.Defence:
    return odds.Defence(
        armor=max(0, state.armor(target) - attack.pierce),
        left=target.wounds,
        full=state.full_wounds(target),
        undying=isinstance(target, Monster) and state.card(target).rank("Undying") > 0,
        dodge_dice=wounds.dodge_dice(state, target) if isinstance(target, Hero) else 0,
    )


def chances(state: State, attack: Attack, target: Hero | Monster) -> tuple[float, float]:
    """To hit and to kill, before the roll."""
    dice = {colour: state.pack.dice[colour].die.faces for colour in {*attack.dice, POWER}}
    thrown = tuple(dice[colour] for colour in attack.dice)
    return _chances(strike_of(state, attack), thrown, defence_of(state, attack, target), dice[POWER])


@lru_cache(maxsize=4096)
def _chances(
    strike: Strike, dice: tuple[odds.Faces, ...], defence: odds.Defence, power: odds.Faces
) -> tuple[float, float]:
    damages = odds.damage_odds(strike, dice)
    return float(sum(damages.values())), float(odds.kill_odds(damages, defence, power))


def dice_per_fatigue(state: State, hero: Hero) -> int:
    return state.sheet(hero).has(Knack.DICE_PER_FATIGUE) or 1


def could_hit(state: State, attack: Attack, hero: Hero) -> bool:
    """By any roll at all, with as many more power dice as the hero can pay for and live."""
    bought = wounds.fatigue_to_spend(state, hero) * dice_per_fatigue(state, hero)
    colours = [*attack.dice, *[POWER] * min(bought, MOST_POWER_DICE - attack.dice.count(POWER))]
    dice = tuple(state.pack.dice[colour].die.faces for colour in colours)
    return bool(odds.damage_odds(strike_of(state, attack), dice))


def current(state: State) -> Attack:
    assert state.attack is not None
    return state.attack


class AttackRoll(DiceRoll):
    """Some of the attack's dice: all at first, and later those that are re-rolled or bought."""

    places: list[int]
    why: str

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        attack = current(state)
        return [attack.dice[place] for place in self.places] if is_on(state, attack) else []

    def purpose(self, state: State) -> str:
        return self.why

    def seat(self, state: State, roller: Hero | Monster) -> int:
        return current(state).seat

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        attack = current(state)
        is_first = not attack.faces
        attack.faces += [""] * (len(attack.dice) - len(attack.faces))
        for place, face in zip(self.places, shown, strict=True):
            attack.faces[place] = face
        if is_first and isinstance(roller, Hero) and attack.seat == roller.seat:
            reactions.open_window(state, play, roller, Moment.HERO_ATTACK)


def reroller(state: State, attack: Attack) -> tuple[int, list[int], int] | None:
    """Who may re-roll, which dice, and how many of them. Aim and Dodge cancel each other."""
    if attack.rerolled:
        return None
    every = list(range(len(attack.faces)))
    heroes = [target for target in targets_of(state, attack) if isinstance(target, Hero)]
    dodgers = [hero.seat for hero in heroes if hero.order is Order.DODGE and state.rules.dodge_rerolls]
    dodgers += [state.overlord.seat] * attack.dodged
    if attack.aimed or dodgers:
        return (
            None if attack.aimed and dodgers else (dodgers[0] if dodgers else attack.seat, every, len(every))
        )
    attacker = state.find(attack.attacker)
    seats = [
        hero.seat
        for hero in heroes
        if state.sheet(hero).has(Knack.DEFENCE_REROLL) and hero.order is not Order.DODGE
    ]
    if isinstance(attacker, Hero) and state.sheet(attacker).has(Knack.ATTACK_REROLL):
        seats.append(attack.seat)
    lesser = [place for place in every if attack.dice[place] in ("green", "yellow", POWER)]
    missed = faces.total(attack.faces).misses
    return (seats[0], lesser, 1) if seats and lesser and not missed and not attack.carded else None


class Spending(DescentStep):
    """The attack ends here, whatever became of it."""

    def prompt(self, state: State, names: Names) -> Prompt | None:
        attack = current(state)
        if not attack.faces or not is_on(state, attack):
            return None
        rolled = faces.total(attack.faces)
        # A defender has no use for re-rolling a miss.
        if (found := reroller(state, attack)) and (found[0] == attack.seat or not rolled.misses):
            seat, places, most = found
            die = labels.apart(tuple(state.pack.dice[colour].name for colour in attack.dice))
            dice = [Choice(str(place), f"{die[place]}: {attack.faces[place]}") for place in places]
            figure = _rerolling_figure(state, attack, seat)
            offer = Answer(Reroll, "Re-roll", [many("dice", "Dice", dice, 0, most)], figure.id)
            return Prompt((seat,), state.task_for(figure, "choose dice to re-roll"), [offer], face_up=True)
        if rolled.misses:
            return None
        task = state.task_for(state.figure(attack.attacker), "finish the attack")
        return Prompt((attack.seat,), task, list(_spends(state, attack)), face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        finish(state, play, Spend())


def _rerolling_figure(state: State, attack: Attack, seat: int) -> Hero | Monster:
    """The attacker, or the target whose Dodge or ability it is."""
    if seat == attack.seat:
        return state.figure(attack.attacker)
    targets = [target for target in targets_of(state, attack) if state.seat_of(target) == seat]
    dodging = [hero for hero in targets if isinstance(hero, Hero) and hero.order is Order.DODGE]
    return next(iter([*dodging, *targets]), state.figure(attack.attacker))


def _spends(state: State, attack: Attack) -> Iterator[Offer]:
    strike, rolled = strike_of(state, attack), faces.total(attack.faces)
    best = odds.best_spend(strike, rolled)
    reached = odds.result(strike, rolled, best)
    label = f"Deal {reached.damage} damage" if reached.hit else "The attack fails"
    yield Answer(TakeBest, label, about=attack.attacker)

    plans = list(odds.purchases(strike, odds.spare_surges(strike, rolled)))
    points = rolled.enhancements + strike.sorcery if strike.needs else 0
    if len(plans) > 1 or points:
        bought = [
            Choice(f"{d}/{r}", f"+{d * strike.damage_buy[1]} damage, +{r * strike.range_buy[1]} range")
            for d, r in plans
        ]
        fields = [
            one("surges", "Surges buy", bought, f"{best.damage_buys}/{best.range_buys}"),
            number("to_range", "Points to range; the rest go to damage", 0, points, best.to_range),
        ]
        yield Offer(SpendOtherwise, "Spend it differently", fields)

    hero = state.find(attack.attacker)
    if isinstance(hero, Hero) and attack.seat == hero.seat:
        full = (
            f"An attack has {MOST_POWER_DICE} power dice at most."
            if attack.dice.count(POWER) >= MOST_POWER_DICE
            else None
        )
        yield wounds.for_fatigue(state, hero, Offer(BuyDie, "1 fatigue: another die", blocked=full))


class Reroll(Command[State]):
    verb = "reroll"
    dice: list[int]

    def apply(self, state: State, play: Play) -> None:
        attack = current(state)
        attack.rerolled = True
        choice = (
            f"has {counted(len(self.dice), 'die', 'dice')} re-rolled" if self.dice else "lets the roll stand"
        )
        play.log(f"{play.names[play.seat]} {choice}")
        play.then(AttackRoll(roller=attack.attacker, places=sorted(self.dice), why="again"), Spending())


class BuyDie(Command[State]):
    verb = "buy_die"

    def apply(self, state: State, play: Play) -> None:
        attack = current(state)
        hero, had = state.hero(attack.attacker), len(attack.dice)
        dice = dice_per_fatigue(state, hero)
        attack.dice += [POWER] * min(dice, MOST_POWER_DICE - attack.dice.count(POWER))
        attack.rerolled = True
        reactions.open_window(state, play, hero, None)
        wounds.change_fatigue(state, play, hero, -1)
        play.then(
            AttackRoll(roller=hero.id, places=list(range(had, len(attack.dice))), why="for fatigue"),
            Spending(),
        )


class TakeBest(Command[State]):
    verb = "finish_attack"

    def apply(self, state: State, play: Play) -> None:
        attack = current(state)
        finish(state, play, odds.best_spend(strike_of(state, attack), faces.total(attack.faces)))


class SpendOtherwise(Command[State]):
    verb = "spend"
    surges: str
    to_range: int

    def apply(self, state: State, play: Play) -> None:
        damages, ranges = map(int, self.surges.split("/"))
        finish(state, play, Spend(damages, ranges, self.to_range))


def why_it_fails(strike: Strike, rolled: faces.Face, reached: odds.Result) -> str:
    if rolled.misses:
        return "a miss"
    if odds.spare_surges(strike, rolled) < 0:
        return f"too few surges for Fear {strike.fear}"
    return f"range {reached.range} falls short of {strike.needs}"


def finish(state: State, play: Play, spend: Spend) -> None:
    attack = state.attacks.pop()
    attacker = state.find(attack.attacker)
    if state.window and state.window.hero == attack.attacker:
        state.window = state.window.model_copy(update={"moment": Moment.SPACE}) if state.turn else None
    if attacker is None or not attack.faces or not is_on(state, attack):
        return
    strike, rolled = strike_of(state, attack), faces.total(attack.faces)
    reached = odds.result(strike, rolled, spend)
    if not reached.hit:
        play.log(f"The attack of {state.name(attacker)} fails: {why_it_fails(strike, rolled, reached)}")
    for target in targets_of(state, attack) if reached.hit else []:
        wounds.strike(state, play, target, reached.damage, attack.pierce, attack.effects, attack.attacker)
        if target.at and reached.damage and "Knockback" in attack.abilities:
            play.then(Shove(figure=target.id, seat=attack.seat, knockback=True))
    if isinstance(attacker, Monster) and (threat := rolled.surges // SURGES_PER_THREAT):
        deck.change_threat(state, play, threat, counted(rolled.surges, "surge"))
