"""Dates and times, as a page shows them until its script has put them in the browser's zone."""

from datetime import UTC, date, datetime

from markupsafe import Markup

from gamenight.engine import _
from gamenight.languages.catalogues import DEFAULT, current_language


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    day, time = f"{moment.day} {moment:%b %Y}", f"{moment:%H:%M}"
    if moment.date() == datetime.now().date():
        return _("Today, {time}", time=time)
    return _("{date}, {time}", date=day, time=time)


def time_tag(timestamp: float) -> Markup:
    """times.js rewrites it in the browser's zone."""
    exact = datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")
    return Markup('<time datetime="{}">{}</time>').format(exact, when(timestamp))


def month_tag(month: date) -> Markup:
    """Its short name, in the reader's language."""
    # Babel takes a while to import, and only the group's pages need it.
    from babel import Locale, UnknownLocaleError
    from babel.dates import format_date

    try:
        locale = Locale.parse(current_language(), sep="-")
    except (ValueError, UnknownLocaleError):
        locale = Locale(DEFAULT)
    return Markup('<time translate="no">{}</time>').format(format_date(month, "LLL", locale))
