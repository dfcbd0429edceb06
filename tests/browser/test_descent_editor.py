"""The quest editor loses no work, and says "Saved" only when that is so."""

from playwright.sync_api import expect

from tests.browser.test_descent_map import ON_SCREEN, use
from tests.support.browser import accessibility_faults, button, confirm

EDITOR = "/games/descent/editor"


def editor(room, name):
    """With one room drawn."""
    page = room.laptop()
    page.goto(room.url + EDITOR)
    expect(page.locator("#warnings")).to_contain_text("no floor")
    page.get_by_label("Quest name").fill(name)
    use(page, "Floor", (2, 2), (7, 6))
    use(page, "Glyph", (3, 3))
    return page


def second_tab(room, page):
    tab = page.context.new_page()
    tab.goto(room.url + EDITOR)
    expect(tab.locator(".mark.glyph")).to_have_count(1)
    return tab


def saved(room, name):
    return room.server.request(
        "GET", "/api/games/descent/quest", room.server.key, params={"name": name}
    ).json()


def save(page):
    button(page, "Save").click()
    expect(page.locator("#kept")).to_have_text("Saved")


def test_an_unsaved_draft_outlives_opening_another_quest_and_a_reload(room):
    page = editor(room, "Half drawn")
    page.get_by_label("Objective").fill("Still being typed")
    page.reload()
    expect(page.get_by_label("Objective")).to_have_value("Still being typed")
    button(page, "Open…").click()
    button(page, "The starter quest").click()
    expect(page.get_by_label("Quest name")).to_have_value("The Drowned Bell")
    button(page, "Undo").click()
    expect(page.get_by_label("Quest name")).to_have_value("Half drawn")
    button(page, "Redo").click()
    expect(page.get_by_label("Quest name")).to_have_value("The Drowned Bell")
    page.reload()
    expect(page.get_by_label("Quest name")).to_have_value("The Drowned Bell")
    button(page, "Open…").click()
    page.locator("#drafts .grow", has_text="Half drawn").click()
    expect(page.get_by_label("Objective")).to_have_value("Still being typed")
    expect(page.locator(".mark.glyph")).to_have_count(1)


def test_two_tabs_draw_on_one_draft(room):
    first = editor(room, "Two tabs")
    second = second_tab(room, first)
    use(first, "Pit", (5, 5))
    use(second, "Water", (6, 3))
    first.reload()
    for page in (first, second):
        expect(page.locator(".mark.pit, .mark.water")).to_have_count(2)


def test_a_draft_from_before_each_had_its_own_place_is_opened(room):
    page = editor(room, "Single")
    page.evaluate(
        """() => {
            const [{ text }] = Object.values(localStorage).map(JSON.parse);
            localStorage.clear();
            localStorage.setItem(document.body.dataset.api, JSON.stringify({ draft: text, name: "" }));
        }"""
    )
    page.reload()
    expect(page.get_by_label("Quest name")).to_have_value("Single")


def test_a_save_over_a_quest_that_changed_elsewhere_asks_first(room):
    page = editor(room, "Contested")
    save(page)
    newer = saved(room, "Contested")
    newer["quest"]["conquest"] = 9
    path = "/api/games/descent/quest?name=Contested&replace=true"
    room.server.request("PUT", path, room.server.key, json=newer)
    page.reload()
    expect(page.locator("#kept")).to_have_text("Not saved yet")
    button(page, "Save").click()
    expect(page.locator("#confirm")).to_contain_text("saved elsewhere since you opened it")
    assert saved(room, "Contested")["quest"]["conquest"] == 9
    confirm(page)
    expect(page.locator("#kept")).to_have_text("Saved")
    assert saved(room, "Contested")["quest"]["conquest"] == 5


def test_a_conquest_of_150_is_not_saved(room):
    page = editor(room, "Too much")
    save(page)
    page.locator('[name="quest.conquest"]').fill("150")
    expect(page.locator("#kept")).to_have_text("Not saved yet")
    button(page, "Save").click()
    expect(page.locator("#notices")).to_contain_text("Conquest: ")
    expect(page.locator("#kept")).to_have_text("Not saved yet")
    page.locator('[name="quest.conquest"]').fill("15")
    save(page)
    assert saved(room, "Too much")["quest"]["conquest"] == 15


def test_the_final_foe_outlives_a_click_on_rubble_and_a_double_click(room):
    page = editor(room, "Foe")
    use(page, "Rubble", (5, 5))
    page.get_by_role("radiogroup", name="Tool").get_by_text("Monster").click()
    page.get_by_label("Name it").fill("Grim")
    use(page, "Monster", (5, 5))
    expect(page.locator("#notices")).to_contain_text("no room")
    page.mouse.dblclick(*page.evaluate(ON_SCREEN, [6.4, 3.4]), delay=75)
    use(page, "Monster", (7, 6))
    save(page)
    monsters = [each for each in saved(room, "Foe")["map"]["things"] if each["kind"] == "monster"]
    assert [each.get("foe") for each in monsters] == ["Grim", None]


def test_a_draft_opens_whatever_was_last_typed(room):
    page = editor(room, "Precious")
    name = page.get_by_label("Area name")
    before = name.input_value()
    name.fill(" ")
    name.blur()
    page.get_by_label("Objective").fill("Typed afterwards")
    button(page, "Save").click()
    expect(page.locator("#notices")).to_contain_text("Area name: It cannot be empty.")
    page.reload()
    expect(page.get_by_label("Objective")).to_have_value("Typed afterwards")
    expect(name).to_have_value(before)

    name.fill("\N{NEXT LINE}")  # Blank to the server, but not to the browser.
    page.reload()
    expect(page.locator("#notices")).to_contain_text("What you last typed is left out")
    expect(name).to_have_value(before)
    expect(page.locator(".mark.glyph")).to_have_count(1)


def test_a_goal_a_relic_and_named_monsters(room):
    page = editor(room, "Goals")
    tools, warnings = page.get_by_role("radiogroup", name="Tool"), page.locator("#warnings")
    page.get_by_label("To win").select_option(label="Bring a relic to town")
    expect(warnings).to_have_text("The goal cannot be met: there is no relic on the map.")
    use(page, "Relic", (7, 2))
    expect(warnings).to_contain_text("Ready to play")

    tools.get_by_text("Monster").click()
    expect(page.get_by_label("Extra wounds")).to_be_hidden()
    page.get_by_label("Name it").fill("Gob")
    page.get_by_label("Extra wounds").fill("4")
    page.get_by_label("Extra abilities").fill("fear 1")
    use(page, "Monster", (6, 5))
    button(page, "Gob (Beastman, wounds +4, Fear 1)").click()
    expect(page.get_by_label("Extra wounds")).to_have_value("4")
    page.get_by_text("Final foe: its death wins").click()
    assert accessibility_faults(page) == []
    use(page, "Monster", (7, 6))
    expect(page.locator("#named")).to_have_text("Gob (Beastman, the final foe, wounds +4, Fear 1)")
    use(page, "Monster", (5, 6))
    save(page)
    page.reload()
    expect(page.get_by_label("To win")).to_have_value("relic")
    things = saved(room, "Goals")["map"]["things"]
    assert [each["kind"] for each in things] == ["relic", "glyph", "monster", "monster"]
    assert [each.get("extras") for each in things[2:]] == [None, {"wounds": 4, "abilities": "Fear 1"}]


def test_each_tap_opens_a_new_generated_quest_and_leaves_no_draft_behind(room):
    page = room.laptop()
    page.goto(room.url + EDITOR)
    floors = []
    for size in ("Short", "Short", "Long"):
        button(page, "Open…").click()
        page.get_by_label("Length").select_option(size)
        expect(page.locator("#drafts li")).to_have_count(0)
        button(page, "A generated quest").click()
        expect(page.locator("#open-dialog")).to_be_hidden()
        expect(page.locator("#warnings")).to_contain_text("Ready to play")
        floors.append(page.locator("#picture .tint").evaluate_all("all => all.map(a => a.getAttribute('d'))"))
    assert floors[0] != floors[1]
    assert len(floors[2]) > len(floors[1])
    name = page.get_by_label("Quest name").input_value()
    page.reload()
    expect(page.get_by_label("Quest name")).to_have_value(name)
    expect(page.locator("#named li").first).to_be_attached()
