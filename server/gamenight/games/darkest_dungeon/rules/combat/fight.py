"""A fight goes on turn by turn, with a go for every unit in each, until one side is gone."""

from gamenight.engine import Names, Play, Prompt, _
from gamenight.games.darkest_dungeon.pack.dungeon_pack import group_of
from gamenight.games.darkest_dungeon.rules.cards import durations, items
from gamenight.games.darkest_dungeon.rules.combat import actions
from gamenight.games.darkest_dungeon.rules.combat.order_of_play import acting, begin_turn
from gamenight.games.darkest_dungeon.rules.combat_resolution import end_of_fight, stalemate
from gamenight.games.darkest_dungeon.rules.monsters import behaviour, groups
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import DungeonStep, Fight, Hero, State


def begin(state: State, play: Play, key: str) -> None:
    for card in group_of(state.pack, key):
        groups.add_monster(state, card)
    state.fight = Fight()
    said = _("The party faces {monsters}", monsters=state.names(state.foes))
    log_beat(state, play, said, Mood.CARD, state.foes, highlight=big_moments.if_a_boss(state, key))
    play.then(NextGo())


class NextGo(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        fight = state.fight
        assert fight is not None
        if unit := acting(state):
            durations.round_ends(unit, by_cards=False)
        if end_of_fight.is_over(state):
            end_of_fight.end(state, play)
            return
        fight.place += 1
        if fight.place >= len(fight.order):
            begin_turn(state, fight)
            stalemate.add_stress(state, play, fight.turn)
        elif unit := acting(state):
            play.then(*durations.round_begins(state, unit, by_cards=False), Go(unit=unit.id))
        play.then(NextGo())


class Go(DungeonStep):
    """A character's player chooses what it does, and a monster acts by itself."""

    unit: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.unit(self.unit)
        if not isinstance(hero, Hero) or hero.stunned or end_of_fight.is_over(state):
            return None
        offers = [*actions.offers(state, hero), *items.offers(state, hero, Go(unit=hero.id))]
        return Prompt(
            (hero.seat,), _("play {hero}", hero=state.name(hero)), offers, face_up=True, topic=Topic.GO
        )

    def resolve(self, state: State, play: Play) -> None:
        unit = state.unit(self.unit)
        if unit is None or end_of_fight.is_over(state):
            return
        if unit.stunned:
            unit.stunned, unit.shaken_off = False, True
            said = _("{unit} is stunned, and loses this go", unit=state.name(unit))
            log_beat(state, play, said, Mood.MISS, [unit], _("Stunned"))
        else:
            unit.shaken_off = False
            behaviour.act(state, play, unit)
