"""No modules import each other in a circle, not even for types or inside a function."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def circle_in(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


@pytest.mark.parametrize("package", ["gamenight", "dice_race"])
def test_there_is_no_circle(package):
    assert circle_in(grimp.build_graph(package, cache_dir=None)) == []


def test_a_hidden_circle_is_found(tmp_path, monkeypatch):
    (package := tmp_path / "round_trip").mkdir()
    (package / "__init__.py").touch()
    (package / "there.py").write_text("if TYPE_CHECKING:\n    import round_trip.back")
    (package / "back.py").write_text("def later():\n    from round_trip import there")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in(grimp.build_graph("round_trip", cache_dir=None))) == {
        "round_trip.there",
        "round_trip.back",
    }
