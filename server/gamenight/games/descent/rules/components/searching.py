"""A seat's place in a list that is too long to offer whole. Its offers are those of that page."""

from collections.abc import Iterator
from typing import Any

from gamenight.engine import BY, Command, Kind, Malformed, Offer, Play, _, number, text
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.catalogue import Catalogue, E, Listing, Search
from gamenight.games.descent.state import Phase, State


def search_of(state: State, seat: int, among: Catalogue[E]) -> Search:
    """One that finds nothing any more, as after a card's renaming, is forgotten."""
    search = state.searches.get(seat, {}).get(among.kind)
    return search if search and among.listing(search).found else Search()


def listing(state: State, seat: int, among: Catalogue[E]) -> Listing[E]:
    return among.listing(search_of(state, seat, among))


def _catalogues(state: State, seat: int) -> list[Catalogue[Any]]:
    pack = state.pack
    if seat == state.overlord.seat:
        return [catalogue.normal_monsters(pack)]
    found: list[Catalogue[Any]] = [catalogue.wares(pack), catalogue.treasures(pack)]
    if seat in state.guests_choosing or (state.phase is Phase.SETUP and state.options.heroes == "chosen"):
        found.append(catalogue.heroes(pack))
    return found


def _catalogue(state: State, seat: int, kind: str) -> Catalogue[Any]:
    return next(each for each in _catalogues(state, seat) if each.kind == kind)


class Find(Command[State]):
    """New words start at the first page."""

    verb = "find"
    kind = Kind.TRACK
    among: str
    words: str
    page: int

    def apply(self, state: State, play: Play) -> None:
        among = _catalogue(state, play.seat, self.among)
        same_words = self.words == listing(state, play.seat, among).words
        also = among.in_translation(self.words)
        search = Search(words=self.words, page=self.page if same_words else 1, also=also)
        if not (shown := among.listing(search)).found:
            raise Malformed("bad_value", _("No name there holds “{words}”.", words=self.words))
        state.searches.setdefault(play.seat, {})[self.among] = search
        play.log(
            _(
                "You turn to page {page} of {pages}, with {found:,} found",
                page=shown.page,
                pages=shown.pages,
                found=shown.found,
            ),
            to=[play.seat],
        )


class TurnPage(Command[State]):
    """From wherever the seat is by now, so that every tap counts."""

    verb = "turn_page"
    kind = Kind.TRACK
    among: str
    by: int

    def apply(self, state: State, play: Play) -> None:
        among = _catalogue(state, play.seat, self.among)
        shown = listing(state, play.seat, among)
        Find(among=self.among, words=shown.words, page=max(1, shown.page + self.by)).apply(state, play)


_SEARCH = {
    "shop": _("Search the shop"),
    "treasures": _("Search the treasures"),
    "heroes": _("Search the heroes"),
    "monsters": _("Search the monsters"),
}
_TURN = {
    "shop": _("Turn the pages of the shop"),
    "treasures": _("Turn the pages of the treasures"),
    "heroes": _("Turn the pages of the heroes"),
    "monsters": _("Turn the pages of the monsters"),
}


def offers(state: State, seat: int) -> Iterator[Offer]:
    for among in _catalogues(state, seat):
        if among.is_paged:
            shown, given = listing(state, seat, among), {"among": among.kind}
            fields = [
                text("words", _("Part of the name"), 0, default=shown.words),
                number("page", _("Page"), 1, shown.pages, shown.page),
            ]
            yield Offer(Find, _SEARCH[among.kind], fields, among.kind, given)
            yield Offer(TurnPage, _TURN[among.kind], BY, among.kind, given)
