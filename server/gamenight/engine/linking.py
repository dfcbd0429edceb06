"""Links the entries of a new pack: finds whom each mentions, and calls them what they are now called."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from gamenight.engine.entries import Entry, FieldError
from gamenight.engine.links import Directory, Link, name_and_id, with_id
from gamenight.engine.messages import joined as with_commas  # `joined` is a released name here.


class Linkable(Protocol):
    """A `Pack`, as far as linking needs one. A pack links itself as it is made."""

    def of_kind(self, kind: str) -> Mapping[str, Entry]: ...
    def entry_type(self, kind: str) -> type[Entry]: ...
    def directory(self, *kinds: str) -> Directory: ...
    def names_in(self, entry: Entry, column: str) -> list[str]: ...
    def misnamed(self, column: str, typed: str, actual: str) -> FieldError: ...


def relinked(pack: Linkable, kind: str, before: Linkable) -> dict[str, Entry]:
    """Those entries of a kind that must change. `before` is the pack that this one was made from."""
    return dict(each_relinked(pack, kind, before))


def each_relinked(pack: Linkable, kind: str, before: Linkable) -> Iterator[tuple[str, Entry]]:
    """One at a time, so that a large pack need not be held twice over."""
    mentions, had = pack.entry_type(kind).mentions, before.of_kind(kind) if before is not pack else {}
    if not mentions:
        return
    directories = {column: pack.directory(of) for column, of in mentions.items()}
    sides = {(directories[column], before.directory(of)) for column, of in mentions.items()}
    moved = {""} | {id for now, then in sides if now is not then for id in _moved(now, then)}
    for id, entry in pack.of_kind(kind).items():
        if entry is had.get(id) and not (entry.links and any(link.id in moved for link in entry.links)):
            continue
        if links := links_of(pack, entry, before):
            texts = {column: _text(links, column, now) for column, now in directories.items()}
            yield id, entry.model_copy(update={**texts, "links": tuple(links)})


def links_of(pack: Linkable, entry: Entry, before: Linkable) -> list[Link]:
    links: list[Link] = []
    for column, of in entry.mentions.items():
        if entry.links and (known := entry.links_in(column)) and all(link.id for link in known):
            links += [_followed(link, pack.directory(of)) for link in known]
        else:
            for typed in pack.names_in(entry, column):
                links.append(_found(column, typed, pack.directory(of), before.directory(of)))
    return links


def ids_in(pack: Linkable, entry: Entry, coming: Mapping[str, Directory]) -> dict[str, str]:
    """The text to store for what was typed into an entry, while others of some kinds get new names.

    A name means the entry that keeps it, or else the one that gets it, or else the one that had it.
    Raises `FieldError` if a name stands before the id of an entry that is called something else.
    """
    texts = {}
    for column, of in entry.mentions.items():
        if column in entry.hidden or entry.links_in(column):
            continue
        now, new, ids = pack.directory(of), coming.get(of) or Directory(()), []
        for typed in pack.names_in(entry, column):
            id, given = now.find(typed), name_and_id(typed)[1]
            if not given and (not id or id in new.names):
                id = new.called(typed) or id
            elif (actual := new.names.get(given) or now.names.get(given)) and not (
                now.agrees(typed) or new.agrees(typed) or (id := now.called(typed) or new.called(typed))
            ):
                raise pack.misnamed(column, typed, actual)
            ids.append(with_id("", id) if id else typed)
        texts[column] = ", ".join(ids)
    return texts


def _moved(now: Directory, then: Directory) -> set[str]:
    """The ids that came, went or got another name, and those whose name one of them had or has."""
    changed = now.names.items() ^ then.names.items()
    return {id for id, _ in changed} | {each.called(name) for _, name in changed for each in (now, then)}


def _found(column: str, typed: str, now: Directory, then: Directory) -> Link:
    name, given = name_and_id(typed)
    id = now.find(typed) or then.find(typed) or given
    return Link(column, id, now.names.get(id) or then.names.get(id) or name, by_name=id != given)


def _followed(link: Link, now: Directory) -> Link:
    id = link.id if link.id in now.names or not link.by_name else now.called(link.name) or link.id
    return Link(link.column, id, now.names.get(id, link.name), link.by_name)


def _text(links: list[Link], column: str, now: Directory) -> str:
    labels = [_label(link, now) for link in links if link.column == column]
    if len(labels) > 1:
        return with_commas(labels)
    return labels[0] if labels else ""


def _label(link: Link, now: Directory) -> str:
    return (
        now.label(link.id) if link.id in now.names else with_id(link.name, link.id) if link.id else link.name
    )
