"""The manual's links lead somewhere, in a checkout and in the app, and the guide names real buttons."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from gamenight.games import GAMES
from gamenight.languages.catalogues import PSEUDO
from gamenight.web import guide
from tests.support.api import Table
from tests.support.server import ROOT

GUIDE = sorted(ROOT.glob("docs/guide/*.md"))
MANUAL = [ROOT / "README.md", *ROOT.glob("examples/*/README.md"), *ROOT.glob("docs/**/*.md")]
BUILT_IN = [game for game in GAMES.values() if not game.files]
EXAMPLES = {"1", "Ann", "Fowler", "Alertness"}
"""What the guide puts into a button's blank, besides other messages."""


@cache
def written(page):
    return BeautifulSoup(MarkdownIt().enable("table").render(page.read_text("utf-8")), "html.parser")


def links(page):
    found = [tag.get("href") or tag["src"] for tag in page.select("a, img")]
    return [link for link in map(urlsplit, map(unquote, found)) if not link.scheme]


def anchors(page):
    return [guide.anchor_of(heading.text) for heading in written(page).select("h1, h2, h3")]


@pytest.fixture(scope="module")
def served(shared_server):
    """Every page and picture that a visitor with no key can reach from /guide."""
    found, waiting = {}, ["/guide"]
    for address in waiting:
        answer = shared_server.request("GET", address)
        assert answer.status_code == 200, address
        if answer.headers["content-type"] == "image/png":
            found[address] = None
        else:
            found[address] = BeautifulSoup(answer.text, "html.parser")
            waiting += {link.path for link in links(found[address].article)} - {"", *waiting}
    return found


def leads_somewhere(served, address, anchor):
    return address in served and (not anchor or bool(served[address].find(id=anchor)))


def test_every_link_and_picture_is_there_in_a_checkout():
    dead = []
    for page in MANUAL:
        assert len(anchors(page)) == len(set(anchors(page))), page
        for link in links(written(page)):
            target = (page.parent / link.path).resolve() if link.path else page
            if not target.is_file() or (link.fragment and link.fragment not in anchors(target)):
                dead.append(f"{page.relative_to(ROOT)}: {link.geturl()}")
    assert not dead, "\n".join(dead)


def test_the_app_serves_every_page_and_picture_to_anybody_with_working_links(served):
    assert served.keys() == guide.files().keys()
    dead = [
        f"{address}: {link.geturl()}"
        for address, page in served.items()
        for link in (links(page.select_one(".guide")) if page else ())
        if link.path != "/" and not leads_somewhere(served, link.path or address, link.fragment)
    ]
    assert not dead, "\n".join(dead)


def test_every_link_from_the_app_leads_into_the_guide(served):
    templates = "".join(file.read_text("utf-8") for file in ROOT.glob("templates/**/*.html"))
    addresses = set(re.findall(r'"(/guide[^"]*)"', templates))
    addresses |= {f"{guide.guide_to(game.id)}#options" for game in BUILT_IN}
    assert {"/guide", "/guide/mistakes#rewind", "/guide/descent#options"} <= addresses
    assert [each for each in addresses if not leads_somewhere(served, *each.partition("#")[::2])] == []


@pytest.mark.parametrize(("game", "address"), [("descent", "/guide/descent"), ("dice-race", "/guide")])
def test_the_lobby_and_the_notes_link_to_the_games_page_or_else_to_the_contents(server, game, address):
    table = Table.create(server, game)
    assert f'href="{address}#options"' in table.host.get("/t/{code}/host").text
    assert f'href="{address}"' in table.public.get(f"/games/{game}/reference").text


def test_every_name_in_bold_is_on_a_screen():
    with (ROOT / "locale/messages.pot").open("rb") as file:
        ids = [message.id for message in read_po(file)]
    messages = {form for each in ids for form in ([each] if isinstance(each, str) else each)}
    with_blanks = {tuple(re.split(r"\{.*?\}", message)) for message in messages if "{" in message}
    # One that is only blanks and spaces would let any row of words pass.
    with_blanks = {parts for parts in with_blanks if "".join(parts).strip()}

    @cache
    def is_on_a_screen(words):
        if words in messages or words in EXAMPLES:
            return True
        near = [parts for parts in with_blanks if all(part in words for part in parts)]
        matches = [re.fullmatch("(.+)".join(map(re.escape, parts)), words) for parts in near]
        return any(all(map(is_on_a_screen, match.groups())) for match in matches if match)

    assert is_on_a_screen("Approve: as Fowler, from Ann")
    assert not is_on_a_screen("Open the sesame")
    unknown = [
        f"{page.name}: {words}"
        for page in [ROOT / "README.md", *GUIDE]
        for words in (" ".join(bold.text.split()) for bold in written(page).select("strong"))
        if re.search(r"\w", words) and not is_on_a_screen(words)
    ]
    assert not unknown, "\n".join(unknown)


def test_the_guide_stays_english_in_another_language_and_says_so(server):
    answer = server.request("GET", "/guide/backups", headers={"Accept-Language": PSEUDO})
    page = BeautifulSoup(answer.text, "html.parser")
    assert (page.html["lang"], page.article.attrs) == (PSEUDO, {"lang": "en", "translate": "no"})
    assert page.h1.text == "Backups"
    assert "⟦The guide is in English only." in page.main.p.text
    assert "in English only" not in server.request("GET", "/guide/backups").text


@pytest.mark.parametrize("name", ["nothing", "backups.md", "images", "..%2F..%2FREADME", "%00"])
def test_nothing_else_is_served(server, name):
    assert server.request("GET", f"/guide/{name}").status_code == 404


def test_html_stays_text_and_a_link_out_of_the_manual_becomes_words(tmp_path, monkeypatch):
    monkeypatch.setattr(guide, "DOCS", tmp_path)
    monkeypatch.setattr(guide, "files", dict)
    (page := tmp_path / "page.md").write_text("# Title\n\n<b>x</b> [code](../a.py) [web](https://b.example)")
    assert '<p>&lt;b&gt;x&lt;/b&gt; code <a href="https://b.example">web</a></p>' in guide.article(page).html


def test_the_pictures_stay_small():
    assert sum(file.stat().st_size for file in ROOT.glob("docs/**/*.png")) < 4_000_000
