"""The cards that the Overlord arms as its turn ends, since a bot is not asked anything in a hero's turn."""

from gamenight.engine import Offer
from gamenight.games.descent.bot import reference
from gamenight.games.descent.bot.errands import party_of
from gamenight.games.descent.bot.hand import hand_of
from gamenight.games.descent.bot.scene import FAR, Fighter, Scene, far, scene_of
from gamenight.games.descent.bot.wishes import Urgency, Wish, once_for_a_view
from gamenight.games.descent.pack.overlord_cards import Effect, Timing
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.overlord.space_traps import Hiding
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.card_view import CardView
from gamenight.games.descent.views.table_view import View

_ALONG_THE_WAY = 8


def _likely_wounds(card: CardView) -> float:
    """A third of the power dice show a surge."""
    known = reference.pack().cards.get(card.id)
    return known.wounds - known.per_surge * (known.dice // 3) if known else 0


def _in_danger(scene: Scene, card: CardView) -> list[Fighter]:
    """The heroes who may spring it in their next turn."""
    if card.moment is Timing.SPACE:
        return scene.heroes
    if card.moment is Timing.DOOR:
        spaces = [space for door in scene.map.terrain.doors if door.unexplored for space in door.edge.sides]
    else:
        spaces = [chest.at for chest in scene.map.chests]
    steps = scene.distances(spaces)
    return [hero for hero in scene.heroes if far(steps, hero.at) <= 2 * hero.speed - 2]


def _could_kill(scene: Scene, card: CardView) -> list[Fighter]:
    return [hero for hero in _in_danger(scene, card) if hero.body.wounds <= _likely_wounds(card)]


def _pays(scene: Scene, card: CardView) -> bool:
    if card.effect is Effect.DODGE:
        near = party_of(scene.view).near
        return any(each.is_master or each.is_named or each.body.wounds > 4 for each in near)
    return card.moment in (Timing.SPACE, Timing.DOOR, Timing.CHEST) and bool(_in_danger(scene, card))


@once_for_a_view
def to_arm(view: View) -> list[CardView]:
    """One for each moment, and no more than it can pay for. Only a kill may touch its savings."""
    scene, hand = scene_of(view), hand_of(view)
    paying = [card for liking, card in reversed(hand.ranked) if liking and _pays(scene, card)]
    deadly = [card for card in paying if card.effect is not Effect.DODGE and _could_kill(scene, card)]
    chosen: list[CardView] = []
    for card in (*deadly, *paying):
        budget = (hand.threat if card in deadly else hand.spare) - sum(each.cost for each in chosen)
        if card.cost <= budget and all(each.moment is not card.moment for each in chosen):
            chosen.append(card)
    return chosen


def _is_time(view: View) -> bool:
    return view.standing.phase is Phase.OVERLORD


def arm(view: View, offer: Offer) -> Wish | None:
    offered = [choice.value for choice in offer.fields[0].choices]
    wanted = [card.id for card in to_arm(view) if card.id in offered] if _is_time(view) else []
    return Wish(Urgency.AFTERWARDS, {"card": wanted[0]}) if wanted else None


def disarm(view: View, offer: Offer) -> Wish | None:
    if not _is_time(view):
        return None
    wanted = [card.id for card in to_arm(view)]
    unwanted = [choice.value for choice in offer.fields[0].choices if choice.value not in wanted]
    return Wish(Urgency.AFTERWARDS, {"card": unwanted[0]}, merit=1) if unwanted else None


def _way_of(scene: Scene, hero: Fighter) -> list[Space]:
    """The straightest of the shortest ways to where the hero is likely to go."""
    goals = party_of(scene.view).heading(hero).spaces
    steps, way = scene.distances(goals), [hero.at.space]
    while 0 < steps.get(here := way[-1], FAR) < FAR and len(way) <= _ALONG_THE_WAY:
        nearer = [to for to in scene.ground.touching(here) if steps.get(to, FAR) < steps[here]]
        if not nearer:
            break
        way.append(min(nearer, key=lambda to: (steps[to], abs(to[0] - here[0]) + abs(to[1] - here[1]))))
    return way[1:]


def _hiding_place(scene: Scene, card: CardView, hiding: Hiding) -> Space | None:
    """Before the feet of a hero whom it could kill, or else the last space before a door, chest or key."""
    party, victims = party_of(scene.view), _could_kill(scene, card)
    on_errands = [hero for hero in scene.heroes if not party.heading(hero).is_a_fight]
    taken = {space for figure in scene.figures.values() for space in figure.at.spaces}
    for hero in sorted(victims or on_errands, key=lambda hero: hero.body.wounds / hero.worth):
        way = _way_of(scene, hero)
        for space in way if victims else reversed(way):
            if space not in taken and hiding.allows(scene.ground, space):
                return space
    return None


def set_trap(view: View, offer: Offer) -> Wish | None:
    """One that is hidden nowhere catches the first hero to move."""
    card = next((card for card in to_arm(view) if card.id == offer.about), None) if _is_time(view) else None
    space = _hiding_place(scene_of(view), card, offer.data) if card else None
    if space is None or space == offer.data.now:
        return None
    return Wish(Urgency.AFTERWARDS, {"card": offer.about, "x": space[0], "y": space[1]})
