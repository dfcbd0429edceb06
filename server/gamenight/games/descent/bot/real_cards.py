"""With the real decks a bot has no hand to draw with, so on a map it takes cards from the list by chance.

It waits for its turn, by when the people have said which skills they hold.
"""

from random import Random

from gamenight.engine import Offer, Values
from gamenight.games.descent.bot import reference
from gamenight.games.descent.bot.wishes import Urgency, Wish, hero_of
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.table_view import View


def _is_next(view: View, offer: Offer) -> bool:
    return view.standing.phase is Phase.HEROES and not view.turn and not hero_of(view, offer).acted


def choose_skills(view: View, offer: Offer) -> Wish | None:
    is_unskilled = not any(skill.name for skill in hero_of(view, offer).skill_cards)
    has_a_choice = any(field.choices[1:] for field in offer.fields)
    return Wish(Urgency.FIRST) if is_unskilled and has_a_choice and _is_next(view, offer) else None


def _skills(offer: Offer, luck: Random) -> Values:
    """The first choice of each list stands for a card that is not in it."""
    chosen: Values = {}
    for field in offer.fields:
        unlisted, *cards = (choice.value for choice in field.choices)
        chosen[field.name] = luck.choice([id for id in cards if id not in chosen.values()] or [unlisted])
    return chosen


def _deck(view: View, offer: Offer) -> list[str]:
    """What is left of the deck that the hero must draw from."""
    if view.deals_cards or not (due := hero_of(view, offer).treasures_due):
        return []
    held = {held.item.id for hero in view.heroes for held in hero.gear}
    listed = {choice.value for choice in offer.fields[0].choices} - held
    deck, cards = reference.pack().hero_decks.get(due[0], ()), reference.pack().treasures
    left = [id for id in deck if id in listed]
    return [] if all(cards[id].is_cache for id in left) else left


def take_treasure(view: View, offer: Offer) -> Wish | None:
    return Wish(Urgency.FIRST) if _is_next(view, offer) and _deck(view, offer) else None


def draw(view: View, offer: Offer, luck: Random) -> Values:
    if offer.verb == "choose_skills":
        return _skills(offer, luck)
    if offer.verb == "take_treasure" and (deck := _deck(view, offer)):
        return {"treasure": luck.choice(deck)}
    return {}
