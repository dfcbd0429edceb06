"""The damage of an attack whose dice were counted by hand."""

from gamenight.engine import Choice, Command, Field, Kind, Play, _, number, one
from gamenight.games.descent.rules.combat import attacks, damage, weapons
from gamenight.games.descent.rules.components.figures import Hero, LastAttack, Monster, Token
from gamenight.games.descent.rules.effects import moments
from gamenight.games.descent.state import State

_DAMAGE = number("damage", _("Damage, before armor"), 0, 99)


def fields(targets: list[Choice]) -> list[Field]:
    return [one("target", _("Target"), targets), _DAMAGE]


class EnterDamage(Command[State]):
    """It is put down to whoever is attacking, whose Pierce and effects then apply."""

    verb = "damage"
    kind = Kind.TRACK
    target: str
    damage: int
    guard: str | None = None

    def apply(self, state: State, play: Play) -> None:
        target = state.figure(self.target)
        attacker = state.hero(self.guard) if self.guard else _presumed_attacker(state, target)
        if attacker is None:
            damage.deal(state, play, target, self.damage, pierce=0, effects=(), by=None)
            return
        # With two weapons in hand, only what both would do is certain.
        held = weapons.weapons_of(state, attacker)
        possible = [weapons.prepare(state, attacker, weapon, target.id, 0) for weapon in held]
        pierce, stuns = min(attack.pierce for attack in possible), min(attack.stuns for attack in possible)
        effects = [token for token in Token if all(token in attack.effects for attack in possible)]
        trait = held[0].trait if len({weapon.trait for weapon in held}) == 1 else None
        damage.deal(state, play, target, self.damage, pierce, effects, attacker.id, trait, stuns)
        made = LastAttack(weapon=held[0].id if len(held) == 1 else "", trait=trait) if trait else None
        is_own = isinstance(attacker, Hero) and state.overlord.charmed != attacker.id
        attacks.use_up(state, play, attacker, made=made, target=target.id)
        if is_own:
            moments.after_an_attack(state, play, state.hero(attacker.id))


def _presumed_attacker(state: State, target: Hero | Monster) -> Hero | Monster | None:
    if state.attack:
        return None
    if isinstance(target, Monster):
        owed = (hero for hero in state.heroes if hero.extra_attacks)
        return state.hero(state.turn.hero) if state.turn else next(owed, None)
    if state.overlord.charmed:
        return state.find(state.overlord.charmed)
    return state.find(state.activation.monster) if state.activation else None
