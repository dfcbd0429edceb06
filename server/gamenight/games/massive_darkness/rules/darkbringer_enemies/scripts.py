"""Darkbringer's enemies, each as a short run of questions about the real board.

A script only reads. It is run again after every answer, and what it returns is applied when it asks no more.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from gamenight.engine import Choice, Field, counted, many, number, one
from gamenight.games.massive_darkness.pack.darkbringer import EnemyCard, Species
from gamenight.games.massive_darkness.state import Enemy, Hero, State

Answer = str | int | list[str]


class Unanswered(Exception):
    def __init__(self, topic: str, question: Field) -> None:
        self.topic, self.question = topic, question


class Deed(NamedTuple):
    words: str
    wounds: tuple[tuple[Hero, int], ...] = ()
    takes_tokens: int = 0
    own_wounds: int = 0
    heals: int = 0
    knocks_out: Hero | None = None
    spawns: bool = False
    waits: bool = False


def number_on(state: State, card: EnemyCard, which: str) -> int | None:
    """As printed, or as the players once read it off their card."""
    printed: int | None = getattr(card, which)
    remembered = state.pack.readings.get(f"{card.id}-{which}")
    return remembered.value if printed is None and remembered else printed


@dataclass
class Asker:
    state: State
    enemy: Enemy
    answers: dict[str, Answer]
    card: EnemyCard = field(init=False)

    def __post_init__(self) -> None:
        self.card = self.state.pack.enemies[self.enemy.card or ""]

    @property
    def awake(self) -> list[Hero]:
        return [hero for hero in self.state.heroes if not hero.ko]

    def _ask(self, topic: str, question: Field) -> Answer:
        if topic not in self.answers:
            raise Unanswered(topic, question)
        return self.answers[topic]

    def whether(self, question: str) -> bool:
        return (
            self._ask(question, one("answer", question, [Choice("yes", "Yes"), Choice("no", "No")])) == "yes"
        )

    def how_many(self, topic: str, question: str, least: int, most: int) -> int:
        return int(str(self._ask(topic, number("answer", question, least, most))))

    def who(self, question: str, least: int = 1, several: bool = False) -> list[Hero]:
        awake = self.awake
        if len(awake) <= least and question not in self.answers:
            return awake
        choices = [Choice(str(hero.id), hero.name) for hero in awake]
        asked = (
            many("answer", question, choices, least, len(awake))
            if several
            else one("answer", question, choices)
        )
        chosen = self._ask(question, asked)
        ids = chosen if isinstance(chosen, list) else [chosen]
        return [hero for hero in self.state.heroes if str(hero.id) in ids]

    def printed(self, which: str, what: str) -> int:
        known = number_on(self.state, self.card, which)
        question = f"The rules do not give this number. On your {self.card.name} card: {what}?"
        return self.how_many(which, question, 1, 9) if known is None else known


_NOBODY_STANDING = Deed("No hero is standing, so nothing happens.")


def _names(heroes: list[Hero], joint: str = ", ") -> str:
    return joint.join(hero.name for hero in heroes)


def gryphon(ask: Asker) -> Deed:
    tokens, words = 0, []
    if ask.whether("Is Gryphon in a Zone with Treasure or Loot tokens?"):
        tokens = ask.how_many("tokens", "How many tokens are there?", 1, 9)
        words.append(
            "Put that token on its card: it adds to the rewards."
            if tokens == 1
            else f"Put those {tokens} on its card: they add to its rewards."
        )
    if ask.whether("Has it an open path to any other Treasure or Loot?"):
        words.append("Place it in the closest such Zone. It then attacks the closest hero, if it can.")
    return Deed(" ".join(words) or "It does nothing.", takes_tokens=tokens)


def amon(ask: Asker) -> Deed:
    if not ask.awake or not ask.whether("Is a hero in Amon's Zone?"):
        return Deed(
            "Place him with the hero who has most of the tokens that his card shows. He attacks that hero."
        )
    heroes = ask.who("Which hero does he rob?")
    due = ask.printed("power", "how many tokens does the hero discard")
    tokens = counted(due, "token")
    paid = min(due, ask.how_many("paid", f"How many of {tokens} can {_names(heroes)} discard?", 0, due))
    words = f"{_names(heroes)} discards {paid} of {tokens}, and takes a Wound for each one short."
    return Deed(words, tuple((hero, due - paid) for hero in heroes))


def valkyrie(ask: Asker) -> Deed:
    if ask.whether("Is a hero within 2 Zones of Valkyrie?"):
        return Deed("She moves to the closest hero and attacks.")
    return Deed(
        "She moves 2 Zones toward the closest hero. Then every other enemy moves 1 toward its closest."
    )


def vindicator(ask: Asker) -> Deed:
    if len(ask.awake) > 1 and ask.whether("Do two or more heroes share a Zone?"):
        crowd = ask.who("Who is in the Zone with the most heroes?", least=2, several=True)
        wounds = ask.printed("power", "how many Wounds does each hero take")
        words = f"Place him beside the Zone of {_names(crowd)}, who take {counted(wounds, 'Wound')} each."
        return Deed(words, tuple((hero, wounds) for hero in crowd))
    best = max(((hero.level, hero.xp) for hero in ask.awake), default=None)
    prey = [hero for hero in ask.awake if (hero.level, hero.xp) == best]
    return Deed(
        f"Place him beside {_names(prey, ' or ')}, whom he attacks." if prey else "No hero is standing."
    )


def azmozeus(ask: Asker) -> Deed:
    die = "He always adds the Shadow die."
    if not ask.awake or not ask.whether("Is any hero in a Shadow Zone?"):
        return Deed(
            f"Place him and the closest hero in the Shadow Zone nearest to him. He attacks that hero. {die}"
        )
    shaded = ask.who("Who is in Shadow?", several=True)
    wounds = ask.printed("power", "how many Wounds does each hero in Shadow take")
    words = (
        f"{counted(wounds, 'Wound')} to {_names(shaded)}. "
        f"He moves 2 Zones toward the closest hero and attacks if he can. {die}"
    )
    return Deed(words, tuple((hero, wounds) for hero in shaded))


def buer(ask: Asker) -> Deed:
    others = [enemy for enemy in ask.state.quest.enemies if enemy is not ask.enemy]
    if others and not ask.whether("Has every other enemy activated?"):
        return Deed("He goes last, so he waits.", waits=True)
    if any(enemy.is_mob for enemy in others):
        return Deed("He takes 2 actions like a Mob. Then the Mob closest to him takes 1.")
    return Deed("Spawn a Mob in his Zone. It does not activate this round.", spawns=True)


def _hits_for_tokens(ask: Asker) -> Deed:
    each = ask.printed("rider", "how many Hits does each token add")
    return Deed(f"+{counted(each * ask.enemy.tokens, 'Hit')}, for {counted(ask.enemy.tokens, 'token')}.")


def _robbery(ask: Asker) -> Deed:
    return Deed(
        f"The defender discards {counted(ask.printed('rider', 'how many tokens are discarded'), 'token')}."
    )


def _vengeance(ask: Asker) -> Deed:
    if not ask.awake:
        return _NOBODY_STANDING
    heroes = ask.who("Which hero is fighting him?")
    wounds = ask.printed("rider", "how many Wounds do he and the hero take")
    return Deed(
        f"He and {_names(heroes)} take {counted(wounds, 'Wound')} each.",
        tuple((hero, wounds) for hero in heroes),
        own_wounds=wounds,
    )


def _banishment(ask: Asker) -> Deed:
    if not ask.awake:
        return _NOBODY_STANDING
    words = "He and his cards leave the game, for no XP. Return his Treasure tokens to the bag."
    return Deed(words, knocks_out=next(iter(ask.who("Which hero was defending?")), None))


def _healing(ask: Asker) -> Deed:
    return Deed(f"Every enemy heals {(heals := ask.printed('rider', 'how much is healed'))}.", heals=heals)


def _coils(ask: Asker) -> Deed:
    if not ask.awake:
        return _NOBODY_STANDING
    heroes, wounds = (
        ask.who("Which hero is fighting them?"),
        ask.printed("rider", "how many Wounds are dealt"),
    )
    return Deed(f"Place {_names(heroes)} in their Zone.", tuple((hero, wounds) for hero in heroes))


Script = Callable[[Asker], Deed]


class Beast(NamedTuple):
    activation: Script | None
    trigger: str
    """The icons that set its ability off, as the card shows them."""
    ability: Script | None
    text: str
    """With {n} for the card's number."""


BESTIARY = {
    Species.GRYPHON: Beast(
        gryphon, "ATTACK 2", _hits_for_tokens, "ATTACK 2: more Hits, {n} for each token on its card."
    ),
    Species.AMON: Beast(
        amon, "ATTACK 1", _robbery, "ATTACK 1: the defender discards {n} of the tokens shown."
    ),
    Species.VALKYRIE: Beast(
        valkyrie, "ATTACK 1", _hits_for_tokens, "ATTACK 1: more Hits, {n} for each of her tokens."
    ),
    Species.VINDICATOR: Beast(
        vindicator,
        "COMBAT 1",
        _vengeance,
        "COMBAT 1, once per roll: Wounds to him and to the hero, {n} each.",
    ),
    Species.AZMOZEUS: Beast(
        azmozeus, "KO icon", _banishment, "He adds the Shadow die. ATTACK 1: re-roll it, unless it shows KO."
    ),
    Species.BUER: Beast(buer, "COMBAT 1", _healing, "He activates last. COMBAT 1: every enemy heals {n}."),
    Species.NAGAS: Beast(
        None, "COMBAT 1", _coils, "COMBAT 1, once per roll: they pull the hero in. Wounds: {n}."
    ),
    Species.NYMPHS: Beast(None, "", None, "DEFENSE 2: {n} Hit is ignored, and becomes 1 Wound."),
}


def text_of(state: State, card: EnemyCard) -> str:
    known = number_on(state, card, "rider")
    return BESTIARY[card.species].text.format(n="(a number that the rules omit)" if known is None else known)
