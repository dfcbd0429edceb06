"""A game in progress as it is saved, and reading what this release or an earlier one has saved."""

import json
from functools import cache
from typing import Any, Generic, NamedTuple

from pydantic import BaseModel, Field

from gamenight.engine.chance import Chance
from gamenight.engine.game import AnyGame
from gamenight.engine.messages import _
from gamenight.engine.offers import S
from gamenight.engine.packs import Pack, Packed
from gamenight.engine.refusals import Illegal
from gamenight.engine.steps import AnyStep


class Saved(BaseModel, Generic[S]):
    """All of a game in progress, except its log."""

    state: S
    stack: list[AnyStep]
    chance: Chance
    asked: dict[str, int] = Field(default_factory=dict)
    names: dict[int, str] = Field(default_factory=dict)
    """What the seats were called, so that the game hears of a renaming since."""


class Snapshot(NamedTuple):
    format: int
    json: bytes


def saved_type(game: AnyGame) -> type[Saved[Any]]:
    state_type: type[BaseModel] = game.state_type
    return _saved_with(state_type)


@cache
def _saved_with(state_type: type[BaseModel]) -> type[Saved[Any]]:
    return Saved[state_type]  # type: ignore[valid-type]


def read_snapshot(game: AnyGame, snapshot: Snapshot, pack: Pack | None) -> Saved[Any]:
    if snapshot.format > game.format:
        raise Illegal("newer_release", _("This table was saved by a newer Game Night. Upgrade to open it."))
    data = snapshot.json
    for format in range(snapshot.format, game.format):
        data = json.dumps(game.upgrade(json.loads(data), format)).encode()
    saved = saved_type(game).model_validate_json(data)
    if isinstance(saved.state, Packed):
        saved.state.use(pack or game.built_in_pack())
    return saved
