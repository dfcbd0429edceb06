"""Cards are handed out, saved and taken back."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from gamenight.boxes import versions
from gamenight.boxes.box import Box
from gamenight.boxes.setup.assignments import HELD_SECONDS, Assignments
from gamenight.engine import BoxCard, EntryKey
from gamenight.engine.messages import translated
from gamenight.games import GAMES
from gamenight.languages.catalogues import in_language
from tests.support.box import Host
from tests.support.box_setup import Helper, card_picture, guest_path

DRACO, DARKNESS = "draco-magi", "massive-darkness"
NUMBERS = {"breath": "2", "shield": "3", "melee": "1"}


def numbers_of(dragon):
    return dragon.breath, dragon.shield, dragon.melee


def test_a_photo_alone_enters_the_card_and_the_next_one_comes(host, guests):
    ann, _ = guests(DRACO)
    form, photo = ann.open("specials"), ann.photo("Battle")
    assert form.save(photo=photo).status_code == 303
    battle = host.entry(DRACO, "dragons.battle")
    assert (battle.name, battle.photo, battle.has_numbers) == ("Battle", photo, False)
    assert ann.open("specials", saved=form.key).key == "dragons.blood"
    assert "1 of 24" in host.get(f"/setup/{DRACO}").text


def test_a_photo_is_kept_large_enough_to_read(host, guests):
    name = guests(DRACO)[0].upload(card_picture("Sun", (3000, 4000))).json()["photo"]
    assert Image.open(io.BytesIO(host.get(f"/photos/{name}.jpg").content)).size == (750, 1000)


def test_numbers_are_all_tapped_or_none(host, guests):
    ann, _ = guests(DRACO)
    form = ann.open("specials")
    refused = form.save(photo=ann.photo("Battle"), breath="0")
    assert refused.json()["message"] == "Still to tap: “Shield” and “Melee”."
    assert form.save().json()["message"] == "Take a photo first, or skip this card."
    assert "from 0 to 20" in form.save(**NUMBERS, **{"melee.other": "21"}).json()["message"]
    assert host.entry(DRACO, "dragons.battle") is None
    form.save(**NUMBERS, **{"melee.other": "12"})
    assert numbers_of(host.entry(DRACO, "dragons.battle")) == (2, 3, 12)


def test_a_photo_alone_leaves_an_invented_number_a_stand_in(host, guests):
    ann, _ = guests(DARKNESS)
    form = ann.open("cultists")
    assert form.save(photo=(photo := ann.photo("Cultists"))).status_code == 303
    assert (host.entry(DARKNESS, form.key).photo, host.entry(DARKNESS, form.key).origin) == (
        photo,
        "stand-in",
    )
    assert ann.open("cultists").key != form.key


def test_a_made_up_photo_is_refused(guests):
    form = guests(DRACO)[0].open("specials")
    assert [form.save(photo=name).status_code for name in ("0" * 24, "../../host-key")] == [422, 422]


def test_guests_get_different_cards_and_keep_theirs_over_a_reload(guests):
    ann, bo = guests(DRACO)
    keys = [phone.open("specials").key for phone in (ann, bo, ann, bo)]
    assert keys == ["dragons.battle", "dragons.blood"] * 2


def test_a_skipped_card_goes_to_somebody_else_and_skipping_all_ends_the_step(guests):
    ann, bo = guests(DRACO)
    form, seen = ann.open("base"), []
    while form:
        seen.append(form.key)
        form = ann.open("base", skip=form.key)
    assert len(set(seen)) == len(seen) == 8
    assert bo.open("base").key == seen[0]
    assert "8 are left" in ann.client.get(ann.path, params={"left": "base"}).text


def test_a_card_that_is_left_lying_is_handed_out_again():
    now, cards = [0], [BoxCard(EntryKey("dragons", "red"), "Red", False)]
    assignments = Assignments(lambda: now[0])
    ann, bo = assignments.person("ann", False), assignments.person("bo", False)
    assert (assignments.next_card(ann, cards), assignments.next_card(bo, cards)) == (cards[0], None)
    now[0] = HELD_SECONDS + 1
    assert assignments.next_card(bo, cards) == cards[0]


def test_a_guest_never_overwrites_another(host, guests):
    ann, bo = guests(DRACO)
    hers, his = ann.open("specials"), bo.open("specials", card="dragons.battle")
    assert "Somebody else has this card open" in his.text
    hers.save(photo=(photo := ann.photo("Battle")), **NUMBERS)
    other = {"photo": bo.photo("Blood"), "breath": "5", "shield": "5", "melee": "5"}
    assert "theirs is kept" in his.save(**other).json()["message"]
    bo.open("specials", card="dragons.battle").save(**other)
    battle = host.entry(DRACO, "dragons.battle")
    assert (battle.photo, numbers_of(battle)) == (photo, (2, 3, 1))


def test_a_guest_adds_only_what_anothers_card_lacks(host, guests):
    ann, bo = guests(DRACO)
    ann.open("specials").save(photo=(photo := ann.photo("Battle")))
    bo.open("numbers").save(photo=bo.photo("Blood"), **NUMBERS)
    assert (host.entry(DRACO, "dragons.battle").photo, numbers_of(host.entry(DRACO, "dragons.battle"))) == (
        photo,
        (2, 3, 1),
    )
    bo.open("specials", card="dragons.battle").save(photo=bo.photo("Blood"), text="Bites.")
    ann.open("specials", card="dragons.battle").save(text="Purrs.", melee="9")
    battle = host.entry(DRACO, "dragons.battle")
    assert (battle.photo, battle.text, battle.melee) == (photo, "Bites.", 1)

    host.save(DRACO, "dragons", name="Sun", **NUMBERS)
    bo.open("specials", card="dragons.sun").save(photo=(photo := bo.photo("Sun")), breath="9")
    assert (host.entry(DRACO, "dragons.sun").photo, numbers_of(host.entry(DRACO, "dragons.sun"))) == (
        photo,
        (2, 3, 1),
    )


def test_whoever_entered_a_card_may_change_it_and_so_may_the_host(host, guests):
    ann, _ = guests(DRACO)
    ann.open("specials").save(**NUMBERS)
    ann.open("specials", card="dragons.battle").save(melee="4")
    assert numbers_of(host.entry(DRACO, "dragons.battle")) == (2, 3, 4)
    Helper(host.server, f"/setup/{DRACO}", host.server.key).open("specials", card="dragons.battle").save(
        melee="5"
    )
    ann.open("specials", card="dragons.battle").save(melee="0")
    assert numbers_of(host.entry(DRACO, "dragons.battle")) == (2, 3, 5)


def test_a_second_tab_clears_nothing_that_the_first_has_entered(host, guests):
    ann, _ = guests(DRACO)
    first, second = ann.open("specials"), ann.open("specials")
    first.save(**NUMBERS, text="Bites.")
    second.save(photo=(photo := ann.photo("Battle")))
    battle = host.entry(DRACO, "dragons.battle")
    assert (battle.photo, numbers_of(battle), battle.text) == (photo, (2, 3, 1), "Bites.")
    ann.open("specials", card=first.key).save(text="")
    assert host.entry(DRACO, "dragons.battle").text == ""


def test_a_guest_comes_back_to_a_row_that_they_left_for_later(host, guests):
    ann, _ = guests(DARKNESS)
    (form := ann.open("skills")).save(photo=ann.photo("Claw"))
    again = ann.open("skills", card=form.key)
    assert "Somebody else" not in again.text
    again.save(drawback="gain-fire")
    assert host.entry(DARKNESS, form.key).drawback == "gain-fire"


def test_cards_with_no_known_name_that_meet_in_one_place_are_all_kept(host, guests):
    ann, bo = guests(DARKNESS)
    first = ann.open("skills").key
    forms = [phone.open("skills", card=first) for phone in (ann, bo, ann, bo)]
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda n: forms[n].save(name=f"Claw {n}", drawback="gain-fire"), range(4))
    assert [answer.status_code for answer in answers] == [303] * 4
    skills = host.box.open(GAMES[DARKNESS]).pack.skills.values()
    assert sorted(skill.name for skill in skills if skill.origin == "mine") == [f"Claw {n}" for n in range(4)]


def test_a_form_that_is_sent_again_enters_one_card(host, guests):
    ann, _ = guests(DARKNESS)
    form, photo = ann.open("skills"), ann.photo("Claw")
    assert [form.save(photo=photo, drawback="gain-fire").status_code for _ in range(2)] == [303, 303]
    skills = host.box.open(GAMES[DARKNESS]).pack.skills.values()
    assert [skill.photo for skill in skills if skill.origin == "mine"] == [photo]


def test_what_a_guest_types_stays_text(host, guests):
    ann, bo = guests(DARKNESS)
    ann.open("skills").save(name="<i>Claw</i>")
    assert "&lt;i&gt;Claw" in bo.open("skills").text
    assert "<i>Claw" not in bo.open("skills").text + host.get(f"/box/{DARKNESS}/versions").text


def test_earlier_versions_take_a_guests_card_back(host, guests):
    ann, _ = guests(DRACO)
    for _ in range(2):
        ann.open("specials").save(**NUMBERS)
    listed = host.get(f"/box/{DRACO}/versions").text
    assert re.findall(r"Before a guest entered (\w+)", listed) == ["Blood", "Battle"]
    host.post(f"/box/{DRACO}/versions", data={"version": re.search(r'value="(\d+)"', listed)[1]})
    assert list(host.box.open(GAMES[DRACO]).pack.dragons) == ["battle"]


def test_no_run_of_cards_pushes_out_the_version_from_before_it(tmp_path, monkeypatch):
    monkeypatch.setattr(versions, "VERSIONS_KEPT", 3)
    monkeypatch.setattr(versions, "CARD_VERSIONS_KEPT", 2)
    box, game = Box(tmp_path), GAMES[DRACO]
    box.edit(game, "by hand", lambda _: {"dragons.red": {"name": "Red"}})
    for n in range(1, 9):
        box.enter_card(game, f"card {n}".strip, lambda _, n=n: {"dragons.sun": {"name": "Sun", "melee": n}})
    assert [version.before for version in box.versions(game).values()] == [
        "card 8",
        "card 7",
        "card 1",
        "by hand",
    ]


@pytest.mark.parametrize(
    ("game", "step", "taps", "english", "german"),
    [
        (DARKNESS, "skills", {}, "Draconic skill {}", "Drachentalent {}"),
        ("darkest-dungeon", "items", {}, "Item {}", "Gegenstand {}"),
        ("darkest-dungeon", "virtues", {}, "Virtue {}", "Tugend {}"),
        ("darkest-dungeon", "markers", {"at": "9"}, "Torch marker {}", "Fackelmarke {}"),
    ],
)
def test_a_card_that_nobody_names_reads_in_each_language(own_server, game, step, taps, english, german):
    ann = Helper(own_server, guest_path(own_server, game))
    ann.client.headers["Accept-Language"] = "pl"
    form = ann.open(step)
    assert form.save(photo=ann.photo("Card"), **taps).status_code == 303
    name = Host(own_server).entry(game, form.key).name
    with in_language("de"):
        assert (name, translated(name)) == (english.format(1), german.format(1))


def test_a_typed_name_stays_as_typed_even_if_it_is_like_the_apps(own_server):
    ann = Helper(own_server, guest_path(own_server, DARKNESS))
    ann.open("skills").save(photo=ann.photo("First"))
    ann.open("skills").save(photo=ann.photo("Second"), name="Draconic skill 26")
    headers = {"Accept-Language": "de"}
    page = own_server.request("GET", f"/box/{DARKNESS}?kind=skills", own_server.key, headers).text
    assert ("Drachentalent 1<" in page, "Draconic skill 26<" in page) == (True, True)


def test_a_table_reads_such_names_back_from_its_pinned_pack():
    game = GAMES[DARKNESS]
    own = {"skills.card-26": {"name": "Draconic skill 26"}, "runes.north-west": {"name": "First"}}
    pack = game.read_pack(game.built_in_pack().corrected(own).model_dump(mode="json"))
    with in_language("de"):
        assert [translated(pack.label(key)) for key in own] == ["Drachentalent 26", "Erste"]
