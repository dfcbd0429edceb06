"""What the editor's form for one entry does to the kit."""

from collections.abc import Mapping

from gamenight.boxes import photos
from gamenight.boxes.box import Box
from gamenight.boxes.faults import Faulty
from gamenight.boxes.kits.cells import entry_from, typed_columns
from gamenight.boxes.kits.saved import SavedKit, id_of
from gamenight.engine import Malformed, _, joined
from gamenight.engine.refusals import Missing


def submitted(box: Box, kit: SavedKit, kind: str, id: str | None, form: Mapping[str, str]) -> SavedKit:
    """With no id it adds one, unless that is the one just added, as after a double tap."""
    entry_type, entries = kit.whole.entry_type(kind), kit.entries(kind)
    if id is not None and id not in entries:
        raise Missing("no_such_entry", _("That has been removed from the kit."))
    given = entries[id].model_dump() if id else {"id": id_of(kind, kit.next_number(kind))}
    if form.get("no_photo"):
        given["photo"] = ""
    elif entry_type.has_picture and (photo := form.get("photo")):
        if not photos.is_kept(box, photo):
            raise Malformed("bad_value", _("The laptop does not have that photo. Choose it again."))
        given["photo"] = photo
    # A browser sends nothing for a box that is not ticked.
    cells = {c.name: form.get(c.name, "no" if c.type == "flag" else "") for c in typed_columns(entry_type)}
    try:
        entry = entry_from(entry_type, cells, given)
    except Faulty as faulty:
        problems = [
            _("{field}: {problem}.", field=entry_type.title_of(fault.column), problem=fault.problem)
            if fault.column
            else fault.sentence
            for fault in faulty.faults
        ]
        raise Malformed("bad_value", joined(problems, " ")) from None
    last = next(reversed(entries.values()), None)
    if (
        id is None
        and last
        and form.get("after") != last.id
        and entry.model_copy(update={"id": last.id}) == last
    ):
        return kit
    return kit.with_entry(kind, entry)
