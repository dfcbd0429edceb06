from dataclasses import replace

from gamenight.engine import HOST
from tests.games.darkest_dungeon.expedition import GAME, A, B, D, Expedition, fighting, killed, wiped


def places(game):
    return [place.label for place in GAME.guest_places(game.state, game.names)]


def test_each_character_of_a_seat_with_more_than_one_is_a_place_until_four_seats_are_taken():
    game = Expedition(2)
    assert places(game) == ["as D, from Bo", "as C, from Ann", "as B, from Bo", "as A, from Ann"]
    game.admit()
    assert places(game) == ["as C, from Ann", "as A, from Ann"]
    game.admit(str(A))
    assert (game.each("seat"), places(game)) == ([4, 2, 1, 3], [])
    assert game.said("takes over") == ["Cy takes over D from Bo", "Di takes over A from Ann"]
    game.do(4, "give_character", A, seat="1")
    assert places(game) == []


def test_the_seat_with_most_characters_is_asked_first_and_the_one_on_its_go_last():
    game = fighting().wait(3)
    assert places(game) == ["as C, from Ann", "as B, from Ann", "as A, from Ann", "as D, from Ann"]
    game = Expedition(2)
    game.do(2, "give_character", B, seat="1")
    assert places(game) == ["as C, from Ann", "as B, from Ann", "as A, from Ann"]


def test_the_dead_are_no_place_and_nobody_gives_up_their_last_living_character():
    assert places(killed(Expedition(2).entered(), D)) == ["as C, from Ann", "as A, from Ann"]
    assert places(wiped(Expedition())) == []


def test_a_guest_gets_the_character_as_it_stands_and_shares_the_tables_moves():
    game = Expedition().entered().flip().adjust(D, hp=-3)
    before = game.view().party[3]
    guest = game.admit()
    assert game.view().party[3] == replace(before, seat=guest)
    assert game.can(guest, "flip")


def test_a_guest_takes_over_in_the_middle_of_a_go_or_of_a_roll():
    game = fighting()
    second = game.admit(str(A))
    assert (game.can(1, "pass"), game.can(second, "pass")) == (False, True)
    game.do(second, "pass")
    game.use(1)
    third = game.admit(str(B))
    assert not game.can(1, "enter_roll")
    game.do(third, "enter_roll", die1="5")
    assert (game.each("hp", "foes"), game.acting) == ([25], "C")


def test_a_guest_keeps_the_character_in_later_camps_and_plays_its_replacement():
    game = Expedition()
    guest = game.admit()
    game.clear().do(guest, "make_camp")
    assert game.each("seat") == [1, 1, 1, guest]
    killed(game.entered("bosses.z"), D).slay_the_boss().do(guest, "make_camp")
    assert (game.each("name"), game.each("seat")) == (list("ABCH"), [1, 1, 1, guest])


def test_with_no_reserve_left_a_guest_whose_character_died_gets_a_survivor():
    game = wiped(Expedition())
    game.do(1, "make_camp")
    guest = game.admit()
    killed(game.entered("bosses.z"), game.each("id")[3]).slay_the_boss().do(HOST, "make_camp")
    assert (game.each("seat"), game.said("now plays")) == ([1, 1, guest], ["Bo now plays G"])


def test_whoever_sits_out_is_asked_last_and_keeps_a_character_to_come_back_to():
    game = Expedition(2)
    game.do(2, "sit_out")
    assert places(game) == ["as C, from Ann", "as A, from Ann", "as D, from Bo", "as B, from Bo"]
    guest = game.admit(str(D))
    assert places(game) == ["as C, from Ann", "as A, from Ann"]
    game.do(2, "rejoin")
    assert game.each("seat") == [1, 2, 1, guest]
