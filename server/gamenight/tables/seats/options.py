"""The lobby's options: setting one, what a game preselects with it, and the editor's quests as choices."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from gamenight.engine import (
    Choice,
    HasKits,
    HasPreselection,
    HasQuestOption,
    HasRealDecks,
    Offer,
    Setting,
    _,
    told_apart,
)
from gamenight.engine.drawn_quests import drawn_quest_value
from gamenight.engine.game import AnyGame
from gamenight.tables import drawn_quests
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import TableInfo


class SetOption(TableCommand):
    """It changes that option and no other."""

    verb = "set_option"
    option: str
    value: Any

    async def apply(self, change: Change) -> None:
        info = change.info
        options = change.game.read_options({**info.options, self.option: self.value})
        info.options = options.model_dump(mode="json")
        info.chosen_options = sorted({*info.chosen_options, self.option})
        info.rewound = None


class ChooseOption(SetOption):
    """What the page sends. The options that the host has not set follow it, as the game preselects them."""

    verb = "choose_option"

    async def apply(self, change: Change) -> None:
        await super().apply(change)
        info, game = change.info, change.game
        preselecting = HasPreselection.of(game)
        assert preselecting is not None
        preselected = preselecting.preselected(game.read_options(info.options), self.option)
        following = {name: value for name, value in preselected.items() if name not in info.chosen_options}
        info.options = game.read_options(info.options | following).model_dump(mode="json")


def settings(info: TableInfo, game: AnyGame, drawn: Sequence[str] = ()) -> Iterator[Setting]:
    """The game's own, with the `drawn` quests among the choices of the one that takes them."""
    taking, reasons = HasQuestOption.of(game), _why_preselected(info, game)
    for setting in game.settings(game.read_options(info.options)):
        if taking and setting.field.name == taking.quest_option:
            choices = setting.field.choices + _quest_choices(tuple(drawn), are_kits := bool(HasKits.of(game)))
            if (name := drawn_quests.chosen(game, info.options)) and name not in drawn:
                note = _("No kit has that name now.") if are_kits else _("No drawn quest has that name now.")
                choices += (Choice(drawn_quest_value(name), name, note),)
            yield setting._replace(field=setting.field._replace(choices=choices))
        else:
            yield setting._replace(explanation=reasons.get(setting.field.name, setting.explanation))


def _why_preselected(info: TableInfo, game: AnyGame) -> dict[str, str]:
    """By option, for the real decks that the lobby has chosen."""
    decks = with_decks.real_decks if info.preselects and (with_decks := HasRealDecks.of(game)) else ()
    return {
        deck.option: deck.why
        for deck in decks
        if deck.option not in info.chosen_options and info.options[deck.option] == deck.value
    }


@lru_cache(maxsize=8)
def _quest_choices(names: tuple[str, ...], are_kits: bool) -> tuple[Choice, ...]:
    note = (
        _("A kit that the host has made.")
        if are_kits
        else _("A quest from the editor. Only its name is shown before play.")
    )
    labelled = zip(names, told_apart(names), strict=True)
    choices = [Choice(drawn_quest_value(name), label, note) for name, label in labelled]
    return tuple(sorted(choices, key=lambda choice: choice.label.casefold()))


def offers(info: TableInfo, game: AnyGame, drawn: Sequence[str] = ()) -> Iterator[Offer]:
    commands = (SetOption, ChooseOption) if HasPreselection.of(game) else (SetOption,)
    for setting in settings(info, game, drawn):
        name, field = setting.field.name, setting.field._replace(name="value")
        for command in commands:
            yield Offer(command, field.label, [field], about=name, given={"option": name})
