"""Which screen is to be drawn, and all that it is drawn from."""

from enum import StrEnum
from typing import NamedTuple

from gamenight.engine import Avatar, Offers
from gamenight.languages.catalogues import DEFAULT
from gamenight.tables.reports.viewers import Report
from gamenight.web.addresses import Candidate


class Dialog(StrEnum):
    """Those that the laptop fills only while they are open. The values are their elements' ids."""

    SEATS = "seats-sheet"
    CORRECTIONS = "corrections-sheet"
    REWIND = "rewind-sheet"
    TABLE = "table-sheet"
    BOX = "box-sheet"
    FORMS = "form-sheet"
    MENU = "menu"
    INVITE = "invite-sheet"


DIALOGS = tuple(Dialog)


class Screen(StrEnum):
    DOOR = "door"
    PHONE = "phone"
    DASHBOARD = "dashboard"
    TV = "tv"
    WATCH = "watch"
    """What is public, for a phone that has no seat."""


class Asking(NamedTuple):
    seat: int | None
    tag: str
    name: str | None = None
    """Of a newcomer, who asks for a new seat."""


class Regular(NamedTuple):
    """Somebody who has played here before."""

    name: str
    avatar: Avatar


class ScreenKey(NamedTuple):
    """All that sets one screen apart from another at the same table."""

    screen: Screen
    viewer: int | None = None
    borrowed: bool = False
    """A seat's screen, opened by the host."""
    asking: Asking | None = None
    lost_seat: bool = False
    dialog: str = ""
    """The one that is open. Closed ones are not kept up to date."""
    forms: tuple[str, ...] = ()
    """The offers that the forms' dialog was opened for."""
    refused: bool = False
    """The host turned down this phone's request for a seat."""
    language: str = DEFAULT
    regular: Regular | None = None
    """Whose phone is at the door."""


class RenderContext(NamedTuple):
    """What a screen's presenter is given."""

    code: str
    screen_key: ScreenKey
    report: Report
    connected: frozenset[int]
    address: Candidate
    addresses: tuple[Candidate, ...]
    moved_to: str | None
    corrections: Offers = Offers()
    """Those that the forms' dialog was opened for."""
    last_invitation: str = ""
    has_room: bool = False
    """Worked out only for a phone that has no seat."""
