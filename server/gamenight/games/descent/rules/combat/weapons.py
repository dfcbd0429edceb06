"""What a hero or a monster brings to an attack: its dice and every plain bonus."""

from typing import NamedTuple

from gamenight.engine import Origin, _, joined, ngettext
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Armed, Trait
from gamenight.games.descent.pack.effects import ATTACKS, Gain, When
from gamenight.games.descent.pack.faces import MOST_POWER_DICE
from gamenight.games.descent.pack.hero_sheets import HeroAbility, HeroSheet
from gamenight.games.descent.pack.items import Item
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.combat import surges
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.combat.odds import Strike, SurgeAbility
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.state import State

FISTS = Item(id="fists", name=_("Bare hands"), origin=Origin.COMMUNITY, hands=0)
HOOK = Item(id="hook", name=_("Hook"), origin=Origin.COMMUNITY, hands=0, green=1)

_TOKENS = {
    Ability.BURN: Token.BURN,
    Ability.WEB: Token.WEB,
    Ability.STUN: Token.STUN,
    Ability.POISON: Token.POISON,
}


class Weapon(NamedTuple):
    id: str
    card: Armed
    trait: Trait

    @property
    def reach(self) -> int | None:
        """Melee hits adjacent spaces, or one further with Reach. None where it is the dice that decide."""
        if self.trait is not Trait.MELEE:
            return self.all_within or None
        return 1 + self.card.rank(Ability.REACH)

    @property
    def all_within(self) -> int:
        """It hits every enemy within this many spaces, whatever the range and sight."""
        clauses = self.card.clauses if isinstance(self.card, Item) else ()
        return sum(clause.amount(Gain.ALL_WITHIN) for clause in clauses)


HOOK_ATTACK = Weapon(HOOK.id, HOOK, Trait.MELEE)


def weapons_of(state: State, figure: Hero | Monster) -> list[Weapon]:
    if isinstance(figure, Monster):
        return [Weapon("own", state.card(figure), state.card(figure).attack)]
    held = [Weapon(str(held.id), item, item.trait) for held, item in state.equipped(figure) if item.trait]
    return held or [Weapon(FISTS.id, FISTS, Trait.MELEE)]


def trait_of(state: State, hero: Hero, trait: Trait) -> int:
    return min(state.sheet(hero).dice_in(trait) + hero.training.count(trait), MOST_POWER_DICE)


def dice_from_pico(state: State, hero: Hero) -> int:
    owners = [owner for owner in state.heroes if owner.pico_carrier == hero.id]
    return sum(state.sheet(owner).has(HeroAbility.POWER_DICE) for owner in owners)


def add_bonus(attack: Attack, why: str, **gains: int) -> None:
    """Adds to the strike's `damage`, `range`, `surges` or `sorcery`, and notes that in the working."""
    if gains := {field: gain for field, gain in gains.items() if gain}:
        sums = {field: getattr(attack.strike, field) + gain for field, gain in gains.items()}
        attack.strike = attack.strike._replace(**sums)
        attack.bonuses.append(joined([why, joined(_gain(*each) for each in gains.items())], ": "))


def _gain(field: str, gain: int) -> str:
    match field:
        case "damage":
            return _("+{damage} damage", damage=gain)
        case "range":
            return _("+{range} range", range=gain)
        case "surges":
            return ngettext("+{count} surge", "+{count} surges", gain)
        case "sorcery":
            return _("+{sorcery} sorcery", sorcery=gain)
    raise ValueError(f"no bonus adds to {field}")


def add_unseen_bonus(state: State, attack: Attack, hero: Hero) -> None:
    add_bonus(attack, _("Unseen"), damage=state.sheet(hero).has(HeroAbility.UNSEEN_DAMAGE))


def prepare(
    state: State, attacker: Hero | Monster, weapon: Weapon, target: str, distance: int, breathes: bool = True
) -> Attack:
    card = weapon.card
    if isinstance(attacker, Hero):
        power = trait_of(state, attacker, weapon.trait) + dice_from_pico(state, attacker)
    else:
        power = len(state.powers(Effect.POWER_DIE))
    ignores_range = weapon.reach is not None or (breathes and card.rank(Ability.BREATH))
    attack = Attack(
        attacker=attacker.id,
        seat=state.seat_of(attacker),
        targets=[target],
        weapon=card.name if isinstance(attacker, Hero) else "",
        trait=weapon.trait,
        distance=distance,
        dice=list(card.dice(weapon.trait, power)),
        strike=Strike(needs=0 if ignores_range else distance),
        pierce=card.rank(Ability.PIERCE),
        effects=[token for ability, token in _TOKENS.items() if card.rank(ability)],
        area=bool(weapon.all_within)
        or any(card.rank(ability) for ability in (Ability.BLAST, Ability.BREATH, Ability.SWEEP)),
        abilities=card.abilities,
    )
    add_bonus(
        attack,
        card.name,
        damage=card.rank(Ability.DAMAGE),
        range=card.rank(Ability.RANGE),
        sorcery=card.rank(Ability.SORCERY),
    )
    if card.rank(Ability.COMMAND):
        add_bonus(attack, _("Its own Command"), damage=1, range=1)
    if isinstance(attacker, Hero) and isinstance(card, Item):
        attack.strike = attack.strike._replace(
            damage_buy=SurgeAbility(card.damage_surges, card.damage_gain),
            range_buy=SurgeAbility(card.range_surges, card.range_gain),
            others=surges.for_sale(card.clauses),
        )
        has_off_hand = _add_off_hand(state, attack, attacker, weapon)
        _add_hero_ability(attack, state.sheet(attacker))
        _add_cards(state, attack, attacker, weapon, has_off_hand)
    return attack


def _add_off_hand(state: State, attack: Attack, hero: Hero, weapon: Weapon) -> bool:
    """One one-handed melee weapon helps another. Returns whether it did."""
    one_handed = {
        str(held.id): item
        for held, item in state.equipped(hero)
        if item.trait is Trait.MELEE and item.hands == 1
    }
    others = list(one_handed.values()) if one_handed.pop(weapon.id, None) else []
    for other in others:
        why = _("Off-hand {weapon}", weapon=other.name)
        add_bonus(attack, why, damage=other.off_hand_damage, surges=other.off_hand_surges)
    return any(other.off_hand_damage or other.off_hand_surges for other in others)


def _add_cards(state: State, attack: Attack, hero: Hero, weapon: Weapon, has_off_hand: bool) -> None:
    for card in state.cards_of(hero):
        moments = [*ATTACKS[weapon.trait]]
        if has_off_hand:
            moments.append(When.OFF_HAND_ATTACK)
        if str(card.held) == weapon.id:
            moments.append(When.OWN_ATTACK)
        command = card.gain(Gain.COMMAND, When.ALWAYS)
        add_bonus(
            attack,
            card.name,
            damage=card.gain(Gain.DAMAGE, *moments) + command,
            range=card.gain(Gain.RANGE, *moments) + command,
            surges=card.gain(Gain.SURGES, *moments),
            sorcery=card.gain(Gain.SORCERY, *moments),
        )
        attack.pierce += card.gain(Gain.PIERCE, *moments)
        attack.stuns += card.gain(Gain.STUN, *moments)


def _add_hero_ability(attack: Attack, sheet: HeroSheet) -> None:
    add_bonus(attack, sheet.name, surges=sheet.has(HeroAbility.FREE_SURGES))
    if attack.trait is Trait.MAGIC:
        add_bonus(attack, sheet.name, damage=sheet.has(HeroAbility.MAGIC_DAMAGE))
        if attack.distance == 1:
            attack.pierce += sheet.has(HeroAbility.ADJACENT_PIERCE)
