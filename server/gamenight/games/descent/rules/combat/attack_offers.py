"""Who may attack now: the active hero or monster, a hero on Guard or owed an attack, or a charmed one."""

from collections.abc import Iterator

from gamenight.engine import HOST, Choice, Offer, Reason, _
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.rules.combat import attacks, entered_damage, weapons
from gamenight.games.descent.rules.combat.entered_damage import EnterDamage
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.effects import extra_attacks
from gamenight.games.descent.rules.orders import guard, guard_attack
from gamenight.games.descent.rules.overlord import monsters
from gamenight.games.descent.rules.turns.allowances import HeroAction, Turn
from gamenight.games.descent.state import State


def offers(state: State, seat: int) -> Iterator[Offer]:
    enemies, heroes = monsters.standing(state), state.choices(state.in_dungeon)
    if enemies or heroes:
        yield Offer(EnterDamage, _("Enter damage"), entered_damage.fields([*heroes, *enemies]))
    for hero in state.heroes_of(seat):
        if hero.in_town or hero.monkey or state.ambushed:
            continue
        if (turn := state.turn_of(hero)) and not state.attack:
            yield from _in_a_heros_turn(state, hero, turn, enemies)
        elif hero.extra_attacks and not guard.is_too_late(state) and not state.turn:
            yield from _owed(state, hero, enemies)
        else:
            yield from guard_attack.offers(state, hero, enemies)
    if seat in (HOST, state.overlord.seat) and not state.attack:
        yield from _for_the_overlord(state, heroes)


def _in_a_heros_turn(state: State, hero: Hero, turn: Turn, targets: list[Choice]) -> Iterator[Offer]:
    usable, spent = weapons.weapons_of(state, hero), None
    if not turn.attacks:
        spent = Reason("no_attack_left", _("{action} has no attack left.", action=turn.action.label))
    elif turn.action is HeroAction.RUN:
        usable = [weapon for weapon in usable if weapon.trait is Trait.MELEE]
    for weapon in weapons.weapons_of(state, hero):
        if (is_owed := extra_attacks.matching(hero, weapon.id)) or weapon in usable:
            yield from attacks.with_each_weapon(state, hero, [weapon], targets, None if is_owed else spent)
    if turn.hook or any(extra.weapon == weapons.HOOK.id for extra in hero.extra_attacks):
        yield from attacks.with_each_weapon(state, hero, [weapons.HOOK_ATTACK], targets)


def _owed(state: State, hero: Hero, targets: list[Choice]) -> Iterator[Offer]:
    """Outside the hero's turn, as after a Guard's kill."""
    if not (state.dungeon and state.dungeon.walk):
        usable = [
            weapon for weapon in weapons.weapons_of(state, hero) if extra_attacks.matching(hero, weapon.id)
        ]
        yield from attacks.with_each_weapon(state, hero, usable, targets)


def _for_the_overlord(state: State, targets: list[Choice]) -> Iterator[Offer]:
    if charmed := state.find(state.overlord.charmed or ""):
        yield from attacks.with_each_weapon(state, charmed, weapons.weapons_of(state, charmed), targets)
        return
    if state.activation is None or (state.dungeon and state.dungeon.walk):
        return
    monster, spent = state.monster(state.activation.monster), None
    if not state.activation.attacks:
        spent = Reason("no_attack_left", _("{monster} has no attack left.", monster=state.name(monster)))
    if monster.wounds:
        yield from attacks.with_each_weapon(
            state, monster, weapons.weapons_of(state, monster), targets, spent
        )
