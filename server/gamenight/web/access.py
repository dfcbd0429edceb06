"""Who is asking. Identity is a token and host powers need the host key; an address grants nothing."""

import hmac
from typing import NamedTuple
from urllib.parse import quote, unquote

from starlette.requests import HTTPConnection
from starlette.responses import Response

from gamenight.engine import HOST, _
from gamenight.engine.refusals import Forbidden, Malformed, Missing, Refusal, Unidentified
from gamenight.tables.group.people import People, Person
from gamenight.tables.table import Table
from gamenight.tables.tokens import hash_token
from gamenight.web.cookies import (
    HOST_COOKIE,
    PERSON_COOKIE,
    remembered_hashes,
    seat_cookie,
    seat_tokens,
    set_cookie,
)
from gamenight.web.site import site_of


class Visitor(NamedTuple):
    table: Table
    is_host: bool
    token: str | None
    """None also where the server remembers the token for this browser, since it keeps only the hash."""
    token_hash: str
    person: Person | None = None
    """Looked up only for the door."""

    @property
    def seat(self) -> int | None:
        """Looked up each time, because a seat can be handed over while its socket is open."""
        seat = self.table.info.seat_of(self.token_hash)
        return seat.number if seat else None

    def require_host(self) -> None:
        if not self.is_host:
            raise _host_only(known=self.seat is not None)

    def other_seat(self, asked: str) -> int:
        """The seat named by `?seat=`, which only the host may ask for."""
        self.require_host()
        if not (asked.isascii() and asked.isdigit() and len(asked) < 10):
            raise Malformed("bad_seat", _("The seat must be a whole number, such as ?seat=1."))
        return self.table.info.seat(int(asked)).number


class Identity(NamedTuple):
    sender: int | None
    viewer: int | None


async def visit(connection: HTTPConnection, code: str) -> Visitor:
    site, address = site_of(connection), address_of(connection)
    bearer = _bearer(connection)
    host = _is_key(connection, bearer) if bearer is not None else is_host(connection)
    try:
        table = await site.registry.table(code)
    except Missing:
        if not host:
            site.throttle.wrong_guess(address, code.upper())
        raise
    if bearer is None:
        visitor = Visitor(table, host, *await _token_by_cookie(connection, table))
    elif host:
        visitor = Visitor(table, host, None, "")
    else:
        visitor = Visitor(table, host, bearer, hash_token(bearer))
    if not host and visitor.seat is None:
        site.throttle.check_guesses(address)
        if visitor.token is not None and not table.info.claim_of(visitor.token_hash):
            site.throttle.wrong_guess(address, visitor.token)
    return visitor


async def _token_by_cookie(connection: HTTPConnection, table: Table) -> tuple[str | None, str]:
    """With its hash. Next game carries seats and requests along, so any table's token may hold one here."""
    cookies = seat_tokens(connection)
    own = cookies.get(table.code)
    tokens = {hash_token(token): token for token in filter(None, [own, *cookies.values()])}
    hashes = list(tokens)
    if not any(map(table.info.seat_of, hashes)):
        hashes += await remembered_hashes(connection)
    holders = (each for holds in (table.info.seat_of, table.info.claim_of) for each in hashes if holds(each))
    if holder := next(holders, None):
        return tokens.get(holder), holder
    return own, "" if own is None else hash_token(own)


async def person_at(connection: HTTPConnection) -> Person | None:
    """Whoever last played on this phone."""
    if not (token := connection.cookies.get(PERSON_COOKIE)):
        return None
    return await site_of(connection).registry.store.transact(lambda db: People(db).with_token(token))


async def with_person(visitor: Visitor, connection: HTTPConnection) -> Visitor:
    return visitor if visitor.seat is not None else visitor._replace(person=await person_at(connection))


async def person_in_seat(visitor: Visitor) -> Person | None:
    seat = visitor.table.info.seat_of(visitor.token_hash)
    return await visitor.table.store.transact(lambda db: People(db).get(seat.person)) if seat else None


def identify(visitor: Visitor, connection: HTTPConnection) -> Identity:
    """For the API. A browser that holds both cookies is its seat unless it adds `?as=host`."""
    asked, seat = connection.query_params.get("seat"), visitor.seat
    if connection.query_params.get("as") == "host":
        visitor.require_host()
    elif seat is not None and asked in (None, str(seat)):
        return Identity(seat, seat)
    if asked is not None:
        return Identity(HOST, visitor.other_seat(asked))
    if visitor.is_host:
        return Identity(HOST, HOST)
    if visitor.token is None:
        return Identity(None, None)
    if visitor.table.info.claim_of(visitor.token_hash):
        raise Forbidden("not_approved", _("The host has not approved this phone yet."))
    if visitor.token_hash in visitor.table.info.refused:
        raise Unidentified("wrong_token", _("The host did not give you this seat. You can ask again."))
    raise Unidentified(
        "wrong_token", _("This device holds no seat here. Open the table and ask for your seat back.")
    )


def is_host(connection: HTTPConnection) -> bool:
    cookie = connection.cookies.get(HOST_COOKIE)
    key = _bearer(connection) or (cookie and unquote(cookie))
    return try_host_key(connection, key, refuse=False) if key else False


def require_host(connection: HTTPConnection) -> None:
    if not is_host(connection):
        site_of(connection).throttle.check_guesses(address_of(connection))
        raise _host_only(known=False)


def try_host_key(connection: HTTPConnection, key: str, *, refuse: bool = True) -> bool:
    """With `refuse`, an address that has guessed too often is told so; without, it is just not the host."""
    if _is_key(connection, key):
        return True
    throttle, address = site_of(connection).throttle, address_of(connection)
    if refuse or not throttle.is_locked(address):
        throttle.wrong_guess(address, key)
    return False


def remember_host(response: Response, connection: HTTPConnection) -> None:
    set_cookie(response, connection, HOST_COOKIE, quote(site_of(connection).host_key, safe=""))


def remember_seat(response: Response, connection: HTTPConnection, code: str, token: str) -> None:
    set_cookie(response, connection, seat_cookie(code), token)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _is_key(connection: HTTPConnection, key: str) -> bool:
    """A locked-out address learns nothing from a right guess, unless it is where the host already sits."""
    site, address = site_of(connection), address_of(connection)
    if not hmac.compare_digest(key.encode(), site.host_key.encode()):
        return False
    if address not in site.host_addresses and site.throttle.is_locked(address):
        return False
    site.host_addresses.add(address)
    return True


def _bearer(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _host_only(known: bool) -> Refusal:
    if known:
        return Forbidden("host_only", _("Only the host can do that."))
    return Unidentified(
        "host_only",
        _(
            "This needs the host key. Start Game Night again on the laptop, or open the host link"
            " in its window."
        ),
    )
