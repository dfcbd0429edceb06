"""A player's phone: their own heroes first, and the answers under the thumb."""

from dataclasses import replace
from functools import cached_property

from gamenight.games.massive_darkness.rules.heroes.counters import Counter
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.lair import LairView
from gamenight.games.massive_darkness.views.regions.enemies import MarkButton
from gamenight.games.massive_darkness.views.regions.heroes import Party
from gamenight.games.massive_darkness.views.regions.lair import LairHeroes
from gamenight.games.massive_darkness.views.regions.manipulation import ClawOdds, claw_odds
from gamenight.games.massive_darkness.views.regions.pieces import legal
from gamenight.games.massive_darkness.views.regions.rounds import NextBar, RoundStatus
from gamenight.games.massive_darkness.views.regions.sitting_out import SittingOut
from gamenight.games.massive_darkness.views.regions.skills import SkillCards
from gamenight.games.massive_darkness.views.regions.tracks import DarknessTrack
from gamenight.games.massive_darkness.views.screens.controls import ScreenWithControls
from gamenight.games.massive_darkness.views.screens.dungeon import Dungeon
from gamenight.games.massive_darkness.views.table import Situation


class Phone(ScreenWithControls):
    @cached_property
    def heroes_in_tabs(self) -> tuple[HeroView, ...]:
        return tuple(hero for hero in self.view.heroes if hero.seat == self.view.you)

    def _lair_heroes(self, lair: LairView) -> LairHeroes:
        """A hero who can act has a row in the answer bar instead."""
        can_act = legal(self.offers.only("end_activation"))
        return LairHeroes(tuple(hero for hero in lair.raiders if not can_act.on(hero.pawn.hero)))

    def _is_reminded(self, hero: int | None) -> bool:
        return hero is None or any(own.id == hero for own in self.heroes_in_tabs)

    @property
    def heroes_come_first(self) -> bool:
        """In setup a player fills in their hero before reading the checklist."""
        return self.view.scene is Situation.SETUP

    @property
    def enemies_come_first(self) -> bool:
        """While they activate."""
        return any(enemy.next_move for enemy in self.view.enemies)

    @property
    def stage_id(self) -> str:
        stage = f"{super().stage_id}-enemies" if self.enemies_come_first else super().stage_id
        # Sit out lies far down the stage, and the way back at its top.
        return f"{stage}-out" if self.own_sitting_out else stage

    @property
    def track_in_dialog(self) -> DarknessTrack | None:
        """A Boss track is short, and stays on the stage."""
        track = self.track
        return track if isinstance(track, DarknessTrack) else None

    @property
    def round_status(self) -> RoundStatus:
        track = self.track_in_dialog
        return replace(super().round_status, next_space=track.next_space if track else None)

    @property
    def claw_odds(self) -> tuple[ClawOdds, ...]:
        return claw_odds(self.heroes_in_tabs)

    @property
    def own_heroes(self) -> Party:
        return Party(self.heroes_in_tabs, self.offers.only(*verbs.HERO_CARD))

    @property
    def own_sitting_out(self) -> SittingOut | None:
        heroes = [hero for hero in self.view.sitting_out if hero.seat == self.view.you]
        return SittingOut.of(heroes, self.offers)

    @property
    def other_heroes(self) -> Party:
        return Party(tuple(hero for hero in self.view.heroes if hero.seat != self.view.you))

    @property
    def own_skills(self) -> dict[int, SkillCards]:
        """By hero."""
        if self.view.quest.result:
            return {}
        return {
            hero.id: SkillCards(hero.skills, are_held=True) for hero in self.heroes_in_tabs if hero.skills
        }

    @property
    def dungeon(self) -> Dungeon:
        mark_buttons = tuple(
            MarkButton(hero.id, offer)
            for hero in self.heroes_in_tabs
            for offer in self.offers.on(hero.id)
            if offer.data is Counter.MARKS
        )
        return Dungeon(self, self.heroes_in_tabs, mark_buttons)

    @property
    def next_bar(self) -> NextBar | None:
        offer = self.offers.get("next")
        if offer is None and not self._may_need_dice:
            return None
        return NextBar(offer, can_spawn=not self.view.quest.result, can_explore=self.can_explore)

    @property
    def _may_need_dice(self) -> bool:
        """A drawback may call for them, as Mind Control does. Entering claws needs the room."""
        if self.view.scene is not Situation.MANIPULATION:
            return False
        return self.offers.get("resolve_drawback") is not None or self.offers.get("enter_claws") is None
