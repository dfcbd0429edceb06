import errno
import os
import socket
from contextlib import ExitStack, contextmanager

import pytest

from gamenight.hosting import CannotStart, ports
from gamenight.settings import Settings


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


needs_ipv6 = pytest.mark.skipif(not has_ipv6(), reason="This machine has no IPv6.")


@contextmanager
def another_program(address="127.0.0.1", port=0):
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    with socket.create_server((address, port), family=family) as listener:
        yield listener.getsockname()[1]


@contextmanager
def taking(folder, usual=None, **settings):
    """`usual` stands in for 8000, which the tests leave alone."""
    given = Settings(**settings)
    if usual:
        given = Settings.model_construct(given.model_fields_set, **dict(given) | {"port": usual})
    with ExitStack() as stack:
        (port,) = {stack.enter_context(each).getsockname()[1] for each in ports.take(given, folder)}
        yield port


def test_a_busy_port_that_nobody_asked_for_gives_way_to_the_same_other_one_each_time(tmp_path):
    with another_program() as usual:
        with taking(tmp_path, usual) as first, taking(tmp_path, usual) as second:
            assert len({usual, first, second}) == 3
        with taking(tmp_path, usual) as next_time:
            assert next_time == second
        (tmp_path / "last-port").write_text("99999")
        with taking(tmp_path, usual) as port:
            assert port != usual
    with taking(tmp_path, usual) as the_same_evening:
        assert the_same_evening == port
    os.utime(tmp_path / "last-port", (0, 0))
    with taking(tmp_path, usual) as another_day:
        assert another_day == usual


def test_a_busy_port_that_an_argument_or_a_variable_asked_for_is_refused(tmp_path, monkeypatch):
    with another_program() as busy:
        with pytest.raises(CannotStart, match=f"Port {busy} is already in use"):
            ports.take(Settings(port=busy), tmp_path)
        monkeypatch.setenv("GAMENIGHT_PORT", str(busy))
        with pytest.raises(CannotStart, match=f"Port {busy} is already in use"):
            ports.take(Settings(), tmp_path)


@pytest.mark.parametrize("host", ["0.0.0.0", "localhost", pytest.param("::", marks=needs_ipv6)])
@pytest.mark.parametrize("localhost", ["127.0.0.1", pytest.param("::1", marks=needs_ipv6)])
def test_no_other_program_has_an_address_of_localhost_before_or_after(tmp_path, host, localhost):
    with another_program(localhost) as usual, taking(tmp_path, usual, host=host) as port:
        assert port != usual
        socket.create_connection((localhost, port), timeout=10).close()
        with pytest.raises(OSError, match=r"bind|in use"), another_program(localhost, port):
            pass


def test_nor_where_all_addresses_can_be_had_beside_a_single_one(tmp_path, monkeypatch):
    """As on macOS and Windows."""
    held = {("127.0.0.1", 8000)}

    class Listener:
        def __init__(self, *address):
            if address in held:
                raise OSError(errno.EADDRINUSE, "In use")
            held.add(address)
            self.getsockname = lambda: address

        def __enter__(self):
            return self

        def __exit__(self, *_):
            held.remove(self.getsockname())

    monkeypatch.setattr(ports, "_bind", Listener)
    with taking(tmp_path) as port:
        assert held - {("127.0.0.1", 8000)} == {(each, 8001) for each in ("0.0.0.0", "127.0.0.1", "::1")}
    assert port == 8001
