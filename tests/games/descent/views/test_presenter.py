"""What the presenters put on each screen."""

from gamenight.engine import HOST, Offers, SeatReport
from gamenight.engine.presenting import Control
from gamenight.games.descent.views.screens.answers import Declaring, Declining, Rolling, Spending, TakingTurn
from tests.games.descent.maps import Mapped
from tests.games.descent.tables import BO, CY, GAME, LORD, DescentGame

PRESENTER = GAME.presenter


def seats(game):
    return [SeatReport(seat, name, None, Control.PHONE) for seat, name in game.names.items() if seat]


def offers(game, seat):
    return Offers.of(game.referee.offers(seat)).only(*PRESENTER.drawn)


def phone(game, seat=BO):
    return PRESENTER.phone(game.view(seat), offers(game, seat), seats(game))


def dashboard(game):
    return PRESENTER.dashboard(game.view(), offers(game, HOST), seats(game))


def modes(screen):
    return {mode.offer.verb: mode for mode in screen.map.mode_bar.modes}


def test_the_buttons_follow_a_turn_from_its_declaration_through_an_attack():
    game = DescentGame().add()
    assert isinstance(phone(game).answers.buttons, Declaring)
    assert isinstance(phone(game.declare()).answers.buttons, TakingTurn)
    assert phone(game, CY).answers.buttons is None
    assert isinstance(phone(game.attack()).answers.buttons, Rolling)
    assert isinstance(phone(game.roll("2/2")).answers.buttons, Spending)


def test_two_dice_of_one_name_each_show_their_own_faces():
    pack = GAME.built_in_pack()
    game = DescentGame(gear=["axe"], pack=pack.corrected({"dice.green": {"name": pack.dice["red"].name}}))
    rows = phone(game.add().declare().attack()).dialogs.real_roll.rows
    assert [{face.colour for face in row.faces} for row in rows] == [{"red"}, {"green"}]


def test_an_attack_is_offered_on_the_pad_of_the_side_that_it_can_hit():
    game = DescentGame().add().declare()
    dialogs = phone(game).dialogs
    assert (len(dialogs.hit_monster.attacks), len(dialogs.hit_hero.attacks)) == (1, 0)
    dialogs = phone(game.overlords_turn().activate(), LORD).dialogs
    assert (len(dialogs.hit_monster.attacks), len(dialogs.hit_hero.attacks)) == (0, 1)


def test_the_tab_follows_the_hero_who_must_defend_while_the_other_has_the_turn():
    game = DescentGame(players=2).equip("iron-shield", hero="h2").declare()
    assert phone(game).followed == "h1"
    assert phone(game.hit(4, "h2")).followed == "h2"


def test_a_phone_with_one_hero_has_no_tab_to_follow():
    assert phone(DescentGame().declare()).followed is None


def test_a_hero_in_town_cannot_be_hit():
    game = DescentGame()
    game.do(HOST, "relocate", "h1-to")
    assert [card.can_be_hit for card in dashboard(game).party] == [False, True]


def test_an_attack_with_no_enemy_in_reach_stays_on_the_map_to_show_why():
    game = Mapped("1...B", monsters={"B": "beastman"}).declare()
    attack = modes(phone(game))["attack"]
    assert (attack.hint, attack.shows_sight, attack.gives_way) == ("No enemy is within reach.", True, True)


def test_an_action_with_no_attack_puts_none_on_the_map():
    assert list(modes(phone(Mapped(".1B", monsters={"B": "beastman"}).declare("run")))) == ["move"]


def test_a_move_that_takes_fatigue_from_its_first_step_gives_way_to_the_attack():
    shown = modes(phone(Mapped(".1B", monsters={"B": "beastman"}).declare("battle")))
    assert (shown["move"].gives_way, shown["attack"].gives_way) == (True, False)


def test_a_monsters_move_says_nothing_of_fatigue():
    game = Mapped("1..B", monsters={"B": "beastman"}).overlords_turn().activate()
    assert modes(phone(game, LORD))["move"].hint == "Tap a space. ! wounds."


def test_a_guard_is_shown_its_chance_to_hit():
    game = Mapped("1..B", monsters={"B": "beastman"}).order("guard").overlords_turn().activate()
    screen = phone(game.go("1,0", LORD))
    assert isinstance(screen.answers.buttons, Declining)
    assert [attack.label for attack in screen.answers.buttons.attacks] == ["Guard: Bare hands, 83% to hit"]
    assert (modes(screen)["attack"].answers_prompt, modes(screen)["attack"].focus) == (True, "targets")


def test_on_the_tv_an_attack_takes_the_place_of_the_turn():
    game = DescentGame().add().declare()
    assert PRESENTER.tv(game.view(), seats(game)).turn.turn.figure == "h1"
    assert PRESENTER.tv(game.attack().view(), seats(game)).turn is None
