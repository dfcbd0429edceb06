"""A table that is one of Draco Magi unless a test names another game."""

from gamenight.testing import api


class Table(api.Table):
    @classmethod
    def create(cls, server, game="draco-magi", *more, **options):
        return super().create(server, game, *more, **options)

    @classmethod
    def started(cls, server, game="draco-magi", *more, **options):
        return super().started(server, game, *more, **options)

    @property
    def green(self):
        return self.playing("green")

    @property
    def gold(self):
        return self.playing("gold")

    def pick_out(self, picks=20):
        """Take turns picking the first dragon on offer."""
        for _ in range(picks):
            player = next(player for player in self.players if "pick" in player.commands)
            player.do("pick", dragon=player.choices("pick")[0])
