"""The kit editor's forms, sheets and files."""

import html
import io
import json
import zipfile

import pytest

from gamenight.boxes.spreadsheets import as_xlsx
from gamenight.testing.api import Table, refusal
from tests.support.box_setup import card_picture
from tests.support.files import zipped
from tests.support.kits import ANY, EVERY_PART, address, kit_file, only, saved

DECKS = only("decks", "cards")


def ask(server, method, path, **arguments):
    return server.request(method, path, server.key, **arguments)


def on_the_page(server, name, path, query=None, /, **form):
    page = address(name, path, **query or {}).removeprefix("/api")
    return ask(server, "POST", page, data=form, headers={"HX-Request": "true"})


def exported(server, name):
    with zipfile.ZipFile(io.BytesIO(ask(server, "GET", address(name)).content)) as archive:
        return json.loads(archive.read("kit.json"))


def test_a_kit_is_made_by_ticks_and_forms_and_an_unticked_part_is_kept_out_of_play(server):
    ask(server, "POST", f"/games/{ANY}/kits", data={"name": "By hand"})
    for part in ("decks", "dice", "score_pad"):
        on_the_page(server, "By hand", f"/{part}/tick", ticked="true")
    for _tap in range(2):
        on_the_page(server, "By hand", "/cards/entry", name="<b>Ace</b>", copies="4", deck="Deck", after="")
    on_the_page(server, "By hand", "/decks/entry", {"id": "d1"}, name="Pile", hand="2")
    on_the_page(server, "By hand", "/score_pad/entry", {"id": "s1"}, lowest_wins="yes")
    page = on_the_page(server, "By hand", "/dice/tick", ticked="false").text
    kit = exported(server, "By hand")
    assert kit["cards"] == [{"name": "<b>Ace</b>", "copies": 4, "deck": "Pile"}]
    assert (kit["dice"], kit["score_pad"], "<b>Ace" in page) == (
        [{"name": "Die"}],
        [{"lowest_wins": True}],
        False,
    )
    view = Table.started(server, ANY, kit="drawn:By hand").players[0].view
    assert (view["table"]["dice"], view["own"]["hand"][0]["copies"]) == ([], 2)


@pytest.mark.parametrize("built_in", ["score-pad", "playing-cards", "hidden-roles", "draft"])
def test_a_copy_of_a_built_in_kit_plays_as_it_does(server, built_in):
    ask(server, "POST", f"/games/{ANY}/kits", data={"name": built_in, "built_in": built_in})
    own, theirs = (
        Table.started(server, ANY, kit=kit).players[0].view for kit in (f"drawn:{built_in}", built_in)
    )
    assert (own, ask(server, "GET", address(built_in).removeprefix("/api")).status_code) == (theirs, 200)


@pytest.mark.parametrize(
    ("path", "query", "form", "says"),
    [
        (
            "/counters/entry",
            {},
            {"name": "Lives", "start": "9", "most": "5"},
            "Starts at: it must be from 0 to 5.",
        ),
        ("/cards/entry", {}, {"name": "Many", "copies": "1950"}, "2,050 cards with their copies"),
        ("/decks/entry", {}, {"name": "goods"}, "“Decks” has “Goods” twice"),
        ("/decks/remove", {"id": "d2"}, {}, "“Good 1” needs “Goods”"),
        ("/roles/entry", {}, {"name": "Fool", "players": "many"}, "list numbers from 1 to 12"),
        ("/cards/entry", {}, {"name": "Shot", "photo": "0" * 24}, "does not have that photo"),
        ("/cards/entry", {"id": "c99"}, {"name": "Gone"}, "has been removed"),
    ],
)
def test_a_bad_edit_changes_nothing_and_says_why(server, path, query, form, says):
    before = exported(server, name := saved(server, EVERY_PART))
    answer = on_the_page(server, name, path, query, **form)
    assert (answer.is_client_error, exported(server, name)) == (True, before)
    assert says in html.unescape(answer.text)


def test_entries_are_moved_and_removed_and_lists_of_names_follow(server):
    name = saved(server, only("spaces", "roles"))
    on_the_page(server, name, "/spaces/earlier", {"id": "s3"})
    on_the_page(server, name, "/roles/entry", {"id": "r2"}, name="Mole")
    assert exported(server, name)["roles"][2]["learns"] == "Mole"
    on_the_page(server, name, "/roles/remove", {"id": "r2"})
    kit = exported(server, name)
    assert ([each["name"] for each in kit["spaces"]], "learns" in kit["roles"][1]) == (
        ["Spring", "Autumn", "Summer"],
        False,
    )


SHEET = [
    ["Name", "Qty", "Deck", "Text", "Cost"],
    ["Café", 2, "Shops", "Sip, then go", 1],
    ["Mill", 3, "Farms", "", 2],
]


@pytest.mark.parametrize(
    "data",
    [
        "Mine\n\nNAME;Qty;Deck;Text;Cost\nCafé;2,0;Shops;Sip, then go;1\r\n;;;;\r\nMill;3;Farms;;2".encode(
            "cp1252"
        ),
        as_xlsx("Sheet", SHEET, {}),
    ],
    ids=["csv", "xlsx"],
)
def test_a_sheet_adds_cards_and_their_decks_and_a_second_one_changes_them(server, data):
    name = saved(server, {"decks": [{"name": "Deck"}]})
    assert ask(server, "POST", address(name, "/cards"), content=data).json() == {
        "added": 2,
        "changed": 0,
        "ignored": ["Cost"],
    }
    again = ask(server, "POST", address(name, "/cards"), content="name,copies\nmill,5").json()
    kit = exported(server, name)
    assert (again["changed"], kit["decks"]) == (1, [{"name": "Shops"}, {"name": "Farms"}])
    assert kit["cards"] == [
        {"name": "Café", "copies": 2, "deck": "Shops", "text": "Sip, then go"},
        {"name": "mill", "copies": 5, "deck": "Farms"},
    ]


@pytest.mark.parametrize("xlsx", ["", "true"])
def test_every_download_can_be_uploaded_unchanged(server, xlsx):
    name = saved(server, EVERY_PART | {"spaces": [{"name": "=1+1"}]})
    for kind in ("counters", "spaces", "decks", "cards", "roles", "choices", "dice"):
        sheet = ask(server, "GET", address(name, f"/{kind}", xlsx=xlsx)).content
        assert ask(server, "POST", address(name, f"/{kind}"), content=sheet).json() == {
            "added": 0,
            "changed": 0,
            "ignored": [],
        }


@pytest.mark.parametrize(
    ("sheet", "says"),
    [
        ("name,copies\nA,1\nB,lots", "Row 3, column copies: “lots” is not a whole number"),
        ("name,copies\nA,1\nB,2\nTotal,3", "Row 4: this row adds up the others"),
        ("name,copeis\nA,1", "the nearest is “copies”"),
        (
            "name,deck\n" + "".join(f"A,D{n}\n" for n in range(19)),
            "“Decks” has 21 entries, and the limit is 20",
        ),
        ("name\n" + "A\n" * 2001, "the limit is 2,000"),
    ],
    ids=["cell", "sum", "title", "decks", "cards"],
)
def test_a_bad_sheet_changes_nothing(server, sheet, says):
    before = exported(server, name := saved(server, DECKS))
    answer = ask(server, "POST", address(name, "/cards"), content=sheet)
    assert (answer.status_code, exported(server, name)) == (422, before)
    assert says in answer.json()["message"]


@pytest.mark.parametrize(
    "sheet",
    [
        "```csv\nname,copies\nMill,2\n```\n",
        "Here is your sheet:\r\n\r\n```\r\nname;copies\r\nMill;2\r\n ``` \r\n\r\n",
        "~~~,\nname,copies\nMill,2\n~~~,",
    ],
)
def test_a_markdown_fence_around_a_sheet_is_no_card(server, sheet):
    name = saved(server, {"decks": [{"name": "Deck"}]})
    assert ask(server, "POST", address(name, "/cards"), content=sheet).json()["added"] == 1
    assert [(card["name"], card["copies"]) for card in exported(server, name)["cards"]] == [("Mill", 2)]


def test_text_below_a_markdown_fence_is_neither_taken_for_cards_nor_dropped(server):
    before = exported(server, name := saved(server, DECKS))
    answer = ask(server, "POST", address(name, "/cards"), content="```csv\nname\nMill\n```\nEnjoy!")
    assert (answer.status_code, exported(server, name)) == (422, before)
    assert answer.json()["message"].startswith("Row 4 is a Markdown fence (```), and more follows it.")


def test_an_exported_kit_carries_its_pictures_to_another_laptop(server, own_server):
    name = saved(server, EVERY_PART)
    photo = ask(server, "POST", f"/games/{ANY}/kits/photos", content=card_picture("Ace")).json()["photo"]
    on_the_page(server, name, "/cards/entry", name="Ace", photo=photo)
    file = ask(server, "GET", address(name)).content
    for called in (name, f"{name} 2"):
        ask(own_server, "POST", f"/games/{ANY}/kits/import", files={"file": file})
        assert exported(own_server, called) == exported(server, name) | {"name": called}
    assert (
        ask(own_server, "GET", f"/photos/{photo}.jpg").content
        == ask(server, "GET", f"/photos/{photo}.jpg").content
    )
    assert refusal(ask(own_server, "PUT", address(name), content=file)) == "name_taken"
    assert "it looks like a kit" in ask(server, "POST", "/api/tables/import", content=file).text


PICTURED = kit_file({"decks": [{"name": "D"}], "cards": [{"name": "Ace", "photo": "a" * 24}]})


@pytest.mark.parametrize(
    ("file", "says"),
    [
        (b"", "not whole JSON"),
        (kit_file(DECKS)[:-9], "cut short"),
        (b"[1]", "its “format” is not"),
        (kit_file({}, version=2), "newer Game Night"),
        (kit_file({}, game="descent"), "another game"),
        (kit_file({"dekcs": []}), "the nearest is “decks”"),
        (kit_file({"decks": {"name": "D"}}), "“decks” must be a list"),
        (
            kit_file({"decks": [{"name": "D"}, {"name": "E", "row": 99}]}),
            "Entry 2 of “decks”, row: “99” is not",
        ),
        (kit_file({"decks": [{"name": ["D"]}]}), "must be text"),
        (kit_file({"decks": [{"name": "\ud800"}]}), "must be text"),
        (kit_file({"decks": [{"name": f"D{n}"} for n in range(21)]}), "the limit is 20"),
        (kit_file(DECKS | {"cards": [{"name": "A", "copies": 1001}] * 2}), "the limit is 2,000"),
        (kit_file({"cards": [{"name": "A"}]}), "cards need a deck"),
        (kit_file({"roles": [{"name": "Spy", "learns": "Spi"}]}), "the nearest is Spy"),
        (kit_file({}, unticked=[["dice"]]), "“unticked” can list only"),
        (
            kit_file({"roles": [{"name": "Spy", "photo": "spy.png"}]}),
            "Entry 1 of “roles”, photo: it names no picture",
        ),
        (PICTURED, "The picture of “Ace” is not in the file"),
        (zipped({"kit.json": PICTURED, f"photos/{'a' * 24}.jpg": "other"}), "has been changed"),
        (zipped({"notes.txt": ""}), "holds no kit.json"),
        (b"name,copies\nA,1", "not a kit: it looks like a CSV or xlsx sheet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_kit_file_changes_nothing_and_its_fault_is_named(server, file, says):
    before = exported(server, name := saved(server, DECKS))
    answer = ask(server, "PUT", address(name, replace="true"), content=file)
    assert (answer.is_client_error, exported(server, name), (server.data / "box/photos").exists()) == (
        True,
        before,
        False,
    )
    assert says in answer.json()["message"]


def test_only_the_host_sees_or_changes_kits(server):
    name, token = saved(server, DECKS), Table.started(server, ANY).players[0].token
    asked = [
        ("GET", f"/api/games/{ANY}/kits"),
        ("POST", f"/games/{ANY}/kits/photos"),
        ("GET", address(name)[4:]),
    ]
    asked += [(method, address(name)) for method in ("GET", "PUT", "DELETE")]
    assert {server.request(method, path, token).status_code for method, path in asked} <= {401, 403}
    assert refusal(ask(server, "GET", "/api/games/descent/kits"), 404) == "no_editor"


def test_cards_and_a_draft_that_name_no_deck_stay_with_the_first_one(server):
    name = saved(server, DECKS | {"draft": [{}]})
    before = Table.started(server, ANY, kit=f"drawn:{name}").public.view["table"]["decks"]
    assert "“Spell 1” needs “Spells”" in on_the_page(server, name, "/decks/remove", {"id": "d1"}).text
    on_the_page(server, name, "/decks/earlier", {"id": "d2"})
    assert Table.started(server, ANY, kit=f"drawn:{name}").public.view["table"]["decks"] == before[::-1]


def test_a_row_finds_its_card_whether_or_not_either_names_the_first_deck(server):
    cards = [{"name": "Plum"}, {"name": "Pear", "deck": "Fruit"}]
    name = saved(server, {"decks": [{"name": "Fruit"}], "cards": cards})
    ask(server, "POST", address(name, "/cards"), content="name,deck,copies\nPlum,Fruit,2\nPear,,3")
    assert [(card["name"], card.get("copies")) for card in exported(server, name)["cards"]] == [
        ("Plum", 2),
        ("Pear", 3),
    ]
