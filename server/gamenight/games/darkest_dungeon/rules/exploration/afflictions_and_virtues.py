"""A character at 10 Stress draws an Affliction or a Virtue, and keeps it until the dungeon ends."""

from gamenight.engine import Names, Play, Prompt, _, joined
from gamenight.games.darkest_dungeon.pack.card_text import sentences_of
from gamenight.games.darkest_dungeon.pack.keys import kind_of
from gamenight.games.darkest_dungeon.rules.table import big_moments, played_cards
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.rules.table.drawing import NameTheCard
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import Hero, State

TRAITS = ("afflictions", "virtues")


class AfflictionOrVirtue(NameTheCard):
    """The two kinds are one mixed pile."""

    saved_as = "BreakingPoint"
    hero: int

    def cards(self, state: State) -> tuple[str, ...]:
        return tuple(key for kind in TRAITS for key in state.pile(kind))

    def stream(self) -> str:
        return f"trait/{self.hero}"

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.unit(self.hero)
        if not isinstance(hero, Hero):
            return None
        task = _("draw an Affliction or Virtue")
        label = _("Affliction or Virtue of {hero}", hero=state.name(hero))
        return self.ask(state, (hero.seat,), task, label, TRAITS, Topic.AFFLICTION_OR_VIRTUE)

    def drawn(self, card: str, state: State, play: Play) -> None:
        hero = state.unit(self.hero)
        if not isinstance(hero, Hero):
            return
        hero.trait = card
        played_cards.show_together(state, card, TRAITS)
        trait = state.pack.entry(card)
        name, does = state.name(hero), joined(sentences_of(trait) or [_("see its card")], ". ")
        moment = big_moments.trait(state, hero, card)
        if kind_of(card) == "virtues":
            said = _("{hero} gains a Virtue, {card}: {effects}", hero=name, card=trait.name, effects=does)
            log_beat(state, play, said, Mood.CALM, [hero], trait.name, highlight=moment)
        else:
            said = _(
                "{hero} gains an Affliction, {card}: {effects}", hero=name, card=trait.name, effects=does
            )
            log_beat(state, play, said, Mood.DREAD, [hero], trait.name, highlight=moment)
