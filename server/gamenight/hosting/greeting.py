"""What the terminal shows once the server is up."""

import io
from pathlib import Path
from urllib.parse import quote

import segno
from rich.console import Console

from gamenight.web.site import Site


def host_link(site: Site, base: str | None = None) -> str:
    return f"{base or site.addresses.local_url}/?key={quote(site.host_key, safe='')}"


def greet(site: Site, folder: Path, backup: Path | None, may_sleep: bool) -> None:
    console = Console(soft_wrap=True, markup=False, highlight=False, emoji=False)
    address = site.addresses.current
    join_link = f"{address.url}/join/{site.door_key}"
    console.print("\nGame Night is running. Leave this window open while you play.", style="bold")
    console.print("Quit on the front page stops it, and so does Ctrl+C. Every table is saved.\n")
    if backup:
        console.print(f"The database was upgraded. The old one is kept as {backup}\n")

    qr_code = io.StringIO()
    segno.make_qr(join_link).terminal(qr_code, compact=True, border=2)
    # Black and white whatever the terminal's theme, since some cameras cannot read an inverted code.
    for row in qr_code.getvalue().splitlines():
        console.print(row, style="bright_white on black")

    console.print(f"\nPlayers scan the code or open:   {join_link}")
    if address.doubt:
        console.print(f"  Phones may not reach this address ({address.doubt}). The lobby has a checklist.")
    console.print(f"Host link (keep it to yourself): {host_link(site)}", style="bold")
    if site.addresses.public_url:
        console.print(f"  or from another machine:       {host_link(site, site.addresses.public_url)}")
    console.print(f"Tables are saved in:             {folder}")
    for fault in site.registry.box.faults():
        console.print(fault, style="bold")
    if may_sleep:
        console.print("This machine could not be kept awake: switch off its sleep timer for the evening.")
    console.file.flush()
