"""The lines of an area's story that tell of its monsters, and of what lies there."""

from typing import NamedTuple

from gamenight.engine import _


class Dwellers(NamedTuple):
    one: tuple[str, ...]
    several: tuple[str, ...]


MONSTERS = {
    "beastman": Dwellers(
        one=(
            _("A beastman lifts its muzzle from a bone, and sniffs."),
            _("A beastman sentry starts awake, and howls the alarm."),
        ),
        several=(
            _("Beastmen break off a quarrel over a boot, and find something that they can agree on."),
            _("The stink reaches you first, and then the beastmen, low and fast."),
            _("Beastmen look up from their meal, and you try not to see what it was."),
            _("A claw scrapes on stone, and beastmen answer it from every side."),
        ),
    ),
    "skeleton": Dwellers(
        one=(
            _("A skeleton turns its head, a little too far, and reaches for an arrow."),
            _("One heap of bones is holding a bow, and now it is standing."),
        ),
        several=(
            _("Bones skitter together across the floor, stand up, and string their bows."),
            _("Skeletons stand in rank, still obeying the last order that they were given."),
            _("You hear a dry creak, as of several bows being drawn by hands with no skin."),
            _("The dead have been waiting with great patience, and with arrows on the string."),
        ),
    ),
    "sorcerer": Dwellers(
        one=(
            _("A sorcerer marks his place in a book, and sighs, and his hands catch light."),
            _("A hooded figure finishes a long word, and the air turns sour."),
        ),
        several=(
            _("A chant falters, and hooded heads turn towards you one by one."),
            _("Sorcerers stand round a diagram that lacks only some fresh blood."),
            _("Violet sparks crawl over your buckles, and the sorcerers who sent them smile."),
        ),
    ),
    "razorwing": Dwellers(
        one=(
            _("A rag of shadow drops from the roof, and opens wings like knives."),
            _("A razorwing is whetting its wings on the stone, and stops."),
        ),
        several=(
            _("The ceiling rustles, and then it comes down at you, shrieking."),
            _("What you took for hanging rags are razorwings, and they are waking."),
            _("Razorwings wheel overhead, striking sparks where they brush the walls."),
        ),
    ),
    "hell-hound": Dwellers(
        one=(
            _("Two coals glow in the dark at the height of your belt, and then they growl."),
            _("A hell hound rises from a scorched patch of floor, and stretches."),
        ),
        several=(
            _("Burnt paw prints cross the floor, and the hounds that made them are coming back."),
            _("Hell hounds lift their heads together, with smoke curling from their teeth."),
            _("There is a smell of singed fur, and a panting like several bellows."),
        ),
    ),
    "bane-spider": Dwellers(
        one=(
            _("A thread brushes your face, and a spider the size of a cart feels it."),
            _("One leg comes feeling out of the shadows, and seven follow."),
            _("A great spider puts down a bundle that is still kicking."),
        ),
        several=(
            _("Grey silk hangs everywhere, and all of it has begun to tremble."),
            _("Your torch is reflected in far too many eyes, in sets of eight."),
            _("Spiders as big as ponies tiptoe out to see what they have caught."),
        ),
    ),
    "ogre": Dwellers(
        one=(
            _("The snoring stops, and an ogre feels about for its club."),
            _("An ogre is picking its teeth with a sword, and is glad to see more."),
            _("An ogre frowns at you, works out what you are, and grins."),
        ),
        several=(
            _("Ogres are playing knucklebones, and have been running short of knuckles."),
            _("The floor shakes as the ogres get up, one after another."),
        ),
    ),
    "naga": Dwellers(
        one=(
            _("Scales rasp over stone for a long time before the naga's head appears."),
            _("A naga sways upright, tasting your fear on the air."),
            _("You step over a shed skin, and see its owner, who has grown."),
        ),
        several=(
            _("A heap of coils slides apart, and is more than one naga."),
            _("Nagas hiss a spell between them, each taking every other word."),
        ),
    ),
    "manticore": Dwellers(
        one=(
            _("Iron spines stud the door, and the manticore has plenty more."),
            _("A manticore watches you with an almost human face, and its tail rattles."),
            _("Something purrs, and a barbed tail rises slowly behind it."),
        ),
        several=(
            _("Manticores pace to and fro, rattling their quills at each other."),
            _("Barbed tails rise out of the gloom, and take aim."),
        ),
    ),
    "giant": Dwellers(
        one=(
            _("A giant sits with its knees against the roof, and has been in a temper for years."),
            _("Those two pillars have toes."),
        ),
        several=(_("Giants stoop under the roof, and their muttering shakes down dust."),),
    ),
    "dragon": Dwellers(
        one=(
            _("A hot wind blows in your faces, stops, and blows again: a dragon is breathing."),
            _("A dragon opens one eye, and the room gets lighter."),
        ),
        several=(_("Dragons lie tangled together, and each wants the first bite."),),
    ),
    "demon": Dwellers(
        one=(
            _("Your shadows try to leave, for a demon is standing here."),
            _("A demon waits in a ring of scorched stone, and the ring is broken."),
        ),
        several=(_("Demons break off their bargaining, now that there are souls enough for all."),),
    ),
}

ANY_MONSTER = Dwellers(
    one=(
        _("Something that is in none of the bestiaries turns to face you."),
        _("You are not alone here, and it has seen you first."),
    ),
    several=(
        _("Shapes stir at the edge of the light, and spread out to either side."),
        _("This place has tenants, and they are hungry."),
    ),
)
"""For the host's own."""

NOBODY = (
    _("Nothing moves here, and you like that less."),
    _("Whatever lives here is out, and its bed is still warm."),
)

NAMED = (
    _("One creature here bears the scars of many heroes, and wears their rings."),
    _("The thing that rules this place rises, in no hurry at all."),
    _("You have heard its name in every tavern on the road, and the tales fell short."),
)
"""For a named monster whose own type the box lacks."""

KEY = {
    "red": (
        _("A red key glows in the far shadows like a dropped coal."),
        _("Something red winks from the floor: a key, in what is left of a hand."),
        _("A key lies on the floor, and its red light beats like a pulse."),
    ),
    "blue": (
        _("A blue key lies in a ring of frost."),
        _("Cold blue light picks out the teeth of a key."),
        _("A blue key hums to itself, well out of reach."),
    ),
    "yellow": (
        _("A yellow key shines like a scrap of noon."),
        _("Moths circle a yellow glow, and the glow is a key."),
        _("A yellow key has been left in plain view, as bait usually is."),
    ),
}

RUNE_DOOR = {
    "red": (
        _("Further on, a red rune smoulders on a door with no handle."),
        _("The way ahead is sealed with a red rune, too hot to touch."),
    ),
    "blue": (
        _("Further on, a blue rune has frozen a door into its frame."),
        _("A blue rune ripples across the door ahead, like light under water."),
    ),
    "yellow": (
        _("Further on, a yellow rune stares from a door like an owl's eye."),
        _("The door ahead crackles with a yellow rune, and your hair lifts."),
    ),
}

CHEST = {
    "copper": (
        _("A copper chest, green with age, has been shoved out of the way."),
        _("Someone died a yard short of a copper chest."),
        _("A copper chest sits under its dust, with tooth marks on the lock."),
        _("There is a copper chest here, and the marks show that it was heavy to drag."),
    ),
    "silver": (
        _("Your light slides over the silver corners of a chest."),
        _("A silver chest stands apart, and even the cobwebs have kept off it."),
        _("A chest bound in black silver bears the arms of a house long dead."),
    ),
    "gold": (
        _("And there is a chest of gold, as bright as the day it was hidden."),
        _("A golden chest throws a warm light on the ceiling."),
        _("The gold on that chest alone would buy a farm."),
    ),
}

GLYPH = (
    _("A glyph is cut into the floor, dark and waiting for a footstep."),
    _("Under the grime you make out the rings of a sleeping glyph."),
    _("An unlit glyph gives one faint flicker as you come near."),
    _("Someone has tried to scratch out a glyph here, and failed."),
    _("A glyph lies cold in the floor, smelling faintly of the town's chimneys."),
)

RELIC = (
    _("Beyond lies the relic, and no dust has ever settled on it."),
    _("The relic shines at the far end, so near that you could almost run for it."),
    _("And there is the relic, ringing softly, as if it knew that you had come."),
)

STAIRS = (
    _("Narrow stairs wind away into the dark."),
    _("A draught comes from a stairway, too tight for anything large."),
    _("Worn steps lead off from here, and someone has swept them."),
)

COINS = (
    _("A split purse has spilled its coins nearby."),
    _("Coins glint on the ground, where their owner stopped needing them."),
)
