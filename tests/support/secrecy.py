"""Play the same story twice with one secret changed, and keep every byte that the others receive."""

from contextlib import ExitStack

from gamenight.web.live.sockets import SHEETS
from tests.support.api import drain

PAGES = {"phone": "/t/{code}", "door": "/t/{code}", "dashboard": "/t/{code}/host", "tv": "/t/{code}/tv"}
FETCHED = ["/t/{code}/log?screen=phone", "/t/{code}/recap", "/games/{game}/reference?table={code}"]
UNDOS = 4


def forms_of(socket, offers):
    """The form sheet for each of these offers, eight at a time."""
    names = [offer["key"].partition("@")[0] for offer in offers]
    for start in range(0, len(names), 8):
        socket.send(f"sheet form-sheet {' '.join(names[start : start + 8])}")
        yield "".join(drain(socket) + drain(socket))


def received(table, outsiders, story):
    """`story` is a generator that yields after each move, with any answer that an outsider got.

    Every dialog is open all along. Afterwards the outsiders and the host undo what they can.
    """
    screens = [*(("phone", player) for player in outsiders), ("dashboard", table.host)]
    screens += [("tv", table.public), ("door", table.public)]
    players, seen = screens[:-2], []
    with ExitStack() as stack:

        def opened(screen, actor, sheet=""):
            socket = stack.enter_context(actor.socket(screen))
            socket.send(f"sheet {sheet}")
            return socket

        sockets = [opened(screen, actor) for screen, actor in screens]
        sockets += [opened("phone", player, "menu") for player in outsiders]
        sockets += [opened("dashboard", table.host, sheet) for sheet in SHEETS if sheet != "menu"]
        form_sheets = [(opened(screen, actor), actor, []) for screen, actor in players]
        for socket in [*sockets, *(socket for socket, _, _ in form_sheets)] * 2:
            drain(socket)

        def look(answer):
            if answer is not None:
                seen.append(f"{answer.status_code} {answer.text}")
            for screen, actor in screens:
                seen.extend([actor.get(PAGES[screen]).text, actor.get("/api/tables/{code}").text])
            for socket in sockets:
                seen.extend(drain(socket))
            for socket, actor, shown in form_sheets:
                read = actor.read()
                new = [o for o in read["offers"] + read["blocked"] if o not in shown]
                shown += new
                drain(socket)
                seen.extend(forms_of(socket, new))

        for answer in story:
            look(answer)
        game = table.public.read()["game"]
        for _, actor in players:
            seen += [actor.get(path.replace("{game}", game)).text for path in FETCHED[:2]]
        # The notes name every card, so they are compared and not searched.
        seen.append(str(hash(table.public.get(FETCHED[2].replace("{game}", game)).text)))
        for _, actor in players * UNDOS:
            if "undo" in actor.commands:
                look(actor.attempt("undo"))
    return [text.replace(table.code, "CODE") for text in seen]
