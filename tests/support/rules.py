from gamenight.testing.rules import Played  # noqa: F401
