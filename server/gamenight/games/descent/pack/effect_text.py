"""Effects as a pack writes them: “battle, 2 fatigue: attacks 1, half move; always: armor 1”."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

from gamenight.engine import FieldError, Note, _, joined, suggestion
from gamenight.games.descent.pack.effects import (
    ALLOWED,
    COUNTED,
    FOR_SURGES,
    FREE,
    WITH_A_PRICE,
    Clause,
    Gain,
    Price,
    When,
)

MOST_SURGE_ABILITIES = 3
"""Of one weapon. Every mix of them is tried, and offered."""
_MOST = 12
_MOST_COINS = 999
_EXAMPLE = "“melee attack: damage 2”"
_PAID_IN = {"fatigue": "fatigue", "move": "move", "wound": "wounds", "surge": "surges"}
_CHOICES = (Gain.OR_A_NEIGHBOUR, Gain.SHIFT, Gain.GIVE_ORDER, Gain.CHANGE_ACTION, Gain.SWAP_ORDER)


def _parts(typed: str, separators: str) -> list[str]:
    return [words for part in re.split(separators, typed) if (words := " ".join(part.split()).strip(" ."))]


def _unknown(typed: str, problem: str, known: Iterable[str]) -> ValueError:
    words = [str(word) for word in known]
    advice = suggestion(typed, words) or joined(["", _("use {words}", words=joined(words))], "; ")
    return ValueError(joined([problem, advice], ""))


def _when(typed: str) -> When:
    if (words := typed.replace("defense", "defence").replace("armour", "armor")) not in tuple(When):
        raise _unknown(words, _("“{typed}” is not a moment that the app knows", typed=typed[:40]), When)
    return When(words)


def _price(parts: list[str]) -> Price:
    paid: dict[str, int] = {}
    for part in parts:
        if part in ("exhaust", "discard"):
            paid[part] = True
        elif (found := re.fullmatch(r"([1-9]) ?([a-z]+?)s?", part)) and found[2] in _PAID_IN:
            paid[_PAID_IN[found[2]]] = int(found[1])
        else:
            raise ValueError(
                _(
                    "“{typed}” is not a price such as {prices}",
                    typed=part[:40],
                    prices="2 fatigue, 1 move, 1 wound, 2 surges, exhaust, discard",
                )
            )
    return FREE._replace(**paid)  # type: ignore[arg-type]


def _bare(gain: str) -> str:
    """Without its number."""
    words = " ".join(re.sub(r"[-+]?[0-9]+", " ", gain).split())
    return words.replace("neighbor", "neighbour").replace("armour", "armor")


def _most_of(gain: Gain) -> int:
    if gain is Gain.COINS:
        return _MOST_COINS
    return _MOST if gain in COUNTED else 1


def _gain(typed: str, allowed: tuple[Gain, ...], when: When) -> tuple[Gain, int]:
    """Its number may stand before it or after it."""
    numbers = re.findall(r"-?[0-9]+", typed)
    if (words := _bare(typed)) not in allowed:
        problem = _("the app cannot apply “{typed}” at “{moment}”", typed=typed[:40], moment=str(when))
        raise _unknown(words, problem, allowed)
    gain = Gain(words)
    most = _most_of(gain)
    amount = int(numbers[0][:9]) if numbers else 1
    if len(numbers) > 1 or not 1 <= amount <= most:
        raise ValueError(_("“{typed}” takes one number from 1 to {most}", typed=typed[:40], most=most))
    return gain, amount


def _clause(typed: str) -> Clause:
    head, colon, tail = typed.rpartition(":")
    moment, *prices = _parts(head, ",") or [When.ALWAYS]
    when, price = _when(moment), _price(prices)
    for_surges = when is When.OWN_ATTACK and price.surges > 0 and price._replace(surges=0) == FREE
    if price != FREE and not for_surges and (price.surges or when not in WITH_A_PRICE):
        raise ValueError(_("that price cannot be paid at “{moment}”", moment=str(when)))
    if not colon and not all(_bare(part) in ALLOWED[when] for part in _parts(tail, ",")):
        raise ValueError(
            _(
                "start “{typed}” with its moment and a colon, as in {example}",
                typed=typed[:40],
                example=_EXAMPLE,
            )
        )
    gains = [_gain(part, FOR_SURGES if for_surges else ALLOWED[when], when) for part in _parts(tail, ",")]
    if not gains:
        raise ValueError(_("nothing follows “{moment}”", moment=str(when)))
    if sum(gain in _CHOICES for gain, _amount in gains) > 1:
        raise ValueError(_("“{typed}” holds two choices: give each a clause of its own", typed=typed[:40]))
    return Clause(when, price, tuple(gains))


@lru_cache(maxsize=1024)
def clauses_in(typed: str) -> tuple[Clause, ...]:
    """Raises ValueError with what is wrong."""
    return tuple(map(_clause, _parts(typed.lower(), "[;\n]")))


def _written_price(price: Price) -> Iterator[str]:
    for word, field in _PAID_IN.items():
        if amount := getattr(price, field):
            yield f"{amount} {word if amount == 1 else field}"
    yield from (word for word in ("exhaust", "discard") if getattr(price, word))


def _written(clause: Clause) -> str:
    gains = (f"{gain} {amount}" if gain in COUNTED else gain for gain, amount in clause.gains)
    return f"{', '.join([clause.when, *_written_price(clause.price)])}: {', '.join(gains)}"


def _tidied(typed: str) -> str:
    clauses = clauses_in(typed)
    if sum(clause.price.surges > 0 for clause in clauses) > MOST_SURGE_ABILITIES:
        raise ValueError(_("a weapon has at most {most} effects that cost surges", most=MOST_SURGE_ABILITIES))
    given = [(clause.when, clause.price, gain) for clause in clauses for gain, _amount in clause.gains]
    if twice := next((each for each in given if given.count(each) > 1), None):
        when, _paid, gain = twice
        raise ValueError(_("“{typed}” is there twice for “{moment}”", typed=str(gain), moment=str(when)))
    return "; ".join(map(_written, clauses))


Effects = Annotated[
    Note,
    AfterValidator(_tidied),
    Field(title=_("Effects, such as: melee attack: damage 2; battle, 2 fatigue: attacks 1")),
]
Familiars = Annotated[Note, Field(title=_("The names of its familiars"))]


def require_no_item(effects: str) -> None:
    """For a skill or a hero's sheet."""
    if any(c.price.discard or c.when in (When.OWN_ATTACK, When.DRAWN) for c in clauses_in(effects)):
        raise FieldError("effects", _("only a treasure can be drawn, discarded or attacked with"))


def require_no_maximum(effects: str) -> None:
    """For a treasure, which can be put on and taken off at will."""
    if any(c.amount(Gain.MAX_WOUNDS) or c.amount(Gain.MAX_FATIGUE) for c in clauses_in(effects)):
        raise FieldError("effects", _("only a skill or a hero can change the maximum of wounds or fatigue"))
