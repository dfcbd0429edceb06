"""Heroes who hold a great many cards take any offer with any values."""

from contextlib import suppress
from random import Random

import pytest

from gamenight.engine import Kind
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.testing import wording
from tests.games.descent.cards import give
from tests.games.descent.tables import BOTH, GAME, DescentGame

PACK = GAME.built_in_pack()
WEIGHTS = {
    Kind.FLOW: 12,
    Kind.TRACK: 1,
    **dict.fromkeys(("use_card", "shift_figure", "move", "attack", "activate"), 30),
    **dict.fromkeys(("complete_objective", "enter_treasure", "name_skills", "choose_skills"), 0),
    **dict.fromkeys(("adjust", "drop", "sell", "travel", "stow"), 0.1),
    "end_turn": 4,
}


def crowded(seed, **options):
    luck = Random(seed)
    sheets = luck.sample(sorted(PACK.heroes), 3)
    game = DescentGame(
        *sheets, players=4, threat=99, rules=BOTH[seed // 2 % 2], seed=seed, begin=False, **options
    )
    skills = luck.sample(sorted(PACK.skills), 36)
    for place, hero in enumerate(("h1", "h2", "h3")):
        cards = [card for card in PACK.treasures.values() if not (card.is_cache or card.bars_runes)]
        weapon = luck.choice(
            [card.id for card in cards if card.trait and card.hands == 1 + (sheets[place] != "one-fist")]
        )
        armor = luck.choice([card.id for card in cards if card.kind == "armor"])
        others = luck.sample([card.id for card in cards if card.kind == "other"], 2)
        give(game, *skills[place::3], weapon, armor, *others, hero=hero)
    return game.adjust(conquest=90), luck


def play_on(game, luck, lines):
    while game.referee.outcome is None and len(game.lines) < lines:
        with suppress(Malformed, Illegal):
            game.take_any(luck, WEIGHTS)
        offers = [offer for seat in game.names for offer in game.referee.offers_outside_dialogs(seat)]
        assert not [*wording.in_offers(offers), *wording.in_prompts(game.referee.prompts)]
    assert not list(wording.in_lines(game.lines))


@pytest.mark.parametrize("seed", range(4))
def test_the_invariants_hold_and_every_sentence_is_a_message(seed):
    game, luck = crowded(seed, map=("none", "starter")[seed % 2])
    play_on(game, luck, 500)
    assert game.said(" uses ")
