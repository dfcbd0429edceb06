"""Changing a roll: re-rolls, and power dice for fatigue."""

from collections.abc import Collection
from statistics import fmean

from gamenight.engine import Offer
from gamenight.games.descent.bot import reference
from gamenight.games.descent.bot.arms import Harm
from gamenight.games.descent.bot.wishes import Urgency, Wish
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.rules.combat import odds
from gamenight.games.descent.rules.combat.spending import Rolled
from gamenight.games.descent.views.table_view import View

_KILL_FOR_A_FATIGUE = 0.18
_WOUNDS_FOR_A_FATIGUE = 1.2
_MOST_BOUGHT = 3


def _harm(rolled: Rolled, again: Collection[int] = (), more: int = 0) -> Harm:
    """With the dice at these places rolled again, and this many more power dice."""
    thrown = [reference.faces_of(rolled.dice[place]) for place in again] + [reference.faces_of(POWER)] * more
    kept = faces.total(face for place, face in enumerate(rolled.faces) if place not in again)
    if kept.misses:
        return Harm(0, 0)
    strike = rolled.strike._replace(
        range=rolled.strike.range + kept.range,
        damage=rolled.strike.damage + kept.damage,
        surges=rolled.strike.surges + kept.surges,
        sorcery=rolled.strike.sorcery + kept.enhancements,
    )
    armor, left = rolled.defence.armor, rolled.defence.left
    dealt = [
        (min(max(0, damage - armor), left), float(chance))
        for damage, chance in odds.damage_odds(strike, tuple(thrown)).items()
    ]
    return Harm(sum(wounds * chance for wounds, chance in dealt), sum(c for w, c in dealt if w == left))


def _luck(rolled: Rolled, place: int) -> float:
    """How much better than usual this die fell."""
    return faces.worth(rolled.faces[place]) - fmean(map(faces.worth, reference.faces_of(rolled.dice[place])))


def reroll(view: View, offer: Offer) -> Wish:
    """The attacker tries its worst dice again, and a defender the best, or the one that can miss."""
    rolled, field = offer.data, offer.fields[0]
    sign = 1 if rolled.seat == view.you else -1
    places = sorted((int(choice.value) for choice in field.choices), key=lambda p: sign * _luck(rolled, p))
    tries = [places[:count] for count in range(min(field.max, len(places)) + 1)]
    tries += [[0, *each] for each in tries if 0 in places and 0 not in each and len(each) < field.max]

    def outcome(again: list[int]) -> float:
        likely = _harm(rolled, again)
        return sign * (likely.wounds + 2 * likely.kill)

    return Wish(Urgency.ANSWER, {"dice": [str(place) for place in max(tries, key=outcome)]})


def buy_die(view: View, offer: Offer) -> Wish | None:
    """Only with fatigue in hand, and where it may well turn the attack into a kill or a hit."""
    rolled: Rolled = offer.data
    fatigue = next(hero.fatigue for hero in view.heroes if hero.id == rolled.attacker)
    if offer.confirm or (now := _harm(rolled)).kill:
        return None
    for more in range(1, min(fatigue, MOST_POWER_DICE - rolled.dice.count(POWER), _MOST_BOUGHT) + 1):
        then = _harm(rolled, more=more)
        if (
            then.kill >= _KILL_FOR_A_FATIGUE * more
            or then.wounds - now.wounds >= _WOUNDS_FOR_A_FATIGUE * more
        ):
            return Wish(Urgency.BETTER_ANSWER)
    return None
