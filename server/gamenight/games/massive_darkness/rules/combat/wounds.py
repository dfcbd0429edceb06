"""Wounds to enemies, and the XP that a kill pays."""

from collections.abc import Iterator
from functools import lru_cache, partial

from gamenight.engine import (
    MOST,
    Choice,
    Field,
    Hit,
    InDialog,
    Offer,
    Play,
    _,
    joined,
    ngettext,
    number,
    one,
    text,
)
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.darkbringer_enemies import gryphon, valkyrie
from gamenight.games.massive_darkness.rules.enemies.board import figures_in
from gamenight.games.massive_darkness.rules.enemies.spawning import take_off
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.treasure.loot import loot_of
from gamenight.games.massive_darkness.state import Enemy, EnemyCommand, EnemyKind, Hero, Result, State

NOBODY = "nobody"


def wound(state: State, play: Play, enemy: Enemy, wounds: int, by: str) -> None:
    """Minions fall first, and what is left of the Wounds carries over to the next figure."""
    killer = None if by == NOBODY else state.hero(int(by))
    if enemy.kind is EnemyKind.BOSS:
        wounds = rules_of(state).absorb(state, play, wounds)
    dealt = min(wounds, enemy.left)
    fallen, enemy.wounds = divmod(enemy.wounds + dealt, enemy.health)
    dead = fallen > enemy.minions
    enemy.minions = max(0, enemy.minions - fallen)

    news = [_wounds_dealt(enemy, dealt, killer)]
    if dead:
        news.append(_("killed"))
    elif fallen:
        news.append(ngettext("{count} minion falls", "{count} minions fall", fallen))
    if enemy.kind not in (EnemyKind.BOSS, EnemyKind.SOUL):
        news += _pay_xp(state, enemy, killer, fallen, dead)
    moment = highlights.boss_dies(state, enemy) if dead and enemy.kind is EnemyKind.BOSS else None
    play.log(joined(news, "; "), event=Hit(amount=dealt), highlight=moment)

    if fallen:
        valkyrie.gain_tokens(state, play, enemy, fallen)
    if dead:
        _dies(state, play, enemy, killer)


def lose_minion(state: State, play: Play, mob: Enemy) -> None:
    """To an enemy's doing, so nobody is paid. The Mob keeps its Wounds."""
    mob.minions -= 1
    play.log(_("{mob}: a minion dies", mob=mob.name))
    valkyrie.gain_tokens(state, play, mob, 1)


def _wounds_dealt(enemy: Enemy, wounds: int, by: Hero | None) -> str:
    if by is None:
        return ngettext("{count} Wound to {enemy}", "{count} Wounds to {enemy}", wounds, enemy=enemy.name)
    return ngettext(
        "{count} Wound to {enemy} from {hero}",
        "{count} Wounds to {enemy} from {hero}",
        wounds,
        enemy=enemy.name,
        hero=by.name,
    )


def _pay_xp(state: State, enemy: Enemy, killer: Hero | None, fallen: int, dead: bool) -> list[str]:
    """Each figure pays its killer, and a Leader or a Roaming Monster pays everyone. Returns who got what."""
    paid: list[str] = []
    if killer and (xp := fallen * state.pack.number("xp-figure")):
        shift(state, killer, Counter.XP, xp)
        paid.append(_("{xp} XP to {hero}", xp=xp, hero=killer.name))
    if dead:
        xp = rules_of(state).party_xp(enemy) or state.pack.number(
            "xp-leader" if enemy.is_mob else "xp-roaming"
        )
        for hero in state.heroes:
            shift(state, hero, Counter.XP, xp)
        paid.append(_("{xp} XP to every hero", xp=xp))
    return paid


def _dies(state: State, play: Play, enemy: Enemy, killer: Hero | None) -> None:
    if loot := loot_of(state, enemy):
        state.remind_also(killer, loot)
    take_off(state, play, enemy)
    gryphon.add_to_rewards(state, play, enemy)
    rules_of(state).killed(state, play, enemy)
    if enemy.kind is EnemyKind.BOSS:
        end_quest(state, play, Result.WON, _("{boss} is dead", boss=enemy.name))


class Wound(EnemyCommand):
    verb = "wound"
    wounds: int
    hero: str

    def apply(self, state: State, play: Play) -> None:
        wound(state, play, self.target(state), self.wounds, self.hero)


class Kill(EnemyCommand):
    verb = "kill"
    hero: str

    def apply(self, state: State, play: Play) -> None:
        wound(state, play, self.target(state), 2 * MOST, self.hero)


class EditEnemy(EnemyCommand):
    verb = "edit_enemy"
    name: str
    health: int
    wounds: int
    minions: int = 0

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        if self.name != enemy.name:
            enemy.name = state.name_for(self.name, enemy)
        enemy.minions, enemy.wounds = self.minions, self.wounds
        enemy.set_health(self.health)
        strength = figures_in(enemy) if enemy.is_mob else _("{health} Health", health=enemy.health)
        play.log(
            ngettext(
                "{enemy}: now {strength}, with {count} Wound",
                "{enemy}: now {strength}, with {count} Wounds",
                enemy.wounds,
                enemy=enemy.name,
                strength=strength,
            )
        )


class RemoveEnemy(EnemyCommand):
    verb = "remove_enemy"

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        play.log(
            _(
                "{player} takes {enemy} off the board, for no XP",
                player=play.names[play.seat],
                enemy=enemy.name,
            )
        )
        take_off(state, play, enemy)


def offer_groups(state: State, seat: int) -> Iterator[Offer | InDialog]:
    heroes = [Choice(str(hero.id), hero.name) for hero in state.heroes_of(seat)]
    killer = one("hero", _("Dealt by"), [*heroes, Choice(NOBODY, _("No hero"))])
    for enemy in state.quest.enemies:
        is_boss = enemy.kind is EnemyKind.BOSS
        safe = rules_of(state).why_boss_is_safe(state) if is_boss else None
        yield from _wound_or_kill(enemy.id, enemy.name, is_boss, killer, safe)
        yield InDialog(partial(_remove_or_edit, enemy))


@lru_cache(maxsize=512, typed=True)
def _wound_or_kill(id: int, name: str, is_boss: bool, killer: Field, safe: str | None) -> list[Offer]:
    about, given, wounds = str(id), {"enemy": id}, number("wounds", _("Wounds"), 1, 99)
    question = _("{boss} is dead, and the quest is won?", boss=name) if is_boss else None
    return [
        Offer(Wound, _("Wound {enemy}", enemy=name), [wounds, killer], about, given, safe, forceable=True),
        Offer(
            Kill,
            _("Kill {enemy}", enemy=name),
            [killer],
            about,
            given,
            safe,
            forceable=True,
            confirm=question,
        ),
    ]


def _remove_or_edit(enemy: Enemy) -> Iterator[Offer]:
    about, given = str(enemy.id), {"enemy": enemy.id}
    if enemy.kind is not EnemyKind.BOSS:
        yield Offer(RemoveEnemy, _("Remove {figure}", figure=enemy.name), (), about, given)
    fields = [text("name", _("Name"), default=enemy.name)]
    if enemy.is_mob:
        fields.append(number("health", _("Health per figure"), 1, MOST, enemy.health))
        fields.append(number("minions", _("Minions"), 0, 12, enemy.minions))
    else:
        fields.append(number("health", _("Health in all"), 1, MOST, enemy.health))
    fields.append(number("wounds", _("Wounds"), 0, MOST, enemy.wounds))
    yield Offer(EditEnemy, _("Edit {enemy}", enemy=enemy.name), fields, about, given)
