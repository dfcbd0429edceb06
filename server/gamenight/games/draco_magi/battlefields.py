"""Dragons arriving on a battlefield and leaving it, and the rulings that bite when they do."""

from gamenight.engine import Play
from gamenight.games.draco_magi.battle import Battle, Battlefield, Gem, Piece, Site
from gamenight.games.draco_magi.dragons import Faction, Special

GEM_OF: dict[str, Gem] = {
    Special.CITRINE: Gem.YELLOW,
    Special.FOREST: Gem.GREEN,
    Special.ICE: Gem.BLUE,
    Special.RUBY: Gem.RED,
}

_REORDER = "any shot comes first. Then look at the cards and reorder them, unseen by your rival"
SITE_RULINGS = {
    Site.JUNGLE: "Jungle: its discard is face up. With an empty deck, reshuffle before discarding",
    Site.LAKE: "Lake: no bonus and no penalty",
    Site.RUINS: f"Ruins: {_REORDER}",
    Site.SALT_FLATS: f"Salt Flats: {_REORDER}",
}


def remind(battle: Battle, play: Play, ruling: str) -> None:
    """It stays on screen until the next dragon is placed."""
    if ruling not in battle.reminders:
        battle.reminders.append(ruling)
        play.log(ruling)


def is_active(piece: Piece, field: Battlefield) -> bool | None:
    """None for a dragon whose ability the app does not follow."""
    if piece.dragon in GEM_OF:
        return field.gem is GEM_OF[piece.dragon]
    return True if piece.dragon == Special.HYDRA else None


def tell_switch(play: Play, piece: Piece, field: Battlefield, was: bool | None) -> None:
    if piece.dragon in GEM_OF and (now := is_active(piece, field)) != was:
        gem = GEM_OF[piece.dragon]
        play.log(f"{piece.name} is {'on' if now else 'off'}: the gem there is {'' if now else 'not '}{gem}")


def lift(field: Battlefield, piece: Piece) -> None:
    for stack in field.stacks.values():
        stack[:] = [each for each in stack if each is not piece]


def move(battle: Battle, play: Play, id: int, to: Battlefield, side: Faction, mover: str) -> None:
    """To the top of that side. No move is a placement."""
    piece, source = battle.locate(id)
    lift(source, piece)
    to.stacks[side].append(piece)
    whose = f"{side.label}'s side of " * (side is not piece.owner)
    play.log(f"{mover} moves {piece.name} to the top at {whose}{to.name}")
    tell_switch(play, piece, to, is_active(piece, source))


def discard(battle: Battle, play: Play, piece: Piece, field: Battlefield, *, defeated: bool) -> None:
    """To its owner's pile, whichever side it stood on."""
    lift(field, piece)
    army = battle.armies[piece.owner]
    army.discards.append(piece.dragon)
    army.lost += defeated
    if piece.dragon == Special.HYDRA:
        play.log(f"The ability of {piece.name} ends")
