"""The four kits that come with Game Night, all written for it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from gamenight.engine import Origin, Text, _, pgettext
from gamenight.games.any_game.about import DRAFT, HIDDEN_ROLES, KITS, PLAYING_CARDS
from gamenight.games.any_game.options import AnyOptions
from gamenight.games.any_game.pack.entries import Asks, Colour, Symbol
from gamenight.games.any_game.pack.kit import TableKit

_RANKS: dict[str, str] = {
    "A": _("Ace"),
    **{str(number): str(number) for number in range(2, 11)},
    "J": _("Jack"),
    "Q": _("Queen"),
    "K": _("King"),
}
_SUITS = {
    Symbol.SPADES: Colour.BLACK,
    Symbol.HEARTS: Colour.RED,
    Symbol.CLUBS: Colour.BLACK,
    Symbol.DIAMONDS: Colour.RED,
}
_MARKET = (
    (_("Apples"), _("2 points."), 16, Symbol.APPLE, Colour.RED),
    (_("Cherries"), _("5 points for a pair."), 16, Symbol.CHERRIES, Colour.PURPLE),
    (_("Bread"), _("1 point for each other kind."), 8, Symbol.BREAD, Colour.YELLOW),
    (_("Cheese"), _("4 points if you have Bread."), 12, Symbol.CHEESE, Colour.YELLOW),
    (_("Fish"), _("5 points, but 0 if you have two."), 10, Symbol.FISH, Colour.BLUE),
    (_("Flowers"), _("The most Flowers score 8."), 16, Symbol.FLOWER, Colour.GREEN),
    (_("Honey"), _("Your Apples score 1 more."), 6, Symbol.HONEY, Colour.RED),
)


def _kit(**kinds: list[dict[str, Any]]) -> TableKit:
    return TableKit.model_validate(
        {
            kind: {
                f"{kind[0]}{number}": {**values, "id": f"{kind[0]}{number}", "origin": Origin.STAND_IN}
                for number, values in enumerate(entries, 1)
            }
            for kind, entries in kinds.items()
        }
    )


def _playing_cards() -> TableKit:
    cards = [
        {
            "name": _("{rank} of {suit}", rank=rank, suit=suit.label),
            "corner": corner,
            "symbol": suit,
            "colour": colour,
        }
        for suit, colour in _SUITS.items()
        for corner, rank in _RANKS.items()
    ]
    return _kit(decks=[{"name": _("Deck")}], cards=cards, turns=[{}])


def _hidden_roles() -> TableKit:
    keepers, wreckers, wrecker = _("Keepers"), _("Wreckers"), _("Wrecker")
    return _kit(
        roles=[
            {
                "name": _("Keeper"),
                "side": keepers,
                "text": _("You tend the lighthouse. Vote every Wrecker out."),
            },
            {
                "name": wrecker,
                "side": wreckers,
                "players": "2, 7, 10",
                "know_each_other": True,
                "text": _("You want the light out. Win if a Wrecker is left after the third day."),
            },
            {
                "name": _("Lookout"),
                "side": keepers,
                "players": "5",
                "learns": wrecker,
                "text": _("You saw the Wreckers. Hint with care: if they can name you at the end, they win."),
            },
        ],
        spaces=[
            {"name": _("Dawn"), "reminder": _("Everyone looks at their role, out of the others' sight.")},
            {"name": _("Noon"), "reminder": _("Start the timer and talk. Who would put the light out?")},
            {
                "name": _("Dusk"),
                "reminder": _("Vote. Whoever gets the most votes shows their role and sits out."),
            },
        ],
        choices=[{"name": pgettext("noun", "Vote")}, {"name": _("Yes or no"), "asks": Asks.YES_OR_NO}],
        turns=[{"in_order": False, "seconds": 180}],
    )


def _draft() -> TableKit:
    fields = ("name", "text", "copies", "symbol", "colour")
    cards = [dict(zip(fields, card, strict=True)) for card in _MARKET]
    return _kit(decks=[{"name": _("Market")}], cards=cards, draft=[{"cards": 7}])


@cache
def kit_for(options: AnyOptions) -> TableKit:
    if make := {PLAYING_CARDS: _playing_cards, HIDDEN_ROLES: _hidden_roles, DRAFT: _draft}.get(options.kit):
        return make()
    pad = {
        "lowest_wins": options.wins == "lowest",
        "teams": options.teams,
        "is_hidden": options.scores == "hidden",
    }
    return _kit(score_pad=[pad])


@cache
def _messages() -> Mapping[str, Text]:
    entries = [entry for kit in KITS for _key, entry in kit_for(AnyOptions(kit=kit)).entries()]
    words = [getattr(entry, name) for entry in entries for name in entry.worded]
    return {str(each): each for each in words if isinstance(each, Text)}


def with_messages(kit: TableKit) -> TableKit:
    """A pinned kit holds English only. What was written for Game Night can be translated again."""
    kinds = {kind: dict(kit.of_kind(kind)) for kind in kit.kinds()}
    for key, entry in kit.entries():
        if entry.origin is Origin.STAND_IN:
            words = {name: _messages().get(text := getattr(entry, name), text) for name in entry.worded}
            kinds[key.kind][key.id] = entry.model_copy(update=words)
    return kit.model_copy(update=kinds)
