"""Descent's pack: its kinds of entry, and the checks that span several of them."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, reduce
from typing import Annotated, Self

from pydantic import Field, model_validator

from gamenight import limits
from gamenight.engine import (
    Entry,
    EntryKey,
    FieldError,
    Lack,
    Name,
    Number,
    Origin,
    Pack,
    _,
    all_of,
    likeness,
    name_and_id,
    with_id,
)
from gamenight.games.descent.pack.attack_dice import MAIN_DIE, Dice
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.pack.hero_sheets import HeroSheet, SkillDeck
from gamenight.games.descent.pack.items import DRAWN_GRADES, Item, Treasure, Ware
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.pack.monster_types import MonsterTypes, portrait
from gamenight.games.descent.pack.overlord_cards import Card, CardType, Effect
from gamenight.games.descent.pack.skills import SkillCard

FEWEST_CARDS, MOST_CARDS = 20, 200
"""Powers stay on the table, so the fewest leaves them out: a full hand must leave cards to draw."""


class LargeNumber(Number):
    value: Annotated[int, Field(title=_("Value"), ge=0, le=9999)]


class QuestCard(Entry):
    worded = ("name", "objective")
    objective: Annotated[Name, Field(title=_("Objective"))]


NUMBERS = (
    *("conquest", "glyph", "master-coins", "money-marker", "training", "skill", "dodge-dice", "town-heal"),
    *("copper", "silver", "gold", "starting-cards", "breath"),
)

_NEEDED = (
    *(EntryKey("dice", colour) for colour in (*MAIN_DIE.values(), "green", "yellow", POWER)),
    EntryKey("quests", "custom"),
    *(EntryKey("numbers", id) for id in NUMBERS),
)


class DescentPack(Pack):
    growing = ("heroes", "shop", "treasures", "monsters", "cards", "skills")
    filled_later = ("treasures",)
    unlisted = ("cards", "monsters")

    heroes: Annotated[dict[str, HeroSheet], Field(title=_("Heroes"), min_length=4)]
    shop: Annotated[dict[str, Ware], Field(title=_("Shop"))]
    treasures: Annotated[dict[str, Treasure], Field(title=_("Treasures"))]
    monsters: Annotated[dict[str, MonsterCard], Field(title=_("Monsters"))]
    cards: Annotated[dict[str, Card], Field(title=_("Overlord cards"))]
    dice: Annotated[dict[str, Dice], Field(title=_("Dice"))]
    quests: Annotated[dict[str, QuestCard], Field(title=_("Quests"))]
    numbers: Annotated[dict[str, LargeNumber], Field(title=_("Numbers"))]
    skills: Annotated[dict[str, SkillCard], Field(title=_("Skills"), default_factory=dict)]

    @model_validator(mode="after")
    def _has_what_the_rules_name(self) -> Self:
        for key in _NEEDED:
            if key.id not in self.of_kind(key.kind):
                raise ValueError(_("{entry} is missing", entry=key))
        if all(card.master for card in self.monsters.values()):
            raise ValueError(_("the game needs at least one normal monster"))
        if sum(self.cards[id].type is not CardType.POWER for id in self.deck) < FEWEST_CARDS:
            raise ValueError(
                _("the Overlord's deck needs at least {cards} cards besides its powers", cards=FEWEST_CARDS)
            )
        if len(self.deck) > MOST_CARDS:
            raise ValueError(_("the Overlord's deck holds at most {cards} cards", cards=MOST_CARDS))
        return self

    def amended(self, key: str, values: Mapping[str, object]) -> Entry:
        """A treasure that was entered before any was built in may have taken a built-in one's id.

        It gains that one's effects only if it is the same card.
        """
        built_in = self.find(key)
        if isinstance(built_in, Treasure) and "name" in values and "effects" not in values:
            own = built_in.corrected(values)
            if (own.grade, own.kind) != (built_in.grade, built_in.kind):
                return own.corrected({"effects": "", "copies": 1})
        return super().amended(key, values)

    def number(self, id: str) -> int:
        return self.numbers[id].value

    def item(self, key: str) -> Item:
        entry = EntryKey.parse(key)
        return self.shop[entry.id] if entry.kind == "shop" else self.treasures[entry.id]

    @cached_property
    def hero_decks(self) -> dict[str, tuple[str, ...]]:
        """The ids in each deck of skills or treasures, by its kind or grade. Relics are in none."""
        decks: dict[str, list[str]] = {deck: [] for deck in (*SkillDeck, *DRAWN_GRADES)}
        for skill in self.skills.values():
            decks[skill.deck] += [skill.id] * skill.copies
        built_in = {
            (likeness(card.name), card.grade)
            for card in self.treasures.values()
            if card.origin is Origin.COMMUNITY or card.effects
        }
        for card in self.treasures.values():
            # One that a player typed in at a table is the same card as the built-in one of its name.
            is_twin = card.origin is Origin.MINE and (likeness(card.name), card.grade) in built_in
            if not card.is_relic and (card.effects or not is_twin):
                decks[card.grade] += [card.id] * card.copies
        return {str(deck): tuple(sorted(ids)) for deck, ids in decks.items()}

    @cached_property
    def relics(self) -> dict[str, Treasure]:
        return {id: treasure for id, treasure in sorted(self.treasures.items()) if treasure.is_relic}

    @cached_property
    def _by_name(self) -> MonsterTypes:
        return MonsterTypes(self.monsters)

    @cached_property
    def monster_types(self) -> MonsterTypes:
        masters = (card for card in self.monsters.values() if card.master)
        return MonsterTypes(
            self.monsters, {card.id: id for card in masters for id in self._normals(card, "breed")}
        )

    def names_in(self, entry: Entry, column: str) -> list[str]:
        if isinstance(entry, MonsterCard) and not (entry.master and entry.breed):
            normal = entry.master and self._by_name.within(entry.name)
            return [with_id("", normal)] if normal else []
        if all(name_and_id(name)[1] for name in super().names_in(entry, column)):
            return super().names_in(entry, column)
        found = self._by_name.named(getattr(entry, column))
        return [with_id("", normal) if normal else name for name, normal in found.items()]

    def _normals(self, entry: Entry, column: str) -> list[str]:
        return [id for id in dict.fromkeys(self.mentioned(entry, column)) if not self.monsters[id].master]

    def brought_by(self, card: Card) -> list[str]:
        return self._normals(card, "monster")

    @cached_property
    def deck(self) -> tuple[str, ...]:
        """A card whose monster is disabled stays in the box."""
        whole = [card for card in self.cards.values() if not card.monster or self._can_bring(card)]
        return tuple(sorted(card.id for card in whole for _copy in range(card.copies)))

    def _can_bring(self, card: Card) -> bool:
        normals = self.brought_by(card)
        return bool(normals) and not (card.masters and normals[0] not in self.monster_types.masters)

    def lacks(self, whole: Self) -> Iterator[Lack]:
        for card in self.cards.values():
            if gone := self._lost_monsters(card, whole):
                causes = tuple(EntryKey("monsters", id) for id in gone)
                sentence = self._without(card, [whole.monsters[id].name for id in gone])
                yield Lack(EntryKey("cards", card.id), causes, sentence)
        for master, normal in whole.monster_types.of_master.items():
            if master in self.monsters and normal not in self.monsters:
                sentence = _(
                    "{master} cannot be placed without {monster}.",
                    master=self.monsters[master].name,
                    monster=whole.monsters[normal].name,
                )
                yield Lack(EntryKey("monsters", master), (EntryKey("monsters", normal),), sentence)

    def _lost_monsters(self, card: Card, whole: Self) -> list[str]:
        normals, masters = whole.brought_by(card), whole.monster_types.masters
        gone = [id for id in normals if id not in self.monsters]
        if card.masters and not gone and not self._can_bring(card):
            return [masters[id] for id in normals if id in masters]
        return gone

    def _without(self, card: Card, names: list[str]) -> str:
        lost = reduce(lambda others, last: all_of([others, last]), names)
        if self._can_bring(card):
            return _("{card} no longer brings {monsters}.", card=card.name, monsters=lost)
        return _("{card} stays out of the Overlord's deck without {monsters}.", card=card.name, monsters=lost)

    def following(self, names: Mapping[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
        for normal, master in self.monster_types.masters.items():
            if (new := names.get(EntryKey("monsters", normal))) and not portrait(master):
                old = re.escape(self.monsters[normal].name)
                name = new.join(re.split(old, self.monsters[master].name, maxsplit=1, flags=re.I))
                if len(name) <= limits.NAME_LENGTH:
                    yield EntryKey("monsters", master), {"name": name}

    def check_entry(self, entry: Entry) -> None:
        if isinstance(entry, MonsterCard):
            if not portrait(entry.id) and self.monster_types.is_shared(entry.name):
                raise FieldError("name", _("another monster has that name"))
            if entry.master:
                self._check_master(entry)
        elif isinstance(entry, Card) and entry.monster:
            self._check_monsters_on(entry)

    def _check_master(self, card: MonsterCard) -> None:
        if (normal := self.monster_types.of_master.get(card.id)) is None:
            raise FieldError(
                "name", _("a master is named after a normal monster in the box, as in Master Ogre")
            )
        if (other := self.monster_types.masters[normal]) != card.id:
            monster, master = self.monsters[normal].name, self.monsters[other].name
            raise FieldError(
                "name", _("{monster} has a master already: {master}", monster=monster, master=master)
            )

    def _check_monsters_on(self, card: Card) -> None:
        super().check_entry(card)
        for id in self.mentioned(card, "monster"):
            if self.monsters[id].master:
                raise FieldError(
                    "monster", _("no normal monster is called {name}", name=self.monsters[id].name)
                )
        if len({link.id for link in card.links}) > 1 and card.effect is not Effect.HORDE:
            raise FieldError("monster", _("name one monster"))
        if (normals := self.brought_by(card)) and not self._can_bring(card):
            monster = self.monsters[normals[0]].name
            raise FieldError("masters", _("{monster} has no master in the box", monster=monster))
        if not (normals or card.links):
            raise FieldError("monster", _("name one monster"))
