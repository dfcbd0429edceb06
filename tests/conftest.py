import gc
import shutil

import pytest

pytest.register_assert_rewrite("tests.support", "gamenight.testing")

from gamenight.hosting.data_folder import prepare_database  # noqa: E402
from tests.support.forked import ServerWithDiceRace  # noqa: E402
from tests.support.installing import wheel_in  # noqa: E402


def pytest_addoption(parser):
    parser.addoption(
        "--thorough",
        action="store_true",
        help="Run axe's slow rule on target sizes at every stop of the tour.",
    )


def pytest_collection_finish():
    # As in the server: what is loaded by now stays, and a game makes many short-lived objects.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with ServerWithDiceRace(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """Shared: each test has its own tables and an empty My box. It must never log a traceback."""
    shutil.rmtree(shared_server.data / "box", ignore_errors=True)
    before = len(shared_server.output)
    yield shared_server
    assert "Traceback" not in shared_server.output[before:]


@pytest.fixture(scope="session")
def blank_data(tmp_path_factory):
    prepare_database(folder := tmp_path_factory.mktemp("blank"))
    return folder


@pytest.fixture
def own_server(tmp_path, blank_data):
    """For a test that kills it, or changes something server-wide."""
    shutil.copytree(blank_data, tmp_path / "data")
    with ServerWithDiceRace(tmp_path) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """The same for all of xdist's workers in this run."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def wheel(shared_folder):
    """Game Night's, built once."""
    return wheel_in(shared_folder / "wheel")
