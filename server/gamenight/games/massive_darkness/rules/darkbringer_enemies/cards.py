"""Each card's rules."""

from gamenight.engine import _
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber, EnemyCard, Species
from gamenight.games.massive_darkness.rules.darkbringer_enemies import (
    amon,
    azmozeus,
    buer,
    gryphon,
    nagas,
    nymphs,
    valkyrie,
    vindicator,
)
from gamenight.games.massive_darkness.rules.enemies.script import number_on
from gamenight.games.massive_darkness.state import State

ENEMY_RULES = {
    Species.GRYPHON: gryphon.RULES,
    Species.AMON: amon.RULES,
    Species.VALKYRIE: valkyrie.RULES,
    Species.VINDICATOR: vindicator.RULES,
    Species.AZMOZEUS: azmozeus.RULES,
    Species.BUER: buer.RULES,
    Species.NAGAS: nagas.RULES,
    Species.NYMPHS: nymphs.RULES,
}


def text_of(state: State, card: EnemyCard) -> str:
    known = number_on(state, card, CardNumber.ABILITY)
    return ENEMY_RULES[card.species].text(_("(a number that the rules omit)") if known is None else known)
