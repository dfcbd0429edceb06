"""What the tests of the Dragon's Nightmare share."""

from tests.support.quest import CENTRE, E, N, S, W, nightmare

ARMS = (N, E, S, W)


def zones_of(game, seat, verb):
    targets = game.choices(seat, verb)
    return {game.lair.stone(int(target)).place if target.isdecimal() else target for target in targets}


def all_fallen(heroes=1):
    game = nightmare([CENTRE] * heroes, stones={CENTRE: heroes, N: 1})
    for _ in range(heroes):
        game.roll(0)
        game.destroy(CENTRE)
    return game
