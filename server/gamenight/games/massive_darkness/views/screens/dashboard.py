"""The host's laptop: the party in one column, and the Dungeon or the Lair in the other."""

from functools import cached_property

from gamenight.engine import Control
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.attacks import AttackView
from gamenight.games.massive_darkness.views.figures import HeroView
from gamenight.games.massive_darkness.views.regions.heroes import Party
from gamenight.games.massive_darkness.views.regions.rounds import NextBar
from gamenight.games.massive_darkness.views.regions.skills import SkillCards
from gamenight.games.massive_darkness.views.screens.controls import ScreenWithControls
from gamenight.games.massive_darkness.views.screens.dungeon import Dungeon
from gamenight.games.massive_darkness.views.table import Situation


class Dashboard(ScreenWithControls):
    for_host = True

    @cached_property
    def heroes_in_tabs(self) -> tuple[HeroView, ...]:
        """Only in the Lair does the host choose among the heroes that have no phone."""
        return tuple(hero for hero in self.view.heroes if self.offers.get("end_activation", hero.id))

    @property
    def next_bar(self) -> NextBar | None:
        if self.view.outcome:
            return None
        return NextBar(
            self.offers.get("next"),
            not self.view.quest.result,
            self.offers.get("mark_everyone"),
            self.can_explore,
        )

    @property
    def own_attacks(self) -> list[AttackView]:
        """Those that no phone can roll come first."""
        with_phones = {seat.seat for seat in self.seats if seat.control is Control.PHONE}
        return sorted(self.view.attacks, key=lambda attack: attack.seat in with_phones)

    @property
    def situation_is_wide(self) -> bool:
        """Cards and loot need the party's column."""
        return self.view.scene in (Situation.PICKING, Situation.LOOT)

    @property
    def party(self) -> Party:
        return Party(self.view.heroes, self.offers.only(*verbs.HERO_CARD), self.for_host)

    @property
    def party_skills(self) -> SkillCards | None:
        skills = tuple(skill for hero in self.view.heroes for skill in hero.skills)
        return (
            SkillCards(skills, correctable=self.for_host, are_held=self.for_host)
            if skills and not self.view.quest.result
            else None
        )

    @property
    def skill_row(self) -> SkillCards | None:
        """While heroes choose from it, it is in the situation's panel."""
        view = self.view
        if not view.skill_row or view.scene in (Situation.LAIR, Situation.PICKING):
            return None
        return SkillCards(view.skill_row, correctable=self.for_host and not view.outcome)

    @property
    def dungeon(self) -> Dungeon:
        return Dungeon(self, self.view.heroes)
