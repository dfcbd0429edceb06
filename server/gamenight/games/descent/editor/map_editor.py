"""Descent's editor as the platform sees it."""

from collections.abc import Mapping

from pydantic import BaseModel, ValidationError

from gamenight.engine import Draft, Editor, Malformed, _, first_fault
from gamenight.engine.messages import translated
from gamenight.games.descent.editor import strokes
from gamenight.games.descent.editor.canvas import Canvas
from gamenight.games.descent.editor.generating import Recipe, generated
from gamenight.games.descent.editor.palette import CardChoices, Palette
from gamenight.games.descent.editor.picture import Picture
from gamenight.games.descent.editor.strokes import Stroke
from gamenight.games.descent.editor.warnings import losses, warnings
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.catalogue import Search
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.map.grid import ground_of
from gamenight.games.descent.rules.map.plan import Plan, in_play
from gamenight.games.descent.rules.quests import quest_file, revealing, review, starter
from gamenight.games.descent.rules.quests.quest import Area, Quest
from gamenight.games.descent.rules.quests.quest_file import Drawing, SavedQuest
from gamenight.games.descent.views.map_view import fog


class _AnyQuest(BaseModel):
    """Enough to tell a drawn quest from a list of areas, whatever its faults."""

    map: object = None


class MapEditor(Editor):
    unknown_quest = _("No drawn quest has that name.")
    made_at_a_table = _("It holds what an Overlord prepared at a table.")
    palette = Palette()

    def examples(self) -> dict[str, str]:
        entrance = Area(name=translated(_("Entrance")))
        blank = SavedQuest(quest=Quest(conquest=5), areas=[entrance], map=Drawing())
        return {"blank": blank.text(), "starter": starter.saved_quest().text()}

    def opens(self, text: str) -> bool:
        return _AnyQuest.model_validate_json(text).map is not None

    def read_ahead(self, text: str, pack: DescentPack) -> None:
        """Each of these calls remembers its result."""
        if drawn := revealing.playable(text, pack):
            plan = in_play(drawn)
            review.is_sound(drawn, pack)
            review.starts(ground_of(plan.terrain([0])))
            fog(plan, pack, frozenset(range(1, len(plan.file.areas))))

    def choices(self, pack: DescentPack, words: str) -> CardChoices:
        monsters, words = catalogue.monsters(pack), words.strip()
        page = monsters.listing(Search(words=words, also=monsters.in_translation(words)))
        relics = labels.choices((id, relic.name) for id, relic in pack.relics.items())
        return CardChoices(page.entries, page.found, page.words, page.page, page.pages, tuple(relics))

    def draft(self, text: str, stroke: Mapping[str, str], pack: DescentPack) -> Draft:
        if stroke.get("tool") == "generate":
            text, stroke = _generated(stroke, pack), {}
        file = quest_file.read(text)
        if file.map is None:
            raise Malformed("bad_value", _("That quest has no map, so the editor cannot open it."))
        # A quest that was sound when it was saved may hold a monster that My box has since lost or resized.
        mending = stroke.get("tool") == "mend"
        if not mending:
            review.require_sound(Plan(file), pack)
        canvas = Canvas(file, pack)
        foe = canvas.foe
        try:
            strokes.apply(
                canvas, Stroke.model_validate({name: value for name, value in stroke.items() if value})
            )
            dropped = canvas.drop_misplaced()
            plan = Plan(canvas.file())
        except ValidationError as error:
            raise _refusal(error) from error
        if mending:
            review.require_sound(plan, pack)
        is_left = canvas.foe or any(thing.name == foe for thing in canvas.things)
        lines = (*losses(None if is_left else foe, dropped), *warnings(plan, pack))
        return Draft(plan.file.text(), lines, Picture.of(plan, pack), canvas.shift)


def _generated(settings: Mapping[str, str], pack: DescentPack) -> str:
    try:
        recipe = Recipe.model_validate(settings)
    except ValidationError as error:
        raise _refusal(error) from error
    return generated(recipe, pack).text()


def _refusal(error: ValidationError) -> Malformed:
    return Malformed("bad_value", _("That cannot be done ({fault}).", fault=first_fault(error)))
