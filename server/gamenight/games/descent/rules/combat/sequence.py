"""The attack in progress: who is still in it, and its chances."""

from functools import lru_cache

from gamenight.engine import _
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.abilities import blast, fear, undying
from gamenight.games.descent.rules.combat import armor, odds, weapons, wounds
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.combat.odds import Strike
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.effects import extra_attacks, familiars
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.orders import aim, dodge, guard
from gamenight.games.descent.state import State


def current(state: State) -> Attack:
    assert state.attack is not None
    return state.attack


def _is_in_the_fight(figure: Hero | Monster) -> bool:
    return figure.wounds > 0 and not (isinstance(figure, Hero) and figure.in_town)


def targets_of(state: State, attack: Attack) -> list[Hero | Monster]:
    return [figure for figure in map(state.find, attack.targets) if figure and _is_in_the_fight(figure)]


def is_on(state: State, attack: Attack) -> bool:
    """A Guard or a correction may have taken the attacker or the targets away."""
    attacker = state.find(attack.attacker)
    return attacker is not None and _is_in_the_fight(attacker) and bool(targets_of(state, attack))


def strike_of(state: State, attack: Attack) -> Strike:
    targets, attacker = targets_of(state, attack), state.find(attack.attacker)
    is_fearless = attacker is not None and state.is_immune(attacker, Ability.FEAR)
    strike = attack.strike._replace(fear=0 if is_fearless else fear.surges_to_pay(state, targets))
    if not strike.others:
        return strike
    thickest = max((defence_of(state, attack, target).armor for target in targets), default=0)
    return strike._replace(armor=thickest, useful_blast=_useful_blast(state, attack, strike))


def _useful_blast(state: State, attack: Attack, strike: Strike) -> int:
    """On a real board the players know, and can spend the roll differently."""
    if not (attack.faces and attack.centre):
        return 0
    spare = odds.spare_surges(strike, faces.total(attack.faces))
    most = sum(ability.blast * (spare // ability.cost) for ability in strike.others)
    return blast.worth_buying(Board(state), attack, most)


def declared(
    state: State, attacker: Hero | Monster, weapon: Weapon, target: str, distance: int, breathes: bool = True
) -> Attack:
    """The attack as it would be if it were declared now."""
    attack = weapons.prepare(state, attacker, weapon, target, distance, breathes)
    attack.hook = weapon.card is weapons.HOOK
    if isinstance(attacker, Monster):
        if state.overlord.aiming and not familiars.distracts(state, attacker):
            aim.take_card(state, attack, state.overlord.by_hand)
    elif state.overlord.charmed == attacker.id:
        attack.seat = state.overlord.seat
    elif not state.turn_of(attacker) and not extra_attacks.matching(attacker, weapon.id, target):
        attack.guard = True
        guard.limit_range(state, attack)
    return attack


def defence_of(state: State, attack: Attack, target: Hero | Monster) -> odds.Defence:
    return odds.Defence(
        armor=max(0, armor.against(state, target, attack.trait) - attack.pierce),
        left=target.wounds,
        full=state.full_wounds(target),
        undying=isinstance(target, Monster) and undying.is_undying(state, target),
        dodge_dice=dodge.power_dice(state, target) if isinstance(target, Hero) else 0,
        saves=sum(face in wounds.saving_faces(state, target) for face in state.pack.dice[POWER].die.faces),
    )


def chances(state: State, attack: Attack, target: Hero | Monster) -> odds.Odds:
    """Before the roll."""
    dice = {colour: state.pack.dice[colour].die.faces for colour in {*attack.dice, POWER}}
    thrown = tuple(dice[colour] for colour in attack.dice)
    return _chances(strike_of(state, attack), thrown, defence_of(state, attack, target), dice[POWER])


@lru_cache(maxsize=4096)
def _chances(
    strike: Strike, dice: tuple[odds.Faces, ...], defence: odds.Defence, power: odds.Faces
) -> odds.Odds:
    damages = odds.damage_odds(strike, dice)
    return odds.Odds(hit=float(sum(damages.values())), kill=float(odds.kill_odds(damages, defence, power)))


def dice_for_fatigue(state: State, attack: Attack, hero: Hero, spent: int) -> list[str]:
    """The power dice that this much fatigue adds, up to the most that an attack can have."""
    each = state.sheet(hero).has(HeroAbility.DICE_PER_FATIGUE) or 1
    return [POWER] * min(spent * each, MOST_POWER_DICE - attack.dice.count(POWER))


def could_hit(state: State, attack: Attack, hero: Hero) -> bool:
    """By any roll at all, with as many more power dice as the hero can pay for and live."""
    colours = [*attack.dice, *dice_for_fatigue(state, attack, hero, fatigue.spendable(state, hero))]
    dice = tuple(state.pack.dice[colour].die.faces for colour in colours)
    return bool(odds.damage_odds(strike_of(state, attack), dice))


def why_it_fails(strike: Strike, rolled: faces.Face, reached: odds.Result) -> str:
    if rolled.misses:
        return _("a miss")
    if odds.spare_surges(strike, rolled) < 0:
        return _("too few surges for Fear {rank}", rank=strike.fear)
    return _("range {range} falls short of {needed}", range=reached.range, needed=strike.needs)
