"""The damage of an attack whose dice were counted by hand."""

from gamenight.engine import Choice, Command, Field, Kind, Play, _, number, one
from gamenight.games.descent.rules.combat import attacks, damage, weapons
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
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
        possible = [
            weapons.prepare(state, attacker, weapon, target.id, 0)
            for weapon in weapons.weapons_of(state, attacker)
        ]
        pierce = min(attack.pierce for attack in possible)
        effects = [token for token in Token if all(token in attack.effects for attack in possible)]
        damage.deal(state, play, target, self.damage, pierce, effects, attacker.id)
        attacks.use_up(state, play, attacker)


def _presumed_attacker(state: State, target: Hero | Monster) -> Hero | Monster | None:
    if state.attack:
        return None
    if isinstance(target, Monster):
        return state.hero(state.turn.hero) if state.turn else None
    if state.overlord.charmed:
        return state.find(state.overlord.charmed)
    return state.find(state.activation.monster) if state.activation else None
