"""The type of a counter in a saved game."""

from typing import Annotated

from pydantic import Field

from gamenight.engine.counting import MOST

Amount = Annotated[int, Field(ge=0, le=MOST)]
