"""Log lines that browsers act out, each with the two rows as they stand at that moment."""

from collections.abc import Sequence

from gamenight.engine import Beat, Play
from gamenight.games.darkest_dungeon.state import State, Unit


def tell(
    state: State,
    play: Play,
    text: str,
    mood: str,
    targets: Sequence[Unit] = (),
    badge: str = "",
    actor: int | None = None,
    dice: Sequence[tuple[int, int]] = (),
    dying: Unit | None = None,
) -> None:
    """`dying` is shown with no HP left."""
    party = tuple((hero.id, 0 if hero is dying else hero.hp, hero.stress) for hero in state.party)
    foes = tuple((foe.id, 0 if foe is dying else foe.hp) for foe in state.foes)
    ids = tuple(unit.id for unit in targets)
    play.log(
        text,
        event=Beat(mood=mood, actor=actor, targets=ids, badge=badge, dice=tuple(dice), cast=(party, foes)),
    )
