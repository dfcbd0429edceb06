"""The lobby's options: the kit, and how the built-in score pad counts."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field, field_validator

from gamenight.engine import Choice, Options, Setting, _, drawn_quest_name, joined, one, pgettext
from gamenight.games.any_game.about import KITS, SCORE_PAD


class AnyOptions(Options):
    kit: str = SCORE_PAD
    wins: Literal["highest", "lowest"] = "highest"
    teams: int = Field(default=0, ge=0, le=6)
    scores: Literal["open", "hidden"] = "open"

    @field_validator("kit")
    @classmethod
    def _is_a_kit(cls, kit: str) -> str:
        if kit not in KITS and not drawn_quest_name(kit):
            raise ValueError(_("it must be one of {kits}, or drawn:NAME for one of yours", kits=joined(KITS)))
        return kit


def settings(options: AnyOptions) -> Iterator[Setting]:
    yield Setting(one("kit", _("Kit"), KITS.values()), _("The parts that this table has."))
    if options.kit != SCORE_PAD:
        return
    wins = [Choice("highest", _("Highest")), Choice("lowest", _("Lowest"))]
    yield Setting(one("wins", _("Winner"), wins), _("The total that wins."))
    teams = [Choice("0", pgettext("teams", "None")), *(Choice(str(n), str(n)) for n in range(2, 7))]
    yield Setting(
        one("teams", _("Teams"), teams), _("A team's points are added up. Players can change sides.")
    )
    scores = [Choice("open", pgettext("scores", "Open")), Choice("hidden", pgettext("scores", "Hidden"))]
    yield Setting(one("scores", _("Scores"), scores), _("Hidden ones are shown when the game ends."))
