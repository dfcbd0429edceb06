"""Running the server on somebody's laptop.

server        `gamenight serve`, from start to stop
data_folder   the folder's lock, its database and the host key
ports         taking a port
second_start  opening the one that is running already
greeting      what the terminal shows, in the language that `terminal` finds
failures      why the built app stopped
controls      what the host's pages can ask for: Quit, a backup, a restore
backups       making them, and `restoring` putting one back
compression   the websockets' settings
windows       what Windows needs besides
"""


class CannotStart(Exception):
    """Its text is one line that tells the host what to do."""
