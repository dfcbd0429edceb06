"""What Green hides changes no byte that Gold, the dashboard, the TV or a stranger receives."""

import shutil

import pytest

from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from gamenight.testing.secrecy import received
from tests.games.draco_magi.battles import deal_from, dealt
from tests.games.draco_magi.own_box import fill_box
from tests.support.api import Table

ALL = list(SPECIALS)


@pytest.fixture(params=["empty box", "photos"])
def any_box(server, request):
    if request.param == "photos":
        fill_box(server, size=(63, 88))


def seen_by_others(server, story, secret, **options):
    table = Table.started(server, **options)
    return received(table, [table.gold], story(table, secret))


def closed_draft(table, picks):
    green, gold = table.green, table.gold
    yield green.do("lock_picks", dragons=picks[::-1])
    yield green.do("undo")
    yield green.do("lock_picks", dragons=picks)
    yield gold.attempt("lock_picks", dragons=ALL[:9])
    yield gold.attempt("lock_picks", dragons=ALL[:10])
    yield gold.send(green.offer("reveal_picks")["key"] + "x")
    yield gold.attempt("record_winner", winner="gold")
    yield table.host.attempt("rewind", before=table.host.choices("rewind")[1])
    yield table.host.attempt("take_back_rewind")
    yield gold.attempt("reveal_picks")
    yield gold.attempt("rematch")


@pytest.mark.usefixtures("any_box")
def test_closed_picks_reach_nobody_else(server):
    one, other = (
        seen_by_others(server, closed_draft, picks, method="closed") for picks in (ALL[:10], ALL[14:])
    )
    assert one == other


def test_entering_a_dragon_looks_the_same_whether_or_not_it_was_picked(server):
    def story(table, picks):
        yield table.green.do("lock_picks", dragons=picks)
        yield table.green.do("enter_dragon", "white", breath=1, shield=2, melee=3, text="")

    def seen(picks):
        shutil.rmtree(server.data / "box", ignore_errors=True)
        fill_box(server, size=(63, 88))
        return seen_by_others(server, story, picks, method="closed")

    assert seen(ALL[:10]) == seen(ALL[14:])


def open_draft(table, stars):
    green, gold = table.green, table.gold

    def fiddle():
        for dragon in stars:
            green.do("star", dragon=dragon)
        if stars:
            green.do("undo")
        for dragon in stars[:-1]:
            green.do("unstar", dragon=dragon)

    if "pick" in green.commands:
        yield green.do("pick", dragon="sun")
    yield fiddle()
    yield gold.attempt("pick", dragon="hydra")
    yield fiddle()
    yield gold.attempt("undo")
    yield gold.attempt("pick", dragon="moon")
    yield fiddle()
    yield table.host.attempt("skip")
    yield table.pick_out(20 - (table.public.view["pick"] - 1))
    yield gold.attempt("record_winner", winner="green")
    yield gold.attempt("redraft")
    yield fiddle()
    # Green's stars in the new draft cannot be played again, and that must not show either.
    yield gold.attempt("undo")


@pytest.mark.parametrize("method", ["open", "asymmetrical"])
def test_a_shortlist_reaches_nobody_else(server, method):
    lists = [], ["hydra", "moon", "ice"], ALL[3:]
    none, short, long = (seen_by_others(server, open_draft, stars, method=method) for stars in lists)
    assert none == short == long
    assert not [answer for answer in none if answer.startswith("4")]


def secret_draft(table, ranking):
    yield table.green.do("rank_wishes", dragons=ranking)
    yield table.gold.attempt("rank_wishes", dragons=ALL[:11:-1])
    yield table.gold.attempt("record_winner", winner="gold")


@pytest.mark.usefixtures("any_box")
def test_secret_rankings_with_the_same_outcome_look_alike(server):
    rankings = ALL[:10], ALL[9::-1] + ALL[10:]
    one, other = (seen_by_others(server, secret_draft, ranking, secret_picks=True) for ranking in rankings)
    assert one == other


def test_the_comparison_would_notice_a_leak(server):
    def reveal(table, picks):
        yield table.green.do("lock_picks", dragons=picks)
        yield table.gold.do("chose_by_hand")
        yield table.green.do("reveal_picks")

    one, other = (seen_by_others(server, reveal, picks, method="closed") for picks in (ALL[:10], ALL[14:]))
    differing = [mine for mine, theirs in zip(one, other, strict=True) if mine != theirs]
    assert {text.lstrip()[:5] for text in differing} >= {"<!doc", "<hx-p", '{"gam'}


def test_a_dragon_has_one_value_for_both_seats_at_every_table(server):
    tables = [Table.started(server, method="closed", seed=seed) for seed in (1, 2)]
    fields = [player.offer("lock_picks")["fields"] for table in tables for player in table.players]
    assert all(field == fields[0] for field in fields)


@pytest.mark.usefixtures("any_box")
def test_a_hand_a_decks_order_and_unplayed_closed_picks_reach_nobody_else(server):
    def seen(specials, order):
        hand = ["blood", "hydra", *specials[:6]]
        picks = [*hand, *specials[6:]]
        table = dealt(
            server, picks, ALL[:10], method="closed", change=lambda army: army["deck"].sort(reverse=order)
        )
        green, gold = table.green, table.gold

        def story():
            green.do("discard_blood")
            green.do("draw_for_blood")
            yield gold.attempt("draw_dragon") if "draw_dragon" in gold.commands else None
            green.do("drop", dragon=green.choices("drop")[0])
            green.do("undo")
            green.do("drop", dragon=green.choices("drop")[-1])
            yield green.do("place", dragon="hydra")
            green.do("look_at_deck", cards=2)
            yield green.do("reorder", order=["1", "0"])
            yield gold.attempt("declare_winner", winner="gold")

        return received(table, [gold], story())

    first = seen(["turtle", "shadow", "star", "moon", "sun", "ice", "ruby", "lava"], False)
    assert first == seen(["battle", "blue", "earth", "forest", "polar", "white", "undead", "citrine"], True)


def test_a_placement_can_be_undone_but_only_the_hosts_rewind_takes_back_a_draw(server):
    table = dealt(server, ["hydra"], ["sun"])
    green = table.green
    hand = green.view["battle"]["hand"]
    green.do("place", dragon="hydra")
    green.do("undo")
    green.do("draw_dragon")
    assert "undo" not in green.commands
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    assert green.view["battle"]["hand"] == hand


def answer_to_undo(actor):
    """With all that the undoer can read afterwards."""
    answer = actor.attempt("undo")
    return answer.status_code, answer.text, actor.read()["log"], actor.view


@pytest.mark.parametrize("played_by", ["discard_dragon", "place"])
def test_an_undo_does_not_tell_whether_a_hand_holds_another_copy(server, played_by):
    def answer(hand):
        table = dealt(server, hand, ["gold"])
        green, gold = table.green, table.gold
        green.do("place", "1-green", dragon="red")
        gold.do("place", "2-gold", dragon="gold")
        table.host.do("move_dragon", to="hand")
        green.do(played_by, dragon="red")
        return answer_to_undo(table.host)

    assert answer(["red", "red"]) == answer(["red", "brass"])


def test_an_undo_does_not_tell_whether_a_replaced_pick_has_been_drawn(server):
    def answer(top):
        table = Table.started(server, match="battlefields", method="open")
        table.pick_out()
        for _ in range(3):
            table.host.do("lay_battlefield", site="other", gem="red")
        table.host.do("deal")

        def arrange(state):
            army = state["battle"]["armies"]["green"]
            army.update(deal_from(army, []))
            army["deck"].sort(key=lambda dragon: dragon != top)

        table = table.rearranged(arrange)
        table.host.do("replace_pick", "green", old="battle", new="white")
        table.green.do("draw_dragon")
        return answer_to_undo(table.host)

    assert answer("battle") == answer("red")


def test_an_undo_does_not_tell_what_a_reshuffled_deck_has_dealt(server):
    def nothing_left_to_draw(army):
        army["unseen"], army["deck"] = army["deck"], []

    def answer(seed):
        table = dealt(server, ["red"], [], change=nothing_left_to_draw, seed=seed)
        table.green.do("place", dragon="red")
        table.gold.do("defeat")
        table.green.do("draw_dragon")
        return table.gold.attempt("undo").status_code

    assert {answer(seed) for seed in range(6)} == {409}


def test_a_defeat_can_still_be_undone_after_the_rival_has_played_another_copy(server):
    table = dealt(server, ["red", "red"], [])
    table.green.do("place", dragon="red")
    table.gold.do("defeat")
    table.green.do("discard_dragon", dragon="red")
    table.gold.do("undo")
    assert table.public.view["battle"]["armies"][0]["discards"] == ["red"]


def test_an_undo_of_a_closed_list_does_not_tell_how_the_rival_chose(server):
    def answer(command, **values):
        table = Table.started(server, method="closed")
        table.gold.do("lock_picks", dragons=ALL[:10])
        table.green.do(command, **values)
        return answer_to_undo(table.gold)

    by_hand = answer("chose_by_hand")
    assert by_hand == answer("lock_picks", dragons=ALL[:10]) == answer("lock_picks", dragons=ALL[14:])
