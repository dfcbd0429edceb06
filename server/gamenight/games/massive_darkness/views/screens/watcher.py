"""The dashboard with no move to make: for somebody who watches, in a replay, and after the end."""

from gamenight.games.massive_darkness.views.screens.dashboard import Dashboard


class Watcher(Dashboard):
    for_host = False

    @property
    def next_bar(self) -> None:
        return None

    @property
    def dialogs(self) -> None:
        return None
