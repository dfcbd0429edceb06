"""Who goes in, in which rank, and with which abilities and Dodge numbers."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import cycle

from gamenight.engine import Choice, Kind, Names, Offer, Play, many, one, within
from gamenight.games.darkest_dungeon import own_cards, ranks, stats
from gamenight.games.darkest_dungeon.choosing import card_field, chosen
from gamenight.games.darkest_dungeon.pack import DungeonPack
from gamenight.games.darkest_dungeon.state import Hero, HeroCommand, Phase, State
from gamenight.games.darkest_dungeon.vocabulary import RANKS

FIRST_COINS = 2
ABILITIES = 4

_D20 = [Choice(str(face), str(face)) for face in range(1, 21)]


def fill(state: State, play: Play) -> None:
    """Reserves take the free places, by the ranks that the party lacks. The dead leave what they had."""

    def favourite(card: str) -> int:
        return state.pack.characters[card.partition(".")[2]].rank

    @cache
    def unready(card: str) -> bool:
        return any(slot <= ABILITIES for slot in own_cards.missing_abilities(state, card))

    seats = cycle([hero.seat for hero in state.fallen] or state.seats)
    for hero in state.fallen:
        state.buried.append(hero.card)
        state.spare_gear += hero.gear
        state.hoard = within(state.hoard + hero.coins)
    state.fallen = []
    while len(state.party) < RANKS and (reserves := state.reserves):
        taken = [favourite(hero.card) for hero in state.party]
        card = min(reserves, key=lambda card: (unready(card), taken.count(favourite(card)), favourite(card)))
        hero = Hero(id=state.next_id(), card=card, hp=1, seat=next(seats), coins=FIRST_COINS)
        state.party.insert(sum(rank <= favourite(card) for rank in taken), hero)
        play.log(f"{state.name(hero)} joins the party, played by {play.names[hero.seat]}")


class Recruit(HeroCommand):
    """The place keeps its coins and equipment, so that changing one's mind earns nothing."""

    verb = "recruit"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        old, card = state.hero(self.hero), chosen(state.pack, state.reserves, self.card)
        new = Hero(id=old.id, card=card, hp=1, seat=old.seat, coins=old.coins, gear=old.gear)
        new.hp = stats.max_hp(state, new)
        state.party[ranks.index(state, old)] = new
        play.log(f"{state.name(new)} takes the place of {state.name(old)}")


class TakeRank(HeroCommand):
    verb = "take_rank"
    kind = Kind.TRACK
    rank: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        at, to = ranks.index(state, hero), self.rank - 1
        state.party[at], state.party[to] = state.party[to], hero
        play.log(f"{state.name(hero)} takes rank {self.rank}")


class ChooseAbilities(HeroCommand):
    verb = "choose_abilities"
    kind = Kind.TRACK
    abilities: list[int]

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.abilities, hero.prepared = sorted(self.abilities), True
        play.log(
            f"{state.name(hero)} takes {', '.join(state.ability(hero, slot).name for slot in hero.abilities)}"
        )


class CorrectAbilities(ChooseAbilities):
    verb = "correct_abilities"
    kind = Kind.CORRECT


class ChooseDodge(HeroCommand):
    verb = "choose_dodge"
    kind = Kind.TRACK
    numbers: list[int]

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.dodge_numbers = self.numbers
        play.log(f"{state.name(hero)} dodges on {', '.join(map(str, stats.dodge_numbers(state, hero)))}")


class GiveCharacter(HeroCommand):
    verb = "give_character"
    kind = Kind.TRACK
    seat: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.seat = self.seat
        play.log(f"{play.names[self.seat]} now plays {state.name(hero)}")


@lru_cache(maxsize=256)
def _abilities_offer(pack: DungeonPack, hero: int, card: str, locked: bool) -> Offer:
    choices = [Choice(str(slot), label) for slot, label in pack.ability_labels(card).items()]
    field = many("abilities", "Abilities", choices, ABILITIES, ABILITIES)
    why_not = "Abilities are fixed until this dungeon ends." if locked else None
    label = f"Abilities of {pack.label(card)}"
    return Offer(ChooseAbilities, label, [field], str(hero), {"hero": hero}, why_not)


def offers(state: State, names: Names) -> Iterator[Offer]:
    """The game has no secrets between players, so any seat may prepare any character."""
    in_camp = state.phase is Phase.CAMP
    if not in_camp:
        yield Offer(Recruit, "Replace a character", blocked="Reserves join only between dungeons.")
    reserves = state.reserves if in_camp else []
    for hero in state.party:
        name, about, given = state.name(hero), str(hero.id), {"hero": hero.id}
        yield _abilities_offer(state.pack, hero.id, hero.card, not in_camp)
        if others := [Choice(str(seat), names[seat]) for seat in state.seats if seat != hero.seat]:
            yield Offer(GiveCharacter, f"Who plays {name}", [one("seat", "Player", others)], about, given)
        if state.phase is not Phase.ON_A_CARD and (dodge := stats.own_dodge(state, hero)):
            numbers = many(
                "numbers", "Its own numbers on the d20. Bonuses add the lowest free ones", _D20, dodge, dodge
            )
            yield Offer(ChooseDodge, f"Dodge numbers of {name}", [numbers], about, given)
        if in_camp:
            places = [Choice(str(rank), str(rank)) for rank in range(1, len(state.party) + 1)]
            yield Offer(TakeRank, f"Rank of {name}", [one("rank", "Rank", places)], about, given)
        if reserves:
            stays = "Only the dead are replaced." if hero.veteran else None
            field = card_field(state.pack, "card", "Reserve", reserves)
            yield Offer(Recruit, f"Replace {name}", [field], about, given, stays, forceable=True)
