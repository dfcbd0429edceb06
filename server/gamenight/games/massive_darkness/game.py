"""Massive Darkness 2 as the platform sees it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from gamenight.engine import (
    HOST,
    BoxStep,
    Chapter,
    Demo,
    Game,
    GuestPlace,
    HasBoxSteps,
    HasLateGuests,
    HasPack,
    HasRealDecks,
    HasRecap,
    HasResults,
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
from gamenight.games.massive_darkness import bot, invariants
from gamenight.games.massive_darkness.about import AboutMassiveDarkness
from gamenight.games.massive_darkness.options import REAL_DECKS, DarknessOptions, settings
from gamenight.games.massive_darkness.pack.box_steps import box_steps
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules import pack_corrections
from gamenight.games.massive_darkness.rules.combat import (
    declaring,
    dice_tray,
    entering_dice,
    finishing,
    hazards,
    rolling,
    wounds,
)
from gamenight.games.massive_darkness.rules.draconic import cultists, gaining_skills, marks
from gamenight.games.massive_darkness.rules.enemies import activation, questions, spawning
from gamenight.games.massive_darkness.rules.heroes import (
    companions,
    counters,
    late_guests,
    party,
    sitting_out,
)
from gamenight.games.massive_darkness.rules.heroes.lifebringers import ADJUST_LIFEBRINGERS
from gamenight.games.massive_darkness.rules.nightmare.corrections import dragon_corrections, hero_corrections
from gamenight.games.massive_darkness.rules.quests import campaign, objectives, results
from gamenight.games.massive_darkness.rules.quests.dark_ride.quest import DarkRide
from gamenight.games.massive_darkness.rules.quests.demon_dragon import DemonDragon
from gamenight.games.massive_darkness.rules.quests.hades.quest import Hades
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.quests.scorpion_king.quest import ScorpionKing
from gamenight.games.massive_darkness.rules.rounds import marker, phases
from gamenight.games.massive_darkness.rules.treasure import bag, chests
from gamenight.games.massive_darkness.state import Quest, State
from gamenight.games.massive_darkness.upgrades import upgrade_format_2
from gamenight.games.massive_darkness.views.presenter import DarknessPresenter
from gamenight.games.massive_darkness.views.table import View, view, with_new_counters

QUESTS = (DemonDragon, ScorpionKing, Hades, DarkRide)
"""Those with rules of their own. Each registers itself as it is imported."""


class MassiveDarkness(
    AboutMassiveDarkness,
    Game[State, DarknessOptions, View],
    HasPack[State],
    HasBoxSteps,
    HasRealDecks,
    HasRecap[View],
    HasResults[State],
    HasLateGuests[State],
):
    demo = Demo(
        2,
        welcome=(
            _("This is the dashboard. You are Player, beside two bots. On a real night, each has a phone."),
            _(
                "Tiles and miniatures stay on the table, and you tell the app what happened there. "
                "Tap the Cultists to wound them by hand. Or spawn Andra, tap it and attack: the app rolls."
            ),
            _("Next moves the round on. Marks pile up along the track, and each Manipulation rolls them."),
            _("After round 5 comes the Dragon's Nightmare, which is played wholly on screen."),
            _("Tick the objective to win."),
        ),
        opening=("next", "spawn_cultists"),
    )
    presenter = DarknessPresenter()
    state_type = State
    options_type = DarknessOptions
    pack_type = DarknessPack
    pack_file = Path(__file__).parent / "pack" / "pack.toml"
    real_decks = REAL_DECKS
    format = 3
    has_secrets = False
    never_suggested = bot.NEVER_SUGGESTED
    command_cap = 20_000
    counters = ("figures_ever", "trays_ever", "attacks_ever")

    def never_suggested_in(self, view: View) -> frozenset[str]:
        """With the real deck, the app does not know which of My box's skills lie face up."""
        return self.never_suggested | {"take_skill"} if view.known_skills else self.never_suggested

    def box_steps(self, pack: DarknessPack) -> list[BoxStep]:
        return box_steps(pack)

    def settings(self, options: DarknessOptions) -> Iterable[Setting]:
        return settings(options)

    def setup(self, options: DarknessOptions, players: Sequence[Player], play: Play) -> State:
        state = State(
            pack=play.pack,
            options=options,
            seats=[player.seat for player in players],
            quest=Quest(id=options.first_quest),
            bag=bag.new_bag(play.pack, options.campaign),
        )
        for seat in state.seats:
            party.recruit(state, seat, play.names)
        campaign.set_up_quest(state, play)
        return state

    def offers(self, state: State, seat: int, names: Names) -> Iterator[Offer]:
        return expanded(self.offer_groups(state, seat, names))

    def offer_groups(self, state: State, seat: int, names: Names) -> Iterator[Offer | InDialog]:
        if state.outcome:
            return
        yield from counters.offers(state, seat)
        yield ADJUST_LIFEBRINGERS
        yield from bag.ADJUST_BAG
        yield from marks.offers(state)
        yield from party.offer_groups(state, seat, names)
        yield from sitting_out.offers(state, seat)
        if state.quest.result is None:
            yield from _during_the_quest(state, seat)
        yield from bag.offers(state)
        yield from dice_tray.offers(state)
        if seat == HOST:
            yield from marker.corrections(state)
            yield InDialog(partial(phases.corrections, state))
            if state.quest.lair:
                yield InDialog(partial(dragon_corrections, state))
                yield InDialog(partial(hero_corrections, state))

    def view(self, state: State, seat: int | None) -> View:
        return replace(view(state), you=seat)

    def view_beside(self, public: View, state: State, seat: int) -> View:
        return replace(public, you=seat)

    def view_after(self, public: View, state: State, seats: Collection[int]) -> View:
        return with_new_counters(public, state, seats)

    def outcome(self, state: State) -> str | None:
        return state.outcome and state.outcome.value

    def result_of(self, state: State) -> Result | None:
        return results.result_of(state)

    def quest_of(self, state: State) -> str:
        return objectives.name_of(state)

    def guest_places(self, state: State, names: Names) -> list[GuestPlace]:
        return late_guests.places(state)

    def admit_guest(self, state: State, seat: int, place: str, play: Play) -> None:
        late_guests.admit(state, seat, play)

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def follow_pack(self, state: State, before: DarknessPack, play: Play) -> None:
        pack_corrections.follow_pack(state, before, play)

    def upgrade(self, saved: dict[str, Any], format: int) -> dict[str, Any]:
        """Format 2 can hold a message wherever format 1 holds plain words, and still reads those."""
        return upgrade_format_2(saved) if format == 2 else saved

    def seat_renamed(self, state: State, seat: int, old: str, new: str) -> None:
        party.seat_renamed(state, seat, old, new)

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        figures: dict[str, int] = {
            _("The party's Health"): sum(hero.health for hero in public.heroes),
            _("The party's levels"): sum(hero.level for hero in public.heroes),
            _("Enemies"): len(public.enemies),
            _("Lifebringers"): public.clock.lifebringers,
        }
        return _chapter(public), figures if public.clock.round else {}

    def weigh(self, view: View, offer: Offer) -> float:
        return bot.weigh(view, offer)

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        return bot.fill(view, offer, luck) or super().fill(view, offer, luck)


def _during_the_quest(state: State, seat: int) -> Iterator[Offer | InDialog]:
    yield from objectives.offers(state, seat)
    yield InDialog(partial(gaining_skills.offers, state, seat))
    yield from spawning.offers(state)
    yield from wounds.offer_groups(state, seat)
    if seat == HOST:
        yield InDialog(partial(cultists.corrections, state))
    yield from spawning.card_offers(state)
    yield from questions.offers(state)
    yield from companions.offers(state)
    yield from rules_of(state).offers(state, seat)
    yield from entering_dice.offer_groups(state, seat)
    if not state.quest.lair:
        yield from declaring.offers(state, seat)
        yield from rolling.offers(state, seat)
        yield from finishing.offers(state, seat)
        yield from activation.offers(state)
        yield from hazards.offers(state, seat)
        yield from chests.offers(state, seat)


def _chapter(view: View) -> str:
    """Of the recap."""
    if place := view.quest.place:
        return Chapter(_("Quest {number}", number=place), place, heading=_("Quest by quest:"))
    if view.lair:
        return _("Nightmare")
    return Chapter(_("Round {round}", round=view.clock.round), view.clock.round, heading=_("Round by round:"))
