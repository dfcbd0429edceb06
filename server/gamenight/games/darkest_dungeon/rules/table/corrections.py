"""The host's corrections."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from gamenight.engine import (
    BY,
    MOST,
    Choice,
    Command,
    EntryKey,
    Field,
    Kind,
    Offer,
    Play,
    _,
    joined,
    many,
    moved,
    number,
    one,
    within,
)
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack, pile
from gamenight.games.darkest_dungeon.pack.entries import LEVELS
from gamenight.games.darkest_dungeon.pack.keys import SLOTS, kind_of
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS
from gamenight.games.darkest_dungeon.rules.combat import death, ranks, stats
from gamenight.games.darkest_dungeon.rules.exploration.afflictions_and_virtues import TRAITS
from gamenight.games.darkest_dungeon.rules.monsters import groups
from gamenight.games.darkest_dungeon.rules.preparation import shop
from gamenight.games.darkest_dungeon.rules.preparation.abilities import ABILITIES, ChooseAbilities
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.choosing import card_field, chosen
from gamenight.games.darkest_dungeon.state import BRIGHTEST, HEART_ATTACK, HeroCommand, Phase, State, Unit

_NONE = "none"


class Correction(Command[State]):
    kind = Kind.CORRECT


class Place(Correction):
    verb = "place"
    unit: int
    place: int

    def apply(self, state: State, play: Play) -> None:
        (unit,) = state.living([self.unit])
        ranks.move(state, unit, self.place - 1 - ranks.index(state, unit))
        place = ranks.index(state, unit) + 1
        play.log(_("The host puts {unit} in place {place} of its row", unit=state.name(unit), place=place))


class Clear(Correction):
    verb = "clear_statuses"
    unit: int

    def apply(self, state: State, play: Play) -> None:
        (unit,) = state.living([self.unit])
        unit.statuses, unit.stunned = [], False
        play.log(_("The host clears the statuses of {unit}", unit=state.name(unit)))


class CorrectAbilities(ChooseAbilities):
    verb = "correct_abilities"
    kind = Kind.CORRECT


class SetTrait(HeroCommand):
    verb = "set_trait"
    kind = Kind.CORRECT
    card: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        if self.card.casefold() == _NONE:
            hero.trait, hero.tested = None, False
            play.log(_("The host gives {hero} no Affliction or Virtue", hero=state.name(hero)))
        else:
            key = chosen(state.pack, _cards(state.pack, TRAITS), self.card)
            hero.trait, hero.tested = key, True
            play.log(_("The host gives {hero} {card}", hero=state.name(hero), card=state.pack.label(key)))


class Revive(Correction):
    verb = "revive"
    hero: int

    def apply(self, state: State, play: Play) -> None:
        hero = next(hero for hero in state.fallen if hero.id == self.hero)
        state.fallen.remove(hero)
        if not state.party:
            state.revived_after_wipe = True
        hero.hp, hero.stress, hero.statuses = 1, min(hero.stress, HEART_ATTACK - 1), []
        state.party.append(hero)
        play.log(_("The host brings {hero} back, at the rear and on 1 HP", hero=state.name(hero)))


class AddMonster(Correction):
    verb = "add_monster"
    card: str

    def apply(self, state: State, play: Play) -> None:
        foe = groups.add_monster(state, chosen(state.pack, _monsters_that_fit(state), self.card))
        play.log(_("The host adds {monster}, who acts from the next turn", monster=state.name(foe)))


class EndFight(Correction):
    verb = "end_fight"

    def apply(self, state: State, play: Play) -> None:
        moments = (big_moments.if_a_boss_dies(state, foe.card) for foe in state.foes)
        play.log(_("The host ends the fight as won"), highlight=next(filter(None, moments), None))
        for foe in state.foes:
            death.remove(state, foe)


class SetNumbers(Correction):
    verb = "set_numbers"
    torch: int
    hoard: int

    def apply(self, state: State, play: Play) -> None:
        changes = [moved(_("Torch"), state.torch, self.torch), moved(_("hoard"), state.hoard, self.hoard)]
        play.log(_("The host: {changes}", changes=joined(changes, ", ")))
        state.torch, state.hoard = self.torch, self.hoard


class SetLevel(Correction):
    verb = "set_level"
    level: int

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The host: {changes}", changes=moved(_("level"), state.level, self.level)))
        state.level = self.level
        for hero in state.party:
            hero.hp = stats.max_hp(state, hero)
        follow_pack(state)


class SetCoins(HeroCommand):
    verb = "adjust_coins"
    kind = Kind.CORRECT
    by: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        old, hero.coins = hero.coins, within(hero.coins + self.by)
        play.log(joined([state.name(hero), moved(_("coins"), old, hero.coins)], ": "))


class MoveWare(Correction):
    verb = "move_ware"
    ware: str
    gained: bool

    def apply(self, state: State, play: Play) -> None:
        key = chosen(state.pack, _cards(state.pack, shop.WARES), self.ware)
        kept = state.bag if kind_of(key) == "items" else state.spare_gear
        if self.gained:
            kept.append(key)
            play.log(_("The host hands out {card}", card=state.pack.label(key)))
        else:
            kept.remove(key)
            play.log(_("The host takes away {card}", card=state.pack.label(key)))


def follow_pack(state: State, before: DungeonPack | None = None) -> None:
    """A unit that was unhurt stays so, and one that was hurt keeps its wounds."""
    old = state.model_copy(update={"pack": before or state.pack})
    for unit in state.units:
        unit.hp = within(unit.hp + stats.max_hp(state, unit) - stats.max_hp(old, unit), least=1)
    state.shop = [key for key in state.shop if shop.ware(state, key).level <= state.level]


def _cards(pack: DungeonPack, kinds: Iterable[str]) -> list[str]:
    return [key for kind in kinds for key in pile(pack, kind)]


def _monsters_that_fit(state: State) -> list[str]:
    room = RANKS - len(ranks.by_rank(state, state.foes))
    return sorted(EntryKey("monsters", id) for id, card in state.pack.monsters.items() if card.size <= room)


@lru_cache(maxsize=64)
def _any_ware(pack: DungeonPack) -> Field:
    return card_field(pack, "ware", _("Card"), _cards(pack, shop.WARES))


@lru_cache(maxsize=64)
def _any_trait(pack: DungeonPack) -> Field:
    field = card_field(pack, "card", _("Card"), _cards(pack, TRAITS))
    if field.choices:
        return field._replace(choices=(Choice(_NONE, _("None")), *field.choices))
    return field


def _who(state: State, name: str, units: Sequence[Unit]) -> Field:
    return one(name, _("Who"), state.choices(units))


def _can_revive(state: State) -> bool:
    """A boss that has wiped the party has left the board, and no card is left to bring it back."""
    wiped_by_the_boss = not state.party and any(kind_of(card) == "bosses" for card in state.seen)
    return bool(state.fallen) and not wiped_by_the_boss


def _in_camp(state: State) -> Iterator[Offer]:
    yield Offer(SetCoins, _("Coins"), [_who(state, "hero", state.party), *BY])
    yield Offer(
        SetLevel, _("Set the level"), [number("level", _("Party and dungeon"), 1, LEVELS, state.level)]
    )


def _in_a_dungeon(state: State) -> Iterator[Offer]:
    numbers = [
        number("torch", _("Torch"), 0, BRIGHTEST, state.torch),
        number("hoard", _("Hoard"), 0, MOST, state.hoard),
    ]
    yield Offer(SetNumbers, _("Torch and hoard, with no Stress"), numbers)
    if state.party:
        unit, hero = _who(state, "unit", state.units), _who(state, "hero", state.party)
        place = number("place", _("To place, from the front"), 1, RANKS, 1)
        slots = [Choice(str(slot), str(slot)) for slot in range(1, SLOTS["characters"] + 1)]
        four = many("abilities", _("By their numbers on its card"), slots, ABILITIES, ABILITIES)
        yield Offer(Place, _("Move along a row"), [unit, place])
        yield Offer(Clear, _("Clear statuses"), [unit])
        yield Offer(CorrectAbilities, _("Change a character's abilities"), [hero, four])
        yield Offer(SetTrait, _("Affliction or Virtue"), [hero, _any_trait(state.pack)])
    if _can_revive(state):
        yield Offer(Revive, _("Bring back the dead"), [_who(state, "hero", state.fallen)])
    if state.foes:
        yield Offer(EndFight, _("End the fight as won"))
        if fitting := _monsters_that_fit(state):
            yield Offer(
                AddMonster, _("Add a monster"), [card_field(state.pack, "card", _("Monster"), fitting)]
            )


def offers(state: State) -> Iterator[Offer]:
    yield Offer(MoveWare, _("Give the party a card"), [_any_ware(state.pack)], "give", {"gained": True})
    if held := [Choice(key, state.pack.label(key)) for key in dict.fromkeys(state.bag + state.spare_gear)]:
        yield Offer(
            MoveWare, _("Take a card away"), [one("ware", _("Card"), held)], "take", {"gained": False}
        )
    yield from _in_camp(state) if state.phase is Phase.CAMP else _in_a_dungeon(state)
