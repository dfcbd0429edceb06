"""The kit that a table starts with, and the name that it gives the table."""

from gamenight.boxes.kits.saved import SavedKit
from gamenight.engine import HasKits, HasResults, Kit, Options
from gamenight.engine.game import AnyGame
from gamenight.tables import drawn_quests
from gamenight.tables.info import TableInfo


def chosen(game: AnyGame, options: Options, saved: str | None) -> Kit | None:
    """`saved` is the text of the host's own kit, if the options name one."""
    if not (with_kits := HasKits.of(game)):
        return None
    return with_kits.built_in_kit(options) if saved is None else SavedKit.read(with_kits, saved).in_play


def is_named_by_table(game: object) -> bool:
    return bool((with_results := HasResults.of(game)) and with_results.named_by_table)


def name_the_table(info: TableInfo, game: AnyGame) -> None:
    """Unless the host has named it, the records call the game after its kit."""
    if not ((with_kits := HasKits.of(game)) and is_named_by_table(game)):
        return
    if info.named_after:
        built_in = with_kits.built_in_kit_name(game.read_options(info.options))
        info.name_after(drawn_quests.chosen(game, info.options) or built_in)
