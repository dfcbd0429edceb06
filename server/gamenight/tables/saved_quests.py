"""What a seat has prepared in secret, kept under a name for whoever takes that part at a later table."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gamenight import limits
from gamenight.engine import Choice, Offer, one, told_apart
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.store import queries
from gamenight.store.worker import Store
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import NAME

_EARLIER = " (earlier)"


async def saved_under(store: Store, game: str, name: str) -> str | None:
    if name not in await store.run(queries.shelf, game):
        return None
    return await store.run(queries.preparation, game, name)


class Shelve(TableCommand):
    """What it replaces is kept beside it. One that was made in the editor is replaced only there."""

    verb = "save_preparation"
    name: str

    async def apply(self, change: Change) -> None:
        prepared = change.game.preparation(change.copy_of_game().state, change.seat)
        assert prepared is not None
        old, news = (
            await _replaceable(change, self.name, prepared),
            f"Saved as “{self.name}” for later tables",
        )
        if old:
            earlier = self.name[: limits.NAME_LENGTH - len(_EARLIER)] + _EARLIER
            await _replaceable(change, earlier, old)
            await change.store.run(queries.shelve, queries.PreparationRow(change.game.id, earlier, old))
            news += f". The one that it replaces is kept as “{earlier}”"
        change.shelved = queries.PreparationRow(change.game.id, self.name, prepared)
        change.log(news, to=(change.seat,))


async def _replaceable(change: Change, name: str, prepared: str) -> str | None:
    """What would be lost by saving this under that name."""
    old, editor = await saved_under(change.store, change.game.id, name), change.game.editor
    if old is None or old == prepared:
        return None
    if editor is not None and editor.opens(old):
        raise Illegal("name_taken", f"“{name}” is a quest from the editor. Choose another name.")
    return old


class TakeDown(TableCommand):
    verb = "open_preparation"
    name: str

    async def apply(self, change: Change) -> None:
        prepared = await change.store.run(queries.preparation, change.game.id, self.name)
        if change.game.editor and change.present:
            await asyncio.to_thread(change.game.editor.read_ahead, prepared, change.present.referee.pack)
        await asyncio.to_thread(change.play, change.seat, "load_preparation", {"prepared": prepared})


@lru_cache(maxsize=8)
def _labels(names: tuple[str, ...]) -> list[str]:
    return told_apart(names)


def offers(referee: Referee, seat: int, shelf: Sequence[str]) -> Iterator[Offer]:
    """A game takes part by giving the seat the offer `load_preparation`, with the text field `prepared`."""
    if seat and (load := next((o for o in referee.offers(seat) if o.verb == "load_preparation"), None)):
        yield Offer(Shelve, "Save for later tables", [NAME._replace(label="Save as")])
        if shelf:
            saved = one("name", "Saved", map(Choice, shelf, _labels(tuple(shelf))))
            yield Offer(TakeDown, "Open a saved one", [saved], confirm=load.confirm)
