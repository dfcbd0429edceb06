import pytest

from gamenight.engine import HOST, Control, Offers, SeatReport
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from tests.games.darkest_dungeon.expedition import GAME, SLASH, A, B, C, Expedition, fighting, pack_with


def seats(game):
    return [SeatReport(seat, name, None, Control.PHONE) for seat, name in game.names.items() if seat != HOST]


def phone(game, seat=1):
    return GAME.presenter.phone(game.view(seat), Offers.of(game.referee.offers(seat)), seats(game))


def test_every_topic_links_to_a_note():
    assert set(GAME.presenter.notes) == set(Topic)


def test_an_item_takes_one_tap_from_the_viewers_richest_character_and_equipment_asks_for_whom():
    game = Expedition(2, pack=pack_with(items_salve={"price": 1}, equipment_cap={"price": 1}))
    game.do(1, "give_coins", A, to=str(C), coins=1)
    salve, cap = phone(game).shop.wares
    assert (salve.offer.label, salve.buttons, phone(game).shop.buyer) == ("Buy Salve", None, str(C))
    assert [hero.name for hero in cap.buttons.units] == list("ABCD")
    assert phone(game, 2).shop.buyer == str(B)


def test_only_the_phone_whose_go_it_is_gets_actions_and_targets():
    game = fighting(seats=2)
    (mine,), (theirs,) = (phone(game, seat).arena.foes.tiles for seat in (1, 2))
    assert [(target.chance, target.result) for target in mine.targets] == [("50%", "3–6")] * 4
    assert (phone(game).answers.actions.hero, phone(game).own_abilities) == ("A", None)
    assert (theirs.targets, phone(game, 2).answers.actions) == ((), None)
    assert [hero.name for hero in phone(game, 2).own_abilities.heroes] == ["B", "D"]
    assert [tile.figure.unit.name for tile in phone(game).arena.party.tiles if tile.swap] == ["B"]


def test_with_real_dice_the_last_used_ability_starts_picked_or_else_the_first_that_can_be_used():
    game = fighting(abilities_a_1=SLASH | {"attacker": "XXXV"})
    assert phone(game).answers.actions.picked == 2
    assert phone(game.use(4, 1).wait(3).roll(1)).answers.actions.picked == 4
    game.do(1, "switch_dice")
    assert phone(game).answers.actions.picked is None


def test_a_die_marks_the_faces_that_succeed_or_says_what_each_picks():
    die = phone(game := fighting().use(1)).answers.die
    assert (die.picks, [face.choice.value for face in die.faces if face.succeeds]) == (False, list("3456"))
    die = phone(game.roll(1).wait(3)).answers.die
    assert (die.picks, [face for face in die.faces if face.succeeds]) == (True, [])


@pytest.mark.parametrize(
    ("aimed", "linked", "description"),
    [
        ({"targets": "V-V-VV"}, [1, 2], "From rank 1, 2, on enemies in 1 and 2 and 3 or 4"),
        ({"side": "allies", "targets": "XVVX"}, [], "From rank 1, 2, on allies in 2 or 3"),
        ({"side": "self"}, [], "From rank 1, 2"),
    ],
)
def test_an_abilitys_ranks_are_drawn_and_described(aimed, linked, description):
    game = fighting(abilities_a_1={"attacker": "VVXX"} | aimed)
    diagram = phone(game).answers.actions.tiles[0].ability.diagram
    assert [mark.rank for mark in diagram.attacker if mark.is_marked] == [1, 2]
    assert [mark.rank for mark in diagram.targets if mark.is_linked] == linked
    assert diagram.description == description


def test_the_animation_shows_the_boss_and_not_yet_that_it_is_dead():
    assert phone(fighting("bosses.z")).arena.animated_room is None
    arena = phone(Expedition().clear()).arena
    assert (arena.room.face.title, arena.animated_room.face.title) == ("Z is dead", "Z")


def test_a_wound_changes_the_tile_of_that_unit_alone():
    before = list(phone(game := fighting()).arena.party.tiles)
    after = phone(game.adjust(C, hp=-1)).arena.party.tiles
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, True, False, True]
