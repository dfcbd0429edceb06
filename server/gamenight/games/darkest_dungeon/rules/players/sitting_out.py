"""While a player sits out, the others play their characters. They come back as they are by then."""

from collections import Counter
from collections.abc import Iterator

from gamenight.engine import HOST, Command, Kind, Names, Offer, Play, Reason, _, all_of
from gamenight.games.darkest_dungeon.rules.players import taking_part
from gamenight.games.darkest_dungeon.state import Hero, State

_LAST_PLAYER = Reason("last_player", _("Somebody must stay to play the party."))


def _with_the_dead(state: State) -> list[Hero]:
    """Whoever plays a dead character gets its replacement, or has it again if the host brings it back."""
    return [*state.party, *state.fallen]


class SitOut(Command[State]):
    verb = "sit_out"
    kind = Kind.TRACK

    seat: int

    def apply(self, state: State, play: Play) -> None:
        state.sitting_out.append(self.seat)
        play.log(_("{player} sits out", player=play.names[self.seat]))
        for hero in _with_the_dead(state):
            if hero.seat == self.seat:
                _pass_on(state, play, hero)


def _pass_on(state: State, play: Play, hero: Hero) -> None:
    """To whoever plays the fewest."""
    played = Counter(each.seat for each in state.party)
    hero.kept_for, hero.seat = hero.owner, min(state.playing, key=played.__getitem__)
    if hero in state.party:
        play.log(
            _(
                "{player} plays {hero} until {owner} is back",
                player=play.names[hero.seat],
                hero=state.name(hero),
                owner=play.names[hero.owner],
            )
        )


class Rejoin(Command[State]):
    verb = "rejoin"
    kind = Kind.TRACK

    seat: int

    def apply(self, state: State, play: Play) -> None:
        state.sitting_out.remove(self.seat)
        taking_part.comes_back(state, self.seat)
        for hero in _with_the_dead(state):
            if hero.kept_for == self.seat:
                hero.seat, hero.kept_for = self.seat, None
        player = play.names[self.seat]
        if own := [state.name(hero) for hero in state.party if hero.seat == self.seat]:
            play.log(_("{player} is back, and plays {heroes}", player=player, heroes=all_of(own)))
        else:
            play.log(_("{player} is back", player=player))


def offers(state: State, viewer: int, names: Names) -> Iterator[Offer]:
    """A seat has its own, and the host has every seat's."""
    if len(state.seats) == 1:
        return
    blocked = _LAST_PLAYER if len(state.playing) == 1 else None
    for seat in state.seats if viewer == HOST else [viewer]:
        about, given = str(seat), {"seat": seat}
        if seat in state.sitting_out:
            label = _("Bring {player} back", player=names[seat]) if viewer == HOST else _("Rejoin")
            yield Offer(Rejoin, label, (), about, given)
        else:
            label = _("Let {player} sit out", player=names[seat]) if viewer == HOST else _("Sit out")
            yield Offer(SitOut, label, (), about, given, blocked)
