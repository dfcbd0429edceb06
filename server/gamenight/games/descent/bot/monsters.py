"""Which monster acts next. One with nothing to do is not activated, so nobody has to watch it stand."""

from gamenight.engine import Offer
from gamenight.games.descent.bot.scene import Fighter, Scene, far, scene_of
from gamenight.games.descent.bot.tactics import Tactics, tactics_of
from gamenight.games.descent.bot.wishes import Urgency, Wish
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.views.table_view import View

ALERT = 14
"""A monster further than this from every hero stays where it is."""


def _place_in_line(scene: Scene, monster: Fighter) -> tuple[bool, bool, bool, int]:
    """Commanders lead, shooters fire before friends block their sight, and Knockback comes last."""
    return (
        not monster.has(Ability.COMMAND),
        bool(monster.has(Ability.KNOCKBACK)),
        not monster.shoots,
        far(scene.from_heroes, monster.at),
    )


def _has_something_to_do(tactics: Tactics) -> bool:
    me, scene = tactics.me, tactics.scene
    if me.is_stunned:
        return True  # Only an activation takes the token off.
    if far(scene.from_heroes, me.at) > ALERT and not tactics.aim.best(me.at):
        return False
    doors = [door.edge for door in scene.map.terrain.doors if not (door.unexplored or door.rune)]
    at_a_door = any(tactics.leads_on(edge.id) for edge in doors if not edge.sides.isdisjoint(me.at.spaces))
    return (
        tactics.strikes_from(me.at)
        or (at_a_door and not tactics.is_on_guard)
        or tactics.plan(tactics.allowance).at != me.at
    )


def activate(view: View, offer: Offer) -> Wish | None:
    scene = scene_of(view)
    waiting = [
        scene.figures[choice.value] for choice in offer.fields[0].choices if choice.value in scene.figures
    ]
    for monster in sorted(waiting, key=lambda monster: _place_in_line(scene, monster)):
        if _has_something_to_do(tactics_of(view, monster)):
            return Wish(Urgency.NEXT_FIGURE, {"target": monster.id})
    return None


def promote(view: View, offer: Offer) -> Wish:
    figures = scene_of(view).figures
    best = max(offer.fields[0].choices, key=lambda c: figures[c.value].worth if c.value in figures else 0)
    return Wish(Urgency.ANSWER, {"monster": best.value})
