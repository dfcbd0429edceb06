"""Campaigns with some quests behind them."""

from gamenight.engine import HOST
from tests.support.quest import Quest


def campaign(*results, **options):
    game = Quest(**{"mode": "campaign"} | options)
    for result in results:
        game.next().do(HOST, "declare_result", result=result)
        if game.referee.outcome is None:
            game.next()
    return game


def campaign_cards(game):
    cards = [game.state.pack.skills[card] for card in game.state.skills.deck + game.state.skills.row]
    return [card.name for card in sorted(cards, key=lambda card: card.level) if card.level]
