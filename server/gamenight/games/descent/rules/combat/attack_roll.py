"""Rolling an attack's dice, and what the attacker may add until they fall."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Self

from gamenight.engine import Command, Highlight, Names, Offer, Play, Prompt, _, one
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.abilities import command
from gamenight.games.descent.rules.combat import sequence, weapons
from gamenight.games.descent.rules.combat.declared_attack import Attack
from gamenight.games.descent.rules.components import highlights
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.rules.orders import aim
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.state import State


class Throwing(StrEnum):
    """Which of an attack's rolls this is. Saved games hold these values."""

    FIRST = "the attack"
    AGAIN = "again"
    FOR_FATIGUE = "for fatigue"


class AttackRoll(DiceRoll):
    """Some of the attack's dice: all at first, and later those that are re-rolled or bought."""

    topic = "roll_attack"
    places: list[int]
    why: Throwing

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        attack = sequence.current(state)
        return [attack.dice[place] for place in self.places] if sequence.is_on(state, attack) else []

    def task(self, state: State) -> str:
        match self.why:
            case Throwing.FIRST:
                return _("roll the attack")
            case Throwing.AGAIN:
                return _("roll again")
            case Throwing.FOR_FATIGUE:
                return _("roll for fatigue")

    def log_line(self, state: State, roller: str, result: str) -> str:
        match self.why:
            case Throwing.FIRST:
                return _("{attacker} rolls the attack: {result}", attacker=roller, result=result)
            case Throwing.AGAIN:
                return _("{attacker} rolls again: {result}", attacker=roller, result=result)
            case Throwing.FOR_FATIGUE:
                return _("{attacker} rolls for fatigue: {result}", attacker=roller, result=result)

    def highlight(self, state: State, roller: str, shown: list[str]) -> Highlight | None:
        """On a map the TV is the board, and the dice leave it in sight."""
        return highlights.attack(roller, shown) if self.why is Throwing.FIRST and not state.dungeon else None

    def seat(self, state: State, roller: Hero | Monster) -> int:
        return sequence.current(state).seat

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        attack = sequence.current(state)
        is_first = not attack.faces
        attack.faces += [""] * (len(attack.dice) - len(attack.faces))
        for place, face in zip(self.places, shown, strict=True):
            attack.faces[place] = face
        if is_first and isinstance(roller, Hero) and attack.seat == roller.seat:
            reactions.open_window(state, play, roller, Timing.HERO_ATTACK)


class FirstRoll(AttackRoll):
    """Until the dice fall, the attacker can add what only the players can see on the board."""

    @classmethod
    def of(cls, attack: Attack) -> Self:
        return cls(roller=attack.attacker, places=list(range(len(attack.dice))), why=Throwing.FIRST)

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if prompt := super().prompt(state, names):
            attack = sequence.current(state)
            prompt.offers = [*prompt.offers, *_bonuses(state, attack), *_further_targets(state, attack)]
        return prompt


class Bonus(StrEnum):
    AIM = "aim"
    UNSEEN = "unseen"
    COMMAND = "command"


def _bonuses(state: State, attack: Attack) -> Iterator[Offer]:
    def offer(bonus: Bonus, label: str) -> Offer:
        return Offer(AddBonus, label, about=bonus.value, given={"what": bonus})

    attacker = state.find(attack.attacker)
    if isinstance(attacker, Hero):
        if attacker.order is Order.AIM and attack.seat == attacker.seat:
            yield offer(Bonus.AIM, _("Use Aim"))
        if state.sheet(attacker).has(HeroAbility.UNSEEN_DAMAGE) and not (attack.unseen or state.dungeon):
            yield offer(Bonus.UNSEEN, _("The target could not see him"))
    if not state.dungeon and command.may_be_claimed(state, attack):
        yield offer(Bonus.COMMAND, _("Command within 3 spaces"))


def _further_targets(state: State, attack: Attack) -> Iterator[Offer]:
    if not attack.area:
        return
    figures: list[Hero | Monster] = [*state.in_dungeon, *(m for m in state.monsters if m.wounds)]
    if others := state.choices(f for f in figures if f.id not in (attack.attacker, *attack.targets)):
        yield Offer(AlsoHit, _("Also hits"), [one("target", _("Figure"), others)])


class AddBonus(Command[State]):
    verb = "attack_bonus"
    what: Bonus

    def apply(self, state: State, play: Play) -> None:
        attack = sequence.current(state)
        match self.what:
            case Bonus.AIM:
                aim.use(state, state.hero(attack.attacker), attack)
                play.log(_("The attack is aimed"))
            case Bonus.UNSEEN:
                attack.unseen = True
                weapons.add_unseen_bonus(state, attack, state.hero(attack.attacker))
                play.log(_("The attacker was unseen"))
            case Bonus.COMMAND:
                attack.commands += 1
                command.add_bonus(attack, commanders=1)
                play.log(_("Command helps it"))
        play.then(FirstRoll.of(attack))


class AlsoHit(Command[State]):
    verb = "also_hit"
    target: str

    def apply(self, state: State, play: Play) -> None:
        attack = sequence.current(state)
        attack.targets.append(self.target)
        play.log(_("The attack also covers {target}", target=state.name(state.figure(self.target))))
        play.then(FirstRoll.of(attack))
