"""How much trouble a monster is, worked out from its card, so that the host's own monsters count too.

It is a rough guide: the wounds that it deals in an attack, times the attacks that it takes to kill.
"""

from math import prod
from statistics import fmean

from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.monster_cards import MonsterCard

_HERO_ARMOR, _HERO_DAMAGE = 2.5, 7.0
_BEASTMAN = 4.5
"""That product for a beastman, which so has a strength of about 1."""
_GROWTH = 0.7
"""Below 1, since heroes gang up on one strong monster more easily than on several weak ones."""
_WORTH = {
    Ability.AURA: 1.1,
    Ability.BLAST: 1.3,
    Ability.BREATH: 1.3,
    Ability.BURN: 1.15,
    Ability.COMMAND: 1.15,
    Ability.FEAR: 1.15,
    Ability.FLY: 1.1,
    Ability.GRAPPLE: 1.05,
    Ability.KNOCKBACK: 1.05,
    Ability.POISON: 1.1,
    Ability.QUICK_SHOT: 1.5,
    Ability.REACH: 1.1,
    Ability.STUN: 1.15,
    Ability.SWEEP: 1.25,
    Ability.UNDYING: 1.25,
    Ability.WEB: 1.15,
}


class Strengths:
    """Weighs monsters for one table."""

    def __init__(self, pack: DescentPack, heroes: int) -> None:
        self.pack, self.heroes = pack, heroes
        self._dice: dict[str, float] = {}
        self._cards: dict[str, float] = {}

    def _mean_damage(self, colour: str) -> float:
        if colour not in self._dice:
            shown = map(faces.read, self.pack.dice[colour].die.faces)
            hits = [face.damage + face.enhancements for face in shown if not face.misses]
            self._dice[colour] = fmean(hits or [0])
        return self._dice[colour]

    def weigh(self, card: MonsterCard) -> float:
        damage = sum(map(self._mean_damage, card.dice(card.attack)))
        damage += card.rank(Ability.DAMAGE) + 0.7 * card.rank(Ability.SORCERY)
        dealt = max(0.7, damage - max(0, _HERO_ARMOR - card.rank(Ability.PIERCE)))
        attacks = 0.7 + card.wounds(self.heroes + 1) / max(1.5, _HERO_DAMAGE - card.armor)
        reach = (1 if card.attack is Trait.MELEE else 1.15) * (0.8 + 0.05 * min(card.speed, 8))
        abilities = prod(worth for ability, worth in _WORTH.items() if card.rank(ability))
        return float((dealt * attacks / _BEASTMAN) ** _GROWTH * reach * abilities)

    def of(self, card: str) -> float:
        if card not in self._cards:
            self._cards[card] = self.weigh(self.pack.monsters[card])
        return self._cards[card]
