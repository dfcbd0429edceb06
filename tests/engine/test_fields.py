import pytest

from gamenight.engine import Choice, many, number, one, text
from gamenight.engine.fields import check_values
from gamenight.engine.refusals import Malformed

ABC = [Choice(value, value.upper()) for value in "abc"]


@pytest.mark.parametrize(
    ("field", "given", "expected"),
    [
        (one("x", "X", ABC), "b", "b"),
        (one("x", "X", [Choice("2", "Two")]), 2, "2"),
        (one("x", "X", [Choice("true", "Yes")]), True, "true"),
        (many("x", "X", ABC, 1, 3), ["c", "a"], ["c", "a"]),
        (number("x", "X", -1, 5), -1, -1),
        (text("x", "X"), "  Zoë 👩‍🚀 ", "Zoë 👩‍🚀"),
        (text("x", "X"), "n" * 40, "n" * 40),
        (text("x", "X", 0, 2000), "two\nlines", "two\nlines"),
    ],
)
def test_good_values_pass(field, given, expected):
    assert check_values([field], {"x": given}) == {"x": expected}


@pytest.mark.parametrize(
    ("field", "given", "says"),
    [
        *[(one("x", "X", ABC), bad, "one of the choices") for bad in ("d", None, ["a"], {}, 1.5)],
        (many("x", "X", ABC, 2, 2), ["a"], "exactly 2 choices, not 1"),
        (many("x", "X", ABC, 2, 3), ["a", "a"], "same choice twice"),
        (many("x", "X", ABC, 1, 3), "ab", "must be a list"),
        (many("x", "X", ABC, 1, 3), [["a"]], "one of the choices"),
        *[(number("x", "X", 0, 5), bad, "from 0 to 5") for bad in (6, -1, "3", 2.5, True, float("nan"))],
        (text("x", "X"), "n" * 41, "at most 40"),
        (text("x", "X", 0, 2000), "n" * 2001, "at most 2,000"),
        *[(text("x", "X"), bad, "cannot be empty") for bad in ("", "  ", "\u200b", "\u3164")],
        *[(text("x", "X"), bad, "control characters") for bad in ("a\nb", "a\0", "\x1b[2J", "a\u202eb")],
        (text("x", "X"), 7, "must be text"),
    ],
)
def test_bad_values_are_refused_by_name(field, given, says):
    with pytest.raises(Malformed, match=f"“X” .*{says}"):
        check_values([field], {"x": given})


def test_missing_and_unknown_values_are_refused():
    with pytest.raises(Malformed, match="missing"):
        check_values([one("x", "X", ABC)], {})
    with pytest.raises(Malformed, match="takes only x"):
        check_values([one("x", "X", ABC)], {"x": "a", "faction": "gold"})
