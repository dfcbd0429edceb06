"""What each kind of card holds."""

import re
from functools import cached_property
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from gamenight.engine import Entry, FieldError, Name, Note, _, lowered, pgettext
from gamenight.games.darkest_dungeon.pack.pictures import Picture
from gamenight.games.darkest_dungeon.pack.plain_names import unnamed, unnamed_marker
from gamenight.games.darkest_dungeon.pack.rank_marks import groups_in, normalised_marks
from gamenight.games.darkest_dungeon.pack.vocabulary import (
    LINGERING,
    NEVER_NEGATIVE,
    ON_MONSTERS,
    RANKS,
    WITHOUT_A_NUMBER,
    Clause,
    Effect,
    Gift,
    Reach,
    Side,
    Sides,
    Whom,
)

LEVELS = 5


def _by_level(typed: str) -> str:
    numbers = re.split(r"[,;/\s]+", typed.strip(",; "))
    if len(numbers) > LEVELS or not all(re.fullmatch("[0-9]{1,2}", each) for each in numbers):
        raise ValueError(
            _("write one number from 0 to 99, or one for each of the 5 levels: 20, 22, 24, 26, 28")
        )
    return ", ".join(numbers)


def at_level(numbers: str, level: int) -> int:
    """The last number holds for the levels after it."""
    by_level = numbers.split(",")
    return int(by_level[min(level, len(by_level)) - 1])


ByLevel = Annotated[Name, AfterValidator(_by_level)]
Marks = Annotated[Name, AfterValidator(normalised_marks)]
Level = Annotated[int, Field(title=_("Level"), ge=1, le=LEVELS)]
Coins = Annotated[int, Field(ge=0, le=99)]


class Effects(Entry):
    effect: Annotated[Effect, Field(title=_("Effect"))] = Effect.NOTHING
    amount: Annotated[int, Field(title=_("By (below 0 lowers, or pulls)"), ge=-20, le=99)] = 0
    effect_2: Annotated[Effect, Field(title=_("Second effect"))] = Effect.NOTHING
    amount_2: Annotated[int, Field(title=_("Second effect: by"), ge=-20, le=99)] = 0
    whom_2: Annotated[Whom, Field(title=_("Second effect: on"))] = Whom.SAME

    @model_validator(mode="after")
    def _amounts_fit(self) -> Self:
        for effect, amount, field in (
            (self.effect, self.amount, "amount"),
            (self.effect_2, self.amount_2, "amount_2"),
        ):
            if effect in NEVER_NEGATIVE and amount < 1:
                raise FieldError(
                    field, _("{effect} needs a number of 1 or more", effect=lowered(effect.label))
                )
            if effect not in WITHOUT_A_NUMBER and not amount:
                raise FieldError(
                    field, _("{effect} needs a number other than 0", effect=lowered(effect.label))
                )
        return self

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        both = Clause(self.effect, self.amount), Clause(self.effect_2, self.amount_2, self.whom_2)
        return tuple(clause for clause in both if clause.effect is not Effect.NOTHING)


class Passive(Effects):
    """A card that stays with its bearer. Modifiers always hold; the rest happens again and again."""

    @model_validator(mode="after")
    def _for_its_bearer(self) -> Self:
        if self.effect_2 in LINGERING and self.whom_2 is Whom.SIDE:
            effect = lowered(self.effect_2.label)
            raise FieldError(
                "whom_2", _("on this kind of card, {effect} is for its bearer alone", effect=effect)
            )
        return self


class Timed(Effects):
    rounds: Annotated[int, Field(title=_("Rounds that it lasts (0 for no limit)"), ge=0, le=22)] = 0


class Rolled(Entry):
    die: Annotated[Sides, Field(title=pgettext("one of the dice", "Die"))] = Sides.NONE
    low: Annotated[int, Field(title=_("It hits from"), ge=0, le=20)] = 0
    high: Annotated[int, Field(title=_("It hits up to"), ge=0, le=20)] = 0

    @model_validator(mode="after")
    def _on_the_die(self) -> Self:
        if self.sides and not 1 <= self.low <= self.high <= self.sides:
            raise FieldError(
                "high" if self.low else "low",
                _(
                    "give the range that hits, from low to high, within 1 to {sides} on a d{sides}",
                    sides=self.sides,
                ),
            )
        return self

    @cached_property
    def sides(self) -> int:
        return 0 if self.die is Sides.NONE else int(self.die[1:])

    @cached_property
    def hits(self) -> range:
        return range(self.low, self.high + 1)

    @cached_property
    def chance(self) -> int:
        return round(100 * len(self.hits) / self.sides) if self.sides else 100


# A form lists the fields of a class's last base first, so what a card is comes before what it does.
class _Aimed(Entry):
    attacker: Annotated[Marks, Field(title=_("Attacker: V or X, front first"))] = "VVVV"
    side: Annotated[Side, Field(title=_("Used on"))] = Side.ENEMIES
    targets: Annotated[Marks, Field(title=_("Targets: front first, - links"))] = "VVVV"


class Ability(Timed, Rolled, _Aimed):
    """Its id is its owner's and its number there, as in "fowler-3"."""

    @cached_property
    def wounds(self) -> bool:
        """On its own side, the die only says whether it works."""
        return bool(self.sides) and self.side is Side.ENEMIES

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        return tuple(rank for group in groups_in(self.attacker) for rank in group)

    @cached_property
    def groups(self) -> tuple[tuple[int, ...], ...]:
        return groups_in(self.targets)


class Character(Entry):
    worded = ("name", "note")

    hp: Annotated[ByLevel, Field(title=_("HP, or HP at each level"))] = ""
    speed: Annotated[ByLevel, Field(title=_("Speed, or at each level"))] = ""
    dodge: Annotated[ByLevel, Field(title=_("Dodge, or at each level"))] = "0"
    damage: Annotated[ByLevel, Field(title=_("Damage bonus, or at each level"))] = "0"
    rank: Annotated[int, Field(title=_("Favourite rank"), ge=1, le=RANKS)] = 1
    picture: Annotated[Picture, Field(title=_("Picture"))] = Picture.STRANGER
    note: Annotated[Note, Field(title=_("Note"))] = ""

    @model_validator(mode="after")
    def _alive(self) -> Self:
        if not all(at_level(self.hp, level) for level in range(1, LEVELS + 1)):
            raise FieldError("hp", _("HP is at least 1"))
        return self


class _MonsterStats(Entry):
    hp: Annotated[int, Field(title=_("HP"), ge=1, le=300)] = 10
    speed: Annotated[int, Field(title=_("Speed"), ge=0, le=99)] = 1
    size: Annotated[int, Field(title=_("Ranks that it fills"), ge=1, le=RANKS)] = 1
    ahead: Annotated[Note, Field(title=_("Monsters ahead of it, by name"))] = ""
    behind: Annotated[Note, Field(title=_("Monsters behind it, by name"))] = ""
    hp_per_level: Annotated[int, Field(title=_("More HP in each later dungeon"), ge=0, le=50)] = 0
    extra_damage: Annotated[int, Field(title=_("More damage by dungeon 5"), ge=0, le=20)] = 0
    picture: Annotated[Picture, Field(title=_("Picture"))] = Picture.BEAST


class Monster(Passive, _MonsterStats):
    """Its card brings a group: itself, and those named ahead of it and behind it."""

    noun = _("monster")
    mentions = MappingProxyType({"ahead": "monsters", "behind": "monsters"})


class Boss(Monster):
    worded = ("name", "note")

    level: Level = 1
    note: Annotated[Note, Field(title=_("How to face it"))] = ""


class _Numbered(Entry):
    @property
    def plain_name(self) -> str:
        return unnamed(self.id)


class _Priced(_Numbered):
    level: Level = 1
    price: Annotated[Coins, Field(title=_("Price"))] = 1


class _Used(_Priced):
    reach: Annotated[Reach, Field(title=_("Affects"))] = Reach.CHOSEN
    free: Annotated[bool, Field(title=_("Takes no action in a fight"))] = False


class Item(Timed, _Used):
    pass


class Equipment(Passive, _Priced):
    pass


class _InARoom(_Numbered):
    reach: Annotated[Reach, Field(title=_("Affects"))] = Reach.PARTY

    @model_validator(mode="after")
    def _on_the_party(self) -> Self:
        if self.reach is Reach.CHOSEN or self.reach in ON_MONSTERS:
            raise FieldError("reach", _("it affects the party, or its front, rear or a random character"))
        return self


class _Found(_InARoom):
    level: Level = 1
    coins: Annotated[Coins, Field(title=_("Coins"))] = 0
    gift: Annotated[Gift, Field(title=_("It also holds"))] = Gift.NOTHING


class Treasure(Timed, _Found):
    pass


class Trap(Timed, Rolled, _InARoom):
    pass


class Trait(Passive, _Numbered):
    """An Affliction or a Virtue."""


class Marker(Entry):
    """A mark on the Torch card, with its bonuses and penalties."""

    at: Annotated[int, Field(title=_("From this brightness down"), ge=0, le=10)]
    monster_damage: Annotated[int, Field(title=_("Monster damage"), ge=-9, le=9)] = 0
    monster_speed: Annotated[int, Field(title=_("Monster speed"), ge=-9, le=9)] = 0
    party_damage: Annotated[int, Field(title=_("Party damage"), ge=-9, le=9)] = 0
    party_dodge: Annotated[int, Field(title=_("Party dodge"), ge=-9, le=9)] = 0
    coins: Annotated[int, Field(title=_("More coins in a treasure"), ge=0, le=9)] = 0

    @property
    def plain_name(self) -> str:
        return unnamed_marker(self.id)
