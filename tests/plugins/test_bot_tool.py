"""`play_out` names each way in which a game can spoil a translation or hide a move."""

import pytest

from dice_race.game import DiceRace
from dice_race.rules.running import mishaps, rounds
from gamenight.engine import HOST, InDialog, Offer, Prompt, Reason, _, number
from gamenight.testing.bots import play_out


def offering(offer):
    return mishaps, "offers", lambda runner: [offer]


def asking(task, topic):
    prompt = Prompt((HOST,), task, [Offer(rounds.NextRound, _("Next round"))], topic=topic)
    return rounds.AwaitRound, "prompt", lambda *given: prompt


def log_plainly(self, state, play):
    state.winner = 1
    play.log("All over")


def hide_the_next_round(self, state, seat, names):
    return [InDialog(lambda: [Offer(rounds.NextRound, _("Next round"))])]


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ((rounds.EndRound, "resolve", log_plainly), "a log line is no Text: “All over”"),
        (asking("go on", "start_round"), "a task is no Text"),
        (asking(_("go on"), ""), "a prompt has no topic"),
        (offering(Offer(mishaps.NewDie, "Swap")), "the label of new_die is no Text"),
        (offering(Offer(mishaps.NewDie, _("Swap"), confirm="Sure?")), "the question of new_die"),
        (offering(Offer(mishaps.Stumble, _("Trip"), [number("steps", "Steps", 0, 0)])), "a field of stumble"),
        (offering(Offer(mishaps.NewDie, _("Swap"), blocked=_("Not yet."))), "is no Reason"),
        (offering(Offer(mishaps.NewDie, _("Swap"), blocked=Reason("early", "Not yet."))), "is no Text"),
        ((DiceRace, "offer_groups", hide_the_next_round), "next_round is in a dialog"),
        ((DiceRace, "command_cap", 1), "seed 1: no end after 1 commands"),
    ],
)
def test_it_fails_with_the_fault(monkeypatch, change, says):
    monkeypatch.setattr(DiceRace, "max_seats", 2)
    monkeypatch.setattr(*change)
    with pytest.raises(AssertionError, match=says):
        play_out(DiceRace(), games=1, goal=5)
