"""The attack of a hero on Guard: offered in the Overlord's turn, and asked for at each space of a move."""

from collections.abc import Iterator

from gamenight.engine import Choice, Names, Offer, Play, Prompt, _
from gamenight.games.descent.rules.combat import attacks, entered_damage, targeting, weapons
from gamenight.games.descent.rules.combat.entered_damage import EnterDamage
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.orders import guard
from gamenight.games.descent.state import DescentStep, HeroCommand, State


def offers(state: State, hero: Hero, targets: list[Choice]) -> Iterator[Offer]:
    if not guard.is_ready(state, hero) or guard.is_too_late(state) or state.overlord.charmed == hero.id:
        return
    held = weapons.weapons_of(state, hero)
    if reason := guard.why_not_now(state):
        yield from attacks.with_each_weapon(state, hero, held, targets, reason)
    elif targets:
        label = _("Guard of {hero}", hero=state.name(hero))
        if guard.strikes_between_moves(state):
            yield from attacks.with_each_weapon(state, hero, held, targets, label=label)
        yield Offer(EnterDamage, label, entered_damage.fields(targets), hero.id, {"guard": hero.id})


def against(state: State, hero: Hero, monster: Hero | Monster) -> Iterator[Offer]:
    """The attacks with which a hero on Guard can interrupt this move on the map."""
    if monster.wounds and not hero.monkey:
        held, target = weapons.weapons_of(state, hero), state.choices([monster])
        yield from attacks.with_each_weapon(state, hero, held, target, label=Order.GUARD.label)


class Guarding(DescentStep):
    """Guard orders are public, so the pause for one hints at nothing. There is none for a trap."""

    interrupts = True
    hero: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero, moving = state.hero(self.hero), state.moving
        if moving is None or hero.order is not Order.GUARD or hero.id in moving.walk.passed:
            return None
        offers = [offer for offer in against(state, hero, moving.figure) if not offer.blocked]
        if not offers or not targeting.could_hit(Board(state), hero, moving.figure):
            return None
        if moving.walk.legs:
            offers.append(Offer(Wait, _("Wait a space"), (), hero.id, {"hero": hero.id}))
        offers.append(Offer(LetPass, _("Let it go on"), (), hero.id, {"hero": hero.id}))
        task = state.task_for(hero, _("use Guard on {monster}, or not", monster=state.name(moving.figure)))
        return Prompt((hero.seat,), task, offers, face_up=True, topic="guard")


class Wait(HeroCommand):
    verb = "hold_guard"

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{hero} waits a space", hero=state.name(state.hero(self.hero))))


class LetPass(HeroCommand):
    verb = "let_pass"

    def apply(self, state: State, play: Play) -> None:
        if state.dungeon and (walk := state.dungeon.walk):
            walk.passed.append(self.hero)
        play.log(_("{hero} stays on Guard", hero=state.name(state.hero(self.hero))))
