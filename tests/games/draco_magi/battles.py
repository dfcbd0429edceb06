"""Matches on the app's battlefields. Seat 1 is Green and starts. Numbers set here are inputs."""

from gamenight.engine import HOST
from gamenight.games import GAMES
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.testing.rules import Played
from tests.games.draco_magi.drafts import GOLD, GREEN
from tests.support.api import Table

GAME = GAMES["draco-magi"]
FACTION = {GREEN: Faction.GREEN, GOLD: Faction.GOLD}
FILLER = ["black", "bronze", "purple", "silver"] * 3
THREE = ("gold", "green", "brass")
"""Enough to fill a side."""


def deal_from(army, hand):
    """Make a saved army's hand these dragons, filled up to 8 with plain ones."""
    hand, deck = [*hand, *FILLER][: max(8, len(hand))], sorted(army["deck"] + army["hand"])
    for dragon in hand:
        deck.remove(dragon)
    return {"hand": sorted(hand), "deck": deck}


class Battle(Played):
    """On the referee alone."""

    def __init__(self, green=(), gold=(), gems=("red", "blue", "green"), sites=(), seed=1, **options):
        options = {"match": "battlefields", "method": "complete"} | options
        super().__init__(GAME, 2, seed, {GREEN: "green"}, **options)
        if self.state.battle:
            self.lay(*gems, sites=sites)
        if self.state.battle and self.state.options.deals and (green or gold):
            for seat, hand in ((GREEN, green), (GOLD, gold)):
                vars(self.army(seat)).update(deal_from(vars(self.army(seat)), hand))
            self.rearranged()

    def lay(self, *gems, sites=()):
        for gem, site in zip(gems, [*sites, *["other"] * 3], strict=False):
            self.do(HOST, "lay_battlefield", site=site, gem=gem)
        self.do(HOST, "deal")
        return self

    def army(self, seat):
        return self.state.battle.armies[FACTION[seat]]

    @property
    def board(self):
        return self.view().battle

    @property
    def task(self):
        return self.referee.awaited[0].task

    def stack(self, field, seat):
        return [piece.face.id for piece in self.board.fields[field - 1].stacks[seat - 1].pieces]

    def piece(self, dragon, seat):
        pieces = [piece for field in self.board.fields for stack in field.stacks for piece in stack.pieces]
        return next(p for p in pieces if (p.face.id, p.owner) == (dragon, FACTION[seat]))

    def place(self, seat, dragon, field, side=None):
        self.do(seat, "place", f"{field}-{FACTION[side or seat]}", dragon=dragon)
        return self

    def put(self, seat, field, *dragons):
        """Straight from the deck, bottom first, with no placement."""
        battle = self.state.battle
        for dragon in dragons:
            self.army(seat).deck.remove(dragon)
            battle.battlefield(field).stacks[FACTION[seat]].append(battle.piece(dragon, FACTION[seat]))
        return self.rearranged()

    def shot(self, result, verb="shoot"):
        self.send(
            HOST, next(o.key for o in self.referee.offers(HOST) if o.verb == verb and o.label == result)
        )
        return self

    def moves(self, seat):
        return {choice.label: choice.value for choice in self.offer(seat, "use_ability").fields[0].choices}

    def use(self, seat, label):
        self.do(seat, "use_ability", move=self.moves(seat)[label])
        return self

    def enter(self, dragon, breath=0, shield=0, melee=0):
        self.do(HOST, "enter_dragon", dragon, breath=breath, shield=shield, melee=melee, text="")
        return self

    def to_melee(self):
        for seat in (GREEN, GOLD):
            army = self.army(seat)
            army.unseen, army.hand = army.unseen + army.hand[1:], army.hand[:1]
        self.rearranged()
        for seat in (GREEN, GOLD):
            for dragon in self.army(seat).hand:
                self.do(seat, "discard_dragon", dragon=dragon)
        return self

    def resolve(self, *results):
        for result in results:
            self.do(HOST, "resolve_melee", f"{self.state.battle.melee_at}-{result}")
        return self


def dealt(server, green, gold, names=("Ann", "Bo"), change=None, **options):
    """A table on the server, with the hands arranged."""
    table = Table.started(server, names=names, **{"match": "battlefields", "method": "complete"} | options)
    for player, picks in ((table.green, green), (table.gold, gold)):
        if "lock_picks" in player.commands:
            player.do("lock_picks", dragons=picks)
    for site, gem in (("canyon", "red"), ("other", "blue"), ("salt-flats", "yellow")):
        table.host.do("lay_battlefield", site=site, gem=gem)
    table.host.do("deal")

    def arrange(state):
        for army, hand in zip(state["battle"]["armies"].values(), (green, gold), strict=True):
            army.update(deal_from(army, hand[:8]))
        if change:
            change(state["battle"]["armies"]["green"])

    return table.rearranged(arrange)
