"""The Cultists start on top of every Mob deck, and go back there. Stronger ones replace weaker ones."""

from collections.abc import Iterator

from gamenight.engine import Command, Kind, Offer, Play, Reason, Subject, _, joined
from gamenight.games.massive_darkness.pack.entries import CultistCard
from gamenight.games.massive_darkness.rules.enemies import photos
from gamenight.games.massive_darkness.rules.enemies.board import (
    add_enemy,
    after_spawning,
    figures_in,
    why_board_is_full,
)
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State

_COME_FIRST = Reason("cultists_first", _("The Cultists are on top of the Mob deck, so they come first."))


def cultist_card(state: State) -> CultistCard:
    """The one that belongs to the Mob deck in use."""
    return state.pack.cultists[str(state.tier)]


def are_on_top(state: State) -> bool:
    return cultist_card(state).id in state.quest.cultists_on_top


def why_they_come_first(state: State) -> str | None:
    return _COME_FIRST if are_on_top(state) else None


def return_card(state: State, play: Play, enemy: Enemy) -> None:
    """However the Cultists leave the board, their card goes back to where it is drawn again."""
    if enemy.tier:
        state.quest.cultists_on_top = sorted({*state.quest.cultists_on_top, enemy.tier})
        play.log(_("Put the Cultists' card back on top of its Mob deck"))


class SpawnCultists(Command[State]):
    verb = "spawn_cultists"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        quest, card = state.quest, cultist_card(state)
        quest.cultists_on_top.remove(card.id)
        weaker = [enemy for enemy in quest.enemies if enemy.tier and int(enemy.tier) < int(card.id)]
        shown = photos.shown(card, _("Cultists"), _("{health} Health each", health=card.health))
        if weaker:
            mob = weaker[0]
            mob.set_health(card.health)
            mob.defence = None
            drawn = _("Stronger Cultists are drawn, with {health} Health each", health=card.health)
            then = _("They replace the ones in the Dungeon and activate: see page 17 of the Hellscape rules")
            play.log(joined([card.caveated(drawn), then], ". "), event=shown)
        else:
            mob = add_enemy(state, _("Cultists"), EnemyKind.CULTISTS, card.health, minions=len(state.heroes))
            play.log(
                card.caveated(_("{cultists} spawn: {figures}", cultists=mob.name, figures=figures_in(mob))),
                event=shown,
            )
        mob.tier = card.id
        after_spawning(state, play, mob)


def _where_they_are(on_top: bool) -> str:
    if on_top:
        return _("The Cultists are on top of the Mob deck")
    return _("The Cultists are not on top of the Mob deck")


class SetCultistsOnTop(Command[State]):
    verb = "set_cultists_on_top"
    kind = Kind.CORRECT

    def apply(self, state: State, play: Play) -> None:
        quest, tier = state.quest, cultist_card(state).id
        others = set(quest.cultists_on_top) - {tier}
        quest.cultists_on_top = sorted(others if are_on_top(state) else {*others, tier})
        play.log(_where_they_are(are_on_top(state)))


def offers(state: State) -> Iterator[Offer]:
    if are_on_top(state):
        tier = cultist_card(state).id
        about = "" if tier == "1" else tier
        yield Offer(SpawnCultists, _("Spawn the Cultists"), about=about, blocked=why_board_is_full(state))


def corrections(state: State) -> Iterator[Offer]:
    tier, on_top = cultist_card(state).id, are_on_top(state)
    if state.options.draconic and not any(enemy.tier == tier for enemy in state.quest.enemies):
        yield Offer(SetCultistsOnTop, _where_they_are(not on_top), about=Subject(tier, int(on_top)))
