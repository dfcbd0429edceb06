"""A late guest takes over a character, as it stands, from a seat that has more than one."""

from collections import Counter

from gamenight.engine import GuestPlace, Names, Play, _
from gamenight.games.darkest_dungeon.about import AboutDarkestDungeon
from gamenight.games.darkest_dungeon.rules.combat.order_of_play import acting
from gamenight.games.darkest_dungeon.rules.players import taking_part
from gamenight.games.darkest_dungeon.state import Hero, State


def to_spare(state: State) -> list[Hero]:
    """The least missed first: of whoever has most and is here to agree, not on its go, and the newest."""
    owned, on_its_go = Counter(hero.owner for hero in state.party), acting(state)
    return sorted(
        (hero for hero in state.party if owned[hero.owner] > 1),
        key=lambda hero: (-owned[hero.owner], hero.kept_for is not None, hero is on_its_go, -hero.id),
    )


def places(state: State, names: Names) -> list[GuestPlace]:
    if state.outcome or len(state.seats) >= AboutDarkestDungeon.max_seats:
        return []
    return [
        GuestPlace(
            str(hero.id), _("as {hero}, from {player}", hero=state.name(hero), player=names[hero.owner])
        )
        for hero in to_spare(state)
    ]


def admit(state: State, seat: int, place: str, play: Play) -> None:
    hero = state.hero(int(place))
    play.log(
        _(
            "{guest} takes over {hero} from {player}",
            guest=play.names[seat],
            hero=state.name(hero),
            player=play.names[hero.owner],
        )
    )
    state.seats.append(seat)
    hero.seat, hero.kept_for = seat, None
    taking_part.arrives(state, seat)
