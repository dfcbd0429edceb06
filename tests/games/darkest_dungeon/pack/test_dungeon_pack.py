from gamenight.engine import HOST, likeness
from gamenight.games.darkest_dungeon.pack.dungeon_pack import group_of
from tests.games.darkest_dungeon.expedition import (
    GAME,
    PACK,
    Expedition,
    fighting,
)
from tests.support.api import Table


def test_a_box_file_may_name_its_own_monsters_and_a_wrong_name_costs_only_that_card(own_server):
    (folder := own_server.data / "box").mkdir()
    (folder / "darkest-dungeon.toml").write_text(
        '[monsters.a]\nname = "Gaunt"\nBehind = "WISP; wisp"\n[monsters.b]\nname = "Wisp"\n'
        '[monsters.c]\nname = "Lost"\nahead = "Wasp"\n'
    )
    table = Table.started(own_server, "darkest-dungeon")
    pack = GAME.read_pack(table.host.get("/api/tables/{code}/export").json()["pack"])
    assert (group_of(pack, "monsters.a"), "c" in pack.monsters) == (
        ("monsters.a", "monsters.b", "monsters.b"),
        False,
    )
    assert "no monster is called Wasp; the nearest is Wisp" in table.host.get("/").text


def test_figures_and_choices_of_one_name_each_have_a_label_of_their_own():
    game = fighting(
        monsters_m={"name": "A", "behind": "[n], [n]"},
        monsters_n={"name": "\N{CYRILLIC CAPITAL LETTER A}"},
        characters_b={"name": "A"},
        items_x={"name": "Salve"},
        equipment_y={"name": "salve"},
    )
    names = [likeness(name) for name in game.each("name") + game.each("name", "foes")]
    assert names == ["a", "a 2", "c", "d", "a 3", "a 4 a", "a 4 b"]
    offers = [offer for seat in (HOST, 1) for offer in game.referee.offers(seat)]
    lists = [field.choices for offer in offers for field in offer.fields]
    assert [each for each in lists if len({likeness(choice.label) for choice in each}) < len(each)] == []
    assert len({offer.label for offer in offers if offer.verb == "use_ability"}) == 4


def test_a_pack_that_was_stored_with_a_range_on_cards_that_have_no_die_opens_and_can_be_corrected():
    stored = PACK.model_dump(mode="json")
    stored["abilities"]["fowler-4"] |= {"low": 1, "high": 1}
    game, key = Expedition(pack=GAME.read_pack(stored), cards="all"), "abilities.fowler-4"
    form = {field.name: field.default for field in game.offer(HOST, "correct_entry", key).fields}
    game.do(HOST, "correct_entry", key, **form | {"rounds": 9})
    assert (form["die"], form["low"], game.state.pack.entry(key).rounds) == ("no-roll", 1, 9)
