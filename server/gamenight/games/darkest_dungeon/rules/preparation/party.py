"""The players choose four characters, and place them on their side of the grid."""

from collections.abc import Iterator

from gamenight.engine import Choice, Kind, Names, Offer, Play, Reason, _, one
from gamenight.games.darkest_dungeon.rules.combat import dodge, ranks, stats
from gamenight.games.darkest_dungeon.rules.preparation import abilities
from gamenight.games.darkest_dungeon.rules.table.choosing import card_field, chosen
from gamenight.games.darkest_dungeon.state import Hero, HeroCommand, Phase, State


class Recruit(HeroCommand):
    """The place keeps its coins and equipment, so that changing one's mind earns nothing."""

    verb = "recruit"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        old, card = state.hero(self.hero), chosen(state.pack, state.reserves, self.card)
        new = Hero(id=old.id, card=card, hp=1, seat=old.seat, coins=old.coins, gear=old.gear)
        new.kept_for = old.kept_for
        new.hp = stats.max_hp(state, new)
        state.party[ranks.index(state, old)] = new
        play.log(_("{reserve} takes the place of {hero}", reserve=state.name(new), hero=state.name(old)))


class TakeRank(HeroCommand):
    verb = "take_rank"
    kind = Kind.TRACK
    rank: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        at, to = ranks.index(state, hero), self.rank - 1
        state.party[at], state.party[to] = state.party[to], hero
        play.log(_("{hero} takes rank {rank}", hero=state.name(hero), rank=self.rank))


class GiveCharacter(HeroCommand):
    verb = "give_character"
    kind = Kind.TRACK
    seat: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.seat = self.seat
        play.log(_("{player} now plays {hero}", player=play.names[self.seat], hero=state.name(hero)))


_NO_RECRUITING = Offer(
    Recruit,
    _("Replace a character"),
    blocked=Reason("not_in_camp", _("Reserves join only between dungeons.")),
)
_STILL_ALIVE = Reason("still_alive", _("Only the dead are replaced."))


def offers(state: State, names: Names) -> Iterator[Offer]:
    """The game has no secrets between players, so any seat may prepare any character."""
    in_camp = state.phase is Phase.CAMP
    if not in_camp:
        yield _NO_RECRUITING
    reserves = state.reserves if in_camp else []
    for hero in state.party:
        name, about, given = state.name(hero), str(hero.id), {"hero": hero.id}
        yield abilities.offer(state.pack, hero.id, hero.card, locked=not in_camp)
        if others := [Choice(str(seat), names[seat]) for seat in state.playing if seat != hero.seat]:
            player = one("seat", _("Player"), others)
            yield Offer(GiveCharacter, _("Who plays {hero}", hero=name), [player], about, given)
        yield from dodge.offers(state, hero)
        if in_camp:
            places = [Choice(str(rank), str(rank)) for rank in range(1, len(state.party) + 1)]
            yield Offer(
                TakeRank, _("Rank of {hero}", hero=name), [one("rank", _("Rank"), places)], about, given
            )
        if reserves:
            reserve = card_field(state.pack, "card", _("Reserve"), reserves)
            blocked = _STILL_ALIVE if hero.veteran else None
            yield Offer(
                Recruit, _("Replace {hero}", hero=name), [reserve], about, given, blocked, forceable=True
            )
