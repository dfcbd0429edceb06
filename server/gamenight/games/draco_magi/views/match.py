"""After the draft: building the real deck, and the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from gamenight.engine import OfferReport, Offers, SeatReport, Text, _, joined
from gamenight.games.draco_magi.options import Method
from gamenight.games.draco_magi.pack.faces import Face
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.series.score import score_line
from gamenight.games.draco_magi.state import Phase
from gamenight.games.draco_magi.views.scoreboard import Specials, how_to_shuffle, player_of
from gamenight.games.draco_magi.views.table_view import SideView, View, faces_of

VERBS = ("reveal_picks", "record_winner", "rematch", "redraft", "change_method")


class Verdict(NamedTuple):
    winner: Faction
    words: str
    score: str


class Rival(NamedTuple):
    name: str
    caption: str
    specials: Specials


@dataclass(frozen=True)
class MyDeck:
    """For a player's own screen."""

    view: View
    seats: Sequence[SeatReport]
    reveal: OfferReport | None = None

    @property
    def me(self) -> SideView:
        assert self.view.you is not None
        return self.view.side(self.view.you)

    @property
    def verdict(self) -> Verdict | None:
        view, winner = self.view, self.view.winner
        if winner is None:
            return None
        words = _("You win") if winner is view.you else _("{faction} wins", faction=winner.label)
        return Verdict(winner, words, score_line(view.side(Faction.GREEN).wins, view.side(Faction.GOLD).wins))

    @property
    def has_deck(self) -> bool:
        """Not while the wishes wait for the rival's."""
        return not (self.view.phase is Phase.DRAFT and self.view.wishes)

    @property
    def pull_list(self) -> tuple[Face, ...]:
        if self.view.method is Method.COMPLETE:
            return ()
        return faces_of(self.me.specials, self.view.faces)

    @property
    def wishes(self) -> tuple[Face, ...]:
        return faces_of(self.view.wishes, self.view.faces)

    @property
    def chose_by_hand(self) -> bool:
        return self.view.method is Method.CLOSED and not self.pull_list

    @property
    def steps(self) -> list[Text]:
        view = self.view
        sort = _(
            "Take the Base dragons with {faction} backs, {copies} each of {dragons}. "
            "All your other dragons are Special.",
            faction=self.me.faction.label,
            copies=view.recipe.copies,
            dragons=joined(view.recipe.base),
        )
        if view.match == 1:
            play = _(
                "Shuffle the 9 new Battlefields into the Battlefield deck, "
                "then play by the base game's rules."
            )
        else:
            play = _("Play by the base game's rules.")
        return [sort, how_to_shuffle(view), play]

    @property
    def all_specials(self) -> Specials | None:
        """Complete decks are alike, so this stands for the rival's too."""
        if self.view.method is not Method.COMPLETE:
            return None
        return Specials(self.me.faction, faces_of(self.me.specials, self.view.faces))

    @property
    def rival(self) -> Rival | None:
        if self.view.method is Method.COMPLETE or self.view.phase is Phase.DRAFT:
            return None
        side = self.view.side(self.me.faction.rival)
        caption = _("Special dragons") if side.specials else _("ten hidden dragons")
        specials = Specials(side.faction, faces_of(side.specials, self.view.faces))
        return Rival(player_of(side, self.seats).name, caption, specials)


@dataclass(frozen=True)
class ResultBar:
    record: OfferReport | None
    rematch: OfferReport | None
    redraft: OfferReport | None
    change_method: OfferReport | None

    @classmethod
    def of(cls, offers: Offers) -> Self:
        return cls(
            offers.get("record_winner"),
            offers.get("rematch"),
            offers.get("redraft"),
            offers.get("change_method"),
        )
