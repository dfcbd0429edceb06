"""Losing and regaining HP. At the last one a monster dies, and a character rolls for Death's Door."""

from collections.abc import Sequence

from gamenight.engine import Play, _, joined
from gamenight.games.darkest_dungeon.pack.phrases import signed
from gamenight.games.darkest_dungeon.rules.combat import death, stats
from gamenight.games.darkest_dungeon.rules.combat.deaths_door import DeathsDoor
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, ShownDie, log_beat
from gamenight.games.darkest_dungeon.state import Foe, State, Unit


def hurt(
    state: State,
    play: Play,
    unit: Unit,
    amount: int,
    text: str,
    actor: int | None = None,
    dice: Sequence[ShownDie] = (),
) -> None:
    """A character keeps its last HP until Death's Door is rolled, however great the blow."""
    is_fatal = amount >= unit.hp
    unit.hp = max(1, unit.hp - amount)
    if is_fatal and isinstance(unit, Foe):
        said = joined([text, _("It dies")], ". ")
        moment = big_moments.if_a_boss_dies(state, unit.card)
        log_beat(
            state, play, said, Mood.HIT, [unit], signed(-amount), actor, dice, dying=unit, highlight=moment
        )
        death.remove(state, unit)
        return
    log_beat(state, play, text, Mood.HIT, [unit], signed(-amount), actor, dice)
    if is_fatal:
        play.then(DeathsDoor(hero=unit.id))


def heal(state: State, play: Play, units: list[Unit], amount: int, source: str) -> None:
    by_gain: dict[int, list[Unit]] = {}
    for unit in units:
        if gain := min(amount, stats.max_hp(state, unit) - unit.hp):
            unit.hp += gain
            by_gain.setdefault(gain, []).append(unit)
    for gain, healed in by_gain.items():
        said = _("{units}: +{hp} HP ({source})", units=state.names(healed), hp=gain, source=source)
        log_beat(state, play, said, Mood.HEAL, healed, signed(gain))
