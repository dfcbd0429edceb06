"""Tables at the Draconic track's first icons."""

from tests.support.quest import Quest

SKILL, MANIPULATION = {2: {"skill": True}}, {2: {"manipulation": True}}


def checklist(**options):
    return " ".join(Quest(**options).view().checklist)


def manipulating(marks, *skills, heroes=1, **options):
    game = Quest(heroes, MANIPULATION, **options).to_darkness(1).give(1, *skills)
    game.adjust(1, marks=marks)
    return game.next()
