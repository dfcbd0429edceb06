"""Where a new monster hurts most: within its move of the hero whose death is nearest and worth most."""

from collections.abc import Iterable
from dataclasses import replace
from heapq import nlargest

from gamenight.engine import Offer
from gamenight.games.descent.bot import arms, reference
from gamenight.games.descent.bot.aiming import Aim
from gamenight.games.descent.bot.arms import Body
from gamenight.games.descent.bot.scene import Fighter, Scene, far, scene_of, spaces_of
from gamenight.games.descent.bot.wishes import Urgency, Wish, owner_of
from gamenight.games.descent.pack.abilities import ranks_in
from gamenight.games.descent.rules.map import sites
from gamenight.games.descent.rules.map.board import barred_to_monsters
from gamenight.games.descent.rules.map.grid import SIZES, Stand
from gamenight.games.descent.views.card_view import CardView
from gamenight.games.descent.views.table_view import View

_GOOD_RANGE = 3
_TRIED_IN_FULL = 3


def _newcomer(id: str, speed: int, dice: tuple[str, ...], abilities: str) -> Fighter:
    own = arms.of_a_monster(dice, abilities)
    return Fighter(id, Stand(0, 0), False, Body(1, 0), speed, (own,), ranks_in(abilities), 0, acted=False)


def _promise(scene: Scene, monster: Fighter, places: Iterable[Stand]) -> dict[Stand, float]:
    """The worth of its attack this turn, by distances alone, less a little for each step to the heroes."""
    own = monster.arms[0]
    within = own.reach or _GOOD_RANGE
    targets = [
        (scene.distances(hero.at.spaces, for_a_hero=False), hero.loss(arms.harm(own, within, hero.body)))
        for hero in scene.heroes
    ]
    return {
        at: max(
            (worth for steps, worth in targets if far(steps, at) <= monster.speed + min(within, 3)), default=0
        )
        - far(scene.from_heroes, at) / 1000
        for at in places
    }


def _best_attack(scene: Scene, monster: Fighter) -> float:
    aim = Aim(scene, monster)
    return max(aim.worth(at, 1) for at in (monster.at, *scene.routes(monster, monster.speed)))


def place_monster(view: View, offer: Offer) -> Wish:
    scene, id = scene_of(view), owner_of(offer)
    group = next(group for group in view.monsters if any(each.id == id for each in group.figures))
    monster = _newcomer(id, group.speed, group.dice, group.written_abilities)
    promise = _promise(scene, monster, (choice.data for choice in offer.fields[0].choices))
    likeliest = nlargest(_TRIED_IN_FULL, promise, key=promise.__getitem__)
    best = max(likeliest, key=lambda at: _best_attack(scene, replace(monster, at=at)))
    return Wish(Urgency.ANSWER, {"to": best.id})


def would_strike(scene: Scene, card: CardView) -> bool:
    """Whether all its monsters have room, and could attack at once. Those of an unknown card might."""
    pack, ground, rules = reference.pack(), scene.ground, scene.rules
    if (known := pack.cards.get(card.id)) is None:
        return True
    kind = pack.monsters[pack.brought_by(known)[0]]
    monster = _newcomer("", kind.speed, kind.dice(kind.attack), kind.abilities)
    figures, heroes = spaces_of(scene.figures.values()), spaces_of(scene.heroes)
    site = sites.Site(
        ground,
        SIZES[kind.spaces],
        taken=figures | barred_to_monsters(ground, rules),
        heroes=tuple((hero.at.space, None) for hero in scene.heroes),
        screens=figures if rules.spawns_hide_behind_monsters else heroes,
        within=rules.spawn_within or kind.speed + _GOOD_RANGE,
    )
    promise = _promise(scene, monster, sites.places(site))
    # Large figures never fill a place without gaps.
    needed = (known.normals + known.masters) * (3 * kind.spaces // 2)
    room = {space for at in promise for space in at.spaces}
    return any(worth > 0 for worth in promise.values()) and len(room) >= needed
