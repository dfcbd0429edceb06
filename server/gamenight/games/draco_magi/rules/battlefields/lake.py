"""The Lake changes nothing."""

from gamenight.engine import _

RULING = _("Lake: no bonus and no penalty")
