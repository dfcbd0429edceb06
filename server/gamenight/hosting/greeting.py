"""What the terminal shows once the server is up."""

import io
from pathlib import Path
from urllib.parse import quote

import segno
from rich.console import Console

from gamenight.engine import _
from gamenight.hosting.terminal import for_terminal
from gamenight.web.site import Site


def host_link(site: Site, base: str | None = None) -> str:
    return f"{base or site.addresses.local_url}/?key={quote(site.host_key, safe='')}"


def greet(site: Site, folder: Path, backup: Path | None, may_sleep: bool) -> None:
    console = Console(soft_wrap=True, markup=False, highlight=False, emoji=False)
    address = site.addresses.current
    join_link = f"{address.url}/join/{site.door_key}"

    def say(words: str, style: str | None = None, indent: str = "") -> None:
        console.print(indent + for_terminal(words), style=style)

    console.print()
    say(_("Game Night is running. Leave this window open while you play."), "bold")
    say(_("Quit on the front page stops it, and so does Ctrl+C. Every table is saved."))
    console.print()
    if backup:
        say(_("The database was upgraded. The old one is kept as {file}", file=backup))
        console.print()

    qr_code = io.StringIO()
    segno.make_qr(join_link).terminal(qr_code, compact=True, border=2)
    # Black and white whatever the terminal's theme, since some cameras cannot read an inverted code.
    for row in qr_code.getvalue().splitlines():
        console.print(row, style="bright_white on black")

    console.print()
    # The spaces in these messages line the addresses up.
    say(_("Players scan the code or open:   {link}", link=join_link))
    if address.doubt:
        warning = _(
            "Phones may not reach this address ({doubt}). The lobby has a checklist.", doubt=address.doubt
        )
        say(warning, indent="  ")
    say(_("Host link (keep it to yourself): {link}", link=host_link(site)), "bold")
    if public_url := site.addresses.public_url:
        say(_("or from another machine:       {link}", link=host_link(site, public_url)), indent="  ")
    say(_("Tables are saved in:             {folder}", folder=folder))
    for fault in site.registry.box.faults_in_use():
        say(fault, "bold")
    if may_sleep:
        say(_("This machine could not be kept awake: switch off its sleep timer for the evening."))
    console.file.flush()
