"""Every size and rate past which Game Night refuses."""

NAME_LENGTH = 40
NOTE_LENGTH = 2_000
CARD_TEXT_LENGTH = 300
PREPARATION_LENGTH = 500_000
COMMAND_ID_LENGTH = 200

COMMAND_BYTES = 64 * 1024
SOCKET_FRAME_BYTES = 4 * 1024
UPLOAD_BYTES = 20 * 1024 * 1024
PHOTO_BYTES = 100 * 1024 * 1024
GUEST_PHOTOS = 1_000
"""From one table, or through one link for guests, until Game Night is started again."""
BOX_BYTES = 2048 * 1024 * 1024
"""An exported box with its photos, packed or unpacked. That is some 20,000 photos."""
BOX_FILE_BYTES = 50 * 1024 * 1024
"""One game's file in it."""
UNPACKED_TABLE_BYTES = 100 * 1024 * 1024
TABLE_FILE_PARTS = 1_500_000
"""Parsed, a part takes a hundred times its bytes. A real export reaches 20 MB before it has this many."""
QUEST_FILE_PARTS = 250_000
SHEET_ROWS = 10_000
BOX_ENTRIES = 100_000
"""For each game in a box that is imported."""
BOX_ENTRIES_ADDED_TO = 30_000
"""A game's box with more than this opens, and can be changed, but takes no new entries."""

PLAYS = 2_000
"""Of one table, in its export."""
DAYS_DELETED = 30
"""For which a deleted table can be brought back."""

SEATS = 16
SOCKETS = 64

COMMANDS_A_SECOND = 20
COMMAND_BURST = 60
WRONG_GUESSES_A_MINUTE = 30
