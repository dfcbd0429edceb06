"""Descent as the platform sees it."""

from collections.abc import Collection, Iterator, Sequence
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
    Entry,
    Game,
    GuestPlace,
    HasBoxSteps,
    HasEditor,
    HasLateGuests,
    HasLook,
    HasPack,
    HasPreparations,
    HasRecap,
    HasReportedMoves,
    HasResults,
    InDialog,
    Names,
    Offer,
    Play,
    Player,
    Result,
    Values,
    _,
    expanded,
)
from gamenight.games.descent import bot, invariants
from gamenight.games.descent.about import AboutDescent
from gamenight.games.descent.editor.map_editor import MapEditor
from gamenight.games.descent.lobby import DescentLobby
from gamenight.games.descent.options import DescentOptions
from gamenight.games.descent.pack import effect_words
from gamenight.games.descent.pack.box_steps import box_steps
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.hero_sheets import HeroSheet
from gamenight.games.descent.pack.items import Treasure
from gamenight.games.descent.pack.overlord_cards import EXPLAINED, Card
from gamenight.games.descent.pack.skills import SkillCard
from gamenight.games.descent.rules.combat import attack_offers
from gamenight.games.descent.rules.components import counters, hero_decks, searching
from gamenight.games.descent.rules.components.figures import Hero, Presence
from gamenight.games.descent.rules.effects import alertness, familiar_moves, familiars, using
from gamenight.games.descent.rules.items import equipping, treasures
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.movement import doors, movement_offers, walking
from gamenight.games.descent.rules.orders import placing_orders
from gamenight.games.descent.rules.overlord import cards, deck, monsters, threat
from gamenight.games.descent.rules.party import late_guests, sitting_out
from gamenight.games.descent.rules.quests import areas, conquest, loading, result
from gamenight.games.descent.rules.setup.seats import setup
from gamenight.games.descent.rules.town import shop, skills, training
from gamenight.games.descent.rules.turns import activation
from gamenight.games.descent.state import State
from gamenight.games.descent.views.item_views import shop_view
from gamenight.games.descent.views.look import Look, look
from gamenight.games.descent.views.presenter import DescentPresenter
from gamenight.games.descent.views.secrets_view import secrets
from gamenight.games.descent.views.table_view import View, view, with_new_counters


class Descent(
    AboutDescent,
    DescentLobby,
    Game[State, DescentOptions, View],
    HasPack[State],
    HasBoxSteps,
    HasPreparations[State],
    HasEditor,
    HasLook[State],
    HasRecap[View],
    HasReportedMoves[State],
    HasResults[State],
    HasLateGuests[State],
):
    demo = Demo(
        2,
        {"map": "starter", "cards": "app"},
        has_secrets=True,
        welcome=(
            _("This is what your phone would show. You and a bot are heroes, and another is the Overlord."),
            _("Read the skills that you were dealt. Then buy a weapon for your best trait, and armor."),
            _("On your turn choose an action, then tap a lit space to move or a lit monster to attack."),
            _("Find the rune key and kill the final foe before the party's conquest runs out."),
        ),
    )
    format = 2
    state_type = State
    options_type = DescentOptions
    pack_type = DescentPack
    pack_file = Path(__file__).with_name("pack") / "pack.toml"
    reported = bot.REPORTED
    never_suggested = frozenset(
        {"fill_chest", "name_victims", "also_hit", "complete_objective"}
        | {"choose_skills", "name_skills", "take_treasure", "enter_treasure"}
        | {"sit_out", "rejoin", "bring_in"}
    )
    presenter = DescentPresenter()
    editor = MapEditor()
    command_cap = 10_000
    counters = ("things_ever", "areas_ever")

    def setup(self, options: DescentOptions, players: Sequence[Player], play: Play) -> State:
        return setup(options, players, play)

    def upgrade(self, saved: dict[str, Any], format: int) -> dict[str, Any]:
        """Format 2 keeps messages where format 1 kept English, and reads that as it is."""
        return saved

    def offers(self, state: State, seat: int, names: Names) -> Iterator[Offer]:
        return expanded(self.offer_groups(state, seat, names))

    def offer_groups(self, state: State, seat: int, names: Names) -> Iterator[Offer | InDialog]:
        if state.winner:
            return
        for hero in state.heroes_of(seat):
            yield from _for_a_hero(state, seat, hero)
        if state.dungeon:
            yield from walking.offers(state, seat)
            yield from doors.monster_offers(state, seat)
            if seat == HOST:
                yield from placing.corrections(state)
        yield from attack_offers.offers(state, seat)
        yield from monsters.offers(state, seat)
        yield from activation.offers(state, seat)
        yield from conquest.offer_groups(state, seat)
        yield from threat.offers(state, seat)
        yield from late_guests.offers(state, seat)
        yield from sitting_out.offers(state, seat)
        if seat != HOST:
            yield from searching.offers(state, seat)
        if seat == state.overlord.seat:
            yield from cards.offers(state)
            yield from areas.offer_groups(state)

    def view(self, state: State, seat: int | None) -> View:
        return view(state) if seat is None else self.view_beside(view(state), state, seat)

    def view_beside(self, public: View, state: State, seat: int) -> View:
        if seat == state.overlord.seat:
            return replace(public, you=seat, secrets=secrets(state))
        return replace(
            public, you=seat, shop=shop_view(state, seat) if seat in state.searches else public.shop
        )

    def view_after(self, public: View, state: State, seats: Collection[int]) -> View:
        return with_new_counters(public, state, seats)

    def own_view_after(self, public: View, earlier: View, state: State, seat: int) -> View:
        if earlier.secrets:
            return replace(public, you=seat, secrets=earlier.secrets)
        return self.view_beside(public, state, seat)

    def outcome(self, state: State) -> str | None:
        return state.winner

    def result_of(self, state: State) -> Result | None:
        return result.result_of(state)

    def quest_of(self, state: State) -> str:
        return conquest.name_of(state)

    def guest_places(self, state: State, names: Names) -> list[GuestPlace]:
        return late_guests.places(state, names)

    def admit_guest(self, state: State, seat: int, place: str, play: Play) -> None:
        late_guests.admit(state, play, seat, place)

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def follow_pack(self, state: State, before: DescentPack, play: Play) -> None:
        counters.follow_pack(state, before)
        deck.follow_pack(state, before, play)
        hero_decks.shuffle(state, play)
        familiars.follow_cards(state, play)

    def box_steps(self, pack: DescentPack) -> list[BoxStep]:
        return box_steps(pack)

    def face_down(self, state: State) -> Sequence[str]:
        return ("monsters", "cards")

    def card_text(self, entry: Entry) -> str:
        match entry:
            case Card():
                return EXPLAINED[entry.effect]
            case SkillCard() | HeroSheet():
                return effect_words.of_effects(entry.effects, entry.familiars)
            case Treasure():
                return effect_words.of_effects(entry.effects)
        return ""

    def in_sight(self, state: State) -> frozenset[str]:
        return frozenset(state.seen)

    def preparation(self, state: State, seat: int) -> str:
        return loading.saved(state)

    def look(self, state: State, thing: str) -> Look | None:
        return look(state, thing)

    def reported_in(self, state: State) -> frozenset[str]:
        return frozenset() if state.dungeon else self.reported

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        standing = public.standing
        figures: dict[str, int] = {
            _("Conquest"): standing.conquest,
            _("The heroes' wounds left"): sum(hero.wounds for hero in public.party),
            _("Monsters"): sum(len(group.figures) for group in public.monsters),
        }
        if standing.threat is not None:
            figures[_("Threat")] = standing.threat
        title = _("Round {round}", round=standing.round)
        chapter = Chapter(title, standing.round, heading=_("Round by round:"))
        return chapter, (figures if standing.round else {})

    def weigh(self, view: View, offer: Offer) -> float:
        return bot.weigh(view, offer)

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        choose = bot.fill_on_a_map if view.map else bot.fill_without_a_map
        return super().fill(view, offer, luck) | choose(view, offer, luck)


def _for_a_hero(state: State, seat: int, hero: Hero) -> Iterator[Offer | InDialog]:
    """The host has all but the gear and the shop."""
    if hero.presence is Presence.OUT:
        return
    among_others = seat == HOST or len(state.heroes_of(seat)) > 1
    yield from counters.adjustments(hero.id, state.name(hero) if among_others else None)
    if hero.is_in_party:
        yield from _in_the_party(state, seat, hero)
    if seat != HOST:
        yield from _belongings(state, hero)


def _in_the_party(state: State, seat: int, hero: Hero) -> Iterator[Offer | InDialog]:
    yield from placing_orders.offers(state, hero)
    yield InDialog(partial(placing_orders.corrections, state, hero))
    yield from movement_offers.offers(state, hero)
    yield from using.offers(state, hero)
    if state.dungeon:
        yield from movement_offers.on_the_map(state, hero)
        yield from familiar_moves.offers(state, hero)
    if seat == HOST:
        yield InDialog(lambda: [counters.relocation(state, hero)])


def _belongings(state: State, hero: Hero) -> Iterator[Offer | InDialog]:
    yield from equipping.offers(state, hero)
    yield InDialog(partial(skills.naming, state, hero))
    yield from skills.swapping(state, hero)
    yield from alertness.offers(state, hero)
    yield InDialog(partial(treasures.offers, state, hero))
    if shop.is_shopping(state, hero):
        yield from shop.buying(state, hero)
        yield from shop.selling(state, hero)
        if not state.is_setting_up(hero):
            yield from training.offers(state, hero)
            yield from skills.learning(state, hero)
            yield from shop.buying_treasures(state, hero)
