"""Which choices a generic form shows as a list to search."""

import pytest

from gamenight.engine import Choice, Offer, one
from gamenight.tables.admin import NextGame
from gamenight.web.rendering.templates import macros


def form(count, default=None, fields=1, **how):
    choices = [Choice(f"card {n}", f"<Card {n}>", f"Pierce & {n}") for n in range(count)]
    offer = Offer(NextGame, "Take", [one("card", "Card", choices, default)] * fields)
    return str(macros("table/widgets.html").form(offer.report, **how))


@pytest.mark.parametrize(
    ("count", "compact", "has_select", "has_search"),
    [(6, False, False, False), (10, False, True, False), (11, False, False, True), (60, True, True, False)],
)
def test_over_ten_choices_are_searched_unless_the_form_is_compact(count, compact, has_select, has_search):
    html = form(count, compact=compact)
    assert ("<select" in html, 'type="search"' in html) == (has_select, has_search)


@pytest.mark.parametrize(("fields", "has_search"), [(4, True), (5, False)])
def test_a_form_of_over_four_long_choices_keeps_its_selects(fields, has_search):
    html = form(11, fields=fields)
    assert ("<select" in html, 'type="search"' in html) == (not has_search, has_search)


def test_each_row_has_its_note_and_an_id_and_only_the_default_is_ticked():
    html = form(12, "card 3")
    assert '<strong>&lt;Card 11&gt;</strong> <span class="quiet">Pierce &amp; 11</span>' in html
    assert 'id="form-next_game-card:card%2011"' in html
    assert (html.count(" checked"), 'value="card 3" required checked' in html) == (1, True)
    assert " checked" not in form(12)
