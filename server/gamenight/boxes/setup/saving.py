"""What the form for one card does to the box."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from gamenight.boxes import stale
from gamenight.boxes.columns import Column
from gamenight.boxes.edits import Edit
from gamenight.boxes.faults import Faulty, as_sentence
from gamenight.boxes.file_text import Changes
from gamenight.boxes.setup.assignments import Person
from gamenight.boxes.setup.guide import CardForm, Guide, card_in
from gamenight.engine import BoxCard, BoxStep, Malformed, _, all_of, joined
from gamenight.engine.pack_files import PHOTO
from gamenight.engine.refusals import Illegal


class Sent(NamedTuple):
    """A form as it arrives."""

    key: str
    cells: Mapping[str, str]
    person: Person

    @property
    def photo(self) -> str:
        return self.cells.get(PHOTO, "")

    def cell(self, column: Column) -> str:
        """A number that has no button is typed beside them."""
        return self.cells.get(f"{column.name}.other", "").strip() or self.cells.get(column.name, "")


class Saved(NamedTuple):
    card: BoxCard
    changes: Changes
    digest: str
    """Of the card afterwards."""
    cells: Mapping[str, str]
    """What this form has filled, as it now stands."""


def save(guide: Guide, step: BoxStep, sent: Sent, held_by_others: Collection[str]) -> Saved:
    """A card that was entered since the form opened is never overwritten by it, unless by the same person."""
    card = card_in(step, sent.key)
    if (digest := guide.digest(card)) != sent.cells.get(stale.SHOWN, ""):
        candidates = step.cards if step.takes_any_card else [card]
        if same := next((each for each in candidates if _holds(guide, step, each, sent)), None):
            return Saved(same, {}, guide.digest(same), {})
        if step.takes_any_card and sent.cells.get("is_new"):
            card = _free_place(step, held_by_others)
        elif sent.person.digests.get(card.key) == digest:
            sent = _with_blanks_kept(sent, CardForm(guide, step, card, sent.person))
        else:
            raise _entered_by_another(card)
    form = CardForm(guide, step, card, sent.person)
    if not form.takes_something:
        raise _entered_by_another(card)
    edit = _edit(form, sent)
    changes = _checked(edit, form)
    after = CardForm(Guide(guide.game, edit.result), step, card._replace(blank=None), sent.person)
    # A row that was left for later is saved as its default, which must not pass for somebody else's.
    filled = {each.name: after.cells[each.name] for each in (*form.taps, *form.typed)}
    if "name" in form.blank:
        filled["name"] = after.cells["name"]
    if sent.photo and form.takes_photo:
        filled[PHOTO] = sent.photo
    return Saved(card, changes, after.guide.digest(card), filled)


def _entered_by_another(card: BoxCard) -> Illegal:
    message = _("Somebody else has entered {card}, and theirs is kept. Skip it to go on.", card=card.name)
    return Illegal("box_changed", message)


def _with_blanks_kept(sent: Sent, form: CardForm) -> Sent:
    """For a form from before this person's last save, as in a second tab. Its blanks clear nothing."""
    kept = {each.name: form.cells[each.name] for each in (*form.taps, *form.typed) if not sent.cell(each)}
    return sent._replace(cells={**sent.cells, **kept})


def _holds(guide: Guide, step: BoxStep, card: BoxCard, sent: Sent) -> bool:
    """Whether this form has been saved already, as when its answer was lost on the way."""
    form = CardForm(guide, step, card, Person(is_host=True))
    if not (entry := form.entry) or (sent.photo and entry.photo != sent.photo):
        return False
    given = {column.name: cell for column in (*form.taps, *form.typed) if (cell := sent.cell(column))}
    return bool(sent.photo or given) and not stale.merged(entry, {}, given).changes


def _free_place(step: BoxStep, held_by_others: Collection[str]) -> BoxCard:
    free = [card for card in step.cards if not card.is_done]
    if not free:
        raise Illegal("box_changed", _("All of these have been entered meanwhile."))
    return min(free, key=lambda card: card.key in held_by_others)


def _edit(form: CardForm, sent: Sent) -> Edit:
    photo = sent.photo if form.takes_photo else ""
    given = {column.name: sent.cell(column) for column in (*form.taps, *form.typed)}
    # A card that is only called by its number keeps that name.
    cells = form.blank | {name: cell for name, cell in given.items() if cell.strip() or name != "name"}
    _require_enough(form, cells, has_photo=bool(photo or form.photo))
    confirms = bool(form.blank) or not form.step.takes_photo
    if form.entry and form.step.takes_photo and not any(cells.values()):
        # Nothing has taken the stand-in's place, so it stays one.
        cells, confirms = {}, False
    edit = Edit(form.guide.contents)
    for key in (form.card.key, *form.card.copies):
        entry = edit.put(key, cells, confirms=confirms)
        if entry and photo:
            edit.set_extra(key, PHOTO, photo)
    return edit


def _require_enough(form: CardForm, cells: Mapping[str, str], has_photo: bool) -> None:
    """A number that nobody has tapped must not pass for the card's, so it is all of them or a photo alone."""
    open_taps = [column for column in form.taps if not form.cells[column.name]]
    missing = [column.label for column in open_taps if not cells[column.name]]
    is_photo_alone = form.step.takes_photo and len(missing) == len(open_taps)
    if missing and not is_photo_alone:
        quoted = [_("“{field}”", field=label) for label in missing]
        raise Malformed("bad_value", _("Still to tap: {fields}.", fields=all_of(quoted)))
    if form.step.takes_photo and not has_photo and not form.card.is_done:
        if form.step.takes_any_card and cells.get("name") == form.cells["name"]:
            raise Malformed("bad_value", _("Take a photo of the card, or type its name."))
        if is_photo_alone and all(cell == form.cells[name] for name, cell in cells.items()):
            raise Malformed("bad_value", _("Take a photo first, or skip this card."))


def _checked(edit: Edit, form: CardForm) -> Changes:
    try:
        return edit.checked()
    except Faulty as faulty:
        entry_type = edit.contents.whole.entry_type(form.card.key.kind)
        sentences = [
            _("{field}: {problem}.", field=entry_type.title_of(fault.column), problem=fault.problem)
            if fault.column in entry_type.model_fields
            else as_sentence(fault.problem)
            for fault in faulty.faults
        ]
        raise Malformed("bad_value", joined(dict.fromkeys(sentences), " ")) from None
