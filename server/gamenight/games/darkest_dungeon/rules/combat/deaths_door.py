"""Death's Door: a character about to lose its last HP rolls a d10.

On 5 or more it stays alive on 1 HP, and each of its allies gains 1 Stress. Otherwise it dies.
`hit_points.py` holds the character at 1 HP and calls for this roll.
"""

from gamenight.engine import Play, _
from gamenight.games.darkest_dungeon.rules.combat import death
from gamenight.games.darkest_dungeon.rules.exploration.stress import change_stress
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, ShownDie, log_beat
from gamenight.games.darkest_dungeon.rules.table.dice import DieRoll, RollRequest
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import State

_SIDES = 10
SURVIVES = range(5, _SIDES + 1)


class DeathsDoor(DieRoll):
    topic = Topic.DEATHS_DOOR
    hero: int

    def request(self, state: State) -> RollRequest | None:
        hero = state.unit(self.hero)
        if hero is None:
            return None
        label = _("{hero} at Death's Door: d10, 5 or more lives", hero=state.name(hero))
        return RollRequest(hero, _SIDES, _("roll for Death's Door"), label, SURVIVES)

    def rolled(self, result: int, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        name, dice = state.name(hero), [ShownDie(_SIDES, result)]
        if result in SURVIVES:
            said = _(
                "{hero} rolls {result} at Death's Door, and lives on {hp} HP",
                hero=name,
                result=result,
                hp=hero.hp,
            )
            moment = big_moments.survival(state, hero, result)
            log_beat(state, play, said, Mood.DEATHS_DOOR, [hero], _("Lives"), dice=dice, highlight=moment)
            allies = [ally for ally in state.party if ally is not hero]
            change_stress(state, play, allies, 1, _("Death's Door"))
        else:
            said = _("{hero} rolls {result} at Death's Door, and dies", hero=name, result=result)
            death.hero_dies(state, play, hero, said, dice)
