"""A kit as a whole: its parts, its limits, and what the rules look up in it."""

from collections.abc import Iterator
from functools import cached_property
from types import MappingProxyType
from typing import Self

from pydantic import Field, model_validator

from gamenight.engine import Kit, KitPart, _, pgettext
from gamenight.games.any_game.pack.entries import (
    MOST_CARDS,
    Asks,
    Card,
    Counter,
    Deck,
    Die,
    Draft,
    ScorePad,
    SecretChoice,
    SecretRole,
    Space,
    Turns,
)

_PARTS = (
    KitPart(_("Score pad"), _("Rounds or categories, totals and teams"), "scores", ("score_pad",), ({},)),
    KitPart(
        _("Counters"),
        _("For each player or the table, open or secret"),
        "counters",
        ("counters",),
        ({"name": _("Coins")},),
    ),
    KitPart(
        pgettext("kit", "Track"),
        _("Named spaces, a marker and reminders"),
        "track",
        ("spaces",),
        ({"name": pgettext("space", "Start")},),
    ),
    KitPart(
        _("Decks"),
        _("Secret hands, a discard pile, a face-up row"),
        "decks",
        ("decks", "cards"),
        ({"name": _("Deck")},),
    ),
    KitPart(
        _("Secret roles"),
        _("Dealt by player count, shown at the end"),
        "roles",
        ("roles",),
        (
            {"name": _("Friend"), "side": _("Friends")},
            {"name": _("Traitor"), "side": _("Traitors"), "players": "2, 7", "know_each_other": True},
        ),
    ),
    KitPart(
        _("Secret choice"),
        _("A vote, a bid or a card from everyone"),
        "choices",
        ("choices",),
        ({"name": pgettext("noun", "Vote")},),
    ),
    KitPart(
        pgettext("kit", "Draft"), _("Pick and pass, or in turns from a pool"), "draft", ("draft",), ({},)
    ),
    KitPart(_("Dice"), _("Numbered, or with faces of your own"), "dice", ("dice",), ({"name": _("Die")},)),
    KitPart(_("Turns"), _("A first player, the order and a timer"), "turns", ("turns",), ({},)),
)


class TableKit(Kit):
    parts = _PARTS
    most = MappingProxyType(
        {"score_pad": 1, "draft": 1, "turns": 1, "spaces": 100, "cards": MOST_CARDS, "roles": 40}
        | dict.fromkeys(("counters", "decks", "choices", "dice"), 20)
    )

    score_pad: dict[str, ScorePad] = Field(default_factory=dict, title=_("Score pad"))
    counters: dict[str, Counter] = Field(default_factory=dict, title=_("Counters"))
    spaces: dict[str, Space] = Field(default_factory=dict, title=_("The track's spaces"))
    decks: dict[str, Deck] = Field(default_factory=dict, title=_("Decks"))
    cards: dict[str, Card] = Field(default_factory=dict, title=_("Cards"))
    roles: dict[str, SecretRole] = Field(default_factory=dict, title=_("Secret roles"))
    choices: dict[str, SecretChoice] = Field(default_factory=dict, title=_("Secret choices"))
    draft: dict[str, Draft] = Field(default_factory=dict, title=pgettext("kit", "Draft"))
    dice: dict[str, Die] = Field(default_factory=dict, title=_("Dice"))
    turns: dict[str, Turns] = Field(default_factory=dict, title=_("Turns"))

    @model_validator(mode="after")
    def _has_room_for_its_cards(self) -> Self:
        if (count := sum(card.copies for card in self.cards.values())) > MOST_CARDS:
            raise ValueError(
                _(
                    "that makes {count:,} cards with their copies, and the limit is {most:,}",
                    count=count,
                    most=MOST_CARDS,
                )
            )
        if self.cards and not self.decks:
            raise ValueError(_("its cards need a deck"))
        return self

    @property
    def pad(self) -> ScorePad | None:
        return next(iter(self.score_pad.values()), None)

    @property
    def turn_rules(self) -> Turns | None:
        return next(iter(self.turns.values()), None)

    @property
    def has_turn_order(self) -> bool:
        return bool(self.turn_rules and self.turn_rules.in_order)

    @property
    def draft_rules(self) -> Draft | None:
        return next(iter(self.draft.values()), None) if self.decks else None

    @cached_property
    def drafted_deck(self) -> str:
        assert self.draft_rules is not None
        return self.referred_to(self.draft_rules, "deck")[0]

    @property
    def is_for_scoring(self) -> bool:
        """No other part waits for the players, so entering points is all that they are asked to do."""
        return bool(self.pad) and not (self.decks or self.roles or self.choices or self.has_turn_order)

    @cached_property
    def deck_of(self) -> dict[str, str]:
        """By the card's id."""
        named = {card.deck: card for card in self.cards.values()}
        decks = {name: self.referred_to(card, "deck")[0] for name, card in named.items()}
        return {id: decks[card.deck] for id, card in self.cards.items()}

    @cached_property
    def copies(self) -> dict[str, int]:
        return {id: card.copies for id, card in self.cards.items()}

    @cached_property
    def _card_places(self) -> dict[str, int]:
        return {id: place for place, id in enumerate(self.cards)}

    def cards_of(self, deck: str) -> list[str]:
        """With every copy."""
        return [id for id, owner in self.deck_of.items() if owner == deck for _copy in range(self.copies[id])]

    def in_order(self, cards: list[str]) -> list[str]:
        """As the kit lists them, which tells nothing of how they came."""
        return sorted(cards, key=self._card_places.__getitem__)

    def warnings(self) -> Iterator[str]:
        if not any(self.of_kind(kind) for kind in self.kinds()):
            yield _("Tick the parts that your game needs. Every change is saved at once.")
        for id, deck in self.decks.items():
            if id not in self.deck_of.values():
                yield _("“{deck}” has no cards yet.", deck=deck.name)
        if self.draft and not self.decks:
            yield _("A draft needs cards, so tick Decks too.")
        if not self.decks and any(choice.asks is Asks.CARD for choice in self.choices.values()):
            yield _("To choose a card, players need a hand, so tick Decks too.")
        if self.roles and all(role.thresholds for role in self.roles.values()):
            yield _("No role is for everybody else, so some players may get none.")
