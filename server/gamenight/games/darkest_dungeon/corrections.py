"""The host's corrections."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import (
    BY,
    MOST,
    Choice,
    Command,
    Field,
    Kind,
    Offer,
    Play,
    many,
    moved,
    number,
    one,
    within,
)
from gamenight.games.darkest_dungeon import fight, harm, party, ranks, stats
from gamenight.games.darkest_dungeon.cards import LEVELS
from gamenight.games.darkest_dungeon.choosing import card_field, chosen
from gamenight.games.darkest_dungeon.pack import DungeonPack, pile
from gamenight.games.darkest_dungeon.state import BRIGHTEST, Hero, HeroCommand, Phase, State
from gamenight.games.darkest_dungeon.vocabulary import RANKS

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
        play.log(f"The host puts {state.name(unit)} in place {ranks.index(state, unit) + 1} of its row")


class Clear(Correction):
    verb = "clear_statuses"
    unit: int

    def apply(self, state: State, play: Play) -> None:
        (unit,) = state.living([self.unit])
        unit.statuses, unit.stunned = [], False
        play.log(f"The host clears the statuses of {state.name(unit)}")


class SetTrait(HeroCommand):
    verb = "set_trait"
    kind = Kind.CORRECT
    card: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.tested = self.card.casefold() != _NONE
        hero.trait = chosen(state.pack, _traits(state.pack), self.card) if hero.tested else None
        has = state.pack.label(hero.trait) if hero.trait else "no Affliction or Virtue"
        play.log(f"The host gives {state.name(hero)} {has}")


class Revive(Correction):
    verb = "revive"
    hero: int

    def apply(self, state: State, play: Play) -> None:
        hero = next(hero for hero in state.fallen if hero.id == self.hero)
        state.fallen.remove(hero)
        hero.hp, hero.stress, hero.statuses = 1, min(hero.stress, 19), []
        state.party.append(hero)
        play.log(f"The host brings {state.name(hero)} back, at the rear and on 1 HP")


class AddMonster(Correction):
    verb = "add_monster"
    card: str

    def apply(self, state: State, play: Play) -> None:
        foe = fight.add_monster(state, chosen(state.pack, _fitting(state), self.card))
        play.log(f"The host adds {state.name(foe)}, who acts from the next turn")


class EndFight(Correction):
    verb = "end_fight"

    def apply(self, state: State, play: Play) -> None:
        play.log("The host ends the fight as won")
        for foe in state.foes:
            harm.remove(state, foe)


class SetNumbers(Correction):
    verb = "set_numbers"
    torch: int
    hoard: int

    def apply(self, state: State, play: Play) -> None:
        play.log(
            f"The host: {moved('Torch', state.torch, self.torch)}, {moved('hoard', state.hoard, self.hoard)}"
        )
        state.torch, state.hoard = self.torch, self.hoard


class SetLevel(Correction):
    verb = "set_level"
    level: int

    def apply(self, state: State, play: Play) -> None:
        play.log(f"The host: {moved('level', state.level, self.level)}")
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
        play.log(f"{state.name(hero)}: {moved('coins', old, hero.coins)}")


class MoveWare(Correction):
    verb = "move_ware"
    ware: str
    gained: bool

    def apply(self, state: State, play: Play) -> None:
        key = chosen(state.pack, _cards(state.pack, "items", "equipment"), self.ware)
        kept = state.bag if key.startswith("items.") else state.spare_gear
        (kept.append if self.gained else kept.remove)(key)
        play.log(f"The host {'hands out' if self.gained else 'takes away'} {state.pack.label(key)}")


def follow_pack(state: State, before: DungeonPack | None = None) -> None:
    """A unit that was unhurt stays so, and one that was hurt keeps its wounds."""
    old = state.model_copy(update={"pack": before or state.pack})
    for unit in (*state.party, *state.foes):
        unit.hp = within(unit.hp + stats.max_hp(state, unit) - stats.max_hp(old, unit), least=1)
    state.shop = [key for key in state.shop if getattr(state.pack.entry(key), "level", 1) <= state.level]


def _cards(pack: DungeonPack, *kinds: str) -> list[str]:
    return [key for kind in kinds for key in pile(pack, kind)]


def _traits(pack: DungeonPack) -> list[str]:
    return _cards(pack, "afflictions", "virtues")


def _fitting(state: State) -> list[str]:
    room = RANKS - len(ranks.by_rank(state, state.foes))
    return sorted(f"monsters.{id}" for id, card in state.pack.monsters.items() if card.size <= room)


@lru_cache(maxsize=64)
def _lists(pack: DungeonPack) -> tuple[Field, Field]:
    """Of the wares, and of the Afflictions and Virtues."""
    traits = card_field(pack, "card", "Card", _traits(pack))
    wares = card_field(pack, "ware", "Card", _cards(pack, "items", "equipment"))
    return wares, traits._replace(
        choices=(Choice(_NONE, "None"), *traits.choices)
    ) if traits.choices else traits


def offers(state: State) -> Iterator[Offer]:
    def who(name: str, *units: Hero) -> Field:
        return one(name, "Who", [Choice(str(unit.id), state.name(unit)) for unit in units])

    wares, traits = _lists(state.pack)
    yield Offer(MoveWare, "Give the party a card", [wares], "give", {"gained": True})
    if held := [Choice(key, state.pack.label(key)) for key in dict.fromkeys(state.bag + state.spare_gear)]:
        yield Offer(MoveWare, "Take a card away", [one("ware", "Card", held)], "take", {"gained": False})
    if state.phase is Phase.CAMP:
        yield Offer(SetCoins, "Coins", [who("hero", *state.party), *BY])
        yield Offer(SetLevel, "Set the level", [number("level", "Party and dungeon", 1, LEVELS, state.level)])
        return
    numbers = [
        number("torch", "Torch", 0, BRIGHTEST, state.torch),
        number("hoard", "Hoard", 0, MOST, state.hoard),
    ]
    yield Offer(SetNumbers, "Torch and hoard, with no Stress", numbers)
    if state.party:
        unit = one("unit", "Who", [Choice(str(u.id), state.name(u)) for u in (*state.party, *state.foes)])
        yield Offer(
            Place, "Move along a row", [unit, number("place", "To place, from the front", 1, RANKS, 1)]
        )
        yield Offer(Clear, "Clear statuses", [unit])
        slots = many("abilities", "By their numbers on its card", [Choice(n, n) for n in "1234567"], 4, 4)
        yield Offer(
            party.CorrectAbilities, "Change a character's abilities", [who("hero", *state.party), slots]
        )
        yield Offer(SetTrait, "Affliction or Virtue", [who("hero", *state.party), traits])
    # A boss that has wiped the party has left the board, and no card is left to bring it back.
    if state.fallen and (state.party or not any(card.startswith("bosses") for card in state.seen)):
        yield Offer(Revive, "Bring back the dead", [who("hero", *state.fallen)])
    if state.foes:
        yield Offer(EndFight, "End the fight as won")
        if fitting := _fitting(state):
            yield Offer(AddMonster, "Add a monster", [card_field(state.pack, "card", "Monster", fitting)])
