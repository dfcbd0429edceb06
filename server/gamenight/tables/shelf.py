"""What a seat has prepared in secret, kept under a name for whoever takes that part at a later table."""

from collections.abc import Iterator, Sequence

from gamenight.engine import Choice, Offer, one
from gamenight.engine.referee import Referee
from gamenight.store import queries
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.sitting import NAME


class Shelve(TableCommand):
    verb = "save_preparation"
    name: str

    async def apply(self, change: Change) -> None:
        prepared = change.game.preparation(change.copy_of_game().state, change.seat)
        assert prepared is not None
        change.shelved = queries.PreparationRow(change.game.id, self.name, prepared)
        change.log(f"Saved as “{self.name}” for later tables", to=(change.seat,))


class TakeDown(TableCommand):
    verb = "open_preparation"
    name: str

    async def apply(self, change: Change) -> None:
        prepared = await change.store.run(queries.preparation, change.game.id, self.name)
        change.play(change.seat, "load_preparation", {"prepared": prepared})


def offers(referee: Referee, seat: int, shelf: Sequence[str]) -> Iterator[Offer]:
    """A game takes part by giving the seat the offer `load_preparation`, with the text field `prepared`."""
    if seat and any(offer.verb == "load_preparation" for offer in referee.offers(seat)):
        yield Offer(Shelve, "Save for later tables", [NAME._replace(label="Name (an old one is replaced)")])
        if shelf:
            yield Offer(TakeDown, "Open a saved one", [one("name", "Saved", [Choice(n, n) for n in shelf])])
