"""What follows the party's size. A beastman has 2, 2, 3 and 4 wounds for 2 to 5 players."""

from tests.games.descent.tables import BO, CY, LORD, DescentGame


def wounds(game):
    return [(monster.wounds, game.state.full_wounds(monster)) for monster in game.state.monsters]


def test_threat_follows_the_party():
    game = DescentGame()
    game.do(game.admit(), "ready")
    assert game.next_round().standing.threat == 3
    game.do(BO, "sit_out")
    assert game.next_round().standing.threat == 5
    assert game.said("With 2 heroes in the party, the Overlord collects 2 threat a turn")


def test_a_curse_pays_for_each_hero_in_the_party():
    game = DescentGame(players=4)
    game.do(CY, "sit_out")
    assert game.declare("run").open_chest(curses=2).standing.threat == 4


def test_a_hero_who_is_out_taxes_no_card():
    game = DescentGame("spiritspeaker-mok", hand=["rage"])
    game.do(BO, "sit_out")
    assert game.view(LORD).secrets.hand[0].card.cost == 4


def test_monsters_in_play_keep_their_wounds_and_new_ones_follow_an_arrival():
    game = DescentGame().add()
    game.do(game.admit(), "ready")
    assert game.log[-2:] == [
        "New monsters now have their wounds for 4 players",
        "Monsters already in play keep their wounds: Beastman 1",
    ]
    assert wounds(game.add()) == [(2, 2), (3, 3)]


def test_each_monster_keeps_the_wounds_that_it_came_with_as_heroes_go_and_return():
    game = DescentGame(players=5).add()
    game.do(BO, "sit_out")
    game.add().do(BO, "rejoin")
    assert wounds(game.add()) == [(4, 4), (3, 3), (4, 4)]


def test_before_the_quest_every_monster_follows():
    game = DescentGame(begin=False).add()
    game.do(game.admit(), "ready")
    assert (wounds(game), bool(game.said("also holds for Beastman 1"))) == ([(3, 3)], True)


def test_a_guest_beside_a_lone_players_two_heroes_makes_it_four_players():
    game = DescentGame(players=2)
    game.do(game.admit(), "ready")
    assert wounds(game.add()) == [(3, 3)]


def test_the_table_hears_nothing_of_an_unrevealed_area_or_of_secret_threat():
    def told(normals, threat):
        game = DescentGame(threat=threat, secret_threat=True).add()
        game.do(LORD, "add_area", name="Crypt", story="", note="")
        game.do(LORD, "stock_area", breed="naga", normals=normals, masters=0)
        return game.do(BO, "sit_out").lines

    assert told(1, 0) == told(5, 20)
