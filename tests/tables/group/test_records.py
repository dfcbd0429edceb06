"""What plays add up to."""

from datetime import date, datetime

import pytest

from gamenight.engine import Avatar
from gamenight.tables.group import records
from gamenight.tables.group.people import Person
from gamenight.tables.group.plays import GroupPlay, Participant, Player, PlayRecord
from gamenight.tables.group.records import Tally

ANN, BO, CY = (
    Person(id, name, Avatar("gold", "fox"), name) for id, name in enumerate(("Ann", "Bo", "Cy"), 1)
)
NOW = datetime(2030, 3, 15, 22).timestamp()


def play(*parts, game="draco-magi", hours_ago=0, code="AAAAA", **more):
    """Each part is a person and the fields of their participant."""
    players = [Player(person, Participant(person=person.id, **fields)) for person, fields in parts]
    record = PlayRecord(
        id="0" * 32, fingerprint="", game=game, players=[], ended_at=NOW - 3600 * hours_ago, **more
    )
    return GroupPlay(record, players, code, "over")


def beats(winner, loser, **more):
    return play(
        (winner, {"won": True, "role_label": "Green"}), (loser, {"won": False, "role_label": "Gold"}), **more
    )


def together(won, *people, **more):
    return play(*((person, {"won": won, "team": "heroes"}) for person in people), game="descent", **more)


def test_streaks_count_wins_in_a_row_and_pass_over_plays_with_no_winner():
    undecided = play((ANN, {}), (BO, {}))
    latest_first = [beats(ANN, BO), undecided, beats(ANN, CY), beats(BO, ANN), *[together(True, ANN, BO)] * 3]
    ann, bo = (records.record_of(person, latest_first) for person in (ANN, BO))
    assert (ann.tally, ann.streak, ann.best_streak) == (Tally(7, 5, 1), 2, 3)
    assert (bo.streak, bo.best_streak) == (0, 4)


def test_a_record_is_by_game_and_role():
    plays = [beats(ANN, BO), beats(BO, ANN), beats(ANN, BO), together(False, ANN, BO)]
    draco, descent = records.by_game(plays, ANN)
    assert (draco.title, draco.tally, descent.tally) == ("Draco Magi", Tally(3, 2, 1), Tally(1, 0, 1))
    assert draco.roles == {"Green": Tally(2, 2, 0), "Gold": Tally(1, 0, 1)}


def test_head_to_head_tells_opponents_from_teammates_and_from_fellow_losers():
    free_for_all = play((CY, {"won": True}), (ANN, {"won": False}), (BO, {"won": False}))
    plays = [beats(ANN, BO), beats(ANN, BO), beats(BO, ANN), together(True, ANN, BO), free_for_all]
    bo, cy = records.head_to_head(records.record_of(ANN, plays))
    assert (bo.other, bo.against, bo.together) == (BO, Tally(3, 2, 1), Tally(1, 1, 0))
    assert (cy.other, cy.against, cy.together) == (CY, Tally(1, 0, 1), Tally())


def test_luck_adds_up_over_plays():
    plays = [play((ANN, {"dice": 9, "luck": 7})), play((ANN, {"dice": 16, "luck": -2}), (BO, {}))]
    ann, bo = (records.record_of(person, plays) for person in (ANN, BO))
    assert (ann.dice, ann.luck, bo.luck) == (25, pytest.approx(0.8413, abs=1e-4), None)


def test_somebody_with_two_seats_has_one_play():
    assert records.standings([ANN], [beats(ANN, ANN)])[0].tally == Tally(1, 1, 0)


def test_a_campaign_stands_where_its_latest_play_left_it():
    quests = [
        together(won, ANN, campaign=(done, 4), campaign_id="a") for won, done in ((False, 1), (True, 1))
    ]
    (campaign,) = records.campaigns([*quests, beats(ANN, BO)])
    assert (campaign.progress, campaign.tally) == ((1, 4), Tally(2, 1, 1))


def test_the_months_run_across_a_new_year_and_leave_out_older_plays():
    plays = [beats(ANN, BO, hours_ago=24 * days) for days in (0, 1, 90, 400)]
    months = records.by_month(plays, date(2030, 3, 15), BO)
    assert (min(months), len(months)) == (date(2029, 4, 1), 12)
    assert {month: tally for month, tally in months.items() if tally.plays} == {
        date(2029, 12, 1): Tally(1, 0, 1),
        date(2030, 3, 1): Tally(2, 0, 2),
    }


def test_tonight_is_the_last_hours_of_this_tables_people():
    own, earlier = beats(ANN, BO), together(True, ANN, hours_ago=3, code="CCCCC")
    next_table, last_week = together(True, CY, hours_ago=1, code="EEEEE"), beats(ANN, BO, hours_ago=168)
    assert records.tonight([own, next_table, earlier, last_week], "AAAAA", [1, 2], NOW) == [own, earlier]
