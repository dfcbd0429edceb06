"""Each story is played twice with one secret changed. Cy, the host and the TV must get the same bytes."""

import pytest

from gamenight.testing.api import refusal
from gamenight.testing.secrecy import received
from tests.support.kits import only, table_with

CARDS = only("cards", decks=[{"name": "Spells", "hand": 3}, {"name": "Goods"}])
DRAFT = CARDS | only("draft")
CHOICES = CARDS | only("choices")


def nth(player, verb, variant):
    return player.choices(verb)[-variant]


def another_deck_order(state):
    """Cy's cards stay as they are."""
    pile, hand = state["decks"]["d1"]["draw"], state["players"]["1"]["hand"]
    pile.reverse()
    hand[:], pile[-3:] = pile[-3:], hand[:]


def hands_and_the_deck(ann, bo, host, variant):
    yield ann.do("draw", "d1", cards=2)
    yield ann.do("look_at_top", "d1", cards=3)
    yield ann.do("put_away")
    yield ann.do("show_card", card=nth(ann, "show_card", variant), to="2")
    yield ann.do("give_card", card=nth(ann, "give_card", variant), to="2")
    yield bo.do("put_back", card=nth(bo, "put_back", variant), where="top")
    yield bo.do("shuffle", "d1")


def a_secret_counter(ann, bo, host, variant):
    for _tap in range(3 * variant):
        ann.do("adjust", "c2-1", by=1)
    yield
    yield bo.do("adjust", "c1-2", by=1)
    yield host.do("declare_result", winners=["1"])


def hidden_scores(ann, bo, host, variant):
    yield ann.do("enter_score", points=5 + 900 * variant)
    if variant:
        ann.do("change_score", row="1", points=-3)
    yield host.do("correct_score", 1, row="1", points=8)
    yield bo.do("enter_score", points=variant)


def a_missed_round(ann, bo, host, variant):
    yield ann.do("enter_score", points=5 + 900 * variant)
    yield bo.do("next_round")


def swapped_roles(state):
    for seat, role in zip("123", ("r2", "r1", "r1"), strict=True):
        state["players"][seat]["role"] = role


def dealt_roles(state):
    for seat, role in zip("123", ("r1", "r2", "r1"), strict=True):
        state["players"][seat]["role"] = role


def roles(ann, bo, host, variant):
    if variant:
        ann.do("show_role", to="2")
    yield bo.do("sit_out")


def a_vote(ann, bo, host, variant):
    yield host.do("call_choice", "c1")
    yield ann.do("vote", choice=nth(ann, "vote", variant))


def a_bid(ann, bo, host, variant):
    yield host.do("call_choice", "c2")
    yield ann.do("bid", amount=20 * variant)


def a_card(ann, bo, host, variant):
    yield host.do("call_choice", "c3")
    yield ann.do("choose_card", card=nth(ann, "choose_card", variant))


def an_anonymous_vote(ann, bo, host, variant):
    yield host.do("call_choice", "c4")
    yield ann.do("vote", choice=str(1 + variant))
    yield bo.do("vote", choice=str(2 - variant))
    yield host.do("close_choice")


def a_draft(ann, bo, host, variant):
    assert len(ann.choices("pick")) == 2
    yield ann.do("pick", card=nth(ann, "pick", variant))
    yield bo.do("pick", card=bo.choices("pick")[0])
    # Ann's cards go to Bo, and Cy gets his.
    cy = ann.table.players[2]
    yield cy.do("pick", card=cy.choices("pick")[0])


def a_draft_left_early(ann, bo, host, variant):
    yield ann.do("pick", card=nth(ann, "pick", variant))
    yield ann.do("sit_out")
    cy = ann.table.players[2]
    for player in (bo, cy):
        yield player.do("pick", card=player.choices("pick")[0])


def replays(table):
    for actor in (table.players[2], table.host):
        last = actor.get("/api/tables/{code}/replay").json()["last"]
        yield from (actor.get(f"/api/tables/{{code}}/replay?at={at}").text for at in range(last + 1))
        yield actor.get(f"/t/{{code}}/replay?at={last}").text.replace(table.code, "CODE")


@pytest.mark.parametrize(
    ("story", "parts", "arrangements"),
    [
        (hands_and_the_deck, CARDS, (len, another_deck_order)),
        (a_secret_counter, only("counters"), None),
        (hidden_scores, only("score_pad"), None),
        (a_missed_round, {"score_pad": [{"lowest_wins": True, "is_hidden": True}]}, None),
        (roles, only("roles"), (dealt_roles, swapped_roles)),
        (a_vote, CHOICES, None),
        (a_bid, CHOICES, None),
        (a_card, CHOICES, None),
        (an_anonymous_vote, CHOICES, None),
        (a_draft, DRAFT, None),
        (a_draft_left_early, DRAFT, None),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_changed_secret_changes_no_byte_for_anybody_else(server, story, parts, arrangements):
    seen, own = [], []
    for variant in (0, 1):
        table = table_with(server, parts, kit_name="Secrets")
        table = table.rearranged(arrangements[variant]) if arrangements else table
        ann, bo, cy = table.players

        def told(ann=ann, bo=bo, table=table, variant=variant):
            yield from story(ann, bo, table.host, variant)
            own.append((ann.view, ann.log))

        seen.append([*received(table, [cy], told()), *replays(table)])
    assert own[0] != own[1]
    assert seen[0] == seen[1]


def why_no_undo(actor):
    return next(each["code"] for each in actor.read()["blocked"] if each["command"] == "undo")


def test_no_move_that_shows_something_can_be_undone(server):
    table = table_with(server, CARDS | only("dice", "roles", "score_pad"))
    ann, host = table.players[0], table.host
    for verb, values in (("draw", {"cards": 1}), ("look_at_top", {"cards": 1}), ("deal", {"cards": 1})):
        ann.do(verb, **values)
        assert why_no_undo(ann) == "revealed"
    for verb in ("turn_over", "shuffle", "gather", "roll_dice"):
        ann.do(verb)
        assert why_no_undo(ann) == "revealed"
    for verb in ("deal_roles", "declare_result"):
        host.do(verb)
        assert why_no_undo(host) == "revealed"


@pytest.mark.parametrize(("verb", "field"), [("vote", "choice"), ("pick", "card")])
def test_an_answer_can_be_taken_back_only_until_the_last_is_in(server, verb, field):
    table = table_with(server, DRAFT | only("choices"))
    ann, *others = table.players
    ann.do("call_choice")
    ann.do(verb, **{field: ann.choices(verb)[0]})
    ann.do("undo")
    for player in (ann, *others):
        player.do(verb, **{field: player.choices(verb)[0]})
    assert [why_no_undo(player) for player in table.players] == ["moved_on", "moved_on", "revealed"]


def test_undoing_a_change_of_order_cannot_deal_somebody_elses_cards(server):
    table = table_with(server, CARDS | only("turns"))
    ann = table.players[0]
    ann.do("reverse_order")
    table.host.do("deal", "d1", cards=2)
    assert refusal(ann.attempt("undo")) == "undo_too_late"


@pytest.mark.parametrize("vote", ["2", "3"])
def test_undoing_a_return_does_not_tell_whether_somebody_voted_for_that_player(server, vote):
    ann, _bo, cy = table_with(server, only("choices")).players
    cy.do("sit_out")
    ann.do("call_choice", "c1")
    cy.do("sit_in")
    ann.do("vote", choice=vote)
    assert refusal(cy.attempt("undo")) == "undo_too_late"


@pytest.mark.parametrize("is_the_handed_card", [False, True])
@pytest.mark.parametrize(
    ("verb", "values"),
    [
        ("choose_card", {}),
        ("give_card", {"to": "2"}),
        ("show_card", {"to": "2"}),
        ("put_back", {"where": "top"}),
    ],
)
def test_the_hosts_undo_does_not_tell_which_card_left_a_hand(server, verb, values, is_the_handed_card):
    cards = [{"name": f"Card {n}"} for n in range(9)]
    table = table_with(server, only("choices", decks=[{"name": "Deck", "hand": 2}], cards=cards))
    ann, bo, _cy = table.players
    held, handed = ann.choices("play_card")[0], bo.choices("play_card")[0]
    bo.do("play_card", card=handed)
    bo.do("call_choice", "c3")
    table.host.do("hand_card", card=f"2.{handed}", to="1")
    ann.do(verb, card=handed if is_the_handed_card else held, **values)
    assert refusal(table.host.attempt("undo")) == "undo_too_late"


def test_undoing_a_correction_does_not_tell_that_a_hidden_score_was_changed_since(server):
    table = table_with(server, only("score_pad"))
    before = table.host.view
    table.host.do("correct_score", 1, row="1", points=8)
    table.players[0].do("change_score", row="1", points=9)
    table.host.do("undo")
    assert table.host.view == before
