"""The editor's quests at a table that starts with one. Until then, only their names leave the store."""

import asyncio
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gamenight.engine import HasEditor, HasKits, HasQuestOption, Reason, _
from gamenight.engine.drawn_quests import drawn_quest_name
from gamenight.engine.game import AnyGame
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.store import queries
from gamenight.store.database import open_database
from gamenight.store.worker import Store
from gamenight.tables.saved_quests import saved_under


def chosen(game: AnyGame, options: Mapping[str, object]) -> str | None:
    """The name of the quest that these options ask for, if any."""
    taking = HasQuestOption.of(game)
    return drawn_quest_name(options.get(taking.quest_option)) if taking else None


def _is_drawn(game: AnyGame, text: str) -> bool:
    """Any other is what a player prepared in secret, or is damaged."""
    if HasKits.of(game):
        return True
    with suppress(ValueError):
        return bool((editing := HasEditor.of(game)) and editing.editor.opens(text))
    return False


async def names(store: Store, game: AnyGame) -> tuple[str, ...]:
    saved = await store.transact(queries.saved_quests, game.id)
    return await asyncio.to_thread(lambda: tuple(name for name in saved if _is_drawn(game, saved[name])))


def gone(name: str, game: AnyGame | None = None) -> Reason:
    if HasKits.of(game):
        return Reason("unknown_kit", _("You have no kit called “{name}”. Choose another.", name=name))
    return Reason("unknown_quest", _("The editor has no quest called “{name}”. Choose another.", name=name))


def _found(game: AnyGame, name: str, text: str | None) -> str:
    if text is None or not _is_drawn(game, text):
        reason = gone(name, game)
        raise Illegal(reason.code, reason.sentence)
    return text


async def text_of(store: Store, game: AnyGame, name: str) -> str:
    return await asyncio.to_thread(_found, game, name, await saved_under(store, game.id, name))


def text_in(database: Path, game: AnyGame, name: str) -> str:
    """For a command in the terminal. The server may be running."""
    text = None
    if database.is_file():
        with suppress(sqlite3.Error), closing(open_database(database)) as db:
            text = queries.saved_quests(db, game.id).get(name)
    return _found(game, name, text)


@contextmanager
def spoiling_nothing(name: str | None) -> Iterator[None]:
    """The game's own refusal of a quest may tell what is in it, and the host may be about to play it."""
    try:
        yield
    except (Illegal, Malformed) as refusal:
        if name is None:
            raise
        message = _(
            "“{name}” cannot be played as it is. Choose another quest, or let its author open it in the "
            "editor, which says why.",
            name=name,
        )
        raise Illegal("unplayable_quest", message) from refusal
