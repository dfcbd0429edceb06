import pytest

from gamenight.engine import HOST, PHOTO_FIELD
from gamenight.games.darkest_dungeon.views.table_view import public_view
from tests.games.darkest_dungeon.expedition import (
    GAME,
    PACK,
    SLASH,
    A,
    B,
    Expedition,
    exploring,
    fighting,
    pack_with,
)
from tests.games.darkest_dungeon.views.test_presenter import phone, seats

PHOTO = {"photo": "a" * 24}


def on_the_tv(game):
    return [face.name for face in GAME.presenter.tv(game.view(), seats(game)).played]


def test_the_tv_shows_the_flipped_monster_and_then_each_photographed_card_that_is_played():
    game = fighting(
        monsters_m=PHOTO, abilities_a_1=SLASH | PHOTO, abilities_m_1=SLASH | PHOTO | {"name": "Bite"}
    )
    assert on_the_tv(game) == ["M"]
    assert on_the_tv(game.use(1, 1)) == ["Slash"]
    assert on_the_tv(game.use(1, 1)) == ["Slash"]
    assert on_the_tv(game.wait(2).roll(1, 1)) == ["Bite"]


def test_with_the_apps_dice_a_monster_does_not_hide_the_characters_card():
    game = fighting(abilities_d_1=SLASH | PHOTO, abilities_m_1=PHOTO, abilities_m_2=PHOTO).wait(3)
    game.do(1, "switch_dice")
    assert on_the_tv(game.use(1)) == ["Slash"]
    assert game.view().fight.turn == 2


def test_a_found_item_shows_until_the_next_flip_and_again_when_it_is_used():
    game = exploring("treasures.urn", treasures_urn={"gift": "an-item"}, items_salve=PHOTO).flip()
    assert on_the_tv(game) == ["Salve"]
    assert on_the_tv(game.flip()) == []
    game.do(1, "use_item", "items.salve", target=str(A))
    assert on_the_tv(game) == ["Salve"]
    game.state.use(pack_with())
    assert public_view(game.state).played == ()


def test_afflictions_and_virtues_that_come_together_lie_side_by_side():
    game = exploring("empty", options={"cards": "table"}, afflictions_gloom=PHOTO, virtues_grit=PHOTO)
    for hero, card in ((A, "afflictions.gloom"), (B, "virtues.grit")):
        game.adjust(hero, stress=10).do(1, "enter_card", card=card)
    assert on_the_tv(game) == ["Gloom", "Grit"]


def test_a_real_card_is_chosen_among_those_with_a_photo():
    game = Expedition(cards="table", pack=pack_with(items_salve=PHOTO | {"price": 2}, monsters_m=PHOTO))
    ((key, face),) = phone(game).dialogs.gallery.faces
    assert (key, face.numbers) == ("items.salve", ("Level 1", "2 coins"))
    game.entered("monsters", "traps")
    assert phone(game).dialogs.gallery is None
    screen = phone(game.flip())
    assert screen.dialogs.gallery == screen.answers.naming.gallery
    assert [face.name for _key, face in screen.dialogs.gallery.faces] == ["M"]


def test_a_card_typed_in_at_the_table_may_come_with_a_photo_and_so_may_its_abilities():
    game = Expedition(deck="table", pack=PACK)
    game.do(1, "enter")
    game.do(1, "flip", "monsters")
    for verb, values in (("new_card", {"name": "Gaunt", "hp": 7, "speed": 0}), ("enter_ability", SLASH)):
        first, *fields = game.offer(1, verb).fields
        assert first == PHOTO_FIELD
        game.do(1, verb, **{field.name: field.default for field in fields} | values | PHOTO)
    game.do(1, "use_stand_in")
    (gaunt,) = game.view().foes
    assert gaunt.card.face.numbers == ("HP 7", "Speed 0")
    assert [each.card.photo for each in gaunt.abilities] == [PHOTO["photo"], ""]


@pytest.mark.parametrize(
    ("pack", "line", "shop_has_badges"),
    [
        (PACK, "The party and the shop are Game Night's own stand-ins.", False),
        (pack_with(), "The shop's cards are Game Night's own stand-ins.", False),
        (
            PACK.corrected({"items.tonic": {"name": "Tonic"}}),
            "The party's cards are Game Night's own stand-ins.",
            True,
        ),
        (pack_with(items_salve={}), "", True),
    ],
)
def test_in_camp_one_line_stands_for_the_badges_of_a_set_that_is_not_mixed(pack, line, shop_has_badges):
    screen = phone(Expedition(pack=pack))
    assert (screen.heading.stand_ins, screen.shop.has_badges) == (line, shop_has_badges)


@pytest.mark.parametrize(("pack", "is_mixed"), [(PACK, False), (pack_with(), True)])
def test_in_a_dungeon_badges_show_only_among_cards_of_ones_own_but_the_host_keeps_the_rooms(pack, is_mixed):
    game = Expedition(pack=pack).entered("treasures.wage-packet", "bosses.the-salt-widow").flip()
    screen = phone(game)
    assert [not screen.all_stand_ins, screen.torch.has_badge, screen.arena.room.has_badge] == [is_mixed] * 3
    room = GAME.presenter.dashboard(game.view(HOST), screen.offers, seats(game)).arena.room
    assert (room.has_badge, room.can_correct) == (True, True)
