"""This starts Game Night, so Dice Race must be installed."""

from gamenight.testing.api import Table
from gamenight.testing.secrecy import received
from gamenight.testing.server import Server


def seen_by_the_others(server, charm):
    table = Table.started(server, "dice-race", real=True)
    ann, bo = table.players
    table.host.do("next_round")
    ann.do("enter_roll", die1="6")

    def story():
        yield ann.do("enter_card", card=charm)
        assert ann.view["my_charms"] == [charm]

    return received(table, [bo], story())


def test_nobody_else_learns_which_charm_was_found(tmp_path):
    with Server(tmp_path) as server:
        assert seen_by_the_others(server, "Bell") == seen_by_the_others(server, "Drum")
