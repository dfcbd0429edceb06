import html
import json

import pytest

from gamenight.testing.api import refusal
from tests.support.api import Table

BODIES = {
    "empty": b"",
    "blank": b"  \n",
    "cut off": b'{"id": "1", "name": ',
    "not JSON": b"name=Ann",
    "not text": b"\xff\xfe\xfd\x00\x80",
    "a list": b"[]",
    "null": b"null",
    "no fields": b"{}",
    "wrong types": b'{"id": {}, "offer": [], "values": 3, "name": 4, "game": [], "seat": "x"}',
    "half a character": rb'{"id": "\ud800", "offer": "x", "name": "\ud800", "game": "\ud800"}',
    "nested lists": b"[" * 30_000 + b"]" * 30_000,
    "nested values": b'{"id": "1", "offer": "star", "values": ' + b'{"a":' * 5000 + b"1" + b"}" * 5001,
    "a huge number": b'{"seat": ' + b"9" * 20_000 + b"}",
}
NAMES = [
    'Ann "O\'Neil"',
    "🐉👩‍🚀",
    "<script>alert(1)</script>",
    "{{ 7*7 }}{% raw %}",
    "<!--items-->",
    "'); DROP TABLE x;--",
]


def posts(table):
    at_table = f"/api/tables/{table.code}"
    return [
        "/api/tables",
        f"{at_table}/seats",
        f"{at_table}/claims",
        f"{at_table}/commands",
        "/api/tables/import",
    ]


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_a_bad_body_gets_a_4xx_with_a_sentence(server, body):
    table = Table.create(server)
    before = table.host.read()
    for path in posts(table):
        assert refusal(server.request("POST", path, server.key, content=body))
    assert table.host.read() == before


@pytest.mark.parametrize(
    "kind", ["application/x-www-form-urlencoded", "multipart/form-data; boundary=x", "multipart/form-data"]
)
def test_a_bad_form_gets_a_4xx_page(server, kind):
    code = Table.create(server).code
    for path in (
        "/join",
        "/tables",
        "/tables/import",
        f"/tables/{code}",
        "/address",
        f"/t/{code}/join",
        f"/t/{code}/claim",
    ):
        for body in (b"", b"\xff\x00--x\r\n\r\n", b"a=1&" * 5000, b"a" * 70_000):
            answer = server.request("POST", path, server.key, {"Content-Type": kind}, content=body)
            assert 400 <= answer.status_code < 500, (path, body[:9])
            assert "<main" in answer.text


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused_naming_the_limit(server, chunked):
    *small, upload = posts(Table.create(server))
    for path, size, limit in [*((path, 2**16, "64 KB") for path in small), (upload, 20 * 2**20, "20 MB")]:
        body = b" " * (size + 1)
        answer = server.request("POST", path, server.key, content=iter([body]) if chunked else body)
        assert refusal(answer, 413) == "too_large"
        assert limit in answer.json()["message"]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"game": "draco-magi", "options": {"method": "snake"}}, "bad_option"),
        ({"game": "draco-magi", "options": {"metod": "open"}}, "bad_option"),
        ({"game": "draco-magi", "seed": "seven"}, "bad_body"),
        ({"game": "draco-magi", "name": "n" * 41}, "bad_value"),
    ],
)
def test_a_bad_table_is_not_made(server, body, error):
    assert refusal(server.request("POST", "/api/tables", server.key, json=body), 422) == error


def test_bad_addresses_get_the_apis_own_errors(server):
    table = Table.started(server)
    for query in ("seat=x", "seat=", "seat=0", "seat=9", "seat=-1", "seat=²", "seat=" + "9" * 5000):
        assert refusal(table.host.get("/api/tables/{code}?" + query))
    assert refusal(server.request("GET", "/api/tables/%00%ff"), 404) == "no_such_table"
    assert refusal(server.request("GET", "/api/nothing"), 404) == "not_found"
    assert refusal(server.request("PUT", f"/api/tables/{table.code}"), 405) == "wrong_method"


def test_htmx_gets_its_refusal_as_html_for_the_notice_area(server):
    answer = server.request("POST", "/join", headers={"HX-Request": "true"}, data={"code": "nope"})
    assert (answer.status_code, answer.headers["HX-Retarget"]) == (404, "#notices")
    assert answer.text.startswith('<p class="notice bad">No table has that code')


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text(server, name):
    table = Table.started(server, names=(name, "Bo"), method="complete")
    table.host.do("rename_table", name=name)
    assert table.public.read()["seats"][0]["name"] == json.loads(table.export())["name"] == name
    pages = [
        table.players[1].get("/t/{code}"),
        table.public.get("/t/{code}"),
        table.public.get("/t/{code}/tv"),
    ]
    for page in [*pages, table.host.get("/t/{code}/host"), table.host.get("/")]:
        assert name in html.unescape(page.text)
        assert name not in page.text or not set(name) & set("<\"'")
