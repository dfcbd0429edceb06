"""Massive Darkness 2 as the platform sees it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from gamenight.engine import HOST, Demo, Game, Names, Offer, Play, Player, Setting, Values
from gamenight.games.massive_darkness import bot, invariants
from gamenight.games.massive_darkness.options import DarknessOptions, settings
from gamenight.games.massive_darkness.pack import corrections
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.combat import dice_tray, wounds
from gamenight.games.massive_darkness.rules.darkbringer_enemies import activation
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.enemies import spawning
from gamenight.games.massive_darkness.rules.heroes import companions, counters, party
from gamenight.games.massive_darkness.rules.nightmare import dragon_phase, lair_actions
from gamenight.games.massive_darkness.rules.quests import campaign, objectives
from gamenight.games.massive_darkness.rules.quests.dark_ride.quest import DarkRide
from gamenight.games.massive_darkness.rules.quests.demon_dragon import DemonDragon
from gamenight.games.massive_darkness.rules.quests.hades.quest import Hades
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.quests.scorpion_king.quest import ScorpionKing
from gamenight.games.massive_darkness.rules.rounds import darkness_track, phases
from gamenight.games.massive_darkness.rules.treasure import bag
from gamenight.games.massive_darkness.state import MOST_HEROES, Quest, State
from gamenight.games.massive_darkness.views.table import View, view

QUESTS = (DemonDragon, ScorpionKing, Hades, DarkRide)
"""Those with rules of their own. Each registers itself as it is imported."""


class MassiveDarkness(Game[State, DarknessOptions, View]):
    id = "massive-darkness"
    title = "Massive Darkness 2"
    blurb = "Keep the party's books, run the Draconic track and escape the Dragon's Nightmare."
    min_seats, max_seats = 1, MOST_HEROES
    demo = Demo(
        2,
        welcome=(
            "This is the dashboard. You are Player, beside two bots. On a real night, each has a phone.",
            "Tiles and miniatures stay on the table, and you tell the app what happened there. "
            "Tap the Cultists to wound them, and see who is paid. Spawn brings more enemies.",
            "Next moves the round on. Marks pile up along the track, and each Manipulation rolls them.",
            "After round 5 comes the Dragon's Nightmare, which is played wholly on screen.",
            "Tick the objective to win.",
        ),
        opening=("next", "spawn_cultists"),
    )
    state_type = State
    options_type = DarknessOptions
    pack_type = DarknessPack
    pack_file = Path(__file__).parent / "pack" / "pack.toml"
    command_cap = 20_000
    counters = ("figures_ever", "trays_ever")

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
        if state.outcome:
            return
        yield from counters.offers(state, seat)
        yield from party.offers(state, seat, names)
        if state.quest.result is None:
            yield from objectives.offers(state, seat)
            yield from skills.offers(state, seat)
            yield from spawning.offers(state)
            yield from wounds.offers(state, seat)
            yield from spawning.corrections(state) if seat == HOST else ()
            yield from activation.offers(state)
            yield from companions.offers(state)
            yield from rules_of(state).offers(state, seat)
        yield from bag.offers(state)
        yield from dice_tray.offers(state)
        if seat == HOST:
            yield from darkness_track.corrections(state)
            yield from phases.corrections(state)
            if state.quest.lair:
                yield from dragon_phase.corrections(state)
                yield from lair_actions.corrections(state)

    def view(self, state: State, seat: int | None) -> View:
        return replace(view(state), you=seat)

    def view_beside(self, public: View, state: State, seat: int) -> View:
        return replace(public, you=seat)

    def outcome(self, state: State) -> str | None:
        return state.outcome and state.outcome.value

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def follow_pack(self, state: State, before: DarknessPack, play: Play) -> None:
        corrections.follow_pack(state, before, play)

    def seat_renamed(self, state: State, seat: int, old: str, new: str) -> None:
        party.seat_renamed(state, seat, old, new)

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        figures = {
            "The party's Health": sum(hero.health for hero in public.heroes),
            "The party's levels": sum(hero.level for hero in public.heroes),
            "Enemies": len(public.enemies),
            "Lifebringers": public.clock.lifebringers,
        }
        chapter = "Nightmare" if public.lair else f"Round {public.clock.round}"
        if public.quest.place:
            chapter = f"Quest {public.quest.place}"
        return chapter, figures if public.clock.round else {}

    def weigh(self, view: View, offer: Offer) -> float:
        return bot.weigh(view, offer)

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        return bot.fill(view, offer, luck) or super().fill(view, offer, luck)
