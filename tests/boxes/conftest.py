import pytest

from tests.support.box import Host
from tests.support.server import Server


@pytest.fixture(scope="module")
def box_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("box")) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def host(box_server):
    for file in (box_server.data / "box").glob("*.toml"):
        file.unlink()
    return Host(box_server)
