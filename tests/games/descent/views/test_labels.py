"""Two things of one name are told apart, and a prompt says which of a player's heroes it is for."""

import pytest

from gamenight.engine import Player, likeness
from tests.games.descent.maps import Mapped, thing
from tests.games.descent.tables import BO, GAME, LORD, DescentGame
from tests.support.api import Table

PACK = GAME.built_in_pack()


def labels(game, seat, verb):
    return [offer.label for offer in game.referee.offers(seat) if offer.verb == verb]


def choice_labels(game, seat, verb):
    return [choice.label for choice in game.offer(seat, verb).fields[0].choices]


def distinct(names):
    return len({likeness(name) for name in names}) == len(names) > 1


def with_monsters(*names):
    beastman = PACK.monsters["beastman"].values
    return PACK.corrected({f"monsters.own-{n}": beastman | {"name": name} for n, name in enumerate(names)})


def test_two_daggers():
    game = DescentGame(gear=["dagger", "dagger"]).add().declare()
    assert [held.label for held in game.hero.gear] == ["Dagger", "Dagger 2"]
    assert labels(game, BO, "attack") == ["Attack: Dagger", "Attack: Dagger 2"]
    assert distinct(labels(game, BO, "drop"))


def test_two_shields_and_two_dice_of_one_colour():
    game = DescentGame(gear=["iron-shield", "iron-shield"]).hit(5)
    assert distinct(labels(game, BO, "block"))
    game = DescentGame("trenloe-the-strong", gear=["axe"]).add().declare().attack().roll("2/2", "1/1")
    assert distinct(choice_labels(game, BO, "reroll"))


def test_two_wares_and_two_heroes_whose_names_look_alike():
    names = {"shop.sword": {"name": "D\u0430gger"}, "heroes.red-scorpion": {"name": "Grey\u200b Ker"}}
    game = DescentGame(pack=PACK.corrected(names), begin=False)
    view = game.view(BO)
    assert distinct([ware.label for ware in view.shop])
    assert distinct(labels(game, BO, "buy"))
    assert distinct([hero.name for hero in view.heroes])
    assert distinct([hero.initials for hero in view.heroes])


def test_two_types_of_monster_whose_names_look_alike():
    game = DescentGame(pack=with_monsters("Cultist", "Cu\u200bltist")).add("own-0").add("own-1")
    assert distinct([monster.name for monster in game.figures])
    assert distinct(choice_labels(game, LORD, "add_monsters"))


def test_two_types_with_the_same_first_letters_have_different_faces_on_the_map():
    game = Mapped("1AB", monsters={"A": "own-0", "B": "own-1"}, pack=with_monsters("Kobold", "Korrigan"))
    assert distinct([piece.face for piece in game.view().map.pieces if piece.side == "normal"])


def test_two_areas_of_one_name_are_numbered_for_the_overlord_alone():
    game = DescentGame()
    for _ in range(2):
        game.do(LORD, "add_area", name="Crypt", story="", note="")
    assert labels(game, LORD, "reveal_area") == ["Reveal Crypt", "Reveal Crypt 2"]
    assert [area.name for area in game.view(LORD).secrets.areas] == ["Crypt", "Crypt 2"]
    game.do(LORD, "reveal_area", 2)
    assert game.log[-1] == "Crypt is revealed"


def test_two_open_chests_and_two_red_doors():
    assert distinct(labels(DescentGame().declare("run").open_chest().open_chest(), BO, "take_loot"))
    doors = [thing("door", x, 0, colour="red", width=1) for x in (1, 2)]
    assert distinct(labels(Mapped(".1.", things=doors).declare(), BO, "open_door"))


def test_two_heroes_on_guard_at_one_seat_are_asked_by_name():
    game = Mapped("1..", "..B", "2..", monsters={"B": "beastman"}, players=2)
    for hero in ("h1", "h2"):
        game.do(BO, "set_order", hero, order="guard")
    game.overlords_turn().activate().go("1,1", LORD)
    asked = [game.referee.awaited[0].task]
    game.do(BO, "let_pass")
    assert [*asked, game.referee.awaited[0].task] == [
        f"use Guard on Beastman 1, or not ({name})" for name in ("Grey Ker", "Red Scorpion")
    ]


def test_a_roll_a_spend_and_a_defence_name_their_hero():
    game = DescentGame(players=2).equip("iron-shield", hero="h2").add().declare(hero="h2").attack()
    tasks = [game.referee.awaited[0].task, game.roll("2/2").referee.awaited[0].task]
    tasks.append(game.finish().hit(4, "h2").referee.awaited[0].task)
    assert tasks == [
        f"{task} (Red Scorpion)"
        for task in ("roll the attack", "finish the attack", "defend against 3 wounds")
    ]


@pytest.mark.parametrize(
    ("players", "overlord"),
    [
        ([Player(1), Player(2)], 1),
        ([Player(1, "hero"), Player(2), Player(3)], 2),
        ([Player(1), Player(2, is_bot=True), Player(3, is_bot=True)], 2),
        ([Player(1, "overlord"), Player(2, is_bot=True)], 1),
        ([Player(1), Player(2, "hero", is_bot=True)], 1),
    ],
)
def test_the_lobby_can_say_who_will_be_the_overlord(players, overlord):
    roles = {player.seat: "overlord" if player.seat == overlord else "hero" for player in players}
    assert GAME.default_roles(players) == roles


def test_a_bot_that_joins_after_a_person_is_the_overlord(server):
    table = Table.create(server, "descent")
    table.join("Ann")
    table.host.do("add_bot")
    table.host.do("start")
    assert [seat["role"] for seat in table.public.read()["seats"]] == ["hero", "overlord"]
