"""The page around a table's screen: what it loads, where it sends its taps, and its fixed dialogs."""

from typing import NamedTuple
from urllib.parse import urlencode

from gamenight.engine import _
from gamenight.engine.game import AnyGame
from gamenight.engine.messages import translated
from gamenight.resources import folder
from gamenight.web.presenters.context import Screen, ScreenKey
from gamenight.web.rendering.templates import game_screens

_LIVE_SCRIPTS = ("feeds", "search", "swaps", "connection", "steppers", "commands")
_REPLAY_SCRIPTS = ("swaps", "timeline")
_SCRIPTS = ("heroes", "choosing", "lists", "cards", "beats", "effects", "device")


_SCRIPTS_OF = {
    Screen.DOOR: (),
    Screen.WATCH: ("prompt",),
    Screen.PHONE: ("photos", "prompt", "hints", "away"),
    Screen.DASHBOARD: ("photos", "prompt", "sound"),
    Screen.TV: ("sound", "show"),
}


_NOT_IN_A_REPLAY = ("photos", "hints", "away")
_LAYOUTS = {Screen.DOOR: Screen.PHONE, Screen.WATCH: Screen.DASHBOARD}


class Shortcut(NamedTuple):
    key: str
    does: str


_SHORTCUTS = (
    Shortcut("N", _("The next step, where there is just one")),
    Shortcut("U", _("Undo")),
    Shortcut("S", _("Seats")),
    Shortcut("C", _("Corrections")),
    Shortcut("R", _("Rewind")),
    Shortcut("B", _("My box")),
    Shortcut("H", _("Notes on the rules")),
    Shortcut("L", _("The whole log")),
    Shortcut("T", _("This table")),
    Shortcut("?", _("This list")),
)


class TablePage(NamedTuple):
    code: str
    game: AnyGame
    key: ScreenKey
    is_demo: bool
    is_replay: bool = False

    @property
    def classes(self) -> str:
        """A game's styles know the watcher's screen as a dashboard."""
        layout = ["dashboard"] if self.key.screen is Screen.WATCH else []
        return " ".join([*layout, self.key.screen, *(["covered"] if self.starts_covered else [])])

    @property
    def identity(self) -> str:
        """Under which a browser keeps what belongs to this screen."""
        return f"{self.code}/{self.key.screen}/{self.key.viewer}{'/replay' if self.is_replay else ''}"

    @property
    def is_dashboard(self) -> bool:
        return self.key.screen is Screen.DASHBOARD

    @property
    def is_tv(self) -> bool:
        return self.key.screen is Screen.TV

    @property
    def is_phone(self) -> bool:
        return self.key.screen is Screen.PHONE

    @property
    def hints(self) -> dict[str, str]:
        return {name: translated(hint) for name, hint in game_screens(self.game.id).hints.items()}

    @property
    def scenes(self) -> str:
        """The template that holds the scenes of the game's big moments, if it has one."""
        return f"{folder(self.game.id)}/show.html"

    @property
    def has_notes_and_log(self) -> bool:
        return self.key.screen in (Screen.PHONE, Screen.DASHBOARD, Screen.WATCH)

    @property
    def starts_covered(self) -> bool:
        return self.key.borrowed and not (self.is_demo or self.is_replay)

    @property
    def styles(self) -> list[str]:
        layout = _LAYOUTS.get(self.key.screen, self.key.screen)
        own = [f"games/{folder(self.game.id)}", *game_screens(self.game.id).styles]
        if self.is_tv:
            own = ["show", "plays", "night", *own, *game_screens(self.game.id).tv_styles]
        if self.is_replay:
            own.append("timeline")
        return [f"css/{name}.css" for name in ("table", "pieces", "cards", layout, *own)]

    @property
    def scripts(self) -> list[str]:
        first, left_out = (_REPLAY_SCRIPTS, _NOT_IN_A_REPLAY) if self.is_replay else (_LIVE_SCRIPTS, ())
        names = [name for name in (*first, *_SCRIPTS, *_SCRIPTS_OF[self.key.screen]) if name not in left_out]
        shared = ["vendor/nosleep/NoSleep.min", *(f"js/{name}" for name in names)]
        return [f"{name}.js" for name in (*shared, *game_screens(self.game.id).scripts)]

    @property
    def feed_query(self) -> str:
        return urlencode({"screen": self.key.screen.value, **self._borrowed_seat})

    @property
    def commands_url(self) -> str:
        path = f"/api/tables/{self.code}/commands"
        if self.is_dashboard or self.key.borrowed:
            return f"{path}?{urlencode({'as': 'host', **self._borrowed_seat})}"
        return path

    @property
    def log_url(self) -> str:
        """Only a seat's own phone may search its private lines."""
        return f"/t/{self.code}/log?screen={'' if self.key.borrowed else self.key.screen}"

    @property
    def shortcuts(self) -> tuple[Shortcut, ...]:
        return _SHORTCUTS

    @property
    def _borrowed_seat(self) -> dict[str, int]:
        return {"seat": self.key.viewer} if self.key.borrowed and self.key.viewer else {}
