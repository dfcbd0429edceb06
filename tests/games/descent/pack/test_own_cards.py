"""Monsters and Overlord cards from the host's box."""

from contextlib import suppress
from random import Random

import pytest

from gamenight.boxes.faults import Faulty
from gamenight.engine import HOST, Kind, Play
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.descent.pack.overlord_cards import PLAYED, Effect
from tests.games.descent.tables import BO, GAME, LORD, DescentGame
from tests.support.sheets import Sheet

MONSTER = "name;master;attack;speed;armor;wounds_2;wounds_3;wounds_4;wounds_5\n"
CARD = "name,copies,type,effect,moment,cost,discard,text,monster,normals,masters,wounds,dice\n"


@pytest.fixture
def box(tmp_path):
    """Kobolds with their master, and an Ice Dragon with none."""
    rows = (
        "Kobold (Master);yes;melee;4;2;3;4;5;6\nKobold;no;melee;3;0;1;2;3;4\nIce Dragon;no;magic;4;5;9;9;9;9"
    )
    Sheet(tmp_path, "monsters", GAME).upload(MONSTER + rows, keep=True)
    return Sheet(tmp_path, "cards", GAME)


def on_board(game):
    return [(figure.name, figure.wounds) for figure in game.figures]


def test_a_spawn_card_brings_the_hosts_monsters_by_their_name(box):
    box.upload(CARD + "Warren,2,spawn,spawn,turn start,3,1,They swarm.,KOBOLD,2,1,,", keep=True)
    game = DescentGame(pack=box.pack, hand=["warren"], threat=3).overlords_turn().play("warren")
    assert on_board(game) == [("Kobold 1", 2), ("Kobold 2", 2), ("Kobold (Master) 1", 4)]
    assert (len(box.pack.deck), {troop.art for troop in game.view().monsters}) == (38, {"spawn"})


def test_a_monster_with_no_master_has_none_to_place_or_promote(box):
    game = DescentGame(pack=box.pack).with_powers("brilliant-commander").declare()
    with pytest.raises(Malformed, match="Ice Dragon has no master"):
        game.add("ice-dragon", masters=1)
    game.do(LORD, "add_area", name="Den", story="", note="")
    game.do(LORD, "stock_area", breed="ice-dragon", normals=1, masters=0)
    for masters in (2, 0):
        game.do(LORD, "stock_area", breed="kobold", normals=1, masters=masters)
    game.do(LORD, "reveal_area")
    (kobold,) = game.choices(LORD, "promote")
    game.do(LORD, "promote", monster=kobold)
    assert on_board(game) == [("Ice Dragon 1", 9), ("Kobold (Master) 1", 4)]


def test_a_card_by_hand_costs_its_threat_shows_its_text_and_does_nothing_else(box):
    rows = "Frenzy,1,event,by hand,activation,2,1,It bites twice.\nGlue,1,trap,by hand,door,5,1,All stick."
    box.upload(CARD + rows, keep=True)
    game = DescentGame(pack=box.pack, hand=["frenzy", "glue"], threat=7).add().declare()
    game.do(BO, "open_door")
    assert (game.play("glue").standing.threat, game.can(LORD, "name_victims")) == (2, False)
    game.do(BO, "end_turn")
    before = game.overlords_turn().activate().state.activation
    after = game.play("frenzy").state.activation
    assert (after.speed, after.attacks, after.carded) == (before.speed, before.attacks, True)
    assert game.said("Overlord plays") == [
        "The Overlord plays Glue: All stick.",
        "The Overlord plays Frenzy: It bites twice.",
    ]


@pytest.mark.parametrize("options", [{}, {"map": "starter"}, {"deck": "table"}], ids=str)
def test_every_card_that_the_box_accepts_can_be_played(box, options):
    brings = {Effect.SPAWN: "Kobold", Effect.MIMIC: "Ice Dragon", Effect.HORDE: '"Ogre, Kobold"'}
    rows = [
        f"{type} {effect} {moment},1,{type},{effect},{moment},0,1,Text.,{brings.get(effect, '')},1,0,1,1"
        for type, effects in PLAYED.items()
        for effect, moments in effects.items()
        for moment in moments
    ]
    box.upload(CARD + "\n".join(rows))
    game, luck = DescentGame(pack=box.pack, begin=False, **options), Random(1)
    weights = {Kind.FLOW: 3, "play_card": 60, "arm": 10, "open_door": 2, "open_chest": 2, "collect": 30}
    game.adjust(conquest=99)
    while game.referee.outcome is None and len(game.lines) < 500:
        with suppress(Malformed, Illegal):
            game.take_any(luck, weights)
    assert len(set(game.said("The Overlord plays"))) > 8


def test_a_card_whose_monster_is_disabled_stays_out_of_the_deck(tmp_path):
    sheet = Sheet(tmp_path, "monsters", GAME)
    sheet.upload([row for row in sheet.rows() if row[0] not in ("skeleton", "beastman-master", "ogre")])
    pack = sheet.pack
    assert pack.cards.keys() - set(pack.deck) == {"skeleton-patrol", "beastman-war-party"}
    assert pack.brought_by(pack.cards["hordes-of-the-things"]) == ["beastman", "bane-spider"]


def test_a_horde_may_list_ids_with_spaces_between(box):
    assert box.pack.monster_types.named("beastman bane-spider") == {
        "beastman": "beastman",
        "bane-spider": "bane-spider",
    }


@pytest.mark.parametrize("deck", ["app", "table"])
def test_more_copies_are_shuffled_in_and_fewer_are_refused(deck):
    game = DescentGame(deck=deck)
    game.state.see("cards.aim")
    values = {
        field.name: field.default
        for field in game.rearranged().offer(HOST, "correct_entry", "cards.aim").fields
    }
    with pytest.raises(Illegal, match="No card can leave"):
        game.do(HOST, "correct_entry", "cards.aim", **values | {"copies": 2})
    before = len(game.state.overlord.deck)
    game.do(HOST, "correct_entry", "cards.aim", **values | {"copies": 5})
    assert (len(game.state.overlord.deck) - before, game.log[-1]) == (
        2,
        "Shuffled into the Overlord's deck: 2 new cards",
    )


@pytest.mark.parametrize(
    ("kind", "row", "words"),
    [
        ("monsters", "Master Ferrox;yes;melee;1;1;1;1;1;1", "column name: a master is named after"),
        ("monsters", "Hellhound;no;melee;1;1;1;1;1;1", "another monster has that name"),
        ("monsters", "Elder Ogre;yes;melee;1;1;1;1;1;1", "Ogre has a master already: Master Ogre"),
        ("cards", "A,1,spawn,spawn,turn start,1,1,T,Kobolt,1", "column monster: .* nearest is Kobold"),
        ("cards", 'A,1,spawn,spawn,turn start,1,1,T,"Ogre, Naga",1', "name one monster"),
        (
            "cards",
            "A,1,spawn,spawn,turn start,1,1,T,Ice Dragon,1,1",
            "column masters: Ice Dragon has no master",
        ),
        ("cards", "A,1,spawn,spawn,turn start,1,1,T,Ogre", "at least one figure"),
        ("cards", "A,1,spawn,spawn,turn start,1,1,T", "name the monster"),
        ("cards", "A,1,event,by hand,turn start,1,1,T,Ogre", "only a spawn, mimic or horde"),
        ("cards", "A,1,spawn,pit,space,1,1,T", "column effect: for this type choose spawn"),
        ("cards", "A,1,trap,gas,space,1,1,T", "column moment: for this effect choose door or chest"),
        ("cards", "A,1,trap,pit,space,1,1,T", "column dice: its victim rolls"),
        ("cards", "A,36,event,aim,monster attack,1,1,T\n" * 5, "at most 200 cards"),
    ],
)
def test_a_bad_row_is_refused_in_words(box, kind, row, words):
    with pytest.raises(Faulty, match=words):
        Sheet(box.box.data_folder, kind, GAME).upload((CARD if kind == "cards" else MONSTER) + row, keep=True)


def test_the_deck_cannot_be_emptied(box):
    with pytest.raises(Faulty, match="at least 20 cards"):
        box.upload(CARD + "A,19,event,aim,monster attack,1,1,T")


def test_a_master_and_the_cards_follow_a_rename_and_a_new_monster_takes_the_old_name(box):
    box.upload(CARD + "Warren,1,spawn,spawn,turn start,3,1,They swarm.,Kobold,2,1", keep=True)
    monsters = Sheet(box.box.data_folder, "monsters", GAME)
    monsters.upload(
        [
            [cell.replace("Kobold", "鬼") if row[0] == "kobold" else cell for cell in row]
            for row in monsters.rows()
        ]
    )
    monsters.upload(MONSTER + "Kobold;no;melee;1;1;1;1;1;1\n大Kobold;yes;melee;1;1;1;1;1;1", keep=True)
    pack = box.pack
    assert (pack.cards["warren"].monster, pack.monsters[pack.monster_types.masters["kobold"]].name) == (
        "鬼",
        "鬼 (Master)",
    )
    assert (
        pack.monsters[pack.monster_types.masters[pack.monster_types.named("Kobold")["Kobold"]]].name
        == "大Kobold"
    )


def test_a_monster_that_others_need_cannot_be_deleted(box):
    box.upload(CARD + "Warren,1,spawn,spawn,turn start,3,1,They swarm.,Kobold,2", keep=True)
    monsters = Sheet(box.box.data_folder, "monsters", GAME)
    with pytest.raises(Faulty, match=r"changed. Warren would no longer fit"):
        monsters.upload([row for row in monsters.rows() if not row[0].startswith("kobold")])


def test_a_card_by_hand_is_the_one_card_of_its_attack_and_does_not_aim_it(box):
    box.upload(CARD + "Venom,2,event,by hand,monster attack,0,1,It stings.", keep=True)
    game = DescentGame(pack=box.pack, hand=["venom", "venom"]).add().overlords_turn().activate().play("venom")
    assert "venom" not in game.playable()
    assert ("venom" in game.attack(seat=LORD).playable(), "Aimed" in str(game.state.attack.bonuses)) == (
        False,
        False,
    )


def test_a_card_cannot_change_what_it_does_during_a_quest(box):
    box.upload(CARD + "Doom II,1,power,power die,turn start,0,1,More.", keep=True)
    game, before = DescentGame(pack=box.pack), box.pack
    box.upload("id,name,effect\ndoom-ii,Doom II,by hand", keep=True)
    game.state.use(box.pack)
    with pytest.raises(Illegal, match="change what it does"):
        game.referee.follow_pack(before, Play(HOST, game.names, game.referee.saved.chance))


def test_a_quest_whose_monster_is_disabled_does_not_start_but_opens_for_mending(tmp_path):
    sheet = Sheet(tmp_path, "monsters", GAME)
    sheet.upload([row for row in sheet.rows() if row[0] != "skeleton"])
    with pytest.raises(Malformed, match=r"“skeleton”.* In My box, enable"):
        DescentGame(pack=sheet.pack, map="starter")
    draft = GAME.editor.draft(GAME.editor.examples()["starter"], {"tool": "mend"}, sheet.pack)
    assert ('"skeleton"' in draft.text, "is gone" in draft.warnings[0]) == (False, True)
