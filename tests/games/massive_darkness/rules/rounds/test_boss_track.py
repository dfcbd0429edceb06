"""The Boss track."""

import pytest

from tests.games.massive_darkness.boss_quests import (
    fight,
)
from tests.support.quest import pack_with


def test_the_boss_track_ends_the_icons_and_a_nightmare_still_to_come():
    game = fight("scorpion-king", draconic=True, icons={n: {"marks": 1} for n in range(1, 13)}).next(4 * 7)
    assert (game.each("marks"), game.said("Nightmare"), game.view().clock.nightmare_in) == ([0] * 3, [], None)


@pytest.mark.parametrize(("id", "spaces"), [("hades", [2, 3, 1, 2]), ("scorpion-king", [2, 3, 3, 3])])
def test_only_hades_track_wraps(id, spaces):
    game = fight(id, pack=pack_with(**{f"bosses.{id}": {"track": "-, -, -"}}))
    assert [game.next(4).view().fight.marker for _ in spaces] == spaces
