import pytest

from tests.support.browser import chromium
from tests.support.oldest import RoomWithOldPhones


# Not per session, because Playwright holds the thread's event loop while it runs and other tests need their own.
@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


def room_at(browser, server):
    room = RoomWithOldPhones(browser, server)
    yield room
    room.close()
    assert room.faults == []


@pytest.fixture
def room(browser, server):
    yield from room_at(browser, server)


@pytest.fixture
def own_room(browser, own_server):
    yield from room_at(browser, own_server)


@pytest.fixture
def quick_room(browser, tmp_path, request):
    """Its bots do not pause for people to follow them."""
    (tmp_path / "quick-bots").touch()
    yield from room_at(browser, request.getfixturevalue("own_server"))
