"""Tables on which Darkbringer's enemies stand."""

from tests.support.quest import Quest


def facing(*cards, heroes=3, **options):
    game = Quest(heroes, draconic=False, **options).next(2)
    for card in cards:
        game.do(1, "spawn_known", "mob" if card.startswith("n") else "monster", card=card)
    return game


def run(game, verb, *answers, enemy=0):
    game.do(1, verb, game.view().enemies[enemy].id)
    for answer in answers:
        game.do(2 if 2 in game.names else 1, "answer", answer=answer)
    assert game.can(1, "next")
    return game.view().instruction
