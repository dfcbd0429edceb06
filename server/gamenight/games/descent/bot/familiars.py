"""Where a familiar is of most use: beside a target, round a corner, or on the way to and from a relic."""

from collections.abc import Callable
from functools import partial

from gamenight.engine import EntryKey, Offer
from gamenight.games.descent.bot import reference
from gamenight.games.descent.bot.scene import Scene, far, gap, scene_of
from gamenight.games.descent.bot.wishes import Urgency, Wish, hero_of, part_of
from gamenight.games.descent.pack.effect_text import clauses_in
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.views.table_view import View

_KEEPS_WITHIN = 5


def _gains(key: EntryKey) -> reference.Gains:
    """Of the hero sheet or the skill that brings the familiar."""
    pack = reference.pack()
    card = pack.heroes.get(key.id) if key.kind == "heroes" else pack.skills.get(key.id)
    return reference.totals(clauses_in(card.effects) if card else ())


def _keeping_up(scene: Scene, at: Stand) -> float:
    return -max(far(scene.from_heroes, at), _KEEPS_WITHIN)


def _distracting(scene: Scene, at: Stand) -> float:
    beside = [each.worth for each in scene.monsters if each.body.armor and gap(at, each.at) == 1]
    return sum(beside) + _keeping_up(scene, at)


def _watching(scene: Scene, at: Stand) -> float:
    """Where no hero sees, a monster could appear."""
    if far(scene.from_heroes, at) > _KEEPS_WITHIN:
        return _keeping_up(scene, at)
    is_seen = any(scene.sees(hero.at, at, frozenset()) for hero in scene.heroes)
    return -1 if is_seen else 0


def _fetching(scene: Scene, is_laden: bool, at: Stand) -> float:
    if is_laden:
        return -max(far(scene.from_heroes, at), 1)
    if scene.map.relics:
        return -far(scene.distances(relic.at for relic in scene.map.relics), at)
    # It follows in a few long moves, and not in many short ones.
    return -(far(scene.from_heroes, at) // (2 * _KEEPS_WITHIN))


def move(view: View, offer: Offer) -> Wish | None:
    scene, hero = scene_of(view), hero_of(view, offer)
    piece = next(each for each in scene.map.familiars if each.id == part_of(offer))
    gains, urgency = _gains(offer.data), Urgency.AFTERWARDS
    use: Callable[[Stand], float] = partial(_keeping_up, scene)
    if gains[When.ALWAYS, Gain.FAMILIAR_DISTRACTS]:
        use, urgency = partial(_distracting, scene), Urgency.BEFOREHAND if scene.monsters else urgency
    elif gains[When.ALWAYS, Gain.FAMILIAR_WATCHES]:
        use = partial(_watching, scene)
    elif gains[When.ALWAYS, Gain.FAMILIAR_CARRIES]:
        use = partial(_fetching, scene, any(each.carries for each in hero.familiars if each.id == piece.id))
    best = max(offer.fields[0].choices, key=lambda to: (use(to.data.at), -far(scene.from_heroes, to.data.at)))
    return Wish(urgency, {"to": best.value}) if hero.active and use(best.data.at) > use(piece.at) else None


def pass_item(view: View, offer: Offer) -> Wish | None:
    """To a hero, and never to another familiar."""
    taker = offer.given["to"]
    return Wish(Urgency.ON_THE_SPOT) if any(hero.id == taker for hero in view.heroes) else None
