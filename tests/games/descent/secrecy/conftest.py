import pytest

from tests.support import descent_night
from tests.support.descent_photos import photograph, updated


@pytest.fixture(params=["no photos", "photos"])
def photos(server, request):
    """Their names by key: none, or one for every card in the box."""
    return photograph(server) if request.param == "photos" else {}


@pytest.fixture
def arrange(server, photos):
    def table(**arrangement):
        arranged = descent_night.arranged(server, **arrangement)
        return updated(arranged) if photos else arranged

    return table
