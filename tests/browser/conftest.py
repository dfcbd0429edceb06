from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import HOST_NAME, launch
from tests.support.contexts import Contexts
from tests.support.oldest import RoomWithOldPhones


# Not per session, because Playwright holds the thread's event loop while it runs and other tests need their own.
@pytest.fixture(scope="package")
def lenders():
    with sync_playwright() as playwright:
        yield cache(lambda for_screenshots: Contexts(launch(playwright, for_screenshots), HOST_NAME))


@pytest.fixture
def lender(lenders, request):
    """Only a test file that takes a screenshot gets a browser that fills in every pixel."""
    return lenders(".screenshot(" in request.path.read_text("utf-8"))


@pytest.fixture
def browser(lender):
    return lender.browser


def room_at(lender, server):
    room = RoomWithOldPhones(lender.browser, server, lender)
    yield room
    room.close()
    assert room.faults == []


@pytest.fixture
def room(lender, server):
    yield from room_at(lender, server)


@pytest.fixture
def own_room(lender, own_server):
    yield from room_at(lender, own_server)


@pytest.fixture
def quick_room(lender, tmp_path, request):
    """Its bots do not pause for people to follow them."""
    (tmp_path / "quick-bots").touch()
    yield from room_at(lender, request.getfixturevalue("own_server"))
