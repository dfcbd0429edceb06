"""Which parts make up the phone, the dashboard and the TV."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from gamenight.engine import OfferReport, Offers, Presenter, Primer, SeatReport, _
from gamenight.games.draco_magi.options import Method
from gamenight.games.draco_magi.pack.entries import DracoPack
from gamenight.games.draco_magi.rules.card_actions.entering import ANY_DRAGON
from gamenight.games.draco_magi.state import Phase
from gamenight.games.draco_magi.views import controls, dialogs, drafts, match
from gamenight.games.draco_magi.views.battle import Board, Rulings, board_of, rulings_of
from gamenight.games.draco_magi.views.battle_view import BattleView
from gamenight.games.draco_magi.views.controls import Controls
from gamenight.games.draco_magi.views.dialogs import Dialogs, SpecialsLists
from gamenight.games.draco_magi.views.drafts import DeckSoFar, Grid, PickBar, SecretChoice, Tools
from gamenight.games.draco_magi.views.match import MyDeck, ResultBar
from gamenight.games.draco_magi.views.notes import NOTE_BY_TOPIC, REFERENCE, OwnCards
from gamenight.games.draco_magi.views.scoreboard import Scoreboard, Versus, player_of
from gamenight.games.draco_magi.views.table_view import View, faces_of
from gamenight.games.draco_magi.views.teaching import HINTS, primer_for


@dataclass(frozen=True)
class BattleResult:
    rivals_specials: SpecialsLists | None
    reveal: OfferReport | None
    bar: ResultBar


@dataclass(frozen=True)
class BattleScreen:
    """The phone and the dashboard are alike on the battlefields."""

    stage: str
    board: Board
    rulings: Rulings
    controls: Controls | None
    result: BattleResult | None
    dialogs: Dialogs


@dataclass(frozen=True)
class Screen:
    """Each device has some of these parts at a time."""

    match: int
    pack_checksum: int = 0
    entering: OfferReport | None = None
    """The form for a dragon's card."""
    tools: Tools | None = None
    battle: BattleScreen | None = None
    board: Board | None = None
    rulings: Rulings | None = None
    versus: Versus | None = None
    scoreboard: Scoreboard | None = None
    grid: Grid | None = None
    pick_bar: PickBar | None = None
    secret_choice: SecretChoice | None = None
    my_deck: MyDeck | None = None
    result_bar: ResultBar | None = None


class DracoPresenter(Presenter[View]):
    drawn = (*drafts.VERBS, *match.VERBS, *controls.VERBS, *dialogs.VERBS)
    notes = NOTE_BY_TOPIC
    reference = REFERENCE
    scripts = ("js/draco_magi/cards", "js/draco_magi/draft")
    styles = tuple(f"games/draco_magi_{part}" for part in ("phone", "draft", "scoreboard", "battle"))
    tv_styles = ("games/draco_magi_tv", "games/draco_magi_show")
    hints = HINTS

    def primer(self, role: str | None) -> Primer:
        return primer_for(role)

    def own_cards(self, pack: DracoPack) -> OwnCards:
        return OwnCards.of(pack)

    def headline(self, view: View, seats: Sequence[SeatReport]) -> str:
        if not view.winner:
            return ""
        winner = player_of(view.side(view.winner), seats)
        return _("{player} wins match {match}", player=winner.name, match=view.match)

    def phone(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        screen = _screen_of(view)
        if view.battle:
            return screen(battle=_battle(view, view.battle, offers, seats))
        versus = Versus(view.sides, view.phase, view.pick is not None, seats)
        if view.cards:
            picks = faces_of(view.side(view.you).specials if view.you else (), view.faces)
            tools = _tools(view, DeckSoFar(picks, view.faces))
            grid = Grid(view.cards, tappable=True, you=view.you, entered=view.faces)
            return screen(tools=tools, versus=versus, grid=grid, pick_bar=PickBar.of(offers))
        if choice := SecretChoice.of(offers, view.faces):
            tools = _tools(view, DeckSoFar((), view.faces, is_secret=True, is_ranked=choice.is_ranked))
            return screen(tools=tools, versus=versus, secret_choice=choice)
        my_deck = MyDeck(view, seats, offers.get("reveal_picks"))
        return screen(versus=versus, my_deck=my_deck, result_bar=_result_bar(view, offers))

    def dashboard(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        screen = _screen_of(view)
        if view.battle:
            return screen(battle=_battle(view, view.battle, offers, seats))
        scoreboard = Scoreboard(view, seats, tappable=True)
        if view.cards:
            return screen(tools=_tools(view, None), scoreboard=scoreboard, pick_bar=PickBar.of(offers))
        return screen(scoreboard=scoreboard, result_bar=_result_bar(view, offers))

    def tv(self, view: View, seats: Sequence[SeatReport]) -> Screen:
        if battle := view.battle:
            board = board_of(view, battle, seats, Offers(), tappable=False)
            return Screen(view.match, board=board, rulings=rulings_of(view, battle))
        return Screen(view.match, scoreboard=Scoreboard(view, seats, tappable=False))


def _screen_of(view: View) -> partial[Screen]:
    """With the parts that a phone and the dashboard always have."""
    entering = None if view.winner else ANY_DRAGON.report
    return partial(Screen, match=view.match, pack_checksum=view.pack_checksum, entering=entering)


def _tools(view: View, deck: DeckSoFar | None) -> Tools | None:
    return Tools(deck) if view.faces else None


def _result_bar(view: View, offers: Offers) -> ResultBar | None:
    return None if view.phase is Phase.DRAFT else ResultBar.of(offers)


def _battle(view: View, battle: BattleView, offers: Offers, seats: Sequence[SeatReport]) -> BattleScreen:
    is_over = view.winner is not None
    return BattleScreen(
        stage=battle.stage,
        board=board_of(view, battle, seats, offers, tappable=not is_over),
        rulings=rulings_of(view, battle),
        controls=None if is_over else Controls(battle, view.you, offers),
        result=_battle_result(view, offers) if is_over else None,
        dialogs=Dialogs(view, battle, offers, seats),
    )


def _battle_result(view: View, offers: Offers) -> BattleResult:
    rival = (view.side(view.you.rival),) if view.you else ()
    specials = None if view.method is Method.COMPLETE else SpecialsLists(rival, view.faces)
    return BattleResult(specials, offers.get("reveal_picks"), ResultBar.of(offers))
