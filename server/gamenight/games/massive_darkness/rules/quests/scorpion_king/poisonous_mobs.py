"""Each of four Chambers spawns a Poisonous Mob, whose Leader pays 8 XP. Their deaths unlock the door."""

from collections.abc import Iterator
from functools import partial

from gamenight.engine import Command, InDialog, Kind, Offer, Play, Reason, _, joined
from gamenight.games.massive_darkness.rules.quests.enemy_tokens import token_offer
from gamenight.games.massive_darkness.rules.quests.locked_door import open_door_offer, with_door_unlocked
from gamenight.games.massive_darkness.state import Enemy, State, scorpion_king_progress

POISONOUS_MOBS = 4
POISONOUS_XP = 8


def chambers_left(state: State) -> int:
    progress = scorpion_king_progress(state)
    opened = progress.mobs_killed + sum(enemy.poisonous for enemy in state.quest.enemies)
    if progress.mob_due:
        opened += 1
    return POISONOUS_MOBS - opened


def all_killed(state: State) -> bool:
    return scorpion_king_progress(state).mobs_killed >= POISONOUS_MOBS


class PoisonChamber(Command[State]):
    verb = "open_poison_chamber"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        scorpion_king_progress(state).mob_due = True
        state.quest.instruction = _(
            "Resolve the Door card, turn Loot into Treasure, then spawn a Mob on the Poison token. "
            "The next Mob entered here is that one."
        )
        play.log(joined([_("A Poison Chamber is revealed."), state.quest.instruction], " "))


def give_poison_token(state: State, play: Play, enemy: Enemy) -> None:
    progress = scorpion_king_progress(state)
    if not (progress.mob_due and enemy.is_mob):
        return
    if enemy.poisonous:
        state.quest.instruction = _(
            "The Cultists carry a Poison token already, so spawn another Mob on this Chamber's. "
            "The next Mob entered here is that one."
        )
        play.log(state.quest.instruction)
    else:
        progress.mob_due, enemy.poisonous, state.quest.instruction = False, True, ""
        play.log(_("{mob}: this Mob takes the Poison token, and has +1 in combat", mob=enemy.name))


def count_kill(state: State, play: Play) -> None:
    progress = scorpion_king_progress(state)
    progress.mobs_killed += 1
    line = _("Poisonous Mobs: {killed} of {total}", killed=progress.mobs_killed, total=POISONOUS_MOBS)
    unlocks = progress.mobs_killed == POISONOUS_MOBS and not progress.door_open
    play.log(with_door_unlocked(line) if unlocks else line)


def offer_groups(state: State) -> Iterator[Offer | InDialog]:
    yield InDialog(partial(_token_offers, state))
    if (left := chambers_left(state)) > 0:
        waiting = None
        if scorpion_king_progress(state).mob_due:
            waiting = Reason("mob_due", _("Spawn the last Chamber's Mob first."))
        yield Offer(PoisonChamber, _("Poison Chamber"), about=str(left), blocked=waiting)
    alive = Reason("door_locked", _("It opens once {total} Poisonous Mobs are dead.", total=POISONOUS_MOBS))
    yield open_door_offer(None if all_killed(state) else alive, _("Draw no Door card."))


def _token_offers(state: State) -> Iterator[Offer]:
    token_is_free = scorpion_king_progress(state).mob_due or chambers_left(state) > 0
    for enemy in state.quest.enemies:
        if enemy.poisonous or (enemy.is_mob and token_is_free):
            yield token_offer(enemy, "poisonous", _("the Poison token"))
