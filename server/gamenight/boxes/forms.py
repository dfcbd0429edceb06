"""What the forms and buttons of the My box page do."""

from collections.abc import Mapping
from typing import NamedTuple

from gamenight.boxes import stale
from gamenight.boxes.columns import columns_of, written
from gamenight.boxes.contents import Contents
from gamenight.boxes.edits import Edit
from gamenight.boxes.faults import Faulty
from gamenight.engine import Entry, EntryKey, Malformed, Origin, Pack, _, joined, name_and_id
from gamenight.engine.messages import translated
from gamenight.engine.pack_files import DISABLED, PHOTO
from gamenight.engine.refusals import Illegal, Missing


class Form(NamedTuple):
    kind: str
    id: str
    """Empty for a new entry."""
    cells: Mapping[str, str]
    errors: Mapping[str, str]
    """By field. The one under "" concerns the entry as a whole."""
    card: Entry | None
    shown: str = ""
    """What the form was filled from, which it sends back as `stale.SHOWN`. See `boxes.stale`."""


def entry_of(contents: Contents, kind: str, id: str) -> Entry:
    if (entry := contents.whole.of_kind(kind).get(id)) is None:
        raise Missing("no_such_entry", _("My box has no such entry. It may have been deleted."))
    return entry


def cells_of(entry: Entry) -> dict[str, str]:
    cells = {column.name: written(getattr(entry, column.name)) for column in columns_of(type(entry))}
    return cells | dict.fromkeys(entry.unread, "")


def opened(contents: Contents, kind: str, id: str = "", copy: str = "", owner: str = "") -> Form:
    if id:
        cells = cells_of(entry := entry_of(contents, kind, id))
        return Form(kind, id, cells, {}, entry, stale.of_cells(stale.as_shown(entry, cells)))
    shown = stale.of_kind(contents.whole, kind)
    if copy:
        entry = entry_of(contents, kind, copy)
        cells = cells_of(entry) | {"name": translated(_("{name} copy", name=entry.name[:35])), "copy": copy}
        return Form(kind, "", cells, {}, entry.model_copy(update={"name": cells["name"]}), shown)
    columns = columns_of(contents.whole.entry_type(kind))
    cells = {c.name: "" if c.default is ... else written(c.default) for c in columns}
    return Form(kind, "", cells | {"owner": owner}, {}, None, shown)


def vacant(pack: Pack, kind: str) -> dict[str, str]:
    """The places that a new entry can take, by label. One of several in an owner has its number there."""
    labels = {}
    for id, label in (pack.places(kind) or {}).items():
        if id not in pack.of_kind(kind):
            owner = pack.owner_of(key := EntryKey(kind, id))
            labels[id] = label
            if owner:
                number = pack.parts_of(owner).index(key) + 1
                labels[id] = _("{owner}, number {number}", owner=label, number=number)
    return dict(sorted(labels.items(), key=lambda each: each[1]))


def place_of(pack: Pack, form: Form) -> str:
    """The id that a new entry's form was opened for, if any: given as such, or as its owner's name."""
    owner = form.cells.get("owner", "")
    free = {
        id: label for id, label in (pack.places(form.kind) or {}).items() if id not in pack.of_kind(form.kind)
    }
    if (id := name_and_id(owner)[1]) in free:
        return id
    return next((id for id, label in free.items() if label == owner), "")


def filled(edit: Edit, kind: str, id: str, cells: Mapping[str, str]) -> Form:
    """The form's own changes, on the box as it is now."""
    if id:
        old = entry_of(edit.contents, kind, id)
        changes, clashes = stale.merged(old, stale.cells_shown(cells), cells)
        card = edit.put(EntryKey(kind, id), changes, confirms=True)
        told = stale.as_shown(old, {name: cells_of(old)[name] for name in clashes})
        shown = stale.of_cells(stale.cells_shown(cells) | told)
        errors: dict[str, str] = {
            name: _(
                "{change} since you opened this. Save again to replace that", change=stale.became(old, name)
            )
            for name in clashes
        }
    else:
        twins = stale.added_since(edit.contents.whole, kind, cells)
        if same := next(
            (twin for twin in twins if not stale.differs(edit.contents.whole, twin, cells)), None
        ):
            return Form(kind, id, cells, {}, same, cells.get(stale.SHOWN, ""))
        card, shown = _added(edit, kind, cells), stale.of_kind(edit.contents.whole, kind)
        errors = {"": _added_already(twins[0])} if twins else {}
    try:
        edit.checked()
    except Faulty as faulty:
        faults = {fault.column if fault.column in cells else "": fault.problem for fault in faulty.faults}
        # A clash that is not told now must still be there to tell at the next Save.
        return Form(kind, id, cells, faults, card, cells.get(stale.SHOWN, ""))
    return Form(kind, id, cells, errors, card and edit.result.whole.entry(EntryKey(kind, card.id)), shown)


def _added_already(twin: Entry) -> str:
    return _("{entry} was added since you opened this. Save again to add another", entry=twin.name)


def _added(edit: Edit, kind: str, cells: Mapping[str, str]) -> Entry | None:
    """A duplicate takes its original's photo and parts with it, such as a character's abilities."""
    whole, new_id = edit.contents.whole, edit.new_id(kind, cells.get("name", ""), cells.get("owner", ""))
    card = edit.put(key := EntryKey(kind, new_id), cells, confirms=True) if new_id else None
    if card and cells.get("copy") in whole.of_kind(kind):
        original = EntryKey(kind, cells["copy"])
        for old, new in zip([original, *whole.parts_of(original)], [key, *whole.parts_of(key)], strict=True):
            if part := whole.find(old):
                if new != key:
                    edit.put(new, cells_of(part))
                edit.set_extra(new, PHOTO, part.photo)
    return card


def _by_entry(contents: Contents, cells: Mapping[str, str]) -> dict[str, dict[str, str]]:
    entries: dict[str, dict[str, str]] = {}
    for name, cell in cells.items():
        kind, id, field, *_rest = [*name.split("."), "", ""]
        if kind in contents.whole.kinds():
            entries.setdefault(EntryKey(kind, entry_of(contents, kind, id).id), {})[field] = cell
    return entries


def shown_of(pack: Pack, *kinds: str) -> str:
    """What a form of `many` sends back as `stale.SHOWN`."""
    entries = [(EntryKey(kind, id), entry) for kind in kinds for id, entry in pack.of_kind(kind).items()]
    return stale.of_cells(
        {f"{key}.{name}": cell for key, entry in entries for name, cell in cells_of(entry).items()}
    )


def many(edit: Edit, cells: Mapping[str, str]) -> None:
    """Cells named like "icons.3.marks", as from a track. Only the entries that differ become the host's."""
    shown, clashes = _by_entry(edit.contents, stale.cells_shown(cells)), []
    for key, fields in _by_entry(edit.contents, cells).items():
        old = edit.contents.whole.entry(key)
        changes, clashing = stale.merged(old, shown.get(key, {}), fields)
        clashes += [
            _("{entry}: {change} since you opened this page.", entry=old.name, change=stale.became(old, name))
            for name in clashing
        ]
        edit.put(key, changes)
    if clashes:
        sentences = [_("Not saved."), *clashes, _("Reload the page, and change it again.")]
        raise Illegal("box_changed", joined(sentences, " "))


def act(edit: Edit, kind: str, id: str, action: str) -> None:
    entry, key = entry_of(edit.contents, kind, id), EntryKey(kind, id)
    if action in ("disable", "enable") and edit.contents.whole.can_lose(key):
        edit.set_extra(key, DISABLED, action == "disable")
    elif action == "reset" and edit.is_built_in(key):
        edit.reset(key)
    elif action == "delete" and entry.origin is Origin.MINE and not edit.is_built_in(key):
        edit.remove(key)
    else:
        raise Malformed("bad_value", _("That cannot be done with {entry}.", entry=entry.name))
