from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from gamenight.engine.refusals import Malformed
from gamenight.web import addresses as detection
from gamenight.web.addresses import Addresses, Chosen, as_url, rank
from tests.support.api import Table


def test_wifi_comes_before_vpns_virtual_adapters_and_loopback():
    found = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("eth1", "169.254.3.4"),
        ("eth0", "192.168.1.7"),
        ("Intel(R) Wi-Fi 6 AX201", "10.0.0.23"),
    ]
    ranked = rank(found, 8000)
    assert [(candidate.url, candidate.doubt) for candidate in ranked[:2]] == [
        ("http://10.0.0.23:8000", ""),
        ("http://192.168.1.7:8000", ""),
    ]
    assert all("VPN" in candidate.doubt for candidate in ranked[2:5])
    assert [candidate.adapter for candidate in ranked[5:]] == ["eth1", "lo"]


def test_an_adapter_that_is_down_comes_last_and_a_containers_address_is_doubted(tmp_path, monkeypatch):
    found = {"wlan0": "192.168.1.7", "eth0": "172.17.0.2"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {n: [SimpleNamespace(address=found[n])] for n in found}
    )
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n == "eth0") for n in found})
    monkeypatch.setattr(detection, "_CONTAINER_FILES", [tmp_path / ".dockerenv"])
    assert Addresses("0.0.0.0", 8000, None).candidates == (
        ("http://172.17.0.2:8000", "eth0", ""),
        ("http://192.168.1.7:8000", "wlan0", "not connected to a network"),
    )
    (tmp_path / ".dockerenv").touch()
    assert "GAMENIGHT_PUBLIC_URL" in Addresses("0.0.0.0", 8000, None).current.doubt
    assert Addresses("0.0.0.0", 8000, "192.168.1.20").current.doubt == ""


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" 192.168.1.20 ", "http://192.168.1.20:8000"),
        ("Laptop.local:9000/", "http://laptop.local:9000"),
        ("HTTPS://games.example/", "https://games.example"),
        ("[::1]", "http://[::1]:8000"),
    ],
)
def test_a_typed_address_becomes_a_url(typed, url):
    assert as_url(typed, 8000) == url


@pytest.mark.parametrize(
    "typed", ["", "two words", "javascript://x", "host/path", "a:b@host", '"><b>', "host:99999"]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(Malformed):
        as_url(typed, 8000)


def test_a_chosen_address_that_the_laptop_has_lost_is_not_shown():
    addresses = Addresses("127.0.0.1", 8000, None)
    addresses.chosen = Chosen(url="http://192.168.9.9:8000", detected=True)
    assert addresses.current.url == "http://127.0.0.1:8000"


def test_the_hosts_choice_changes_the_qr_code_and_survives_a_restart(own_server):
    table = Table.create(own_server)
    before = table.public.get("/t/{code}/qr.svg").text
    assert (
        own_server.request("POST", "/address", own_server.key, data={"address": "den.test"}).status_code
        == 204
    )
    own_server.restart()
    assert f"den.test:{own_server.port}" in table.public.get("/t/{code}/tv").text
    assert table.public.get("/t/{code}/qr.svg").text != before
