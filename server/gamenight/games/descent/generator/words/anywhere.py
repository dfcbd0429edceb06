"""Rooms and lieutenants that suit any theme."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place

ROOMS = (
    Place(
        Look.PILLARS,
        _("The Older Hall"),
        _("Someone built here long before, and their columns are carved with no face that you know."),
    ),
    Place(
        Look.POOL,
        _("The Still Water"),
        _("A pool lies here without a ripple, and your reflections arrive a moment late."),
    ),
    Place(
        Look.BRIDGE, _("The Crossing"), _("Fast water cuts the room in two, and the only way over is narrow.")
    ),
    Place(
        Look.BRIDGE,
        _("The Cold Race"),
        _("A stream bursts from one wall and dives under the other, too deep to wade."),
    ),
    Place(
        Look.CHASM,
        _("The Rift"),
        _("A crack runs across the floor, and the stone that you kick into it lands late."),
    ),
    Place(
        Look.PITS,
        _("The Rotten Floor"),
        _("The floor has dropped away in places, and the rest sounds hollow."),
    ),
    Place(
        Look.RUIN,
        _("The Fallen Roof"),
        _("Half of the ceiling is on the floor, and anything might be behind it."),
    ),
    Place(
        Look.RUIN,
        _("The Last Camp"),
        _("Another party made its stand behind these stones, and their kettle is still here."),
    ),
    Place(
        Look.CAVE,
        _("The Whispering Cave"),
        _("The cave takes every sound that you make, and passes it on to someone."),
    ),
    Place(
        Look.CAVE,
        _("The Gnawed Hollow"),
        _("No tool made this place, and the marks on its walls come in pairs."),
    ),
    Place(
        Look.GROTTO,
        _("The Blind Lake"),
        _("White fish turn towards you in the water, though they have no eyes."),
    ),
    Place(
        Look.GALLERY,
        _("The Empty Niches"),
        _("Every niche once held a statue, and the footprints lead away from them."),
    ),
    Place(
        Look.STACKS,
        _("The Barricades"),
        _("Someone walled this room off in a hurry, and then did it again further back."),
    ),
    Place(
        Look.CELLS,
        _("The Bolt-holes"),
        _("Small chambers open on either hand, each just too deep for your torch."),
    ),
    Place(
        Look.CROSS,
        _("The Crossways"),
        _("Arrows are chalked on every wall, and every one has been crossed out."),
    ),
    Place(
        Look.ROUND,
        _("The Echoing Dome"),
        _("Your footsteps go round the dome and come back with others among them."),
    ),
)

VAULTS = (
    Place(
        Look.VAULT,
        _("The Walled-up Room"),
        _("This room was bricked up from the inside, and the trowel is still here."),
    ),
    Place(
        Look.VAULT,
        _("The Miser's Hole"),
        _("Someone dragged a fortune down these steps, and then would not leave it."),
    ),
    Place(
        Look.VAULT,
        _("The Forgotten Shrine"),
        _("The god of this little shrine has no name any more, but still has its offerings."),
    ),
)

LIEUTENANTS = (
    Named(
        "beastman-master",
        "Pierce 1",
        _("Split-Lip"),
        _("Split-Lip bangs two skulls together for silence, and points at the smallest of you."),
    ),
    Named(
        "beastman",
        "Poison",
        _("Scab the Taster"),
        _("Scab the Taster licks each of his claws in turn, and they come away green."),
    ),
    Named(
        "beastman-master",
        "Stun",
        _("Mother Cudgel"),
        _("Mother Cudgel cuffs her young out of the way, and spits on her hands."),
    ),
    Named(
        "skeleton-master",
        "Poison",
        _("Sergeant Marrow"),
        _("Sergeant Marrow has held this post for two hundred years, and has not been relieved."),
    ),
    Named(
        "skeleton",
        "Quick Shot",
        _("Twitch"),
        _("Twitch has three arms, none of them his own, and all of them are busy with arrows."),
    ),
    Named(
        "sorcerer-master",
        "Burn",
        _("Sister Tallow"),
        _("Sister Tallow lights her fingertips one by one, and they drip."),
    ),
    Named(
        "sorcerer",
        "Web",
        _("The Knotter"),
        _("The Knotter is playing cat's cradle, and you feel the string tighten on your wrists."),
    ),
    Named(
        "razorwing-master",
        "Poison",
        _("Needle"),
        _("Something crosses the torchlight too fast to see, and then Needle comes round again."),
    ),
    Named(
        "razorwing",
        "Damage +2",
        _("Old Tatters"),
        _("Old Tatters has more holes than wing, and a notch in one fang for each of them."),
    ),
    Named(
        "hell-hound-master",
        "Fear 1",
        _("Black Ember"),
        _("Black Ember does not bark, but the stone blisters where it breathes."),
    ),
    Named(
        "hell-hound",
        "Burn",
        _("Scorch"),
        _("Scorch drops a charred helmet at your feet, and waits for you to throw it."),
    ),
    Named(
        "bane-spider-master",
        "Stun",
        _("The Lacemaker"),
        _("The Lacemaker has hung her finest work here, with the last admirers still in it."),
    ),
    Named(
        "bane-spider",
        "Pierce 2",
        _("Seven-Legs"),
        _("Seven-Legs lost the eighth to someone dressed like you, and has not forgotten."),
    ),
    Named(
        "ogre", "Stun", _("Little Brother"), _("Little Brother has to stoop, and carries a door for a club.")
    ),
    Named("naga", "Poison", _("The Green Aunt"), _("The Green Aunt smiles, and the smile goes on opening.")),
    Named(
        "manticore",
        "Poison",
        _("Courteous Jack"),
        _("Courteous Jack wishes you a good evening, through three rows of teeth."),
    ),
)
