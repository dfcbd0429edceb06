"""A prison whose keepers have gone."""

from gamenight.engine import _
from gamenight.games.descent.generator.words.parts import Look, Named, Place, Tale, Theme

THEME = Theme(
    monsters=("beastman", "skeleton", "hell-hound", "ogre"),
    tales=(
        Tale(
            _("No Remission"),
            _(
                "The old gaol was shut with its prisoners inside, and now "
                "fresh warrants are being nailed to doors."
            ),
            _("Find and kill the Hanging Judge."),
            Named(
                "skeleton-master",
                "Stun",
                _("The Hanging Judge"),
                _("The Hanging Judge sets a black cap on his skull, and asks how you plead."),
            ),
        ),
        Tale(
            _("The Turnkey's Round"),
            _("Travellers vanish from the north road, and at night you can hear them rattling cups on bars."),
            _("Find and kill Turnkey Mull."),
            Named(
                "ogre",
                "Grapple",
                _("Turnkey Mull"),
                _("Turnkey Mull counts you on his fingers, and beams, for he has just enough shackles."),
            ),
        ),
        Tale(
            _("The Oldest Prisoner"),
            _("This fortress was built round a single prisoner, and nobody has paid the guards for a year."),
            _("Find and kill Prisoner One."),
            Named(
                "giant",
                "Sweep",
                _("Prisoner One"),
                _("Prisoner One has worked his chains out of the wall, and begins to swing them."),
            ),
        ),
    ),
    starts=(
        Place(
            Look.PORCH,
            _("The Gatehouse"),
            _("The portcullis behind you has rusted shut, and the only way is in."),
        ),
        Place(
            Look.SHORE,
            _("The Traitors' Stair"),
            _("Prisoners came here by boat, and the steps are worn on the way in only."),
        ),
    ),
    rooms=(
        Place(
            Look.CELLS,
            _("The Debtors' Row"),
            _("Tally marks cover every cell, and the newest were scratched today."),
        ),
        Place(
            Look.PITS,
            _("The Oubliettes"),
            _("Those who were to be forgotten went down these holes, and they remember."),
        ),
        Place(
            Look.ROUND,
            _("The Watch Room"),
            _("From here one warder could see every door, and you feel that one still does."),
        ),
        Place(
            Look.GALLERY,
            _("The Last Walk"),
            _("The flagstones are worn into a groove by feet that were in no hurry."),
        ),
        Place(
            Look.BRIDGE,
            _("The Inner Moat"),
            _("Even the inside of this place has a moat, and the drawbridge has been nailed down."),
        ),
        Place(
            Look.RUIN,
            _("The Riot Hall"),
            _("Barricades of benches and stone still stand where the riot ended."),
        ),
    ),
    vault=Place(
        Look.VAULT,
        _("The Confiscations"),
        _("All that was ever taken from a prisoner is here, with a label on it."),
    ),
    lairs=(
        Place(
            Look.THRONE,
            _("The Assize"),
            _("The dock stands open, and has been widened to take a whole party."),
        ),
        Place(
            Look.ABYSS, _("The Long Drop"), _("Ropes hang from the darkness above, each over its own hole.")
        ),
    ),
)
