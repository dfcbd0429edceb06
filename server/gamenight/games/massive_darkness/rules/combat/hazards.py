"""Fire, Frost and traps.

A figure with Fire rolls a die for each token as it activates, takes a Wound for each sword, and discards
them. A Frost token goes in place of an action. A trap rolls 1 orange die as a hero enters.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Literal

from gamenight.engine import (
    BY,
    Command,
    Kind,
    Offer,
    Play,
    Reason,
    Subject,
    _,
    moved,
    ngettext,
    number,
    within,
)
from gamenight.games.massive_darkness.pack.pools import Colour
from gamenight.games.massive_darkness.rules.combat.attack import (
    MOST_DICE,
    MOST_OF_A_SYMBOL,
    RolledFace,
    sum_of,
)
from gamenight.games.massive_darkness.rules.combat.dice_tray import dice_rolled
from gamenight.games.massive_darkness.rules.combat.sides import can_fight
from gamenight.games.massive_darkness.rules.combat.wounds import NOBODY, wound
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change, shift
from gamenight.games.massive_darkness.rules.heroes.turns import use_action
from gamenight.games.massive_darkness.state import Enemy, EnemyCommand, Hero, HeroCommand, Phase, State


class Hazard(StrEnum):
    FIRE = "fire"
    SPIKE_TRAP = "spikes"
    BEAR_TRAP = "bear"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {Hazard.FIRE: _("Fire"), Hazard.SPIKE_TRAP: _("Spike Trap"), Hazard.BEAR_TRAP: _("Bear Trap")}
_IMMUNE = Reason("immune_to_frost", _("Only heroes and Mobs take Frost."))


def _fire_die(figure: Hero | Enemy) -> Colour:
    return figure.fire_die if isinstance(figure, Hero) else Colour.YELLOW


def _suffer(state: State, play: Play, figure: Hero | Enemy, hazard: Hazard, swords: int) -> None:
    if isinstance(figure, Enemy):
        figure.fire = 0
        if swords:
            wound(state, play, figure, swords, NOBODY)
        return
    if hazard is Hazard.FIRE:
        shift(state, figure, Counter.FIRE, -figure.fire)
    if swords and hazard is Hazard.BEAR_TRAP:
        use_action(state, figure)
        line = _("{hero} loses an action to the Bear Trap.", hero=figure.name)
        state.remind_also(figure, line)
        play.log(line)
    elif swords:
        change(state, play, figure, Counter.HEALTH, -swords, hazard.label)


def _result(figure: Hero | Enemy, hazard: Hazard, swords: int) -> str:
    return ngettext(
        "{hazard} on {figure}: {count} sword",
        "{hazard} on {figure}: {count} swords",
        swords,
        hazard=hazard.label,
        figure=figure.name,
    )


class _HazardCommand(Command[State]):
    kind = Kind.TRACK
    figure: int
    hazard: Hazard

    def victim(self, state: State) -> Hero | Enemy:
        figure = state.fighter(self.figure)
        assert figure is not None
        return figure


class RollHazard(_HazardCommand):
    verb = "roll_hazard"

    def apply(self, state: State, play: Play) -> None:
        figure = self.victim(state)
        dice = [_fire_die(figure)] * figure.fire if self.hazard is Hazard.FIRE else [Colour.ORANGE]
        faces = [
            RolledFace(die, play.roll(f"hazard/{figure.id}", state.pack.dice[die].die.faces)) for die in dice
        ]
        swords = sum_of(faces).swords
        play.log(_result(figure, self.hazard, swords), event=dice_rolled(faces[:MOST_DICE]))
        _suffer(state, play, figure, self.hazard, swords)


class EnterHazard(_HazardCommand):
    verb = "enter_hazard"
    swords: int

    def apply(self, state: State, play: Play) -> None:
        figure = self.victim(state)
        play.log(_result(figure, self.hazard, self.swords))
        _suffer(state, play, figure, self.hazard, self.swords)


class RemoveFrost(HeroCommand):
    verb = "remove_frost"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        use_action(state, hero)
        change(state, play, hero, Counter.FROST, -1, _("in place of an action"))


class AdjustCondition(EnemyCommand):
    verb = "adjust_condition"
    condition: Literal["fire", "frost"]
    by: int

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        old = getattr(enemy, self.condition)
        setattr(enemy, self.condition, new := within(old + self.by))
        label = Counter.FIRE.label if self.condition == "fire" else Counter.FROST.label
        play.log(_("{figure}: {change}", figure=enemy.name, change=moved(label, old, new)))


def offers(state: State, seat: int) -> Iterator[Offer]:
    for enemy in state.quest.enemies:
        yield from _conditions(enemy.id, enemy.name, takes_frost=enemy.is_mob or enemy.frost > 0)
        if enemy.fire and can_fight(state, enemy):
            yield from _rolls(enemy.id, enemy.name, Hazard.FIRE, enemy.fire, Colour.YELLOW)
    if state.quest.phase not in (Phase.HERO, Phase.ENEMY):
        return
    for hero in state.heroes_of(seat):
        if hero.ko:
            continue
        for trap in (Hazard.SPIKE_TRAP, Hazard.BEAR_TRAP):
            yield from _rolls(hero.id, hero.name, trap, 1, Colour.ORANGE)
        if hero.fire:
            yield from _rolls(hero.id, hero.name, Hazard.FIRE, hero.fire, hero.fire_die)
        if hero.frost:
            yield Offer(
                RemoveFrost,
                _("Remove a Frost from {hero}", hero=hero.name),
                (),
                str(hero.id),
                {"hero": hero.id},
            )


@lru_cache(maxsize=512, typed=True)
def _rolls(id: int, name: str, hazard: Hazard, dice: int, colour: Colour) -> tuple[Offer, Offer]:
    label = _(
        "{hazard} on {figure}: {count} {colour}",
        hazard=hazard.label,
        figure=name,
        count=dice,
        colour=colour.label,
    )
    about, given = Subject(id, hazard), {"figure": id, "hazard": hazard}
    swords = number("swords", _("Swords"), 0, MOST_OF_A_SYMBOL)
    return (
        Offer(RollHazard, label, (), about, given, data=hazard),
        Offer(EnterHazard, label, [swords], about, given, data=hazard),
    )


@lru_cache(maxsize=512, typed=True)
def _conditions(id: int, name: str, takes_frost: bool) -> tuple[Offer, Offer]:
    fire, frost = _("Fire on {enemy}", enemy=name), _("Frost on {enemy}", enemy=name)
    return (
        Offer(AdjustCondition, fire, BY, Subject(id, "fire"), {"enemy": id, "condition": "fire"}),
        Offer(
            AdjustCondition,
            frost,
            BY,
            Subject(id, "frost"),
            {"enemy": id, "condition": "frost"},
            None if takes_frost else _IMMUNE,
            forceable=True,
        ),
    )
