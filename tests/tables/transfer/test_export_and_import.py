import copy
import json
from functools import reduce

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.server import ROOT

TEN = list(SPECIALS[:10])
SAVED = json.loads((ROOT / "tests/fixtures/draco-magi-closed-1.json").read_bytes())


def send(server, file):
    return server.request("POST", "/api/tables/import", server.key, content=file)


def changed(path, value):
    file = copy.deepcopy(SAVED)
    reduce(lambda part, step: part[step], path[:-1], file)[path[-1]] = value
    return json.dumps(file)


def paths(part, path=()):
    steps = part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ()
    return [found for step, inner in steps for found in [(*path, step), *paths(inner, (*path, step))]]


def test_an_export_holds_secrets_and_no_tokens_and_is_announced(server):
    table = Table.started(server, method="closed")
    table.green.do("lock_picks", dragons=TEN)
    file = table.export().decode()
    assert '"clockwork"' in file
    assert not [
        secret for secret in ("token", server.key, *(p.token for p in table.players)) if secret in file
    ]
    assert table.gold.log[-1] == "The host exports this table, secrets included"


def test_an_imported_table_reads_the_same_and_has_the_same_luck(server):
    table = Table.started(server, "dice-race", seed=None, real=True)
    table.host.do("next_round")
    table.players[0].do("enter_roll", die1="6")
    table.players[0].do("enter_card", card="Bell")
    twin = Table.imported(server, table.export())
    assert twin.public.read() == table.public.read()
    assert "Your charm is the Bell" in twin.host_as(1).log
    assert "Your charm is the Bell" not in twin.host_as(2).log
    for each in (table, twin):
        each.host_as(2).do("roll")
    assert twin.host_as(1).view == table.players[0].view


def test_old_tokens_do_not_open_an_imported_table(server):
    table = Table.started(server)
    twin = Table.imported(server, table.export())
    assert refusal(server.request("GET", f"/api/tables/{twin.code}", table.green.token), 401) == "wrong_token"


def test_a_lobby_can_be_exported_and_joined_after_import(server):
    table = Table.create(server, method="open")
    table.join("Ann")
    twin = Table.imported(server, table.export())
    assert twin.join("Bo").seat == 2
    twin.host.do("start")
    assert twin.public.view["method"] == "open"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_format_1_export_resumes_in_the_middle_of_its_prompt_however_it_was_saved(server, encoding):
    text = json.dumps(SAVED, indent=4, ensure_ascii=False).replace("\n", "\r\n")
    table = Table.imported(server, text.encode(encoding))
    assert [seat["name"] for seat in table.public.read()["seats"]] == ["Zoë", "Bo"]
    table.host_as(table.seat_of("gold")).do("chose_by_hand")
    view = table.host_as(table.seat_of("green")).view
    assert (view["phase"], [dragon["id"] for dragon in view["sides"][0]["specials"]]) == ("match", TEN)


def test_a_name_that_cannot_be_chosen_is_still_imported(server):
    table = Table.imported(server, changed(("seats", 0, "name"), "\ufe0f"))
    assert table.public.read()["seats"][0]["name"] == "\ufe0f"


GREEN = ("snapshot", "saved", "state", "sides", "green")


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        (("format",), "recipe", "format"),
        (("version",), 2, "newer Game Night"),
        (("snapshot", "format"), 99, "newer Game Night"),
        (("game",), "chess", "no such game"),
        (("seats", 1, "seat"), 1, "two seats have one number"),
        (("seats", 0, "name"), "x" * 41, "at most 40"),
        (("log", 0, "to"), 9, "unknown seat"),
        ((*GREEN, "seat"), 9, "a seat has no faction"),
        ((*GREEN, "deck", "picks"), TEN[:9], "ten Special dragons"),
        ((*GREEN, "deck", "picks"), ["sun"] * 10, "one copy"),
        ((*GREEN, "deck", "picks"), ["brass"], "picks"),
        (("snapshot", "saved", "stack"), [], "nobody can move"),
        (("snapshot", "saved", "stack", 0, "step"), "os.system", "unknown step"),
    ],
)
def test_a_bad_file_names_its_fault(server, path, value, says):
    answer = send(server, changed(path, value))
    refusal(answer)
    assert says in answer.json()["message"]


def test_a_table_that_keeps_its_invariants_but_cannot_be_drawn_is_refused(server):
    file = json.loads((ROOT / "tests/fixtures/darkest-dungeon-door-1.json").read_text("utf-8"))
    file["snapshot"]["saved"]["state"]["boss_slain"] = True
    assert refusal(server.request("POST", "/api/tables/import", server.key, json=file), 422) == "bad_file"


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=5)
    | st.sampled_from(["gold", "open", "match"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=200, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(path=st.sampled_from(paths(SAVED)), value=JSON)
def test_a_damaged_file_is_refused_or_opens_on_every_screen(server, path, value):
    answer = send(server, changed(path, value))
    if answer.status_code != 201:
        assert refusal(answer)
        return
    table = Table(server, answer.json()["code"])
    pages = [table.host.get("/t/{code}/host"), table.public.get("/t/{code}/tv")]
    pages += [table.host_as(seat["seat"]).get("/t/{code}") for seat in table.public.read()["seats"]]
    assert {page.status_code for page in pages} == {200}
