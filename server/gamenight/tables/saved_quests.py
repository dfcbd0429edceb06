"""What a seat has prepared in secret, kept under a name for whoever takes that part at a later table."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gamenight import limits
from gamenight.engine import (
    HOST,
    Choice,
    HasEditor,
    HasPreparations,
    InDialog,
    Offer,
    _,
    joined,
    one,
    pgettext,
    told_apart,
)
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.store import queries
from gamenight.store.worker import Store
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import NAME

_LOAD = "load_preparation"
_EARLIER = " (earlier)"
"""Part of a stored name, by which the next replacement finds it, so it is the same in every language."""


async def saved_under(store: Store, game: str, name: str) -> str | None:
    if name not in await store.transact(queries.saved_quest_names, game):
        return None
    return await store.transact(queries.saved_quest, game, name)


class SaveQuest(TableCommand):
    """What it replaces is kept beside it. One that was made in the editor is replaced only there."""

    verb = "save_preparation"
    name: str

    async def apply(self, change: Change) -> None:
        preparing = HasPreparations.of(change.game)
        prepared = preparing.preparation(change.copy_of_game().state, change.seat) if preparing else None
        assert prepared is not None
        news = _("Saved as “{name}” for later tables", name=self.name)
        if old := await _replaceable(change, self.name, prepared):
            earlier = self.name[: limits.NAME_LENGTH - len(_EARLIER)] + _EARLIER
            await _replaceable(change, earlier, old)
            await change.store.transact(
                queries.save_quest, queries.SavedQuestRow(change.game.id, earlier, old)
            )
            news = joined([news, _("The one that it replaces is kept as “{name}”", name=earlier)], ". ")
        change.saved_quest = queries.SavedQuestRow(change.game.id, self.name, prepared)
        change.log(news, to=(change.seat,))


async def _replaceable(change: Change, name: str, prepared: str) -> str | None:
    """What would be lost by saving this under that name."""
    old = await saved_under(change.store, change.game.id, name)
    if old is None or old == prepared:
        return None
    if (editing := HasEditor.of(change.game)) and editing.editor.opens(old):
        raise Illegal("name_taken", _("“{name}” is a quest from the editor. Choose another name.", name=name))
    return old


class OpenQuest(TableCommand):
    verb = "open_preparation"
    name: str

    async def apply(self, change: Change) -> None:
        prepared = await change.store.transact(queries.saved_quest, change.game.id, self.name)
        if (editing := HasEditor.of(change.game)) and change.present:
            await asyncio.to_thread(editing.editor.read_ahead, prepared, change.present.referee.pack)
        await asyncio.to_thread(change.play, change.seat, _LOAD, {"prepared": prepared})


@lru_cache(maxsize=8)
def _labels(names: tuple[str, ...]) -> list[str]:
    return told_apart(names)


def offers(referee: Referee, seat: int, quest_names: Sequence[str]) -> Iterator[Offer]:
    """A game takes part by giving the seat the offer `load_preparation`, with the text field `prepared`."""
    if seat != HOST and (load := _load_among(referee.offers(seat))):
        yield from _beside(load, quest_names)


def offer_groups(referee: Referee, seat: int, quest_names: Sequence[str]) -> Iterator[Offer | InDialog]:
    """They are in a dialog if the game's own offer is."""
    listed = referee.offer_list(seat)
    if (
        seat != HOST
        and _LOAD in listed.verbs_outside_dialogs
        and (load := _load_among(listed.outside_dialogs))
    ):
        yield from _beside(load, quest_names)
    else:
        yield InDialog(lambda: offers(referee, seat, quest_names))


def _load_among(offers: Sequence[Offer]) -> Offer | None:
    return next((offer for offer in offers if offer.verb == _LOAD), None)


def _beside(load: Offer, quest_names: Sequence[str]) -> Iterator[Offer]:
    yield Offer(SaveQuest, _("Save for later tables"), [NAME._replace(label=_("Save as"))])
    if quest_names:
        choices = map(Choice, quest_names, _labels(tuple(quest_names)))
        saved = one("name", pgettext("saved quests", "Saved"), choices)
        yield Offer(OpenQuest, _("Open a saved one"), [saved], confirm=load.confirm)
