"""The manual's Markdown files as pages of the app, so that a host can read them with no internet."""

import posixpath
import re
import struct
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from markupsafe import Markup

from gamenight.resources import DOCS

if TYPE_CHECKING:
    from markdown_it.token import Token


class Heading(NamedTuple):
    anchor: str
    words: str


class Article(NamedTuple):
    title: str
    sections: list[Heading]
    html: Markup


@cache
def files() -> dict[str, Path]:
    """Every page and picture, by its address. The developers' pages are there for the links to them."""
    paths = [path for path in DOCS.rglob("*") if path.suffix in (".md", ".png")]
    return {_address(path.relative_to(DOCS).as_posix()): path for path in paths}


def _address(path: str) -> str:
    return "/guide" + f"/{path}".removeprefix("/guide").removesuffix(".md").removesuffix("/README")


def guide_to(game_id: str) -> str:
    """The address of a game's page. A plug-in has none, and gets the contents."""
    return address if (address := f"/guide/{game_id}") in files() else "/guide"


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that one link works in both places."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


@cache
def article(path: Path) -> Article:
    # It takes a while to import, and most evenings never open the guide.
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(path.read_text("utf-8"))
    sections = []
    for opening, token in pairwise(tokens):
        if opening.type == "heading_open":
            words = "".join(part.content for part in token.children or ())
            opening.attrSet("id", anchor_of(words))
            if opening.tag == "h2":
                sections.append(Heading(anchor_of(words), words))
        if token.children:
            _point_into_the_app(token.children, path)
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Article(tokens[1].content, sections, Markup(html))


def _point_into_the_app(tokens: list["Token"], page: Path) -> None:
    """A link to a file that the app does not hold, such as source code, becomes plain words."""
    leads_nowhere = False
    for token in tokens:
        if token.type == "image":
            address = _resolved(str(token.attrs["src"]), page)
            width, height = _size_of(files()[address])
            # With its size known, a picture that arrives late does not push a linked heading out of sight.
            token.attrs |= {"src": address, "width": width, "height": height, "loading": "lazy"}
        elif token.type == "link_open":
            link = urlsplit(str(token.attrs["href"]))
            is_a_file = bool(link.path) and not link.scheme
            address = _resolved(link.path, page)
            token.hidden = leads_nowhere = is_a_file and address not in files()
            if is_a_file:
                token.attrs["href"] = link._replace(path=address).geturl()
        elif token.type == "link_close":
            token.hidden = leads_nowhere


def _resolved(link: str, page: Path) -> str:
    return _address(posixpath.normpath(f"{page.parent.relative_to(DOCS).as_posix()}/{link}"))


def _size_of(png: Path) -> tuple[int, ...]:
    return struct.unpack_from(">II", png.read_bytes(), 16)
