"""What an enemy's rules are written in: questions about the real board, which end in an action.

A script only reads. It is run again after every answer, and what it returns is applied when it asks no more.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from gamenight.engine import Choice, Field, _, many, ngettext, number, one
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber, EnemyCard, Species
from gamenight.games.massive_darkness.pack.enemy_cards import UNKNOWN_ABILITY, Ability, MonsterCard
from gamenight.games.massive_darkness.pack.pools import Pool
from gamenight.games.massive_darkness.rules.enemies.decks import card_of
from gamenight.games.massive_darkness.state import Enemy, Hero, State

Answer = str | int | list[str]
F = TypeVar("F", Hero, Enemy)


class Unanswered(Exception):
    def __init__(self, topic: str, question: Field) -> None:
        self.topic, self.question = topic, question


class Wounded(NamedTuple):
    hero: Hero
    wounds: int


def wounds_to(heroes: list[Hero], wounds: int) -> tuple[Wounded, ...]:
    return tuple(Wounded(hero, wounds) for hero in heroes)


class EnemyAction(NamedTuple):
    words: str
    """What the players do on the board."""
    wounds: tuple[Wounded, ...] = ()
    takes_tokens: int = 0
    own_wounds: int = 0
    heals: int = 0
    knocks_out: Hero | None = None
    spawns: bool = False
    waits: bool = False
    attacks: tuple[Hero, ...] = ()
    extra_dice: Pool | None = None
    gives_fire: int = 0
    """To each hero whom it attacks."""
    kills_minion_of: Enemy | None = None
    heals_itself: int = 0


NOBODY_STANDING = EnemyAction(_("No hero is standing, so nothing happens."))
LIKE_A_MOB = EnemyAction(_("It takes 2 actions like a Mob: each an attack, or else a move of 1 Zone."))


def number_on(state: State, card: EnemyCard, which: CardNumber) -> int | None:
    """As printed, or as the players once read it off their card."""
    printed, remembered = card.number(which), state.pack.readings.get(card.reading_id(which))
    return remembered.value if printed is None and remembered else printed


def species_of(state: State, enemy: Enemy) -> Species | None:
    return state.pack.enemies[enemy.card].species if enemy.card else None


@dataclass
class Asker:
    state: State
    enemy: Enemy
    answers: dict[str, Answer]
    """By topic. A script written for release 0.1 names none, and its question stands in for one."""

    @property
    def card(self) -> EnemyCard:
        """Of one of Darkbringer's."""
        return self.state.pack.enemies[self.enemy.card or ""]

    @property
    def monster_card(self) -> MonsterCard:
        """Of any other."""
        card = card_of(self.state.pack, self.enemy)
        assert isinstance(card, MonsterCard)
        return card

    @property
    def standing(self) -> list[Hero]:
        return self.state.standing_heroes

    def _ask(self, topic: str, question: Field) -> Answer:
        if topic not in self.answers:
            raise Unanswered(topic, question)
        return self.answers[topic]

    def whether(self, question: str, *, topic: str = "") -> bool:
        choices = [Choice("yes", _("Yes")), Choice("no", _("No"))]
        return self._ask(topic or question, one("answer", question, choices)) == "yes"

    def how_many(self, topic: str, question: str, least: int, most: int) -> int:
        return int(str(self._ask(topic, number("answer", question, least, most))))

    def who(self, question: str, least: int = 1, several: bool = False, *, topic: str = "") -> list[Hero]:
        standing, topic = self.standing, topic or question
        if len(standing) <= least and topic not in self.answers:
            return standing
        choices = [Choice(str(hero.id), hero.name) for hero in standing]
        if several:
            chosen = self._ask(topic, many("answer", question, choices, least, len(standing)))
        else:
            chosen = self._ask(topic, one("answer", question, choices))
        ids = chosen if isinstance(chosen, list) else [chosen]
        return [hero for hero in self.state.heroes if str(hero.id) in ids]

    def which(self, question: str, figures: Sequence[F], *, topic: str) -> F | None:
        """It is asked only if there is a choice."""
        if len(figures) <= 1:
            return next(iter(figures), None)
        choices = [Choice(str(figure.id), figure.name) for figure in figures]
        chosen = self._ask(topic, one("answer", question, choices))
        return next((figure for figure in figures if str(figure.id) == chosen), None)

    def printed(self, which: CardNumber, what: str) -> int:
        """A number on the card. `what` asks for it, if the rules omit it."""
        if (known := number_on(self.state, self.card, which)) is not None:
            return known
        question = _(
            "The rules do not give this number. On your {card} card: {question}?",
            card=self.card.name,
            question=what,
        )
        return self.how_many(which, question, 1, 9)


Script = Callable[[Asker], EnemyAction]


class EnemyRules(NamedTuple):
    activation: Script | None
    trigger: str
    """The icons that set its ability off, as the card shows them."""
    ability: Script | None
    text: Callable[[int | str], str]
    """Its ability in words, given the card's number."""
    combat: Callable[[int, Enemy], Ability] = lambda _number, _enemy: UNKNOWN_ABILITY
    """Its ability as an attack applies it, given the same number."""


def hits_for_tokens(ask: Asker) -> EnemyAction:
    """The ability of both Gryphon and Valkyrie."""
    hits = ask.printed(CardNumber.ABILITY, _("how many Hits does each token add")) * ask.enemy.tokens
    tokens = ngettext("{count} token", "{count} tokens", ask.enemy.tokens)
    return EnemyAction(
        ngettext("+{count} Hit, for {tokens}.", "+{count} Hits, for {tokens}.", hits, tokens=tokens)
    )
