"""The moments at which cards take effect.

An effect with no price is applied unasked. An optional one has a button for as long as its moment lasts, so
nothing ever waits for it:

| Moment | Its button stays |
|---|---|
| The turn's start, or a declared action | Until the hero moves or attacks |
| A kill, or an attack just made | Until the hero moves or attacks again, or the turn ends |
| An enemy's step, or a Guard's kill or attack | Until the next hero's turn starts |
"""

from gamenight.engine import Play, _
from gamenight.games.descent.pack import effect_words
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.effects import AFTER, DECLARATIONS, When
from gamenight.games.descent.rules.components.figures import Hero, Opening
from gamenight.games.descent.rules.effects import gains
from gamenight.games.descent.rules.turns.allowances import HeroAction
from gamenight.games.descent.state import State

_MOST_OPENINGS = 12


def happen(state: State, play: Play, hero: Hero, opening: Opening) -> None:
    """Applies what comes unasked, and keeps the moment open if the hero has something optional for it."""
    clauses = [(card, c) for card in state.cards_of(hero) for c in card.clauses if c.when is opening.when]
    for card, clause in clauses:
        if not clause.is_optional and not gains.does_nothing(state, hero, clause):
            effect = effect_words.of_gains(clause)
            play.log(_("{card} helps {hero}: {effect}", card=card.name, hero=state.name(hero), effect=effect))
            gains.apply(state, play, hero, clause, opening)
            if opening.when in DECLARATIONS and (turn := state.turn_of(hero)):
                turn.is_fixed = True
    is_passing = opening.when not in (When.TURN_START, When.TURN_END, *DECLARATIONS)
    if is_passing and any(clause.is_optional for _card, clause in clauses):
        hero.openings = [*hero.openings, opening][-_MOST_OPENINGS:]


def of_an_action(state: State, play: Play, hero: Hero, action: HeroAction) -> None:
    for when in DECLARATIONS:
        if when.value == action.value:
            happen(state, play, hero, Opening(when=when))


def after_an_attack(state: State, play: Play, hero: Hero) -> None:
    if last := hero.last_attack:
        happen(state, play, hero, Opening(when=AFTER[last.trait], weapon=last.weapon))


def after_a_kill(state: State, play: Play, hero: Hero) -> None:
    weapon = hero.last_attack.weapon if hero.last_attack else ""
    happen(state, play, hero, Opening(when=When.KILL, weapon=weapon))
    if hero.last_attack and hero.last_attack.trait is Trait.MELEE:
        happen(state, play, hero, Opening(when=When.MELEE_KILL, weapon=weapon))


def pass_by(hero: Hero) -> None:
    """The hero moves or attacks, so what had to be done at once no longer can be."""
    hero.openings = [opening for opening in hero.openings if opening.when is When.ENEMY_STEPS]
    hero.last_attack = None
    hero.extra_attacks = [extra for extra in hero.extra_attacks if not extra.at_once]
