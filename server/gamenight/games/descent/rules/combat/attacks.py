"""Declaring an attack, and entering the damage of one that was rolled by hand."""

from collections.abc import Iterator

from gamenight.engine import HOST, Choice, Command, Kind, Names, Offer, Play, Prompt, number, one
from gamenight.games.descent.pack.contents import Knack, Trait
from gamenight.games.descent.rules.combat import sequence, targeting, weapons, wounds
from gamenight.games.descent.rules.combat.weapons import HOOK_ATTACK, Weapon, add_bonus, weapons_of
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.overlord import monsters, reactions
from gamenight.games.descent.state import Action, Attack, Phase, State

MOST_DISTANCE = 20

_DAMAGE = number("damage", "Damage, before armor", 0, 99)


def _use_up(state: State, play: Play, attacker: Hero | Monster, hook: bool = False) -> None:
    """Take the attack off whatever allowed it."""
    if isinstance(attacker, Monster):
        if activation := state.activation:
            activation.attacks, activation.carded = max(0, activation.attacks - 1), True
            activation.speed *= not activation.either
    elif state.overlord.charmed == attacker.id:
        state.overlord.charmed = None
    elif turn := state.turn_of(attacker):
        turn.equipping = False
        if hook or not turn.attacks:
            turn.hook = False
        else:
            turn.attacks -= 1
            turn.movement *= turn.action in (Action.ADVANCE, Action.BATTLE)
            turn.order &= turn.action is not Action.STUNNED
        reactions.open_window(state, play, attacker, None)
    else:
        attacker.order = None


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
            return targeting.at_figure(Scene(state), attacker, weapon, target)
        return sequence.declared(state, attacker, weapon, self.target, self.distance)

    def apply(self, state: State, play: Play) -> None:
        attacker = state.figure(self.attacker)
        weapon = next(w for w in (*weapons_of(state, attacker), HOOK_ATTACK) if w.id == self.weapon)
        attack = self.declared(state, attacker, weapon)
        assert attack is not None
        if state.dungeon:
            play.rests_on((attack.targets, attack.distance))
        state.overlord.aiming &= isinstance(attacker, Hero)
        names = ", ".join(state.name(target) for target in filter(None, map(state.find, attack.targets)))
        how = f" with {attack.weapon}" if attack.weapon else ""
        play.log(f"{state.name(attacker)} {'on Guard ' * attack.guard}attacks {names}{how}")
        state.attacks.append(attack)
        _use_up(state, play, attacker, attack.hook)
        play.then(FirstRoll.of(attack), sequence.Spending())


class DeclareArea(DeclareAttack):
    """A Blast or Breath on the map, whose target is a space."""

    verb = "attack_area"

    def declared(self, state: State, attacker: Hero | Monster, weapon: Weapon) -> Attack:
        return targeting.at_space(Scene(state), attacker, weapon, Stand.read(self.target).space)


class FirstRoll(sequence.AttackRoll):
    """Until the dice fall, the attacker can add what only the players can see on the board."""

    @classmethod
    def of(cls, attack: Attack) -> "FirstRoll":
        return cls(roller=attack.attacker, places=list(range(len(attack.dice))), why="the attack")

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if prompt := super().prompt(state, names):
            prompt.offers = [*prompt.offers, *_extras(state, sequence.current(state))]
        return prompt


def _extras(state: State, attack: Attack) -> Iterator[Offer]:
    attacker = state.find(attack.attacker)
    if isinstance(attacker, Hero):
        if attacker.order is Order.AIM and attack.seat == attacker.seat:
            yield Offer(Extra, "Use Aim", about="aim", given={"what": "aim"})
        if state.sheet(attacker).has(Knack.UNSEEN_DAMAGE) and not (attack.unseen or state.dungeon):
            yield Offer(Extra, "The target could not see him", about="unseen", given={"what": "unseen"})
    elif not state.dungeon and attack.commands < sum(
        state.card(m).rank("Command") for m in state.monsters if m is not attacker
    ):
        yield Offer(Extra, "Command within 3 spaces", about="command", given={"what": "command"})
    figures: list[Hero | Monster] = [*state.in_dungeon, *(m for m in state.monsters if m.wounds)]
    others = [
        Choice(f.id, state.name(f)) for f in figures if f.id not in attack.targets and f is not attacker
    ]
    if attack.area and others:
        yield Offer(Widen, "Also hits", [one("target", "Figure", others)])


class Extra(Command[State]):
    verb = "attack_bonus"
    what: str

    def apply(self, state: State, play: Play) -> None:
        attack = sequence.current(state)
        if self.what == "aim":
            state.hero(attack.attacker).order = None
            sequence.aim(state, attack)
        elif self.what == "unseen":
            attack.unseen = True
            add_bonus(
                attack, "Unseen", damage=state.sheet(state.hero(attack.attacker)).has(Knack.UNSEEN_DAMAGE)
            )
        else:
            attack.commands += 1
            add_bonus(attack, "Command", damage=1, range=1)
        play.log(
            {"aim": "The attack is aimed", "unseen": "The attacker was unseen"}.get(
                self.what, "Command helps it"
            )
        )
        play.then(FirstRoll.of(attack))


class Widen(Command[State]):
    verb = "also_hit"
    target: str

    def apply(self, state: State, play: Play) -> None:
        attack, target = sequence.current(state), state.figure(self.target)
        attack.targets.append(self.target)
        play.log(f"The attack also covers {state.name(target)}")
        play.then(FirstRoll.of(attack))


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
            wounds.strike(state, play, target, self.damage, 0, (), None)
            return
        # With two weapons in hand, only what both would do is certain.
        cards = [
            weapons.prepare(state, attacker, weapon, target.id, 0) for weapon in weapons_of(state, attacker)
        ]
        effects = [token for token in cards[0].effects if all(token in card.effects for card in cards)]
        wounds.strike(
            state, play, target, self.damage, min(card.pierce for card in cards), effects, attacker.id
        )
        state.overlord.aiming &= isinstance(attacker, Hero)
        _use_up(state, play, attacker)


def _presumed_attacker(state: State, target: Hero | Monster) -> Hero | Monster | None:
    if state.attack:
        return None
    if isinstance(target, Hero):
        return state.find(state.overlord.charmed or (state.activation.monster if state.activation else ""))
    return state.hero(state.turn.hero) if state.turn else None


def _with_each_weapon(
    state: State,
    attacker: Hero | Monster,
    arms: list[Weapon],
    targets: list[Choice],
    why_not: str | None,
    label: str = "Attack",
) -> Iterator[Offer]:
    held = state.gear_labels(attacker) if isinstance(attacker, Hero) else {}
    for weapon in arms if targets and (attacker.at or not state.dungeon) else []:
        name = held.get(weapon.id, weapon.card.name)
        words, about = f"{label}: {name}", f"{attacker.id}-{weapon.id}"
        given = {"attacker": attacker.id, "weapon": weapon.id}
        if not state.dungeon:
            distance = number("distance", "Distance", 1, weapon.reach or MOST_DISTANCE, 1)
            yield Offer(
                DeclareAttack, words, [one("target", "Target", targets), distance], about, given, why_not
            )
            continue
        scene = Scene(state)
        legal = [] if why_not else targeting.targets(scene, attacker, weapon, targets)
        none = None if legal else f"No enemy is {'within reach' if weapon.reach else 'in sight'}."
        yield Offer(DeclareAttack, words, [one("target", "Target", legal)], about, given, why_not or none)
        if (
            not why_not
            and (area := targeting.area_of(weapon))
            and (spaces := targeting.spaces(scene, attacker, weapon))
        ):
            yield Offer(DeclareArea, f"{area}: {name}", [one("target", "Space", spaces)], about, given)


def guarding(state: State, hero: Hero, monster: Hero | Monster) -> Iterator[Offer]:
    """The attacks with which a hero on Guard can interrupt this move on the map."""
    target = [Choice(monster.id, state.name(monster))] * (monster.wounds > 0 and not hero.monkey)
    return _with_each_weapon(state, hero, weapons_of(state, hero), target, None, "Guard")


def _hero_offers(state: State, hero: Hero, targets: list[Choice]) -> Iterator[Offer]:
    arms, turn, attack = weapons_of(state, hero), state.turn_of(hero), state.attack
    if hero.in_town or hero.monkey or state.ambushed:
        return
    if turn and not attack:
        if turn.action is Action.RUN and turn.attacks:
            arms = [weapon for weapon in arms if weapon.trait is Trait.MELEE]
        spent = None if turn.attacks else f"{turn.action.capitalize()} has no attack left."
        yield from _with_each_weapon(state, hero, arms, targets, spent)
        if turn.hook:
            yield from _with_each_weapon(state, hero, [HOOK_ATTACK], targets, None)
    elif hero.order is Order.GUARD and state.phase is Phase.OVERLORD and state.overlord.charmed != hero.id:
        if attack and not attack.faces and not attack.guard and not state.rules.guard_is_a_full_attack:
            yield from _with_each_weapon(
                state, hero, arms, targets, "Guard interrupts movement, not an attack."
            )
        elif targets and (not attack or not (attack.faces or attack.guard)):
            label = f"Guard of {state.name(hero)}"
            # On a map, a move asks each Guard as it goes, and under the summary nothing else is interrupted.
            if not state.dungeon or (state.rules.guard_is_a_full_attack and not state.dungeon.walk):
                yield from _with_each_weapon(state, hero, arms, targets, None, label)
            yield Offer(
                EnterDamage, label, [one("target", "Target", targets), _DAMAGE], hero.id, {"guard": hero.id}
            )


def offers(state: State, seat: int) -> Iterator[Offer]:
    beasts, heroes = (
        monsters.standing(state),
        [Choice(hero.id, state.name(hero)) for hero in state.in_dungeon],
    )
    if beasts or heroes:
        fields = [one("target", "Target", [*heroes, *beasts]), _DAMAGE]
        yield Offer(EnterDamage, "Enter damage", fields)
    for hero in state.heroes_of(seat):
        yield from _hero_offers(state, hero, beasts)
    if seat in (HOST, state.overlord.seat) and not state.attack:
        if charmed := state.find(state.overlord.charmed or ""):
            yield from _with_each_weapon(state, charmed, weapons_of(state, charmed), heroes, None)
        elif state.dungeon and state.dungeon.walk:
            return
        elif (activation := state.activation) and (monster := state.monster(activation.monster)).wounds:
            spent = None if activation.attacks else f"{state.name(monster)} has no attack left."
            yield from _with_each_weapon(state, monster, weapons_of(state, monster), heroes, spent)
