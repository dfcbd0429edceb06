import pytest

from tests.support.box import Host
from tests.support.box_setup import Helper, guest_path


@pytest.fixture
def host(server):
    return Host(server)


@pytest.fixture
def guests(server):
    """Gives two phones at a game's link."""
    return lambda game: [Helper(server, guest_path(server, game)) for _ in range(2)]
