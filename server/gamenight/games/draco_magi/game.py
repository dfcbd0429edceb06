"""Draco Magi as the platform sees it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from gamenight.engine import (
    HOST,
    BoxStep,
    Demo,
    Game,
    HasBoxSteps,
    HasPack,
    HasRecap,
    HasReportedMoves,
    HasResults,
    HasRoles,
    InDialog,
    Names,
    Offer,
    Play,
    Player,
    Result,
    Role,
    Setting,
    Values,
    _,
    expanded,
)
from gamenight.games.draco_magi import bot, invariants
from gamenight.games.draco_magi.about import AboutDracoMagi
from gamenight.games.draco_magi.options import DracoOptions, settings
from gamenight.games.draco_magi.pack.box_steps import box_steps
from gamenight.games.draco_magi.pack.entries import DracoPack
from gamenight.games.draco_magi.rules.base_game import battlefield_cards, command_dragons, dragon_melee
from gamenight.games.draco_magi.rules.card_actions import entering
from gamenight.games.draco_magi.rules.card_actions.offers import card_actions
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.series import matches, score
from gamenight.games.draco_magi.rules.setup import closed_draft, open_and_asymmetrical
from gamenight.games.draco_magi.state import Phase, State
from gamenight.games.draco_magi.upgrades import upgrade_format_1
from gamenight.games.draco_magi.views.presenter import DracoPresenter
from gamenight.games.draco_magi.views.recap import figures
from gamenight.games.draco_magi.views.table_view import View, view


class DracoMagi(
    AboutDracoMagi,
    Game[State, DracoOptions, View],
    HasPack[State],
    HasBoxSteps,
    HasRoles[State],
    HasRecap[View],
    HasReportedMoves[State],
    HasResults[State],
):
    demo = Demo(
        1,
        {"match": "battlefields"},
        has_secrets=True,
        welcome=(
            _(
                "This is what your phone would show. You draft ten dragons against a bot, "
                "one pick each in turn."
            ),
            _("Then the app deals your hand, and you place dragons on three battlefields."),
            _(
                "Battlefields and battle cards are real ones. With no box at hand, tap any gem, "
                "and any result of a shot or a melee, the bot's included."
            ),
        ),
    )
    state_type = State
    format = 2
    options_type = DracoOptions
    roles = tuple(Role(faction.value, faction.label) for faction in Faction)
    roles_hint = _(
        "The app draws the factions at the start. Choose one only if you drew with the real cards."
    )
    pack_type = DracoPack
    pack_file = Path(__file__).parent / "pack" / "pack.toml"
    saved_without_pack = True
    counters = ("pieces_ever", "battlefields_ever")
    reported = frozenset(bot.BY_CARD_TEXT)
    never_suggested = bot.NEVER_SUGGESTED
    presenter = DracoPresenter()

    def settings(self, options: DracoOptions) -> Iterable[Setting]:
        return settings(options)

    def setup(self, options: DracoOptions, players: Sequence[Player], play: Play) -> State:
        return matches.setup(options, players, play)

    def offers(self, state: State, seat: int, names: Names) -> Iterable[Offer]:
        return expanded(self.offer_groups(state, seat, names))

    def offer_groups(self, state: State, seat: int, names: Names) -> Iterator[Offer | InDialog]:
        yield InDialog(lambda: matches.ending_early(state, names))
        yield from matches.offers(state)
        if state.battle and state.phase is Phase.MATCH:
            yield from dragon_melee.offers(state)
            yield from card_actions(state, seat, names)
            if seat == HOST:
                yield InDialog(lambda: command_dragons.corrections(state, names))
        if faction := state.faction_of(seat):
            yield from open_and_asymmetrical.offers(state, faction, names)
            yield from closed_draft.offers(state, faction)
        else:
            yield InDialog(lambda: score.corrections(state, names))
            yield InDialog(lambda: open_and_asymmetrical.corrections(state, names))
        if state.phase is not Phase.RESULT:
            yield InDialog(lambda: entering.offers(state.pack))

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def outcome(self, state: State) -> str | None:
        return state.winner.value if state.winner else None

    def result_of(self, state: State) -> Result | None:
        return score.result(state)

    def quest_of(self, state: State) -> str:
        return state.options.label

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def upgrade(self, saved: dict[str, Any], format: int) -> dict[str, Any]:
        return upgrade_format_1(saved)

    def role(self, state: State, seat: int) -> str | None:
        faction = state.faction_of(seat)
        return faction.value if faction else None

    def box_steps(self, pack: DracoPack) -> list[BoxStep]:
        return box_steps(pack)

    def follow_pack(self, state: State, before: DracoPack, play: Play) -> None:
        for battlefield in state.battle.fields if state.battle else ():
            battlefield_cards.follow_card(battlefield, state.pack)

    def face_down(self, state: State) -> Sequence[str]:
        return ("dragons",)

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        return figures(public)

    def never_suggested_in(self, view: View) -> frozenset[str]:
        holds_real_cards = view.battle is not None and not view.battle.dealt
        return self.never_suggested | bot.FROM_THE_HAND if holds_real_cards else self.never_suggested

    def weigh(self, view: View, offer: Offer) -> float:
        if offer.action is entering.EnterDragon and not view.battle:
            return 0  # Made-up numbers would exercise no rule there.
        return bot.weigh(offer, super().weigh(view, offer))

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        return bot.strongest(offer, view.faces, luck) or super().fill(view, offer, luck)
