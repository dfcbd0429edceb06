"""A hero with no Health is KO'd. In the Lair, that hero also leaves the tile and loses every stone."""

from gamenight.engine import Play, _, ngettext
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.combat.calling_off import call_off_around
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Hero, State


def knock_out(state: State, play: Play, hero: Hero) -> None:
    hero.health = 0
    call_off_around(state, play, hero)
    rules_of(state).knocked_out(state, hero)
    moment = highlights.knock_out(hero)
    lair = state.quest.lair
    in_lair = lair.hero(hero.id) if lair else None
    if not (lair and in_lair and in_lair in lair.on_tile):
        play.log(_("{hero} is KO'd", hero=hero.name), highlight=moment)
        return
    if stones := len(lair.carried_by(hero.id)):
        play.log(
            ngettext(
                "{hero} is KO'd and leaves the Lair, losing {count} stone",
                "{hero} is KO'd and leaves the Lair, losing {count} stones",
                stones,
                hero=hero.name,
            ),
            highlight=moment,
        )
    else:
        play.log(_("{hero} is KO'd and leaves the Lair", hero=hero.name), highlight=moment)
    lair.knock_out(in_lair)
