"""Dates and times, as a page shows them until its script has put them in the browser's zone."""

from datetime import UTC, datetime

from markupsafe import Markup

from gamenight.engine import _


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    date, time = f"{moment.day} {moment:%b %Y}", f"{moment:%H:%M}"
    if moment.date() == datetime.now().date():
        return _("Today, {time}", time=time)
    return _("{date}, {time}", date=date, time=time)


def time_tag(timestamp: float) -> Markup:
    """times.js rewrites it in the browser's zone."""
    exact = datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")
    return Markup('<time datetime="{}">{}</time>').format(exact, when(timestamp))
