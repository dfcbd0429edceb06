"""A table at which the host approves each newcomer, as is wise once its address is known outside the room."""

from collections.abc import Iterator

from gamenight.engine import Offer, _, one
from gamenight.engine.fields import YES_OR_NO
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.info import TableInfo


def require_approval(change: Change, required: bool) -> None:
    if change.info.approve_newcomers != required:
        change.info.approve_newcomers = required
        change.log(
            _("The host approves each newcomer") if required else _("Anyone with the code can take a seat")
        )


def invite(change: Change, address: str) -> None:
    change.info.invitation = address
    require_approval(change, True)


def follow(left: TableInfo, change: Change) -> None:
    """Everyone goes back to an earlier table, so a link to the one that they leave now leads there."""
    change.info.turn_down([claim for claim in left.claims if claim.seat is None])
    if left.invitation and not change.info.invitation:
        invite(change, left.invitation)
    if left.approve_newcomers:
        require_approval(change, True)


class ApproveNewcomers(TableCommand):
    verb = "approve_newcomers"
    value: bool

    async def apply(self, change: Change) -> None:
        require_approval(change, self.value)


class HideInvitation(TableCommand):
    verb = "hide_invitation"

    async def apply(self, change: Change) -> None:
        change.info.invitation = None


def offers(info: TableInfo) -> Iterator[Offer]:
    if info.head is None:
        label = _("Approve each newcomer")
        yield Offer(ApproveNewcomers, label, [one("value", label, YES_OR_NO)])
    if info.invitation:
        yield Offer(HideInvitation, _("Use another address"))
