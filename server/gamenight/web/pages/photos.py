"""Where the photo picker sends a picture. It is shrunk and filed, and is no card's until a form names it."""

import asyncio

from fastapi import APIRouter, Request

from gamenight import limits
from gamenight.boxes import photos
from gamenight.engine import _
from gamenight.engine.refusals import Forbidden, TooLarge
from gamenight.web.access import address_of, visit
from gamenight.web.bodies import read_bytes
from gamenight.web.site import site_of

router = APIRouter(include_in_schema=False)


async def take_photo(request: Request, allowance: str | None) -> dict[str, str]:
    """The body is the picture. All but the host share an `allowance`, so that they cannot fill the disk."""
    site = site_of(request)
    if allowance is not None:
        site.throttle.spend_command(address_of(request))
        if site.photos_taken[allowance] >= limits.GUEST_PHOTOS:
            message = _("That is too many photos: the limit is {limit:,}.", limit=limits.GUEST_PHOTOS)
            raise TooLarge("too_many_photos", message)
        site.photos_taken[allowance] += 1
    data = await read_bytes(request, limits.PHOTO_BYTES)
    async with site.shrinking:
        jpeg = await asyncio.to_thread(photos.shrunk, data, photos.READABLE_SIDE)
    return {"photo": await asyncio.to_thread(photos.keep, site.registry.box, jpeg)}


@router.post("/t/{code}/photos")
async def photo_at_a_table(request: Request, code: str) -> dict[str, str]:
    """Nobody else at the table learns of it."""
    visitor = await visit(request, code)
    if visitor.is_host:
        return await take_photo(request, None)
    seat = visitor.seat
    offers = () if seat is None else visitor.table.reports.offers(seat)
    if not any(field.is_photo for offer in offers for field in offer.fields):
        raise Forbidden("not_offered", _("No move of yours takes a photo now."))
    return await take_photo(request, visitor.table.code)
