"""Declaring an attack: its weapon and its target."""

from collections.abc import Iterator
from enum import StrEnum

from gamenight.engine import Choice, Command, Offer, Play, Reason, Subject, _, joined, number, one, pgettext
from gamenight.games.descent.rules.combat import sequence, targeting, weapons
from gamenight.games.descent.rules.combat.attack_roll import FirstRoll
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.combat.spending import Spending
from gamenight.games.descent.rules.combat.weapons import Weapon
from gamenight.games.descent.rules.components.figures import Hero, LastAttack, Monster
from gamenight.games.descent.rules.effects import extra_attacks, moments
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.orders import guard
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.state import State

MOST_DISTANCE = 20


def use_up(
    state: State,
    play: Play,
    attacker: Hero | Monster,
    hook: bool = False,
    made: LastAttack | None = None,
    target: str = "",
) -> None:
    """Take the attack off whatever allowed it. `made` is None if nobody knows what kind it was."""
    if isinstance(attacker, Monster):
        state.overlord.aiming = False
        if state.activation:
            state.activation.use_attack()
    elif state.overlord.charmed == attacker.id:
        state.overlord.charmed = None
    else:
        is_extra = extra_attacks.use(attacker, made.weapon if made else "", target)
        if not is_extra:
            moments.pass_by(attacker)
        attacker.last_attack = made
        if turn := state.turn_of(attacker):
            if not is_extra:
                turn.use_attack(hook)
            reactions.open_window(state, play, attacker, None)
        elif not is_extra:
            guard.spend(attacker)


class DeclareAttack(Command[State]):
    verb = "attack"
    waits = True
    attacker: str
    weapon: str
    target: str
    distance: int = 0
    """The players' word, where there is no map."""

    def declared(self, state: State, attacker: Hero | Monster, weapon: Weapon) -> Attack | None:
        if state.dungeon and (target := state.find(self.target)):
            return targeting.at_figure(Board(state), attacker, weapon, target)
        return sequence.declared(state, attacker, weapon, self.target, self.distance)

    def apply(self, state: State, play: Play) -> None:
        attacker = state.figure(self.attacker)
        at_hand = (*weapons.weapons_of(state, attacker), weapons.HOOK_ATTACK)
        attack = self.declared(
            state, attacker, next(weapon for weapon in at_hand if weapon.id == self.weapon)
        )
        assert attack is not None
        if isinstance(attacker, Hero):
            attack.item = next((held.item for held in attacker.gear if str(held.id) == self.weapon), "")
        if state.dungeon:
            play.rests_on((attack.targets, attack.distance))
        play.log(_declaration(state, attacker, attack))
        state.attacks.append(attack)
        use_up(
            state,
            play,
            attacker,
            attack.hook,
            LastAttack(weapon=self.weapon, trait=attack.trait),
            attack.targets[0],
        )
        play.then(FirstRoll.of(attack), Spending())


class DeclareArea(DeclareAttack):
    """A Blast or Breath on the map, whose target is a space."""

    verb = "attack_area"

    def declared(self, state: State, attacker: Hero | Monster, weapon: Weapon) -> Attack:
        return targeting.at_space(Board(state), attacker, weapon, Stand.read(self.target).space)


def _possible(state: State, hero: Hero, weapon: Weapon, target: Hero | Monster) -> Attack | None:
    """Without a map, the target is taken to stand beside the hero."""
    declaring = DeclareAttack(attacker=hero.id, weapon=weapon.id, target=target.id, distance=1)
    return declaring.declared(state, hero, weapon) if target.wounds and not hero.in_town else None


def best_weapon(state: State, hero: Hero, target: str) -> Weapon | None:
    """The likeliest to kill it, and then to hit. None if none reaches it."""
    enemy = state.figure(target)
    chances = {
        weapon: sequence.chances(state, attack, enemy)
        for weapon in weapons.weapons_of(state, hero)
        if (attack := _possible(state, hero, weapon, enemy))
    }
    return max(chances, key=lambda weapon: (chances[weapon].kill, chances[weapon].hit), default=None)


def with_best_weapon(state: State, play: Play, hero: Hero, target: str) -> None:
    if weapon := best_weapon(state, hero, target):
        DeclareAttack(attacker=hero.id, weapon=weapon.id, target=target, distance=1).apply(state, play)


def has_a_target(state: State, hero: Hero, weapon: str) -> bool:
    """With this weapon, or with any if it is empty."""
    held = [
        each for each in (*weapons.weapons_of(state, hero), weapons.HOOK_ATTACK) if weapon in ("", each.id)
    ]
    return any(_possible(state, hero, each, monster) for each in held for monster in state.monsters)


def _declaration(state: State, attacker: Hero | Monster, attack: Attack) -> str:
    name = state.name(attacker)
    targets = joined(state.name(target) for target in map(state.find, attack.targets) if target)
    if isinstance(attacker, Monster):
        return _("{monster} attacks {targets}", monster=name, targets=targets)
    if attack.guard:
        return _(
            "{hero} on Guard attacks {targets} with {weapon}",
            hero=name,
            targets=targets,
            weapon=attack.weapon,
        )
    return _("{hero} attacks {targets} with {weapon}", hero=name, targets=targets, weapon=attack.weapon)


class AttackOn(StrEnum):
    """The `data` of an offer to attack: the side that its targets are on."""

    HEROES = "heroes"
    MONSTERS = "monsters"


_ATTACK = pgettext("verb", "Attack")
_OUT_OF_REACH = Reason("no_enemy", _("No enemy is within reach."))
_OUT_OF_SIGHT = Reason("no_enemy", _("No enemy is in sight."))


def with_each_weapon(
    state: State,
    attacker: Hero | Monster,
    usable: list[Weapon],
    targets: list[Choice],
    blocked: Reason | None = None,
    label: str = _ATTACK,
) -> Iterator[Offer]:
    if not targets or (state.dungeon and not attacker.at):
        return
    held = state.gear_labels(attacker) if isinstance(attacker, Hero) else {}
    is_the_overlords = isinstance(attacker, Monster) or state.overlord.charmed == attacker.id
    side = AttackOn.HEROES if is_the_overlords else AttackOn.MONSTERS
    for weapon in usable:
        name = held.get(weapon.id, weapon.card.name)
        words, about = joined([label, name], ": "), Subject(attacker.id, weapon.id)
        given = {"attacker": attacker.id, "weapon": weapon.id}
        if not state.dungeon:
            distance = number("distance", _("Distance"), 1, weapon.reach or MOST_DISTANCE, 1)
            fields = [one("target", _("Target"), targets), distance]
            yield Offer(DeclareAttack, words, fields, about, given, blocked, data=side)
            continue
        board, why_not = Board(state), blocked
        legal = [] if blocked else targeting.targets(board, attacker, weapon, targets)
        if not legal and not blocked:
            why_not = _OUT_OF_REACH if weapon.reach else _OUT_OF_SIGHT
        yield Offer(
            DeclareAttack, words, [one("target", _("Target"), legal)], about, given, why_not, data=side
        )
        area = None if blocked else targeting.area_of(weapon)
        if area and (spaces := targeting.spaces(board, attacker, weapon)):
            yield Offer(
                DeclareArea,
                joined([area.label, name], ": "),
                [one("target", _("Space"), spaces)],
                about,
                given,
            )
