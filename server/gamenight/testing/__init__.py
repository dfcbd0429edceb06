"""Tools for a game's tests. Those that start a server need the extra `gamenight[testing]`.

rules    `Played`: a game played move by move, with no server
bots     `play_out`: whole games by bots, which also finds unmarked words
server   `Server`: Game Night in a process of its own
api      `Table` and `Actor`: a table on that server, and the people at it
secrecy  `received`: every byte that reaches those who must not know a secret
"""
