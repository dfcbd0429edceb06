"""What a hero or a monster brings to an attack: its dice and every plain bonus."""

from typing import NamedTuple

from gamenight.engine import Origin, _, joined
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Armed, Trait
from gamenight.games.descent.pack.faces import MOST_POWER_DICE
from gamenight.games.descent.pack.hero_sheets import HeroAbility, HeroSheet
from gamenight.games.descent.pack.items import Item
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.combat.odds import Strike, SurgeAbility
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.state import Attack, State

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
        return 1 + self.card.rank(Ability.REACH) if self.trait is Trait.MELEE else None


HOOK_ATTACK = Weapon(HOOK.id, HOOK, Trait.MELEE)


def weapons_of(state: State, figure: Hero | Monster) -> list[Weapon]:
    if isinstance(figure, Monster):
        return [Weapon("own", state.card(figure), state.card(figure).attack)]
    held = [Weapon(str(held.id), item, item.trait) for held, item in state.equipped(figure) if item.trait]
    return held or [Weapon(FISTS.id, FISTS, Trait.MELEE)]


def trait_of(state: State, hero: Hero, trait: Trait) -> int:
    return min(state.sheet(hero).dice_in(trait) + hero.training.count(trait), MOST_POWER_DICE)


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
            return _("+{surges} surges", surges=gain)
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
        power = trait_of(state, attacker, weapon.trait) + state.sheet(attacker).has(HeroAbility.POWER_DICE)
    else:
        power = len(state.powers(Effect.POWER_DIE))
    ignores_range = weapon.trait is Trait.MELEE or (breathes and card.rank(Ability.BREATH))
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
        area=any(card.rank(ability) for ability in (Ability.BLAST, Ability.BREATH, Ability.SWEEP)),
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
        )
        _add_off_hand(state, attack, attacker, weapon)
        _add_hero_ability(attack, state.sheet(attacker))
    return attack


def _add_off_hand(state: State, attack: Attack, hero: Hero, weapon: Weapon) -> None:
    """One one-handed melee weapon helps another."""
    one_handed = {
        str(held.id): item
        for held, item in state.equipped(hero)
        if item.trait is Trait.MELEE and item.hands == 1
    }
    if one_handed.pop(weapon.id, None):
        for other in one_handed.values():
            why = _("Off-hand {weapon}", weapon=other.name)
            add_bonus(attack, why, damage=other.off_hand_damage, surges=other.off_hand_surges)


def _add_hero_ability(attack: Attack, sheet: HeroSheet) -> None:
    add_bonus(attack, sheet.name, surges=sheet.has(HeroAbility.FREE_SURGES))
    if attack.trait is Trait.MAGIC:
        add_bonus(attack, sheet.name, damage=sheet.has(HeroAbility.MAGIC_DAMAGE))
        if attack.distance == 1:
            attack.pierce += sheet.has(HeroAbility.ADJACENT_PIERCE)
