"""A game played straight on the referee, with no table or server."""

from gamenight.engine import HOST, Game, Kind, Player
from gamenight.engine.chance import new_seed
from gamenight.engine.referee import Referee


class Played:
    """It is saved and loaded around every move, as at a real table."""

    def __init__(self, game, seats=2, seed=1, roles=(), pack=None, **options):
        self.game, self.pack = game, pack
        self.names = {HOST: "The host"} | dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][:seats], 1))
        players = [Player(seat, dict(roles).get(seat)) for seat in range(1, seats + 1)]
        self.referee, self.lines = Referee.start(
            game, game.read_options(options), players, self.names, new_seed(seed), pack
        )

    @property
    def state(self):
        return self.referee.state

    @property
    def log(self):
        return [line.text for line in self.lines]

    def said(self, words):
        return [line for line in self.log if words in line]

    def rearranged(self):
        """After changing the state by hand."""
        self.referee = Referee.load(self.game, self.referee.snapshot(), self.names, self.pack)
        self.referee.check()
        return self

    def view(self, seat=None):
        return self.referee.view(seat)

    def offer(self, seat, verb, about=None):
        offers = self.referee.offers(seat)
        return next(o for o in offers if o.verb == verb and (about is None or o.about == str(about)))

    def can(self, seat, verb):
        return any(offer.verb == verb and not offer.blocked for offer in self.referee.offers(seat))

    def choices(self, seat, verb):
        return [choice.value for choice in self.offer(seat, verb).fields[0].choices]

    def send(self, seat, key, /, **values):
        referee = Referee.load(self.game, self.referee.snapshot(), self.names, self.pack)
        played = referee.perform(seat, key, values)
        self.referee = referee
        self.lines += played.lines
        return played

    def do(self, seat, verb, about=None, /, **values):
        return self.send(seat, self.offer(seat, verb, about).key, **values)

    def take_any(self, luck, weights):
        """A random legal offer with random values. `weights` are by verb or kind."""
        offers = [(seat, o) for seat in self.names for o in self.referee.offers(seat) if not o.blocked]
        assert any(offer.kind is Kind.FLOW for _, offer in offers)
        seat, offer = luck.choices(offers, [weights.get(o.verb, weights.get(o.kind, 0)) for _, o in offers])[
            0
        ]
        self.send(seat, offer.key, **Game.fill(self.game, None, offer, luck))
