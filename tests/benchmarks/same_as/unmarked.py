"""Replays a recording in the pseudo-locale, and gathers the words that stay English."""

import json
import re
from collections import defaultdict
from contextlib import contextmanager
from html import unescape
from unittest.mock import patch

from gamenight.engine.messages import Cased, Joined, Message, Reason
from gamenight.engine.referee import Referee
from gamenight.languages.catalogues import PSEUDO
from gamenight.testing import wording
from tests.benchmarks.same_as.client import running
from tests.benchmarks.same_as.markup import Page, Tag
from tests.benchmarks.same_as.plans import NAMES, TYPED

_READ_OUT = {"aria-label", "title", "placeholder", "alt"}
_READ_OUT |= {"data-title", "data-confirm", "data-blocked", "data-hint"}
_NOT_PROSE = {"code", "kbd", "textarea", "time"}
_TEXT_FIELDS = {"name", "note", "text", "objective", "story", "description", "instruction"}
_BRACKET = re.compile("([⟦⟧])")
_TAG = re.compile("<[^>]*>")
_ID_ENDING = re.compile(r"-?[\d%]\S*|(?<=#entry)-\S*")
_ADDRESS = r"(http://)?[\d.]+:\d+\S*"


class Search:
    def __init__(self):
        self.found = defaultdict(dict)
        """For each place, its words by their shape, in which numbers do not count."""
        self._typed = {*NAMES, TYPED}
        self._pattern = None
        self._checked = set()
        self._note_typed([])

    async def replay(self, recording):
        with self._watching_the_rules():
            async with running(PSEUDO) as client:
                for request, recorded in recording:
                    if request.method == "GET" and request.path.startswith("/api/"):
                        client.skip()
                        continue
                    self._note_typed(_typed_in(request, recorded))
                    if request.path.startswith("/api/"):
                        request = request._replace(path=f"{request.path}?lang={PSEUDO}")
                    answer = await client.send(request)
                    if answer.format == "html":
                        self._read_page(answer.text)
                    elif answer.format == "json":
                        self._read_json(json.loads(answer.text))

    def _note_typed(self, texts):
        if self._pattern is None or not self._typed.issuperset(texts):
            self._typed.update(texts)
            longest_first = map(re.escape, sorted(self._typed, key=len, reverse=True))
            self._pattern = re.compile(rf"(?<!\w)({'|'.join(longest_first)}|{_ADDRESS})(?!\w)")

    def _note(self, place, words, is_on_page=False):
        """Words on a page are listed only where they were first seen."""
        if (key := (is_on_page or place, words)) in self._checked:
            return
        self._checked.add(key)
        shape = re.sub(r"[\d\W]+", " ", self._pattern.sub("", words))
        if re.search(r"\w\w", shape):
            self.found[_ID_ENDING.sub("", place) if is_on_page else place].setdefault(shape, words.strip())

    def _note_outside_brackets(self, place, text, depth=0, is_on_page=False):
        """Returns how many brackets are still open, since a message may hold tags."""
        for piece in _BRACKET.split(text):
            if piece == "⟦":
                depth += 1
            elif piece == "⟧":
                depth = max(0, depth - 1)
            elif depth == 0:
                self._note(place, piece, is_on_page)
        return depth

    def _read_page(self, html):
        page, depth = Page(html), 0
        for item, parent in zip(page.items, page.parents, strict=True):
            if not isinstance(item, Tag):
                if _is_prose(parent):
                    depth = self._note_outside_brackets(
                        f"text in {parent.path}", item, depth, is_on_page=True
                    )
                continue
            for name, value in item.attributes:
                if name in _READ_OUT:
                    self._note_outside_brackets(f"{name} in {parent.path}", value, is_on_page=True)

    def _read_json(self, answer):
        self._note_outside_brackets("a refusal", answer.get("message", ""))
        for warning in answer.get("warnings", ()):
            self._note_outside_brackets("a warning", warning)
        self._read_page(answer.get("picture", ""))

    def _read_values(self, message, value):
        if isinstance(value, Joined):
            for part in value.parts:
                self._read_values(message, part)
        elif isinstance(value, Cased | Reason):
            self._read_values(message, value.words if isinstance(value, Cased) else value.sentence)
        elif not isinstance(value, Message):
            self._note_outside_brackets(f"a value of “{message}”", unescape(_TAG.sub(" ", str(value))))

    @contextmanager
    def _watching_the_rules(self):
        """Screens are only sampled, but every command's lines, prompts and offers pass through here."""
        perform, in_language = Referee.perform, Message.in_language

        def watched_perform(referee, *arguments, **keywords):
            played = perform(referee, *arguments, **keywords)
            offers = [o for seat in referee.names for o in referee.offers(seat) if o.verb != "correct_entry"]
            faults = (
                wording.in_lines(played.lines),
                wording.in_prompts(referee.prompts),
                wording.in_offers(offers),
            )
            for fault, words in (each for found in faults for each in found):
                self._note(fault, words)
            for line in played.lines:
                if isinstance(line.text, Message):
                    line.text.in_language(as_html=False)
            return played

        def watched_in_language(text, *, as_html):
            for value in text.values.values():
                self._read_values(text.message, value)
            return in_language(text, as_html=as_html)

        with (
            patch.object(Referee, "perform", watched_perform),
            patch.object(Message, "in_language", watched_in_language),
        ):
            yield


def _is_prose(parent):
    if parent.tag.name in _NOT_PROSE or ("translate", "no") in parent.tag.attributes:
        return False
    return parent.outer is None or _is_prose(parent.outer)


def _typed_in(request, recorded):
    """A table's code counts too, since it is no word."""
    if request.path == "/api/tables" and request.method == "POST":
        return [json.loads(recorded.text)["code"]]
    values = request.json.get("values", {}) if isinstance(request.json, dict) else {}
    return [
        value for name, value in values.items() if name in _TEXT_FIELDS and value and isinstance(value, str)
    ]
