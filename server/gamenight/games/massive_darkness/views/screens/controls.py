"""What the phone and the dashboard have and the TV lacks: tabs, answers and dialogs."""

from functools import cached_property
from typing import NamedTuple

from gamenight.engine import Kind, Offers
from gamenight.games.massive_darkness.rules.combat.declaring import AttackChoice
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.attacks import AttackView
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.regions.answers import AnswerBar
from gamenight.games.massive_darkness.views.regions.attacks import AttackPanel
from gamenight.games.massive_darkness.views.regions.boss_quests.dark_ride import CharonDialog
from gamenight.games.massive_darkness.views.regions.dialogs import Dialogs
from gamenight.games.massive_darkness.views.regions.dice import DiceDialog, DicePool, DiceTray
from gamenight.games.massive_darkness.views.regions.enemies import TargetPad, WoundPad
from gamenight.games.massive_darkness.views.regions.exploring import ExploreDialog
from gamenight.games.massive_darkness.views.regions.pieces import Pawn, legal
from gamenight.games.massive_darkness.views.regions.quest import TreasureBag
from gamenight.games.massive_darkness.views.regions.sitting_out import SitOutButton
from gamenight.games.massive_darkness.views.regions.spawning import SpawnDialog
from gamenight.games.massive_darkness.views.screens.screen import Screen


class HeroTabs(NamedTuple):
    heroes: tuple[HeroView, ...]
    follows: int | None
    """The hero to whom the choice moves by itself."""


class ScreenWithControls(Screen):
    @property
    def heroes_in_tabs(self) -> tuple[HeroView, ...]:
        raise NotImplementedError

    @property
    def hero_tabs(self) -> HeroTabs:
        """The choice follows a hero who is in the middle of something, or else the next who is still asked.

        While all are asked, the player chooses.
        """
        heroes = self.heroes_in_tabs
        if busy := [hero for hero in heroes if self._is_busy(hero)]:
            return HeroTabs(heroes, busy[0].id)
        asked = [hero for hero in heroes if self._is_asked(hero)]
        return HeroTabs(heroes, asked[0].id if 0 < len(asked) < len(heroes) else None)

    def _is_busy(self, hero: HeroView) -> bool:
        if self.offers.get("resolve_drawback", hero.id) or (
            self.attack and self.attack.attack.hero == hero.id
        ):
            return True
        lair = self.view.lair
        return lair is not None and any(each.acting and each.pawn.hero == hero.id for each in lair.raiders)

    def _is_asked(self, hero: HeroView) -> bool:
        offers = self.offers.on(hero.id)
        has_a_turn = offers.only("tick_turn") and not hero.done
        return bool(offers.only(*verbs.HERO_ANSWERS) or has_a_turn or legal(offers.only("level_up")))

    @property
    def stage_id(self) -> str:
        """A new id puts the scrolling part back at its top."""
        view = self.view
        return f"stage-{view.scene}-fight" if view.fight else f"stage-{view.scene}"

    @property
    def sit_out(self) -> SitOutButton | None:
        return SitOutButton.of(self.offers)

    @property
    def treasure_bag(self) -> TreasureBag:
        view = self.view
        return TreasureBag(view.bag, view.bag_stand_in, view.last_draw, self.offers.only(*verbs.TREASURE_BAG))

    @property
    def answer_bar(self) -> AnswerBar:
        view, offers = self.view, self.offers.only(*verbs.ANSWERS)
        if view.attacks:
            offers = Offers([offer for offer in offers if offer.verb != "roll" or offer.kind is Kind.FLOW])
        if not offers:
            return AnswerBar()
        heroes_in_lair = view.lair.raiders if view.lair else ()
        runes = tuple(zone.rune for zone in view.lair.zones if zone.rune) if view.lair else ()
        return AnswerBar(offers, view.heroes, self.heroes_in_tabs, heroes_in_lair, not view.skill_row, runes)

    @property
    def own_attacks(self) -> list[AttackView]:
        """The first is shown, unless another has been put before it."""
        return [attack for attack in self.view.attacks if attack.seat == self.view.you]

    @cached_property
    def attack(self) -> AttackPanel | None:
        if not self.own_attacks:
            return None
        attack, *others = sorted(self.own_attacks, key=lambda each: not each.comes_first)
        asked = self.offers.get(*attack.asks) if attack.asks else None
        offers = [
            *self.offers.on(attack.about),
            *([asked] if asked else []),
            *self.offers.only("take_attack_first"),
        ]
        return AttackPanel(attack, Offers(offers), tuple(others))

    @property
    def can_explore(self) -> bool:
        return self.offers.get("use_fountain") is not None

    @property
    def dialogs(self) -> Dialogs | None:
        view, offers = self.view, self.offers
        if view.outcome:
            return None
        spawn = SpawnDialog(
            offers.only(*verbs.SPAWNING), view.cultists_on_top, self.for_host, view.clock.dungeon_level
        )
        standing = tuple(Pawn.of(hero) for hero in view.heroes if not hero.ko)
        return Dialogs(
            hero_ids=tuple(hero.id for hero in view.heroes),
            wound_pad=self._wound_pad,
            spawn=None if view.quest.result else spawn,
            charon=CharonDialog(offers.only(*verbs.CHARON)) if offers.get("row") else None,
            dice=DiceDialog(
                self._dice_tray, DicePool(view.dice, offers.only(*verbs.DICE_POOL), self.for_host)
            ),
            targets=TargetPad(standing) if any(enemy.next_move for enemy in view.enemies) else None,
            explore=ExploreDialog(standing, offers.only(*verbs.EXPLORING), view.numbers)
            if view.numbers and self.can_explore
            else None,
        )

    @property
    def _wound_pad(self) -> WoundPad:
        wound = self.offers.get("wound")
        dealt_by = next(field.choices for field in wound.fields if field.name == "hero") if wound else ()
        attacks = Offers(
            [offer for offer in self.offers.only("attack") if isinstance(offer.data, AttackChoice)]
        )
        return WoundPad(dealt_by, not self.for_host and len(self.heroes_in_tabs) > 1, attacks)

    @property
    def _dice_tray(self) -> DiceTray:
        roll = self.view.tray
        player = next((seat.name for seat in self.seats if roll and seat.seat == roll.seat), None)
        return DiceTray(roll, player, self.offers.get("clear_tray"))
