"""Mind Control, a drawback that is resolved on the table."""

from gamenight.engine import _

MIND_CONTROL = _(
    "Attack another hero in your Zone. Leave out the Shadow die; no skill or ability affects the roll, "
    "and it gives no Mana."
)
