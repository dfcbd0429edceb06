"""Decides which parts each screen shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from types import MappingProxyType

from gamenight.engine import OfferReport, Offers, Presenter, Primer, SeatReport, _
from gamenight.games.any_game.views import parts, people, scores, teaching
from gamenight.games.any_game.views.view import Cards, View

_ROUNDS_ON_A_PHONE, _ROUNDS_ON_A_LARGE_SCREEN = 2, 8
_SPACES_ON_A_PHONE = 3
_MOST_TILES_IN_A_ROW = 5


@dataclass(frozen=True)
class Screen:
    ending: str | None
    track: parts.Track | None
    clock: parts.Clock | None
    choosing: parts.Choosing | None
    chosen: parts.Chosen | None
    calls: Offers
    draft: parts.Draft | None
    roles: Cards
    decks: tuple[parts.Deck, ...]
    dice: tuple[parts.Dice, ...]
    gauges: tuple[people.Gauge, ...]
    tiles: tuple[people.Tile, ...]
    pad: scores.Pad | None
    card_actions: parts.CardActions | None
    clear: OfferReport | None
    end_turn: OfferReport | None
    next_round: OfferReport | None
    role: parts.OwnRole | None = None
    glimpse: parts.Glimpse | None = None
    hand: tuple[people.Lying, ...] = ()
    entering: OfferReport | None = None
    enters_under_the_thumb: bool = False
    own_forms: str = ""
    """Those behind the score pad's button Change."""
    laptop_scores: tuple[tuple[people.Person, OfferReport], ...] = ()
    """For seats with no phone."""
    end: OfferReport | None = None
    play_again: OfferReport | None = None
    deal_roles: OfferReport | None = None

    @property
    def stage(self) -> str:
        """A new one starts at the top, where whatever is asked stands."""
        return "over" if self.ending else "choice" if self.choosing else "draft" if self.draft else "table"

    @property
    def pick(self) -> OfferReport | None:
        return self.draft.pick if self.draft else None

    @property
    def has_thumb(self) -> bool:
        return bool(self.pick or self.card_actions or self.end_turn or self.enters_under_the_thumb)

    @property
    def has_hand_first(self) -> bool:
        """Several decks would push it out of sight. Above one, it would move that deck at every draw."""
        return len(self.decks) > 1

    @property
    def has_centre(self) -> bool:
        shown = (self.ending, self.track, self.clock, self.choosing, self.chosen, self.draft, self.roles)
        return any((*shown, self.decks, self.dice, self.gauges))

    @property
    def columns(self) -> int:
        """Of tiles on the TV, in rows of equal length. With nothing above them they take more rows."""
        count = len(self.tiles)
        rows = ceil(count / (_MOST_TILES_IN_A_ROW if self.has_centre else _MOST_TILES_IN_A_ROW - 2))
        return ceil(count / max(1, min(rows, 3)))


def _shared(
    view: View, offers: Offers, everyone: people.People, rounds: int, is_host: bool = False
) -> Screen:
    table = view.table
    return Screen(
        ending=table.verdict,
        track=parts.track(table, offers),
        clock=parts.clock(table, offers),
        choosing=parts.choosing(view, offers, everyone),
        chosen=parts.chosen(table, everyone),
        calls=offers.only("call_choice"),
        draft=parts.draft(view, offers, everyone),
        roles=table.roles if table.verdict is None else (),
        decks=parts.decks(table, offers),
        dice=parts.dice(table, offers, everyone),
        gauges=people.gauges(table.counters, offers),
        tiles=people.tiles(table, offers, everyone, adjusts=is_host),
        pad=scores.score_pad(view, everyone, rounds, corrects=is_host),
        card_actions=parts.card_actions(offers, everyone),
        clear=offers.get("clear_table"),
        end_turn=offers.get("end_turn"),
        next_round=offers.get("next_round"),
    )


class AnyPresenter(Presenter[View]):
    drawn = (
        *("enter_score", "next_round", "adjust", "advance", "roll_dice", "declare_result", "play_again"),
        *("draw", "deal", "look_at_top", "turn_over", "shuffle", "gather", "pick"),
        *("play_card", "discard", "give_card", "show_card", "put_back", "put_away"),
        *("take_card", "discard_face_up", "hand_card", "clear_table"),
        *(
            "reveal_role",
            "show_role",
            "deal_roles",
            "call_choice",
            "vote",
            "bid",
            "choose_card",
            "close_choice",
        ),
        *("end_turn", "start_timer", "pause_timer", "set_timer"),
    )
    scripts = ("js/timer", "js/any_game/keypad", "js/any_game/fit", "js/any_game/role")
    notes = MappingProxyType({"score": "scores", "choice": "choices", "draft": "draft", "turn": "turns"})
    hints = MappingProxyType(teaching.HINTS)

    def primer(self, role: str | None) -> Primer:
        return teaching.PRIMER

    def headline(self, view: View, seats: Sequence[SeatReport]) -> str:
        table = view.table
        if table.verdict is not None:
            return table.verdict
        return table.track[table.space].name if table.track else _("The game is on")

    def phone(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        everyone, table, own = people.people_of(seats), view.table, view.own
        screen = _shared(view, offers, everyone, _ROUNDS_ON_A_PHONE)
        if own is None:
            return screen
        entering = offers.get("enter_score")
        return replace(
            screen,
            track=parts.track(table, offers, _SPACES_ON_A_PHONE),
            decks=() if screen.draft else screen.decks,
            gauges=(*people.gauges(own.counters, offers, own.seat), *screen.gauges),
            role=parts.own_role(view, offers, everyone),
            glimpse=parts.glimpse(view, offers),
            hand=people.lying(own.hand, offers.get("play_card")),
            entering=entering,
            enters_under_the_thumb=bool(entering and table.pad and table.pad.is_all_there_is),
            own_forms="" if screen.ending else "change_score join_team",
        )

    def dashboard(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        everyone = people.people_of(seats)
        return replace(
            _shared(
                view,
                offers,
                everyone,
                _ROUNDS_ON_A_LARGE_SCREEN,
                bool(offers.only("declare_result", "play_again")),
            ),
            laptop_scores=tuple(
                (everyone[o.acting_for], o) for o in offers.only("enter_score") if o.acting_for
            ),
            end=offers.get("declare_result"),
            play_again=offers.get("play_again"),
            deal_roles=offers.get("deal_roles"),
        )

    def tv(self, view: View, seats: Sequence[SeatReport]) -> Screen:
        is_crowded = len(seats) > scores.MOST_LINES_IN_A_LIST
        rounds = _ROUNDS_ON_A_PHONE if is_crowded else _ROUNDS_ON_A_LARGE_SCREEN
        screen = _shared(view, Offers(), people.people_of(seats), rounds)
        if screen.choosing or screen.chosen:
            screen = replace(screen, roles=())
        # The tiles have the totals, and the whole pad has its turn at the end.
        if screen.pad and screen.tiles:
            return (
                replace(screen, tiles=())
                if screen.ending and not view.table.roles
                else replace(screen, pad=None)
            )
        return screen
