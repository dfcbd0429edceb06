"""Dates and times in the reader's language. A page's script then puts them in the browser's zone."""

from datetime import UTC, date, datetime

from markupsafe import Markup

from gamenight.engine import _
from gamenight.languages.catalogues import DEFAULT, current_language


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    time = f"{moment:%H:%M}"
    if moment.date() == datetime.now().date():
        return _("Today, {time}", time=time)
    day = f"{moment.day} {moment:%b %Y}" if current_language() == DEFAULT else _in_babel(moment, "medium")
    return _("{date}, {time}", date=day, time=time)


def time_tag(timestamp: float) -> Markup:
    """times.js rewrites it in the browser's zone."""
    exact = datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")
    return Markup('<time datetime="{}">{}</time>').format(exact, when(timestamp))


def month_tag(month: date) -> Markup:
    """Its short name."""
    return Markup('<time translate="no">{}</time>').format(_in_babel(month, "LLL").rstrip("."))


def _in_babel(day: date, pattern: str) -> str:
    # Babel takes a while to import, and the front page in English does without it.
    from babel.dates import format_date

    from gamenight.languages.conventions import locale_of

    return format_date(day, pattern, locale_of(current_language()))
