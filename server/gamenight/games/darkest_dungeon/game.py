"""Darkest Dungeon as the platform sees it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from gamenight.engine import (
    HOST,
    BoxStep,
    Chapter,
    Demo,
    Entry,
    Game,
    GuestPlace,
    HasBoxSteps,
    HasLateGuests,
    HasPack,
    HasRecap,
    HasReportedMoves,
    HasResults,
    HasTrial,
    InDialog,
    Names,
    Offer,
    Play,
    Player,
    Result,
    Setting,
    Values,
    _,
    expanded,
)
from gamenight.games.darkest_dungeon import bot, invariants
from gamenight.games.darkest_dungeon.about import AboutDarkestDungeon
from gamenight.games.darkest_dungeon.options import DungeonOptions, settings
from gamenight.games.darkest_dungeon.pack.box_steps import box_steps
from gamenight.games.darkest_dungeon.pack.card_text import text_of
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.pack.entries import LEVELS
from gamenight.games.darkest_dungeon.pack.keys import is_named, kind_of
from gamenight.games.darkest_dungeon.rules.cards import items
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.end_of_expedition import campaign, result
from gamenight.games.darkest_dungeon.rules.players import late_guests, sitting_out
from gamenight.games.darkest_dungeon.rules.preparation import party, shop
from gamenight.games.darkest_dungeon.rules.table import by_hand, corrections, own_cards
from gamenight.games.darkest_dungeon.state import Phase, State
from gamenight.games.darkest_dungeon.views.presenter import DungeonPresenter
from gamenight.games.darkest_dungeon.views.table_view import Situation, View, public_view


class DarkestDungeon(
    AboutDarkestDungeon,
    Game[State, DungeonOptions, View],
    HasPack[State],
    HasBoxSteps,
    HasRecap[View],
    HasReportedMoves[State],
    HasTrial[State],
    HasResults[State],
    HasLateGuests[State],
):
    demo = Demo(
        1,
        welcome=(
            _("You play two characters as Player, and a bot plays the other two. The app deals and rolls."),
            _("The party is ready. Shop if you like, enter the dungeon, and flip its cards one by one."),
            _("In a fight, tap an ability and then a lit target. A tap anywhere skips the animation."),
            _("The boss lies in the second half of the deck."),
        ),
    )
    state_type = State
    options_type = DungeonOptions
    pack_type = DungeonPack
    pack_file = Path(__file__).parent / "pack" / "pack.toml"
    presenter = DungeonPresenter()
    format = 2
    has_secrets = False
    trial_stages = tuple(_("Dungeon {level}", level=level) for level in range(1, LEVELS + 1))
    command_cap = 10_000
    counters = ("last_id",)
    reported = frozenset({"flip"})
    never_suggested = frozenset({"roll", "use_stand_in", "recruit", "choose_abilities"})
    """The bot has no real dice or cards, and varies its party at random, so none of these would be advice."""

    def settings(self, options: DungeonOptions) -> Iterable[Setting]:
        return settings()

    def setup(self, options: DungeonOptions, players: Sequence[Player], play: Play) -> State:
        seats = [player.seat for player in players]
        state = State(pack=play.pack, options=options, seats=seats, real_dice=options.dice == "table")
        campaign.make_camp(state, play)
        return state

    def offer_groups(self, state: State, seat: int, names: Names) -> Iterator[Offer | InDialog]:
        if state.outcome:
            return
        yield from sitting_out.offers(state, seat, names)
        if seat in state.sitting_out:
            return
        yield from party.offers(state, names)
        yield from shop.offers(state, seat)
        yield from items.offers(state)
        yield from own_cards.offers(state)
        yield from by_hand.offers(state)
        if seat == HOST:
            yield InDialog(lambda: corrections.offers(state))

    def offers(self, state: State, seat: int, names: Names) -> Iterator[Offer]:
        return expanded(self.offer_groups(state, seat, names))

    def view(self, state: State, seat: int | None) -> View:
        return replace(public_view(state), you=seat)

    def view_beside(self, public: View, state: State, seat: int) -> View:
        return replace(public, you=seat)

    def outcome(self, state: State) -> str | None:
        return state.outcome

    def result_of(self, state: State) -> Result | None:
        return result.of_expedition(state)

    def quest_of(self, state: State) -> str:
        return deck.title(state.level)

    def guest_places(self, state: State, names: Names) -> Sequence[GuestPlace]:
        return late_guests.places(state, names)

    def admit_guest(self, state: State, seat: int, place: str, play: Play) -> None:
        late_guests.admit(state, seat, place, play)

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def upgrade(self, saved: dict[str, Any], format: int) -> dict[str, Any]:
        """Format 1 has plain words for the source of an effect, and they load as they are."""
        return saved

    def follow_pack(self, state: State, before: DungeonPack, play: Play) -> None:
        corrections.follow_pack(state, before)

    def face_down(self, state: State) -> Sequence[str]:
        return () if state.phase is Phase.CAMP else ("monsters", "bosses", "treasures", "traps", "abilities")

    def reported_in(self, state: State) -> frozenset[str]:
        return self.reported if state.options.deck == "table" else frozenset()

    def card_text(self, entry: Entry) -> str:
        return text_of(entry)

    def box_steps(self, pack: DungeonPack) -> list[BoxStep]:
        return box_steps(pack)

    def setback(self, state: State) -> tuple[str, str, bool] | None:
        if state.party or state.phase is Phase.CAMP or not state.seen:
            return None
        last = state.seen[-1]
        cause = state.pack.label(last) if is_named(last) else _("An empty room")
        return self.trial_stages[state.level - 1], cause, kind_of(last) == "bosses"

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        level = public.delve.level
        chapter = Chapter(_("Dungeon {level}", level=level), level, heading=_("Dungeon by dungeon:"))
        if public.scene is Situation.CAMP:
            return chapter, {}
        return chapter, {
            _("The party's HP"): sum(hero.hp for hero in public.party),
            _("The party's Stress"): sum(hero.stress or 0 for hero in public.party),
            _("Torch"): public.delve.torch,
            _("The dead"): len(public.dead),
        }

    def weigh(self, view: View, offer: Offer) -> float:
        return bot.weigh(view, offer)

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        values = bot.fill(view, offer, luck)
        return super().fill(view, offer, luck) if values is None else values
