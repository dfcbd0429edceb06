"""What fills the TV. A name that starts with a faction gives its scene that faction's colours."""

from gamenight.engine import Highlight, Names, Sound, _, ngettext
from gamenight.games.draco_magi.rules.components.battlefields import Gem, Piece
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS_IN_A_DECK, Faction, art_of
from gamenight.games.draco_magi.state import State


def pick(state: State, faction: Faction) -> Highlight:
    return Highlight(
        name=f"{faction}-pick",
        sound=Sound.CARD,
        icon=faction.value,
        values={"picks": len(state.deck(faction).picks), "most": SPECIALS_IN_A_DECK},
    )


def decks_complete(state: State, names: Names) -> Highlight:
    """It shows only backs, whatever the method."""
    return Highlight(
        name="decks",
        title=ngettext(
            "Two decks of {count} dragon", "Two decks of {count} dragons", state.options.deck_size
        ),
        sound=Sound.RUMBLE,
        parts=tuple(state.who(faction, names) for faction in Faction),
        part_sound=Sound.CARD,
    )


def shot_down(target: Piece) -> Highlight:
    return Highlight(
        name=f"{target.owner}-falls",
        title=_("{dragon} falls", dragon=target.name),
        sound=Sound.FIRE,
        icon=art_of(target.dragon),
    )


def gem_won(state: State, names: Names, faction: Faction, gem: Gem) -> Highlight:
    """Before the gem is taken. Its parts are all that the faction will then hold."""
    return Highlight(
        name=f"{faction}-gem",
        title=_("A gem for {player}", player=names[state.sides[faction].seat]),
        sound=Sound.GAIN,
        icon=f"gem-{gem}",
        parts=tuple(each.label for each in (*state.in_play.armies[faction].gems, gem)),
        part_sound=Sound.STEP,
    )


def match_won(state: State, names: Names, winner: Faction) -> Highlight:
    return Highlight(
        name=f"{winner}-victory",
        title=_("{player} wins", player=names[state.sides[winner].seat]),
        sound=Sound.TRIUMPH,
        icon=winner.value,
    )
