"""The same people from one table to the next."""

import httpx

from gamenight.tables.group_admin import edit_people
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.group import host_gets, match, people, results
from tests.support.registry import with_a_registry


def edit(server, method, name, tail="", /, **body):
    return server.request(method, f"/api/people/{people(server)[name]['id']}{tail}", server.key, json=body)


def test_a_name_in_any_case_is_the_same_person_and_each_person_looks_different(own_server):
    match(own_server, "Ann", "Bo"), match(own_server, "BO", " ann")
    ann, bo = people(own_server).values()
    assert [(each["name"], each["plays"], each["wins"]) for each in (ann, bo)] == [
        ("Ann", 2, 1),
        ("Bo", 2, 1),
    ]
    assert ann["colour"] != bo["colour"]
    assert ann["emblem"] != bo["emblem"]


def test_a_phone_is_offered_its_person_and_that_grants_no_seat_or_secret(own_server):
    first = Table.create(own_server, method="closed")
    with httpx.Client(base_url=own_server.url, follow_redirects=True, trust_env=False) as phone:
        phone.post(f"/t/{first.code}/join", data={"name": "Ann"})
        assert "Join as Ann" in phone.get(f"/t/{Table.create(own_server).code}").text
        assert "Ann" in phone.get("/me").text
        taken = Table.started(own_server, method="closed")
        door = phone.get(f"/t/{taken.code}").text
        assert "Ask for this seat" in door
        assert "Join as" not in door
        assert phone.get(f"/api/tables/{taken.code}").json() == taken.public.read()
        assert phone.get(f"/me?table={taken.code}").status_code == 404
        assert [phone.get(path).status_code for path in ("/group", "/group/people/1")] == [401, 401]


def test_a_new_phone_is_offered_the_person_of_that_name_and_may_be_somebody_else(own_server):
    match(own_server)
    table = Table.create(own_server)
    assert "has played here before" in table.public.get("/t/{code}/regular?name=aNN").text
    assert not table.public.get("/t/{code}/regular?name=An").text.strip()
    own_server.request("POST", f"/t/{table.code}/join", data={"name": "Ann", "namesake": "on"})
    found = [(each["name"], each["plays"]) for each in host_gets(own_server, "/api/people").json()]
    assert found == [("Ann", 1), ("Bo", 1), ("Ann", 0)]


def test_a_lent_phone_becomes_its_new_players(own_server):
    with httpx.Client(base_url=own_server.url, follow_redirects=True, trust_env=False) as phone:
        for name in ("Ann", "Bo"):
            phone.post(f"/t/{Table.create(own_server).code}/join", data={"name": name})
        assert "Join as Bo" in phone.get(f"/t/{Table.create(own_server).code}").text
    assert list(people(own_server)) == ["Ann", "Bo"]


def test_renaming_a_seat_mends_a_newcomers_name_and_leaves_a_regulars(own_server):
    match(own_server)
    table = Table.started(own_server, "draco-magi", ("Ann", "Cz"), method="complete")
    table.host.do("rename_seat", 1, name="Ann the Bold")
    table.host.do("rename_seat", 2, name="Cy")
    table.host.do("record_winner", winner="gold")
    assert {name: each["plays"] for name, each in people(own_server).items()} == {"Ann": 2, "Bo": 1, "Cy": 1}


def test_the_host_renames_merges_and_forgets(own_server):
    match(own_server, "Ann", "Bo"), match(own_server, "Annie", "Cy")
    assert refusal(edit(own_server, "PATCH", "Annie", name="ann"), 409) == "name_taken"
    assert refusal(edit(own_server, "PATCH", "Annie", name=" "), 422) == "bad_value"
    assert refusal(edit(own_server, "POST", "Annie", "/merge", into=99), 404) == "no_such_person"
    assert edit(own_server, "POST", "Annie", "/merge", into=people(own_server)["Ann"]["id"]).is_success
    assert edit(own_server, "PATCH", "Ann", name="Anna").is_success
    assert edit(own_server, "DELETE", "Cy").is_success
    match(own_server, "Annie", "Cy")
    own_server.restart()
    assert results(own_server) == [
        {"Anna": True, "Bo": False},
        {"Anna": True, "Somebody": False},
        {"Anna": True, "Cy": False},
    ]
    assert {name: each["plays"] for name, each in people(own_server).items()} == {"Anna": 3, "Bo": 1, "Cy": 1}


def test_a_chosen_colour_and_emblem_show_at_the_table_and_at_the_next(own_server):
    table = Table.create(own_server)
    ann = table.join("Ann")
    for choice in ({"colour": "teal"}, {"emblem": "moon"}):
        assert own_server.request("POST", f"/me?table={table.code}", ann.token, data=choice).is_success
    refused = own_server.request("POST", f"/me?table={table.code}", ann.token, data={"colour": '"><b>'})
    assert refused.status_code == 422
    for each in (table, Table.started(own_server)):
        tv = each.public.get("/t/{code}/tv").text
        assert 'data-colour="teal"' in tv
        assert "#moon" in tv


def test_names_stay_text_on_every_page_of_the_records(own_server):
    table = match(own_server, "<b>Ann</b>", "Bo")
    for path in ("/", "/group", "/group/people/1", "/group/people/2", f"/t/{table.code}/night"):
        page = host_gets(own_server, path).text
        assert "&lt;b&gt;Ann" in page
        assert "<b>Ann" not in page


def test_a_chosen_colour_disturbs_no_table_at_which_that_person_has_no_seat(tmp_path):
    async def story(registry):
        told = []
        for name in ("Ann", "Bo"):
            table = await registry.table(await registry.create("draco-magi", {}))
            await table.join(name)
            table.listeners.add(lambda name=name: told.append(name))
        await edit_people(registry, lambda people: people.choose_avatar(1, "teal", None))
        assert told == ["Ann"]

    with_a_registry(tmp_path, story)


def test_a_regular_who_mends_a_mistyped_name_in_the_lobby_leaves_no_second_person(own_server):
    match(own_server)
    table = Table.create(own_server)
    with httpx.Client(base_url=own_server.url, follow_redirects=True, trust_env=False) as phone:
        phone.post(f"/t/{table.code}/join", data={"name": "Bp"})
        table.host.do("rename_seat", 1, name="Bo")
        assert "Join as Bo" in phone.get(f"/t/{Table.create(own_server).code}").text
    assert list(people(own_server)) == ["Ann", "Bo"]
