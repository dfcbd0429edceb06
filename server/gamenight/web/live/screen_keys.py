"""Which screen a visitor gets. Pages and sockets both ask here, so they cannot disagree."""

from gamenight.engine import HOST
from gamenight.languages.catalogues import current_language
from gamenight.web.access import Visitor
from gamenight.web.presenters.context import Asking, Regular, Screen, ScreenKey


def screen_key_of(visitor: Visitor, wanted: Screen, seat: str | None) -> ScreenKey:
    return _screen_of(visitor, wanted, seat)._replace(language=current_language())


def _screen_of(visitor: Visitor, wanted: Screen, seat: str | None) -> ScreenKey:
    if wanted in (Screen.TV, Screen.WATCH):
        return ScreenKey(wanted)
    if wanted is Screen.DASHBOARD:
        visitor.require_host()
        return ScreenKey(Screen.DASHBOARD, HOST)
    own = visitor.seat
    if seat is not None and seat != str(own):
        return ScreenKey(Screen.PHONE, visitor.other_seat(seat), borrowed=True)
    if own is not None:
        return ScreenKey(Screen.PHONE, own)
    if claim := visitor.table.info.claim_of(visitor.token_hash):
        return ScreenKey(Screen.DOOR, asking=Asking(claim.seat, claim.tag, claim.name))
    refused = visitor.token_hash in visitor.table.info.refused
    regular = Regular(visitor.person.name, visitor.person.avatar) if visitor.person else None
    return ScreenKey(Screen.DOOR, lost_seat=visitor.token is not None, refused=refused, regular=regular)


def path_of(code: str, screen_key: ScreenKey) -> str:
    """Where this screen goes at a table when it cannot stay as it is."""
    if screen_key.screen is Screen.TV:
        return f"/t/{code}/tv"
    return f"/t/{code}/host" if screen_key.screen is Screen.DASHBOARD or screen_key.borrowed else f"/t/{code}"
