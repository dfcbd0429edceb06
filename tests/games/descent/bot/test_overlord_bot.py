"""The habits of the Overlord's bot. Each move named `until` is chosen, and not played."""

from tests.games.descent.bots import cards, overlords_moves, verbs, wounded
from tests.games.descent.maps import Mapped, thing

BEAST = {"B": "beastman"}
HALL = ("..........", "1.........", "2.........")
DOORS = [thing("door", x, 0) for x in (12, 14, 16)]


def far_from_the_end():
    return Mapped("12..........bbccdd", "............bbccdd", things=DOORS)


def test_it_discards_dead_cards_and_keeps_the_rest():
    moves = overlords_moves(Mapped(*HALL), ["gust-of-wind", "explosive-door", "rage"], threat=0)
    assert sorted(cards(moves, "discard")) == ["explosive-door", "gust-of-wind"]


def test_it_saves_threat_for_a_power_instead_of_arming_a_trap():
    saving = overlords_moves(far_from_the_end(), ["doom", "spiked-pit"], threat=10)
    spending = overlords_moves(far_from_the_end(), ["spiked-pit"], threat=10)
    assert (verbs(saving), cards(spending, "arm")) == (["end_turn"], ["spiked-pit"])


def test_it_sells_lesser_cards_to_buy_the_power_at_once():
    moves = overlords_moves(far_from_the_end(), ["doom", "charge", "rage"], threat=19)
    assert (cards(moves, "discard"), cards(moves, "play_card")) == (["charge"], ["doom"])


def test_it_buys_no_power_too_late_to_matter():
    moves = overlords_moves(Mapped(*HALL), ["hordes-of-the-things"], threat=30)
    assert (cards(moves, "discard"), cards(moves, "play_card")) == (["hordes-of-the-things"], [])


def test_it_spawns_where_it_hurts():
    rows = ("....#######....", "....#######....", "#.###########.#", "#..1.......2..#")
    game = wounded(Mapped(*rows), h2=3)
    moves = overlords_moves(game, ["beastman-war-party"], threat=4, until="attack")
    assert all(piece.at.x > 10 for piece in game.view().map.pieces if not piece.is_hero)
    assert (verbs(moves).count("place_monster"), moves[-1][1]) == (3, {"target": "h2"})


def test_it_keeps_a_spawn_whose_monsters_could_not_attack():
    game = Mapped("1" + "." * 12, "2" + "." * 12, "#" * 12 + ".", "#" * 9 + "....", rules="rulebook")
    assert verbs(overlords_moves(game, ["beastman-war-party"], threat=4)) == ["end_turn"]


def test_it_arms_a_door_trap_only_when_a_hero_can_reach_the_door():
    def armed(game):
        return cards(overlords_moves(game, ["paralyzing-gas"], threat=5), "arm")

    assert (armed(far_from_the_end()), armed(far_from_the_end().put("h1", 9, 0))) == ([], ["paralyzing-gas"])


def test_it_hides_a_pit_on_the_space_before_a_chest():
    moves = overlords_moves(Mapped("21....C"), ["spiked-pit"], threat=3)
    assert ("set_trap", {"card": "spiked-pit", "x": 5, "y": 0}) in moves


def test_it_spends_its_savings_on_a_trap_that_could_kill():
    game = wounded(far_from_the_end(), h2=2)
    moves = overlords_moves(game, ["doom", "spiked-pit"], threat=10)
    assert ("set_trap", {"card": "spiked-pit", "x": 2, "y": 0}) in moves


def test_it_arms_dodge_for_a_master_and_not_for_a_minion():
    def armed(card):
        return cards(overlords_moves(Mapped("12......M", monsters={"M": card}), ["dodge"], threat=2), "arm")

    assert (armed("beastman"), armed("beastman-master")) == ([], ["dodge"])


def test_a_monster_passes_a_sound_hero_for_one_that_it_can_kill():
    game = wounded(Mapped("B1...", "....2", monsters=BEAST), h2=2)
    assert overlords_moves(game, ["rage"], threat=0, until="attack")[-1] == ("attack", {"target": "h2"})


def test_it_plays_rage_only_if_that_changes_a_kill():
    def played(wounds):
        game = wounded(Mapped("B1.......2", monsters={"B": "razorwing"}), h1=wounds)
        return cards(overlords_moves(game, ["rage"], threat=4, until="attack"), "play_card")

    assert (played(12), played(3)) == ([], ["rage"])


def test_it_plays_charge_to_reach_a_dying_hero():
    game = wounded(Mapped("B.......12", monsters=BEAST), h1=2)
    assert cards(overlords_moves(game, ["charge"], threat=4, until="attack"), "play_card") == ["charge"]


def test_a_shooter_keeps_its_distance():
    game = Mapped("12.....S", monsters={"S": "skeleton"})
    overlords_moves(game, ["rage"], threat=0, until="attack")
    assert 3 <= game.at(game.figures[0].id)[0] <= 4


def test_a_breath_spares_the_monster_in_between():
    game = Mapped("......", "H..B12", "......", monsters={"H": "hell-hound"} | BEAST)
    overlords_moves(game, ["rage"], threat=0, until="roll")
    assert game.state.attack.covers
    assert set(game.state.attack.targets) <= {"h1", "h2"}


def test_a_named_monster_stays_by_the_chest_until_it_is_seen():
    def moves(**more):
        guard = thing("monster", 1, 2, card="beastman", **more)
        game = Mapped("12.......", "########.", "C........", things=[guard])
        return verbs(overlords_moves(game, ["rage"], threat=0))

    assert (moves(name="Keeper"), moves()) == (["end_turn"], ["activate", "move", "end_turn"])
