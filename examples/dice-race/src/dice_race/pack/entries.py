"""The kinds of entry."""

from typing import Annotated

from pydantic import Field

from gamenight.engine import Number, Pack, _


class RacePack(Pack):
    numbers: Annotated[dict[str, Number], Field(title=_("Numbers"))]

    @property
    def steps_for_a_charm(self) -> int:
        return self.numbers["charm"].value
