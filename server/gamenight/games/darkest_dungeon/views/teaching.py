"""The three lines that the game opens with, and its hints."""

from types import MappingProxyType

from gamenight.engine import Primer, _

PRIMER = Primer(
    who=_("You lead a party of four into the dark, together against a deck."),
    goal=_("Kill the boss of each of five dungeons. The dead stay dead."),
    turn=_("Flip a card. In a fight, tap an ability and then a lit target."),
)

HINTS = MappingProxyType(
    {
        "deaths-door": _(
            "A character about to lose its last HP rolls a d10 at Death's Door. "
            "On 5 or more it lives on 1 HP; otherwise it dies."
        ),
        "camp": _(
            "The party is ready as it is. Tap a character to change its abilities, or look in the shop."
        ),
        "torch": _(
            "Each flip costs 1 Torch, and each point lost is 1 Stress for everyone. "
            "In the dark, monsters grow worse and treasure richer."
        ),
        "ranks": _(
            "Rank 1 is the front. The digits before the arrow are where you must stand, "
            "and those after it are whom you reach."
        ),
        "roll": _("The roll is also the damage: with “d8, hits on 3–6”, a 5 deals 5, and a 2 or a 7 misses."),
        "stress": _(
            "The line on the Stress bar is 10, which brings an Affliction or a Virtue. 20 Stress kills."
        ),
        "order": _("The fastest go first, from left to right. Monsters take their goes by themselves."),
        "statuses": _(
            "The small signs under a unit are effects, such as Bleed or Armour. Tap the unit to read them."
        ),
    }
)
