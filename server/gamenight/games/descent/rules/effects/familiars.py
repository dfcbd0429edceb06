"""Familiars on a map. Each appears in its owner's space, blocks nothing and cannot be harmed."""

from gamenight.engine import Play, Reason, _
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.rules.components.figures import Familiar, Hero, Monster
from gamenight.games.descent.rules.items import gear
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.state import Phase, State

MOST_FOR_A_CARD = 4
DISTRACTED = Reason("distracted", _("A familiar keeps that monster from aiming or dodging."))


def gain_of(state: State, familiar: Familiar, gain: Gain) -> int:
    cards = state.cards_of(state.hero(familiar.owner))
    return sum(card.gain(gain, When.ALWAYS) for card in cards if card.key == familiar.card)


def _brought_by_cards(state: State, hero: Hero) -> list[Familiar]:
    return [
        Familiar(id=f"{hero.id}{card.id}f{number}", owner=hero.id, card=card.key, name=name)
        for card in state.cards_of(hero)
        for number, name in enumerate(card.familiars[:MOST_FOR_A_CARD], 1)
    ]


def follow_cards(state: State, play: Play) -> None:
    """One whose owner is in town appears once that hero is back. One that goes hands over its load."""
    if not state.dungeon or state.phase is Phase.SETUP:
        return
    before = {familiar.id: familiar for familiar in state.familiars}
    state.familiars = []
    for hero in state.heroes:
        for new in _brought_by_cards(state, hero):
            is_in_play = new.id in before and before[new.id].card == new.card
            familiar = before.pop(new.id) if is_in_play else new
            familiar.name = new.name
            if familiar.at is None and hero.at:
                familiar.at = hero.at
                play.log(_("{familiar} appears with {hero}", familiar=new.name, hero=state.name(hero)))
            state.familiars.append(familiar)
    for gone in before.values():
        if gone.carries:
            gear.add_found(state, state.hero(gone.owner), gone.carries)


def spaces_with(state: State, gain: Gain) -> list[Space]:
    return [each.at.space for each in state.familiars if each.at and gain_of(state, each, gain)]


def distracts(state: State, figure: Hero | Monster | None) -> bool:
    """A monster on or beside such a familiar has 1 armor less, and can neither aim nor dodge."""
    if not isinstance(figure, Monster) or figure.at is None:
        return False
    spaces = spaces_with(state, Gain.FAMILIAR_DISTRACTS)
    return bool(spaces) and not figure.at.spaces.isdisjoint(Board(state).ground.within(spaces, 1))
