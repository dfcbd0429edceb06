from gamenight.testing.secrecy import *  # noqa: F403
