"""The cookies that say whose a browser is.

Each table gives a phone a cookie. Browsers send all of them with every request, and some 160 are more than a
socket's handshake takes. So past a few, the server remembers them and one cookie stands for the lot.
"""

import re
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.responses import Response

from gamenight.engine.refusals import Failed, TooFast
from gamenight.store import queries
from gamenight.tables.tokens import CODE_LENGTH, hash_token
from gamenight.web.site import site_of

HOST_COOKIE = "gamenight_host"
PHONE_COOKIE = "gamenight_phone"
PERSON_COOKIE = "gamenight_person"
"""Who last played on this phone. It grants no seat."""
SETUP_COOKIE = "gamenight_setup"
"""Tells apart the phones that set up a box. It grants nothing."""
LANGUAGE_COOKIE = "gamenight_language"
"""What a device has chosen under Display. Safari would drop it after a week if a script set it."""
MOST_SEAT_COOKIES = 8

_SEAT_COOKIE = re.compile(f"gamenight_([A-Z0-9]{{{CODE_LENGTH}}})")
_A_YEAR = 365 * 24 * 3600
# Each takes a header, and a proxy may allow an answer only 4 KB of them.
_DELETED_AT_A_TIME = 50


def seat_cookie(code: str) -> str:
    return f"gamenight_{code}"


def seat_tokens(connection: HTTPConnection) -> dict[str, str]:
    """By table code."""
    cookies = connection.cookies.items()
    return {named[1]: token for name, token in cookies if (named := _SEAT_COOKIE.fullmatch(name))}


async def remembered_hashes(connection: HTTPConnection) -> list[str]:
    """Of the tokens whose cookies this browser has given up."""
    if not (phone := connection.cookies.get(PHONE_COOKIE)):
        return []
    return await site_of(connection).registry.store.transact(queries.remembered_tokens, hash_token(phone))


async def keep_few(response: Response, connection: HTTPConnection, code: str) -> None:
    """Once there are too many, takes over the cookies of all tables but this one.

    That includes tables which are unknown here, since a restore may bring them back. So that made-up cookies
    cannot fill the disk, it is only for a browser with a seat at this table, and counts as a command.
    """
    others = {table: token for table, token in seat_tokens(connection).items() if table != code}
    if len(others) < MOST_SEAT_COOKIES:
        return
    # Made from the tokens, so that two tabs which do this at once agree on it.
    phone = connection.cookies.get(PHONE_COOKIE) or _phone_secret(connection)
    hashes = {table: hash_token(token) for table, token in list(others.items())[:_DELETED_AT_A_TIME]}
    site = site_of(connection)
    with suppress(Failed, TooFast):
        site.throttle.spend_command(("cookies", code))
        await site.registry.store.transact(queries.remember_tokens, hash_token(phone), hashes.values())
        set_cookie(response, connection, PHONE_COOKIE, phone)
        for table in hashes:
            response.set_cookie(seat_cookie(table), max_age=0, samesite=None)


def set_cookie(
    response: Response, connection: HTTPConnection, name: str, value: str, *, for_scripts: bool = False
) -> None:
    secure = connection.url.scheme == "https"
    response.set_cookie(name, value, max_age=_A_YEAR, httponly=not for_scripts, samesite="lax", secure=secure)


def _phone_secret(connection: HTTPConnection) -> str:
    return hash_token(" ".join(sorted(seat_tokens(connection).values())))
