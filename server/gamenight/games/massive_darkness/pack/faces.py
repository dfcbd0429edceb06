"""What the dice show, written as in “2 swords + mana”."""

import re
from functools import lru_cache

SYMBOLS = {
    "sword": "swords",
    "mana": "mana",
    "shield": "shields",
    "shadow": "shadows",
    "claw": "claws",
    "scratch": "scratches",
}


@lru_cache(maxsize=256)
def symbols_on(face: str) -> tuple[str, ...]:
    symbols: list[str] = []
    for part in [] if face.strip().casefold() in ("blank", "-") else face.casefold().split("+"):
        if not (found := re.fullmatch(rf"\s*([1-6])?\s*({'|'.join(SYMBOLS)})(e?s)?\s*", part)):
            raise ValueError(f"“{part.strip()}” is not blank, or up to 6 of {', '.join(SYMBOLS)}")
        symbols += [found[2]] * int(found[1] or 1)
    if len(symbols) > 6:
        raise ValueError("a face shows at most 6 symbols")
    return tuple(symbols)


def describe(symbols: tuple[str, ...]) -> str:
    counts = {symbol: symbols.count(symbol) for symbol in SYMBOLS if symbol in symbols}
    return (
        " + ".join(f"{n} {SYMBOLS[symbol] if n > 1 else symbol}" for symbol, n in counts.items()) or "blank"
    )
