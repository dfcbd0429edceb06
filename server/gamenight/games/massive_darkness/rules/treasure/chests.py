"""A chest draws more tokens than it gives cards. A Fountain heals, for an action."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from gamenight.engine import Kind, Offer, Play, Subject, _, ngettext
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change
from gamenight.games.massive_darkness.rules.heroes.turns import use_action
from gamenight.games.massive_darkness.rules.treasure.bag import drawn_tokens
from gamenight.games.massive_darkness.state import HeroCommand, Phase, State

Chest = Literal["chest", "greater-chest"]


class OpenChest(HeroCommand):
    verb = "open_chest"
    kind = Kind.TRACK
    chest: Chest

    def apply(self, state: State, play: Play) -> None:
        tokens, cards = (state.pack.number(f"{self.chest}-{part}") for part in ("tokens", "cards"))
        if state.options.bag is KeptBy.APP:
            drawn = drawn_tokens(state, play, tokens) or _("nothing")
        else:
            drawn = ngettext("{count} token from the real bag", "{count} tokens from the real bag", tokens)
        state.last_draw = ngettext(
            "{hero} opens a chest and draws {tokens}: take {count} card of those rarities.",
            "{hero} opens a chest and draws {tokens}: take {count} cards of those rarities.",
            cards,
            hero=state.hero(self.hero).name,
            tokens=drawn,
        )
        state.remind_also(state.hero(self.hero), state.last_draw)
        play.log(state.last_draw)


class UseFountain(HeroCommand):
    verb = "use_fountain"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        use_action(state, hero)
        change(state, play, hero, Counter.HEALTH, state.pack.number("fountain-health"), _("a Fountain"))


def offers(state: State, seat: int) -> Iterator[Offer]:
    if state.quest.phase in (Phase.HERO, Phase.ENEMY):
        for hero in state.heroes_of(seat):
            if not hero.ko:
                yield from _offers_of(hero.id, hero.name)


@lru_cache(maxsize=512)
def _offers_of(id: int, name: str) -> list[Offer]:
    return [
        Offer(
            OpenChest,
            _("Chest for {hero}", hero=name),
            (),
            Subject(id, "regular"),
            {"hero": id, "chest": "chest"},
        ),
        Offer(
            OpenChest,
            _("Greater Chest for {hero}", hero=name),
            (),
            Subject(id, "greater"),
            {"hero": id, "chest": "greater-chest"},
        ),
        Offer(UseFountain, _("Fountain for {hero}", hero=name), (), str(id), {"hero": id}),
    ]
