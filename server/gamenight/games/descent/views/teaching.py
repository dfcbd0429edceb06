"""What a newcomer is told: three lines at the start, and a hint at the first sight of each thing."""

from types import MappingProxyType

from gamenight.engine import Primer, _

_PRIMERS = {
    "hero": Primer(
        _("A hero. The party wins or loses together, against the Overlord."),
        _("Complete the quest before the party's conquest runs out."),
        _("Choose Run, Battle, Advance or Ready, then move and attack."),
    ),
    "overlord": Primer(
        _("The Overlord. You run the dungeon, alone against the heroes."),
        _("Kill heroes until their conquest falls to 0."),
        _("Collect threat and cards, spawn, then move and attack with monsters."),
    ),
}
_FOR_ANYONE = Primer(
    _("One of the heroes, or the Overlord who runs the dungeon."),
    _("Heroes complete the quest. The Overlord brings their conquest to 0."),
    _("Each hero moves and attacks, in any order. Then the monsters do."),
)

HINTS = MappingProxyType(
    {
        "conquest": _(
            "Conquest is the party's shared life. Glyphs and chests add to it, deaths cost it, "
            "and at 0 the Overlord wins."
        ),
        "threat": _(
            "Threat pays for the Overlord's cards. Each turn brings 1 for every hero, "
            "and discarding a card brings more."
        ),
        "wounds": _(
            "The heart counts the wounds that a hero can still take. Armor comes off each hit first."
        ),
        "fatigue": _(
            "The drop is fatigue. Spend 1 for a movement point, or for one more power die after a roll. "
            "Rest refills it."
        ),
        "actions": _(
            "Run moves twice as far, Battle attacks twice, and Advance does one of each. "
            "Ready moves or attacks, and places an order."
        ),
        "hand": _(
            "Only you see these cards. The number in the corner is the threat that a card costs to play."
        ),
        "guard": _("A hero on Guard has one attack saved, to interrupt a monster in the Overlord's turn."),
        "surges": _(
            "A bolt is a surge. Heroes spend surges on their weapon's extras. "
            "Every 2 that a monster rolls earn the Overlord 1 threat."
        ),
    }
)


def primer(role: str | None) -> Primer:
    return _PRIMERS.get(role or "", _FOR_ANYONE)
