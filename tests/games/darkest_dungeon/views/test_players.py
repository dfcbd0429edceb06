from gamenight.engine import HOST, Control, Offers, SeatReport
from tests.games.darkest_dungeon.expedition import GAME, WARES, Expedition, pack_with


def screens(game):
    """Each seat's, the host's, the TV's and a watcher's."""
    seats = [SeatReport(seat, game.names[seat], None, Control.PHONE) for seat in game.state.seats]
    shows, public = GAME.presenter, game.view()

    def drawn(seat):
        return Offers.of(game.referee.offers(seat)).only(*shows.drawn)

    return {seat: shows.phone(game.view(seat), drawn(seat), seats) for seat in game.state.seats} | {
        HOST: shows.dashboard(public, drawn(HOST), seats),
        "tv": shows.tv(public, seats),
        "watch": shows.dashboard(public, Offers(), seats),
    }


def test_every_screen_says_who_sits_out_and_has_only_its_own_buttons():
    game = Expedition(3)
    game.do(2, "sit_out")
    shown = screens(game)
    away = shown.pop(2)
    assert (away.players, away.answers.rejoin.label, shown[HOST].answers.rejoin) == (None, "Rejoin", None)
    assert {screen.players.notice for screen in shown.values()} == {"Sitting out: Bo"}
    assert {name: (each.players.forms, len(each.players.rejoin)) for name, each in shown.items()} == {
        1: ("sit_out:1", 0),
        3: ("sit_out:3", 0),
        HOST: ("sit_out:1 sit_out:3", 1),
        "tv": ("", 0),
        "watch": ("", 0),
    }
    assert [each.player for each in shown[3].party.members] == ["Ann", "You, for Bo", "You", "Ann"]


def test_a_lone_player_has_no_button_to_sit_out():
    assert {screen.players for screen in screens(Expedition()).values()} == {None}


def test_a_watcher_sees_the_spare_equipment_and_corrects_nothing():
    game = Expedition(pack=pack_with(**WARES))
    game.do(HOST, "move_ware", "give", ware="equipment.cap")
    shown = screens(game)
    assert [(ware.title, ware.buttons) for ware in shown["watch"].stores.spares] == [("Cap", None)]
    assert (shown["watch"].can_correct, shown[HOST].can_correct) == (False, True)
