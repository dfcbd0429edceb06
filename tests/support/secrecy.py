"""Play the same story twice with one secret changed, and keep every byte that the others receive."""

from contextlib import ExitStack

from tests.support.api import drain

PAGES = {"phone": "/t/{code}", "door": "/t/{code}", "dashboard": "/t/{code}/host", "tv": "/t/{code}/tv"}
SHEETS = {"phone": ["menu"], "dashboard": ["seats-sheet", "corrections-sheet", "rewind-sheet", "table-sheet"]}


def received(table, outsiders, story):
    """`story` is a generator that yields after each move, with any answer that an outsider got."""
    screens = [*(("phone", player) for player in outsiders), ("dashboard", table.host)]
    screens += [("tv", table.public), ("door", table.public)]
    seen = []
    with ExitStack() as stack:
        sockets = []
        for screen, actor in screens:
            for sheet in ["", *SHEETS.get(screen, [])]:
                socket = stack.enter_context(actor.socket(screen))
                socket.send(f"sheet {sheet}")
                sockets.append(socket)
        for socket in sockets * 2:
            drain(socket)
        for answer in story:
            if answer is not None:
                seen.append(f"{answer.status_code} {answer.text}")
            for screen, actor in screens:
                seen += [actor.get(PAGES[screen]).text, actor.get("/api/tables/{code}").text]
            for socket in sockets:
                seen += drain(socket)
    return [text.replace(table.code, "CODE") for text in seen]
