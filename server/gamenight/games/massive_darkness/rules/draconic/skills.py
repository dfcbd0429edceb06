"""The Draconic skill deck, its row of three, and what the app knows of a card."""

from collections.abc import Sequence

from gamenight.engine import Choice, Origin, Play, _, joined, told_apart
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Skill
from gamenight.games.massive_darkness.state import HeldSkill, State

ROW = 3


def cards_up_to(state: State, level: int) -> list[str]:
    """Every card in the game once a campaign has reached this Dungeon Level. 0 is a one-shot."""
    return sorted(card.id for card in state.pack.skills.values() if card.level <= level)


def shuffle_all_back(state: State, play: Play) -> None:
    """At each quest's setup. With the real deck, ours only accounts for the cards."""
    skills = state.skills
    for hero in state.all_heroes:
        hero.skills, hero.picks = [], 0
    if state.options.draconic:
        skills.level = state.dungeon_level if state.options.campaign else 0
        skills.deck, skills.row = play.shuffled("skills", cards_up_to(state, skills.level)), []
        refill(state, play)


def shuffle_in_new_cards(state: State, before: DarknessPack, play: Play) -> None:
    skills = state.skills
    if new := [card for card in cards_up_to(state, skills.level) if card not in before.skills]:
        skills.deck = play.shuffled("skills", sorted([*skills.deck, *new]))
        names = joined(state.pack.skills[card].name for card in new)
        play.log(_("Into the Draconic skill deck: {skills}", skills=names))


def refill(state: State, play: Play) -> None:
    skills = state.skills
    while state.options.skills is KeptBy.APP and skills.deck and len(skills.row) < ROW:
        # Which cards are in the deck is public. Without this, an undo's answer would tell of their order.
        play.rests_on(sorted(skills.deck))
        skills.row.append(play.draw(skills.deck))


def known_card(state: State, held: HeldSkill) -> Skill | None:
    """None for a real card whose text nobody has entered: a stand-in's must not be applied in its place."""
    card = state.pack.skills[held.card]
    return card if state.options.skills is KeptBy.APP or card.origin is Origin.MINE else None


def in_my_box(state: State) -> list[str]:
    """Those cards of the real deck that the app knows, and that no hero holds."""
    return sorted(card for card in state.skills.deck if state.pack.skills[card].origin is Origin.MINE)


def name_of(state: State, held: HeldSkill) -> str:
    card = known_card(state, held)
    return card.name if card else held.called or _("Draconic skill")


def as_choices(state: State, cards: Sequence[HeldSkill]) -> list[Choice]:
    """The deck holds two copies of some skills."""
    labels = told_apart([name_of(state, held) for held in cards])
    return [Choice(held.card, label) for held, label in zip(cards, labels, strict=True)]
