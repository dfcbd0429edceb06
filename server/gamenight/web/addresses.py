"""Which of the laptop's addresses the QR code shows."""

import re
from collections.abc import Collection, Iterable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import psutil
from pydantic import BaseModel, HttpUrl, ValidationError

from gamenight.engine import _
from gamenight.engine.refusals import Malformed

ANY_ADDRESS = ("0.0.0.0", "::", "")

_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|u?tun|tap|wg|zt|ppp|ipsec|lx[cd]|cni|awdl|llw)"
    r"|docker|podman|vmnet|vmware|vbox|virtual|vethernet|hyper-v|wsl|vpn|tailscale|wireguard|zerotier|nordlynx",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_CONTAINER_FILES = [Path("/.dockerenv"), Path("/run/.containerenv")]


class Candidate(NamedTuple):
    url: str
    adapter: str
    doubt: str
    """Why a phone probably cannot reach it; empty if it probably can."""

    @property
    def to_type(self) -> str:
        """Browsers supply the rest."""
        return self.url.removeprefix("http://")


class Chosen(BaseModel):
    url: str
    detected: bool


def rank(
    found: Iterable[tuple[str, str]], port: int, down: Collection[str] = (), contained: bool = False
) -> list[Candidate]:
    """Pairs of an adapter's name and its address, likeliest to reach a phone first."""
    ranked = []
    for adapter, ip in found:
        address = IPv4Address(ip)
        network = next((n for n, home in enumerate(_HOME_NETWORKS) if address in home), len(_HOME_NETWORKS))
        doubts = {
            _("works on this laptop only"): address.is_loopback,
            _("not connected to a network"): address.is_link_local or ip in down,
            _("inside a container; set GAMENIGHT_PUBLIC_URL"): contained,
            _("looks like a VPN or a virtual adapter"): bool(_VIRTUAL.search(adapter)),
            _("not a home network"): network == len(_HOME_NETWORKS),
        }
        doubt = next((reason for reason, applies in doubts.items() if applies), "")
        order = (*doubts.values(), not _WIRELESS.search(adapter), network, address)
        ranked.append((order, Candidate(f"http://{ip}:{port}", adapter, doubt)))
    return [candidate for _order, candidate in sorted(ranked)]


def _down() -> set[str]:
    """An adapter that is unplugged or switched off can keep its address."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    return {each.address for name, found in psutil.net_if_addrs().items() if name in down for each in found}


def as_url(typed: str, port: int) -> str:
    """A bare name or address gets http and this server's port. A whole URL is taken as it is."""
    typed = typed.strip().rstrip("/")
    whole = (
        typed if "://" in typed else f"http://{typed}" + ("" if re.search(r":\d+$", typed) else f":{port}")
    )
    refusal = Malformed(
        "bad_address", _("Give an address such as 192.168.1.20 or https://games.example, with no path.")
    )
    try:
        url = HttpUrl(whole)
    except ValidationError as error:
        raise refusal from error
    if url.path != "/" or url.query or url.fragment or url.username or len(whole) > 200:
        raise refusal
    return str(url).rstrip("/")


def as_outside_url(typed: str, port: int) -> str:
    """The host may well paste the address that their own browser shows, which is no use to a friend."""
    url = as_url(typed, port)
    host = urlsplit(url).hostname or ""
    if host in ("localhost", "::1", *ANY_ADDRESS) or re.fullmatch(r"127(\.\d+){3}", host):
        message = _(
            "That address works on this laptop only. "
            "Give the one that Tailscale or your tunnel shows for the outside."
        )
        raise Malformed("bad_address", message)
    return url


class Addresses:
    def __init__(self, host: str, port: int, public_url: str | None) -> None:
        self.port = port
        self.chosen: Chosen | None = None
        self.last_invitation = ""
        """The address that the host last gave for a friend at home."""
        self._host = host
        self.public_url = as_url(public_url, port) if public_url else None
        self.candidates: tuple[Candidate, ...] = ()
        self.detect()

    def detect(self) -> None:
        found = [
            (a.nice_name, ip.ip) for a in ifaddr.get_adapters() for ip in a.ips if isinstance(ip.ip, str)
        ]
        listening = [(adapter, ip) for adapter, ip in found if self._host in (*ANY_ADDRESS, ip)]
        given = [Candidate(self.public_url, _("the public address setting"), "")] if self.public_url else []
        ranked = rank(listening, self.port, _down(), any(file.exists() for file in _CONTAINER_FILES))
        self.candidates = (*given, *(ranked or [Candidate(self.local_url, _("as started"), "")]))

    def choose(self, typed: str) -> Chosen:
        url = as_url(typed, self.port)
        return Chosen(url=url, detected=any(candidate.url == url for candidate in self.candidates))

    @property
    def local_url(self) -> str:
        """How the laptop reaches its own server."""
        if self._host in ANY_ADDRESS:
            return f"http://localhost:{self.port}"
        host = f"[{self._host}]" if ":" in self._host else self._host
        return f"http://{host}:{self.port}"

    @property
    def current(self) -> Candidate:
        """The host's choice, unless it was an address that the laptop no longer has."""
        if chosen := self.chosen:
            for candidate in self.candidates:
                if candidate.url == chosen.url:
                    return candidate
            if not chosen.detected:
                return Candidate(chosen.url, _("typed by you"), "")
        return self.candidates[0]
