"""Running the server on somebody's laptop."""


class CannotStart(Exception):
    """Its text is one line that tells the host what to do."""
