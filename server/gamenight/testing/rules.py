"""A game played straight on the referee, with no table or server."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Self

from gamenight.engine import HOST, Game, HasKits, HasLateGuests, Kind, Offer, Pack, Player
from gamenight.engine import referee as refereeing
from gamenight.engine.chance import new_seed
from gamenight.engine.game import AnyGame
from gamenight.engine.referee import Referee

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
"""Of seats 1, 2 and so on."""


class Played:
    """It is saved and loaded around every move, as at a real table."""

    def __init__(
        self,
        game: AnyGame,
        seats: int = 2,
        seed: int = 1,
        roles: Mapping[int, str] | Iterable[tuple[int, str]] = (),
        pack: Pack | None = None,
        **options: object,
    ) -> None:
        chosen = game.read_options(options)
        self.game, self.pack = game, pack or (game.default_pack(chosen) if HasKits.of(game) else None)
        self.names = {HOST: "The host"} | dict(enumerate(NAMES[:seats], 1))
        players = [Player(seat, dict(roles).get(seat)) for seat in range(1, seats + 1)]
        self.referee, self.lines = Referee.start(game, chosen, players, self.names, new_seed(seed), self.pack)

    @property
    def state(self) -> Any:
        return self.referee.state

    @property
    def log(self) -> list[str]:
        """Private lines included."""
        return [line.text for line in self.lines]

    def said(self, words: str) -> list[str]:
        return [line for line in self.log if words in line]

    def rearranged(self) -> Self:
        """After changing the state by hand."""
        self.referee = Referee.load(self.game, self.referee.snapshot(), self.names, self.pack)
        self.referee.check()
        return self

    def view(self, seat: int | None = None) -> Any:
        return self.referee.view(seat)

    def offer(self, seat: int, verb: str, about: object = None) -> Offer:
        """Legal or blocked."""
        offers = self.referee.offers(seat)
        return next(o for o in offers if o.verb == verb and (about is None or o.about == str(about)))

    def can(self, seat: int, verb: str) -> bool:
        return any(offer.verb == verb and not offer.blocked for offer in self.referee.offers(seat))

    def choices(self, seat: int, verb: str) -> list[str]:
        return [choice.value for choice in self.offer(seat, verb).fields[0].choices]

    def send(self, seat: int, key: str, /, **values: object) -> refereeing.Played:
        referee = Referee.load(self.game, self.referee.snapshot(), self.names, self.pack)
        played = referee.perform(seat, key, values)
        self.referee = referee
        self.lines += played.lines
        return played

    def do(self, seat: int, verb: str, about: object = None, /, **values: object) -> refereeing.Played:
        return self.send(seat, self.offer(seat, verb, about).key, **values)

    def admit(self, place: str | None = None) -> int:
        """A late guest takes that place, or else the first. Returns the new seat."""
        game = HasLateGuests.of(self.game)
        assert game is not None
        places = [each.id for each in game.guest_places(self.state, self.names)]
        assert place in places if place else places, f"The places are {places}"
        seat = max(self.names) + 1
        self.names = self.names | {seat: NAMES[seat - 1] if seat <= len(NAMES) else f"Guest {seat}"}
        self.referee = Referee.load(self.game, self.referee.snapshot(), self.names, self.pack)
        self.lines += self.referee.admit(seat, place or places[0])
        return seat

    def take_any(self, luck: Random, weights: Mapping[str, float]) -> None:
        """A random legal offer with random values. `weights` are by verb or kind."""
        offers = [(seat, o) for seat in self.names for o in self.referee.offers(seat) if not o.blocked]
        assert any(offer.kind is Kind.FLOW for _seat, offer in offers), "Nobody can move play on"
        likings = [weights.get(offer.verb, weights.get(offer.kind, 0)) for _seat, offer in offers]
        ((seat, offer),) = luck.choices(offers, likings)
        self.send(seat, offer.key, **Game.fill(self.game, None, offer, luck))
