"""Which card actions a seat, or the host, may take during a match."""

from collections.abc import Iterable, Iterator
from functools import partial

from gamenight.engine import Choice, InDialog, Names, Offer, Subject, _, number, one, pgettext
from gamenight.games.draco_magi.pack.entries import DracoPack
from gamenight.games.draco_magi.pack.faces import as_cards
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.base_game.battlefield_cards import card_of
from gamenight.games.draco_magi.rules.battlefields.jungle import JungleSwap
from gamenight.games.draco_magi.rules.battlefields.ruins_and_salt_flats import MOST_SEEN, LookAtDeck
from gamenight.games.draco_magi.rules.card_actions import board, entering
from gamenight.games.draco_magi.rules.card_actions.hand import DiscardDragon, DrawDragon, Recover
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Gem, Piece, Site
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.state import Battle, Stage, State


def card_actions(state: State, seat: int, names: Names) -> Iterator[Offer | InDialog]:
    battle = state.in_play
    yield InDialog(lambda: entering.battlefield_offers(state))
    for battlefield in battle.fields:
        if battlefield.laid:
            yield InDialog(partial(_changing, battlefield, state.pack))
            yield from _freezing(battlefield)
    for piece in battle.pieces:
        label = _("{dragon} is defeated", dragon=battle.label(piece))
        yield Offer(board.Defeat, label, about=str(piece.id), given={"piece": piece.id})
        yield InDialog(partial(_moving, battle, piece))
    for faction, army in battle.armies.items():
        player = state.who(faction, names)
        yield _changing_gems(_("{player} gains a gem", player=player), faction, Gem, gained=True)
        if army.gems:
            held = sorted(set(army.gems))
            yield _changing_gems(_("{player} loses a gem", player=player), faction, held, gained=False)
    if battle.stage is not Stage.LAYING and (mine := state.faction_of(seat)):
        yield from _with_the_hand(state, mine)


def _changing(battlefield: Battlefield, pack: DracoPack) -> Iterator[Offer]:
    label, given = _("Change {battlefield}", battlefield=battlefield.name), {"field": battlefield.number}
    yield Offer(board.ChangeBattlefield, label, card_of(battlefield, pack), str(battlefield.id), given)


def _freezing(battlefield: Battlefield) -> Iterator[Offer]:
    if not battlefield.fought:
        label = _("Thaw") if battlefield.frozen else _("Freeze")
        about = Subject(battlefield.id, int(battlefield.frozen))
        yield Offer(board.Freeze, label, about=about, given={"field": battlefield.number})


def _moving(battle: Battle, piece: Piece) -> Iterator[Offer]:
    choices = []
    for value, to in board.destinations(battle, piece).items():
        if to.side is piece.owner:
            top = _("The top at {battlefield}", battlefield=to.battlefield.name)
        else:
            top = _("The top at {battlefield}, rival's side", battlefield=to.battlefield.name)
        choices.append(Choice(value, top))
    choices += [Choice(board.HAND, _("The hand")), Choice(board.DISCARDS, _("The discards"))]
    label = _("Move {dragon}", dragon=battle.label(piece))
    where = one("to", pgettext("destination", "To"), choices)
    yield Offer(board.MoveDragon, label, [where], str(piece.id), {"piece": piece.id})


def _changing_gems(label: str, faction: Faction, gems: Iterable[Gem], *, gained: bool) -> Offer:
    colours = one("gem", _("Gem"), [Choice(gem.value, gem.label) for gem in gems])
    given = {"faction": faction, "gained": gained}
    return Offer(board.ChangeGems, label, [colours], Subject(faction, int(gained)), given)


def _with_the_hand(state: State, faction: Faction) -> Iterator[Offer]:
    battle, given = state.in_play, {"faction": faction}
    army = battle.armies[faction]
    if hands.can_draw(army):
        yield Offer(DrawDragon, _("Draw a dragon"), about=str(len(army.deck)), given=given)
    if held := hands.playable(state, faction):
        dragon = one("dragon", _("Dragon"), as_cards(state.pack, held))
        yield Offer(DiscardDragon, _("Discard from your hand, face up"), [dragon], given=given)
        if any(battlefield.site is Site.JUNGLE for battlefield in battle.fields):
            yield Offer(JungleSwap, _("Jungle: discard and draw"), [dragon], given=given)
    if army.discards:
        dragon = one("dragon", _("Dragon"), as_cards(state.pack, sorted(set(army.discards))))
        yield Offer(Recover, _("Take back from the discards"), [dragon], given=given)
    if state.options.deals and army.deck:
        cards = number("cards", _("Cards"), 1, min(MOST_SEEN, len(army.deck)))
        yield Offer(LookAtDeck, _("Look at the top of your deck, and reorder it"), [cards], given=given)
