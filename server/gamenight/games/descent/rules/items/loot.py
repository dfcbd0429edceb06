"""What a chest pays. Every hero gets all of it, even in town."""

from gamenight.engine import Play, _, joined, lowered, ngettext, within
from gamenight.games.descent.rules.components import news
from gamenight.games.descent.rules.components.figures import MOST_COINS, NoticeKind
from gamenight.games.descent.rules.items import finding
from gamenight.games.descent.rules.quests import conquest, goals
from gamenight.games.descent.rules.quests.quest import Chest, Loot
from gamenight.games.descent.state import State

_SMALLEST_COIN = 25


def half_of(coins: int) -> int:
    return coins // 2 // _SMALLEST_COIN * _SMALLEST_COIN


def coins_in_words(coins: int) -> str:
    return ngettext("{count} coins", "{count} coins", coins)


def curses_in_words(curses: int) -> str:
    return ngettext("{count} curse", "{count} curses", curses)


def in_words(loot: Loot) -> str:
    parts = []
    if loot.coins:
        parts.append(coins_in_words(loot.coins))
    if loot.treasures:
        parts.append(
            ngettext(
                "{count} {grade} treasure",
                "{count} {grade} treasures",
                loot.treasures,
                grade=lowered(loot.grade.label),
            )
        )
    if loot.conquest:
        parts.append(_("{conquest} conquest", conquest=loot.conquest))
    if loot.curses:
        parts.append(curses_in_words(loot.curses))
    return joined(parts) if parts else _("nothing")


def pay_everyone(state: State, coins: int) -> None:
    for hero in state.party:
        hero.coins = within(hero.coins + coins, MOST_COINS)


def share(state: State, play: Play, chest: Chest) -> None:
    loot = chest.loot
    assert loot is not None
    state.chests.remove(chest)
    state.grades_found = sorted({*state.grades_found, loot.grade})
    pay_everyone(state, loot.coins)
    for_each = Loot(grade=loot.grade, coins=loot.coins, treasures=loot.treasures)
    play.log(_("Every hero takes {loot} from the chest", loot=in_words(for_each)))
    for hero in state.party:
        news.tell(hero, NoticeKind.COINS, _what_it_held(loot, for_each))
        for _treasure in range(loot.treasures):
            finding.owe(state, play, hero, loot.grade)
    if loot.conquest:
        conquest.change(state, play, loot.conquest, _("a chest"))
    goals.chest_emptied(state, play)


def _what_it_held(loot: Loot, for_each: Loot) -> str:
    grade, share = lowered(loot.grade.label), in_words(for_each)
    if loot.conquest:
        return _(
            "The {grade} chest held {loot} for each hero, and {conquest} conquest for the party.",
            grade=grade,
            loot=share,
            conquest=loot.conquest,
        )
    return _("The {grade} chest held {loot} for each hero.", grade=grade, loot=share)


def within_reach(state: State) -> list[Chest]:
    """Opened, and no Mimic."""
    mimics = {monster.chest for monster in state.monsters}
    return [chest for chest in state.chests if chest.opened and chest.loot and chest.id not in mimics]
