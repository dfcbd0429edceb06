"""Tables that several rules' tests start from, and short ways to read them."""

from tests.games.descent.maps import Mapped, thing
from tests.games.descent.tables import BO, LORD, DescentGame


def fight(*sheets, gear=("crossbow",), breed="giant", masters=0, distance=1, action="battle", **options):
    return (
        DescentGame(*sheets, gear=gear, **options)
        .add(breed, 1 - masters, masters)
        .declare(action)
        .attack(distance)
    )


def dice(game):
    return [die.colour for die in game.view().attack.dice]


def deals(game):
    return game.offer(game.state.attack.seat, "finish_attack").label


def mauled(*sheets, breed="beastman", masters=0, distance=1, **options):
    return (
        DescentGame(*sheets, **options)
        .add(breed, 1 - masters, masters)
        .overlords_turn()
        .activate()
        .attack(distance, LORD)
    )


def left(game):
    return game.view().turn.movement, game.view().turn.attacks


def in_town(**options):
    game = DescentGame(**options).adjust(coins=2000).declare("run")
    game.do(BO, "travel")
    return game


def treasure(game, name, **values):
    typed = {field.name: field.default for field in game.offer(BO, "enter_treasure").fields}
    game.do(BO, "enter_treasure", **typed | {"name": name} | values)
    return game


def holding(*cards, **options):
    return DescentGame(**{"hand": cards, "threat": 30} | options)


def at_a_door(*cards):
    game = holding(*cards).declare("run")
    game.do(BO, "open_door")
    return game


def prepared(game, name="Crypt", breed="naga", normals=4):
    game.do(LORD, "add_area", name=name, story=f"The {name} is cold.", note="Trap it")
    game.do(LORD, "stock_area", game.state.areas_ever, breed=breed, normals=normals, masters=0)
    return game


def archer(rules, order, breed="giant"):
    return DescentGame(gear=["crossbow"], rules=rules).add(breed).order(order)


BEAST = {"B": "beastman"}


def monster_turn(*rows, card="beastman", **options):
    return Mapped(*rows, monsters={"M": card} | BEAST, **options).overlords_turn().activate()


def two_rooms(*things, **options):
    return Mapped("..1bbbb", "2..bbbb", things=[thing("door", 3, 0), *things], **options)


def trapped(card, *rows):
    return Mapped(*rows, hand=[card], threat=20)
