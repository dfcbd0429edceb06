"""A treasure reaches a hero. A cache pays out at once, and another card is drawn in its place."""

from gamenight.engine import EntryKey, Play, _, lowered, within
from gamenight.games.descent.pack import card_faces, item_words
from gamenight.games.descent.pack.effects import POTIONS, Gain, When
from gamenight.games.descent.pack.items import Grade, Treasure
from gamenight.games.descent.rules.components import hero_decks, news
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero, NoticeKind
from gamenight.games.descent.rules.items import gear
from gamenight.games.descent.state import State


def owe(state: State, play: Play, hero: Hero, grade: Grade) -> None:
    """The hero is due one treasure. With the real decks, the player says which it was."""
    if not hero_decks.are_dealt(state):
        hero.treasures_due.append(grade)
        return
    while id := hero_decks.draw(state, play, grade):
        state.treasures_drawn.append(id)
        gain(state, play, hero, state.pack.treasures[id])
        if not state.pack.treasures[id].is_cache:
            return
    play.log(
        _("The {grade} deck has no card left for {hero}", grade=lowered(grade.label), hero=state.name(hero))
    )
    news.tell(
        hero, NoticeKind.TREASURE, _("The {grade} deck had no card left for you.", grade=lowered(grade.label))
    )


def gain(state: State, play: Play, hero: Hero, treasure: Treasure) -> None:
    name, facts = state.name(hero), item_words.described(treasure)
    key, shown = EntryKey("treasures", treasure.id), card_faces.face_of(treasure).shown
    if facts:
        found = _("You found {item}: {facts}.", item=treasure.name, facts=facts)
    else:
        found = _("You found {item}.", item=treasure.name)
    if treasure.is_cache:
        line = _("{hero} finds {cache}: {reward}", hero=name, cache=treasure.name, reward=facts)
        play.log(line, event=shown)
        news.tell(hero, NoticeKind.COINS, found, card=key)
        _pay_out(state, hero, treasure)
        return
    held = gear.add_found(state, hero, key)
    play.log(gear.with_place(_("{hero} gains {item}", hero=name, item=treasure.name), held), event=shown)
    news.tell(hero, NoticeKind.TREASURE, found, held.id, key)


def _pay_out(state: State, hero: Hero, cache: Treasure) -> None:
    """A potion that My box has disabled is not given."""
    for clause in (clause for clause in cache.clauses if clause.when is When.DRAWN):
        hero.coins = within(hero.coins + clause.amount(Gain.COINS), MOST_COINS)
        for potion, ware in POTIONS.items():
            if clause.amount(potion) and ware in state.pack.shop:
                gear.add_found(state, hero, EntryKey("shop", ware))
