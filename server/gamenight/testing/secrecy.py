"""Play the same story twice with one secret changed, and keep every byte that the others receive."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack

from httpx import Response
from websockets.sync.client import ClientConnection

from gamenight.testing.api import Actor, Json, Table, drain
from gamenight.web.presenters.context import DIALOGS

PAGES = {"phone": "/t/{code}", "door": "/t/{code}", "dashboard": "/t/{code}/host", "tv": "/t/{code}/tv"}
FETCHED = ["/t/{code}/log?screen=phone", "/t/{code}/recap", "/games/{game}/reference?table={code}"]
UNDOS = 4
SECOND_LANGUAGE = "de"


def forms_of(socket: ClientConnection, offers: Iterable[Json]) -> Iterator[str]:
    """The form dialog for each of these offers, eight at a time."""
    names = [offer["key"].partition("@")[0] for offer in offers]
    for start in range(0, len(names), 8):
        socket.send(f"sheet form-sheet {' '.join(names[start : start + 8])}")
        yield "".join(drain(socket) + drain(socket))


def replay_of(actor: Actor) -> Iterator[str]:
    """Every step as JSON, and the last as a page."""
    last = actor.get("/api/tables/{code}/replay").json().get("last", 0)
    for at in range(last + 1):
        yield actor.get(f"/api/tables/{{code}}/replay?at={at}").text
    yield actor.get(f"/t/{{code}}/replay?at={last}").text


def received(
    table: Table,
    outsiders: Sequence[Actor],
    story: Iterable[Response | None],
    language: str = SECOND_LANGUAGE,
) -> list[str]:
    """`story` is a generator that yields after each move, with any answer that an outsider got.

    Every dialog is open all along, and each screen is open in a second `language` too. Afterwards the
    outsiders and the host watch their replays, and undo what they can.
    """
    screens = [*(("phone", player) for player in outsiders), ("dashboard", table.host)]
    screens += [("tv", table.public), ("door", table.public)]
    players = screens[:-2]
    seen: list[str] = []
    with ExitStack() as stack:

        def opened(screen: str, actor: Actor, dialog: str = "", language: str = "") -> ClientConnection:
            socket = stack.enter_context(actor.socket(screen, language))
            socket.send(f"sheet {dialog}")
            return socket

        sockets = [opened(screen, actor) for screen, actor in screens]
        sockets += [opened(screen, actor, language=language) for screen, actor in screens]
        sockets += [opened("phone", player, "menu") for player in outsiders]
        sockets += [opened("dashboard", table.host, dialog) for dialog in DIALOGS if dialog != "menu"]
        form_sockets = {actor: opened(screen, actor) for screen, actor in players}
        forms_shown: dict[Actor, list[Json]] = {actor: [] for actor in form_sockets}
        for socket in [*sockets, *form_sockets.values()] * 2:
            drain(socket)

        def look(answer: Response | None) -> None:
            if answer is not None:
                seen.append(f"{answer.status_code} {answer.text}")
            for screen, actor in screens:
                seen.extend([actor.get(PAGES[screen]).text, actor.get("/api/tables/{code}").text])
            for socket in sockets:
                seen.extend(drain(socket))
            for actor, socket in form_sockets.items():
                read, shown = actor.read(), forms_shown[actor]
                new = [o for o in read["offers"] + read["blocked"] if o not in shown]
                shown += new
                drain(socket)
                seen.extend(forms_of(socket, new))

        for answer in story:
            look(answer)
        game = table.public.read()["game"]
        for _screen, actor in players:
            seen += [actor.get(path.replace("{game}", game)).text for path in FETCHED[:2]]
            seen += [actor.get(f"/api/tables/{{code}}?lang={language}").text, *replay_of(actor)]
        # The notes name every card, so they are compared and not searched.
        notes = table.public.get(FETCHED[2].replace("{game}", game))
        seen.append(f"notes {zlib.crc32(notes.content)}")
        for _screen, actor in players * UNDOS:
            if "undo" in actor.commands:
                look(actor.attempt("undo"))
    return [text.replace(table.code, "CODE") for text in seen]
