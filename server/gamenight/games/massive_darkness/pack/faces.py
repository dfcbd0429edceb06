"""What the dice show, written as in “2 swords + mana”."""

import re
from functools import lru_cache

from gamenight.engine import _, joined, ngettext, pgettext

SYMBOLS = {
    "sword": "swords",
    "mana": "mana",
    "shield": "shields",
    "shadow": "shadows",
    "claw": "claws",
    "scratch": "scratches",
}
"""The notation in which a pack stores faces, whatever language they are shown in."""

MOST_SYMBOLS = 6


@lru_cache(maxsize=256)
def symbols_on(face: str) -> tuple[str, ...]:
    if face.strip().casefold() in ("blank", "-"):
        return ()
    symbols: list[str] = []
    for part in face.casefold().split("+"):
        if not (found := re.fullmatch(rf"\s*([1-6])?\s*({'|'.join(SYMBOLS)})(e?s)?\s*", part)):
            raise ValueError(
                _(
                    "“{typed}” is not blank, or up to 6 of {symbols}",
                    typed=part.strip(),
                    symbols=", ".join(SYMBOLS),
                )
            )
        symbols += [found[2]] * int(found[1] or 1)
    if len(symbols) > MOST_SYMBOLS:
        raise ValueError(_("a face shows at most 6 symbols"))
    return tuple(symbols)


@lru_cache(maxsize=256)
def describe(symbols: tuple[str, ...]) -> str:
    """Its English is in the notation, so `symbols_on` reads it back."""
    if not symbols:
        return pgettext("die face", "blank")
    return joined([_amount(symbol, symbols.count(symbol)) for symbol in SYMBOLS if symbol in symbols], " + ")


def _amount(symbol: str, count: int) -> str:
    return {
        "sword": ngettext("{count} sword", "{count} swords", count),
        "mana": ngettext("{count} mana", "{count} mana", count),
        "shield": ngettext("{count} shield", "{count} shields", count),
        "shadow": ngettext("{count} shadow", "{count} shadows", count),
        "claw": ngettext("{count} claw", "{count} claws", count),
        "scratch": ngettext("{count} scratch", "{count} scratches", count),
    }[symbol]


def claws_on(face: str) -> int:
    return symbols_on(face).count("claw")
