"""Which screen a visitor gets. Pages and sockets both ask here, so they cannot disagree."""

from gamenight.engine import HOST
from gamenight.web.access import Visitor
from gamenight.web.audience import Asking, Outlook, Screen


def outlook_of(visitor: Visitor, wanted: Screen, seat: str | None) -> Outlook:
    if wanted is Screen.TV:
        return Outlook(Screen.TV)
    if wanted is Screen.DASHBOARD:
        visitor.require_host()
        return Outlook(Screen.DASHBOARD, HOST)
    own = visitor.seat
    if seat is not None and seat != str(own):
        return Outlook(Screen.PHONE, visitor.other_seat(seat), borrowed=True)
    if own is not None:
        return Outlook(Screen.PHONE, own)
    if claim := visitor.table.sitting.claim_of(visitor.token_hash):
        return Outlook(Screen.DOOR, asking=Asking(claim.seat, claim.tag, claim.name))
    refused = visitor.token_hash in visitor.table.sitting.refused
    return Outlook(Screen.DOOR, lost_seat=visitor.token is not None, refused=refused)


def path_of(code: str, outlook: Outlook) -> str:
    """Where this screen goes at a table when it cannot stay as it is."""
    if outlook.screen is Screen.TV:
        return f"/t/{code}/tv"
    return f"/t/{code}/host" if outlook.screen is Screen.DASHBOARD or outlook.borrowed else f"/t/{code}"
