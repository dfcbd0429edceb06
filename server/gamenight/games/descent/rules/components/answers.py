"""An offer that answers a prompt for one figure."""

from gamenight.engine import Offer


class Answer(Offer):
    """A prompt's offer whose `about` only tells screens which figure answers. Its ticket is key enough."""

    @property
    def key(self) -> str:
        return f"{self.verb}@{self.ticket}"
