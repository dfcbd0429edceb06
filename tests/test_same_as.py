"""The comparison of two checkouts sees what a player or a program would, and no more."""

import json

import pytest

from tests.benchmarks.same_as.client import Answer
from tests.benchmarks.same_as.differences import between


def found(format, old, new):
    differences = between(Answer(200, format, old), Answer(200, format, new))
    return ["space" if difference.spots else "change" for difference in differences]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("<ul><li>A b</li></ul>", "<ul>\n<li>\nA\nb\n</li>\n</ul>", []),
        ('<p class="a b" id="x">It&#39;s</p>', "<p id=x\nclass='b  a'>It's</p>", []),
        ("<button>Go</button>", "<button>\nGo\n</button>", []),
        ('<link href="/a.css?v=1f">', '<link href="/a.css?v=2e"><link href="/b.css">', []),
        ('<link href="/a.css"><link href="/b.css">', '<link href="/a.css">', ["change"]),
        ("<p><b>3</b>/4</p>", "<p><b>3</b>\n/4</p>", ["space"]),
        (
            "<p><button>A</button> <button>B</button></p>",
            "<p><button>A</button><button>B</button></p>",
            ["space"],
        ),
        ("<p>1 Wound</p>", "<p>1 wound</p>", ["change"]),
        ("<button disabled>Go</button>", "<button>Go</button>", ["change"]),
        ("<p>A</p><p>B</p>", "<p>A</p>", ["change"]),
        ("<textarea>a\nb</textarea>", "<textarea>a b</textarea>", ["change"]),
    ],
)
def test_pages(old, new, expected):
    assert found("html", old, new) == expected


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ({"seats": [{"name": "Ann", "topic": "new"}], "more": 1}, []),
        ({"seats": [{"name": "Bo"}]}, ["change"]),
        ({"seats": [{}]}, ["change"]),
        ({"seats": []}, ["change"]),
    ],
)
def test_answers(new, expected):
    assert found("json", json.dumps({"seats": [{"name": "Ann"}]}), json.dumps(new)) == expected
