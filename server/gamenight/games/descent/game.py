"""Descent as the platform sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from gamenight.engine import HOST, Demo, Entry, Game, Names, Offer, Play, Player, Role, Setting, Values
from gamenight.games.descent import bot, invariants, map_bot
from gamenight.games.descent.editor.drafting import MapEditor
from gamenight.games.descent.options import DescentOptions, settings
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.overlord_cards import EXPLAINED, Card
from gamenight.games.descent.rules.combat import attacks
from gamenight.games.descent.rules.components import counters, searching
from gamenight.games.descent.rules.items import gear
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.movement import exploring, moves, walking
from gamenight.games.descent.rules.overlord import cards, deck, monsters
from gamenight.games.descent.rules.quests import areas, conquest
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.rules.turns import hero_turn, overlord_turn, rounds
from gamenight.games.descent.state import State
from gamenight.games.descent.views.figure_views import shop_view
from gamenight.games.descent.views.look import Look, look
from gamenight.games.descent.views.table_view import View, secrets, view


class Descent(Game[State, DescentOptions, View]):
    id = "descent"
    title = "Descent"
    blurb = "First edition. The Overlord's hand stays secret; the app counts threat, wounds and every attack."
    min_seats, max_seats = 2, 5
    demo = Demo(
        2,
        {"map": "starter"},
        has_secrets=True,
        welcome=(
            "This is what your phone would show. You and a bot are heroes, and another is the Overlord.",
            "Buy a weapon for your best trait, and armor. Skills are real cards, so do without them.",
            "On your turn choose an action, then tap a lit space to move or a lit monster to attack.",
            "Find the rune key and kill the final foe before the party's conquest runs out.",
        ),
    )
    state_type = State
    options_type = DescentOptions
    pack_type = DescentPack
    pack_file = Path(__file__).with_name("pack") / "pack.toml"
    roles = (Role("overlord", "Overlord"), Role("hero", "Hero", places=4))
    roles_hint = "If nobody chooses Overlord, it goes to a bot, or else to the first seat that is no hero."
    reported = bot.REPORTED
    editor = MapEditor()
    command_cap = 10_000
    counters = ("things_ever", "areas_ever")

    def default_roles(self, players: Sequence[Player]) -> Mapping[int, str]:
        lord = rounds.overlord_among(players) if players else None
        return {player.seat: "overlord" if player is lord else "hero" for player in players}

    def settings(self, options: DescentOptions) -> Iterable[Setting]:
        return settings()

    def setup(self, options: DescentOptions, players: Sequence[Player], play: Play) -> State:
        return rounds.setup(options, players, play)

    def offers(self, state: State, seat: int, names: Names) -> Iterator[Offer]:
        if state.winner:
            return
        heroes = state.heroes_of(seat)
        for hero in heroes:
            name = state.name(hero)
            yield from counters.offers(hero.id, f" of {name}" if seat == HOST or len(heroes) > 1 else "")
            yield from hero_turn.offers(state, hero)
            yield from moves.offers(state, hero)
            if state.dungeon:
                yield from exploring.hero_offers(state, hero)
            if seat == HOST:
                yield counters.relocation(state, hero)
            else:
                yield from gear.offers(state, hero)
                yield from shop.offers(state, hero)
        if state.dungeon:
            yield from walking.offers(state, seat)
            yield from exploring.monster_offers(state, seat)
            yield from placing.corrections(state) if seat == HOST else ()
        yield from attacks.offers(state, seat)
        yield from monsters.offers(state, seat)
        yield from overlord_turn.offers(state, seat)
        yield from conquest.offers(state, seat)
        yield from deck.offers(state, seat)
        if seat != HOST:
            yield from searching.offers(state, seat)
        if seat == state.overlord.seat:
            yield from cards.offers(state)
            yield from areas.offers(state)

    def view(self, state: State, seat: int | None) -> View:
        return view(state) if seat is None else self.view_beside(view(state), state, seat)

    def view_beside(self, public: View, state: State, seat: int) -> View:
        if seat == state.overlord.seat:
            return replace(public, you=seat, secrets=secrets(state))
        return replace(
            public, you=seat, shop=shop_view(state, seat) if seat in state.searches else public.shop
        )

    def outcome(self, state: State) -> str | None:
        return state.winner

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def role(self, state: State, seat: int) -> str:
        return "overlord" if seat == state.overlord.seat else "hero"

    def follow_pack(self, state: State, before: DescentPack, play: Play) -> None:
        counters.follow_pack(state, before)
        deck.follow_pack(state, before, play)

    def face_down(self, state: State) -> Sequence[str]:
        return ("monsters", "cards")

    def card_text(self, entry: Entry) -> str:
        return EXPLAINED[entry.effect] if isinstance(entry, Card) else ""

    def in_sight(self, state: State) -> frozenset[str]:
        return frozenset(state.seen)

    def preparation(self, state: State, seat: int) -> str:
        return areas.saved(state)

    def look(self, state: State, thing: str) -> Look | None:
        return look(state, thing)

    def reported_in(self, state: State) -> frozenset[str]:
        return frozenset() if state.dungeon else self.reported

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        standing = public.standing
        figures = {
            "Conquest": standing.conquest,
            "The heroes' wounds left": sum(hero.wounds for hero in public.heroes),
            "Monsters": sum(len(troop.figures) for troop in public.monsters),
        }
        figures |= {} if standing.threat is None else {"Threat": standing.threat}
        return f"Round {standing.round}", figures if standing.round else {}

    def weigh(self, view: View, offer: Offer) -> float:
        weight = map_bot.weigh(view, offer) if view.map else None
        return bot.weigh(view, offer) if weight is None else weight

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        return super().fill(view, offer, luck) | (
            map_bot.fill(view, offer, luck) if view.map else bot.fill(offer, luck)
        )
