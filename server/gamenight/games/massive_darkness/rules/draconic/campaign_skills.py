"""In a campaign, each Dungeon Level adds a skill to the deck, the moment that it is reached."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import Skill
from gamenight.games.massive_darkness.rules.draconic.skills import cards_up_to, refill
from gamenight.games.massive_darkness.state import State


def add_campaign_cards(state: State, play: Play) -> None:
    """A level that falls was a mistake, so its cards leave again, unless a hero has taken one."""
    skills, options, cards = state.skills, state.options, state.pack.skills
    taken = [cards[held.card].level for hero in state.all_heroes for held in hero.skills]
    level = max([state.dungeon_level, *taken])
    if not (options.campaign and options.draconic) or level == skills.level:
        return
    before, now = set(cards_up_to(state, skills.level)), set(cards_up_to(state, level))
    added, taken_out = now - before, before - now
    for card in sorted((cards[id] for id in added | taken_out), key=lambda card: card.level):
        play.log(_added(state, card) if card.id in added else _taken_out(card))
    skills.deck = play.shuffled("skills", sorted({*skills.deck, *added} - taken_out))
    skills.row = [card for card in skills.row if card not in taken_out]
    skills.level = level
    refill(state, play)


def _added(state: State, card: Skill) -> str:
    if state.options.skills is KeptBy.APP:
        return _(
            "Dungeon Level {level}: 1 {skill} is shuffled into the Draconic skill deck",
            level=card.level,
            skill=card.name,
        )
    return _(
        "Dungeon Level {level}: 1 {skill} must now be shuffled into the Draconic skill deck",
        level=card.level,
        skill=card.name,
    )


def _taken_out(card: Skill) -> str:
    return _(
        "Dungeon Level {level}: 1 {skill} comes out of the Draconic skill deck",
        level=card.level,
        skill=card.name,
    )
