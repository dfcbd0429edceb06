"""What a hero or a monster brings to an attack: its dice and every plain bonus."""

from typing import NamedTuple

from gamenight.engine import Origin
from gamenight.games.descent.pack.contents import Armed, Item, Knack, Trait
from gamenight.games.descent.pack.faces import MOST_POWER_DICE
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.combat.odds import Strike
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.state import Attack, State

FISTS = Item(id="fists", name="Bare hands", origin=Origin.COMMUNITY, hands=0)
HOOK = Item(id="hook", name="Hook", origin=Origin.COMMUNITY, hands=0, green=1)


class Weapon(NamedTuple):
    id: str
    card: Armed
    trait: Trait

    @property
    def reach(self) -> int | None:
        """None where it is the dice that decide."""
        return 1 + self.card.rank("Reach") if self.trait is Trait.MELEE else None


HOOK_ATTACK = Weapon(HOOK.id, HOOK, Trait.MELEE)


def weapons_of(state: State, figure: Hero | Monster) -> list[Weapon]:
    if isinstance(figure, Monster):
        return [Weapon("own", state.card(figure), state.card(figure).attack)]
    held = [Weapon(str(held.id), item, item.trait) for held, item in state.equipped(figure) if item.trait]
    return held or [Weapon(FISTS.id, FISTS, Trait.MELEE)]


def trait_of(state: State, hero: Hero, trait: Trait) -> int:
    return min(int(getattr(state.sheet(hero), trait)) + hero.training.count(trait), MOST_POWER_DICE)


def add_bonus(attack: Attack, why: str, **gains: int) -> None:
    if gains := {what: gain for what, gain in gains.items() if gain}:
        attack.strike = attack.strike._replace(
            **{what: getattr(attack.strike, what) + n for what, n in gains.items()}
        )
        attack.bonuses.append(f"{why}: {', '.join(f'+{gain} {what}' for what, gain in gains.items())}")


def prepare(
    state: State, attacker: Hero | Monster, weapon: Weapon, target: str, distance: int, breathes: bool = True
) -> Attack:
    card, trait = weapon.card, weapon.trait
    if isinstance(attacker, Hero):
        power = trait_of(state, attacker, trait) + state.sheet(attacker).has(Knack.POWER_DICE)
    else:
        power = len(state.powers(Effect.POWER_DIE))
    attack = Attack(
        attacker=attacker.id,
        seat=state.seat_of(attacker),
        targets=[target],
        weapon=card.name if isinstance(attacker, Hero) else "",
        trait=trait,
        distance=distance,
        dice=list(card.dice(trait, power)),
        strike=Strike(needs=0 if weapon.reach or (breathes and card.rank("Breath")) else distance),
        pierce=card.rank("Pierce"),
        effects=[token for token in Token if card.rank(token.capitalize())],
        area=any(card.rank(ability) for ability in ("Blast", "Breath", "Sweep")),
        abilities=card.abilities,
    )
    add_bonus(
        attack, card.name, damage=card.rank("Damage"), range=card.rank("Range"), sorcery=card.rank("Sorcery")
    )
    if card.rank("Command"):
        add_bonus(attack, "Its own Command", damage=1, range=1)
    if isinstance(attacker, Hero) and isinstance(card, Item):
        _hero_bonuses(state, attack, attacker, weapon.id, card)
    return attack


def _hero_bonuses(state: State, attack: Attack, hero: Hero, held: str, item: Item) -> None:
    sheet = state.sheet(hero)
    attack.strike = attack.strike._replace(
        damage_buy=(item.damage_surges, item.damage_gain), range_buy=(item.range_surges, item.range_gain)
    )
    one_handed = [
        w for w in weapons_of(state, hero) if w.trait is Trait.MELEE and getattr(w.card, "hands", 0) == 1
    ]
    if held in [weapon.id for weapon in one_handed]:
        for other in [w.card for w in one_handed if w.id != held and isinstance(w.card, Item)]:
            add_bonus(
                attack, f"Off-hand {other.name}", damage=other.off_hand_damage, surges=other.off_hand_surges
            )
    magic = attack.trait is Trait.MAGIC
    add_bonus(
        attack, sheet.name, damage=magic * sheet.has(Knack.MAGIC_DAMAGE), surges=sheet.has(Knack.FREE_SURGES)
    )
    attack.pierce += (magic and attack.distance == 1) * sheet.has(Knack.ADJACENT_PIERCE)
