"""Drafts on the referee. Seat 1 is Green."""

from gamenight.games.draco_magi.game import DracoMagi
from gamenight.testing.rules import Played

GREEN, GOLD = 1, 2
PRINTED_SPECIALS = [
    *("Polar", "Battle", "Rainbow", "Clockwork", "Undead", "Lava", "Bloodhorn", "Blue", "Celestial", "Sun"),
    *("Moon", "Star", "Ice", "Forest", "Blood", "Earth", "Shadow", "Deep Sea", "White", "Citrine", "Ruby"),
    *("Turtle", "Hydra", "Platinum"),
]
ALL = [name.lower().replace(" ", "-") for name in PRINTED_SPECIALS]
METHODS = ["random", "open", "closed", "asymmetrical", "complete"]


def draft(method="asymmetrical", seed=1, **options):
    return Played(DracoMagi(), seed=seed, roles={GREEN: "green"}, method=method, **options)


def known(game, viewer, owner):
    specials = game.view(viewer).sides[owner - 1].specials
    return specials and [dragon.id for dragon in specials]


def play_out(game):
    """Finish a face-up draft with the first dragon on offer, and say who picked each time."""
    order = []
    while pickers := [seat for seat in (GREEN, GOLD) if game.can(seat, "pick")]:
        (seat,) = pickers
        game.do(seat, "pick", dragon=game.choices(seat, "pick")[0])
        order.append(seat)
    return order


def closed(greens=ALL[:10], golds=ALL[10:20]):
    game = draft("closed")
    game.do(GREEN, "lock_picks", dragons=greens)
    game.do(GOLD, "lock_picks", dragons=golds)
    return game
