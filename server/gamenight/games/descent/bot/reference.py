"""The numbers on the cards that a view names, from the built-in pack.

They only guide choices, so a table's corrections cannot make a bot's move illegal. One of the host's own is
judged by what the view shows of it.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from gamenight.engine import Origin, pack_files
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.effect_text import clauses_in
from gamenight.games.descent.pack.effects import Clause, Gain, When
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.items import Item, Slot, Ware
from gamenight.games.descent.views.figure_views import HeroView, TraitDice
from gamenight.games.descent.views.item_views import ItemView

Gains = Counter[tuple[When, Gain]]


@cache
def pack() -> DescentPack:
    built_in: DescentPack = pack_files.built_in(DescentPack, Path(__file__).parents[1] / "pack" / "pack.toml")
    return built_in


def faces_of(colour: str) -> tuple[str, ...]:
    return pack().dice[colour].die.faces


@lru_cache(maxsize=512)
def item(shown: ItemView) -> Item:
    known = pack().shop.get(shown.id) or pack().treasures.get(shown.id)
    if known and known.kind == shown.kind:
        return known
    kind = Slot(shown.kind)
    hands = 1 if kind is Slot.SHIELD else 0
    return Item(
        id="unknown",
        name="?",
        origin=Origin.MINE,
        kind=kind,
        hands=2 if shown.dice else hands,
        green=shown.dice.count("green"),
        yellow=shown.dice.count("yellow"),
        damage_surges=2,
        armor=1 if kind is Slot.ARMOR else 0,
        prevents=1 if kind is Slot.SHIELD else 0,
    )


def heals(shown: ItemView) -> int:
    return potion.heals if isinstance(potion := item(shown), Ware) else 0


def skill_clauses(id: str) -> tuple[Clause, ...]:
    return clauses_in(skill.effects) if (skill := pack().skills.get(id)) else ()


class Talents(NamedTuple):
    """What a hero has without any gear."""

    sheet: str
    traits: tuple[TraitDice, ...]
    skills: tuple[str, ...]

    @classmethod
    def of(cls, hero: HeroView) -> "Talents":
        return cls(hero.sheet, hero.traits, tuple(skill.id for skill in hero.skill_cards))

    @property
    def best_trait(self) -> Trait:
        return max(self.traits, key=lambda each: each.dice).trait

    @property
    def speed(self) -> int:
        return sheet.speed if (sheet := pack().heroes.get(self.sheet)) else 4

    def has(self, ability: HeroAbility) -> int:
        return sheet.has(ability) if (sheet := pack().heroes.get(self.sheet)) else 0


@lru_cache(maxsize=1024)
def gains(talents: Talents, worn: tuple[ItemView, ...]) -> Gains:
    """What the skills and items give unasked."""
    of_skills = [clause for id in talents.skills for clause in skill_clauses(id)]
    of_items = [clause for each in worn if not each.dice for clause in item(each).clauses]
    return totals([*of_skills, *of_items])


def totals(clauses: Iterable[Clause]) -> Gains:
    found: Gains = Counter()
    for clause in clauses:
        if not clause.is_optional:
            for gain, amount in clause.gains:
                found[clause.when, gain] += amount
    return found
