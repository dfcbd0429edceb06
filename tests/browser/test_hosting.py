"""The host's side, in the browser."""

from playwright.sync_api import expect

from tests.browser.tour import GOLDS, GREENS
from tests.support.api import Table
from tests.support.browser import LAPTOP, DraftNight, confirm, lock, pick


def test_saved_tables_are_renamed_exported_archived_imported_and_resumed(own_room, tmp_path):
    Table.started(own_room.server).pick_out(3)
    home = own_room.laptop()
    home.get_by_text("Rename, archive, export or delete").click()
    home.get_by_label("Name of the table").fill("Friday <final>")
    home.get_by_role("button", name="Rename").click()
    for place in ("Carry on", "Saved tables"):
        expect(home.get_by_role("region", name=place).locator("h3")).to_have_text("Friday <final>")

    home.get_by_text("Rename, archive, export or delete").click()
    home.get_by_role("link", name="Export").click()
    with home.expect_download() as download:
        confirm(home)
    download.value.save_as(tmp_path / "table.json")
    home.get_by_role("button", name="Archive").click()
    expect(home.get_by_text("Archive (1)")).to_be_visible()
    expect(home.get_by_role("link", name="Resume")).to_have_count(0)

    (tmp_path / "photo.json").write_text("not a table")
    home.get_by_label("Import a file").set_input_files(tmp_path / "photo.json")
    expect(home.get_by_role("alert")).to_contain_text("not a Game Night export")
    home.get_by_label("Import a file").set_input_files(tmp_path / "table.json")
    expect(home.get_by_text("Pick 4 of 20")).to_be_visible()
    home.get_by_label("All tables").click()
    home.get_by_role("link", name="Resume").click()
    expect(home.locator("h1")).to_have_text("Friday <final>")


def test_a_whole_evening_on_the_laptop_alone(room):
    host, _ = room.new_table()
    for seats, name in enumerate(("Ann", "Bo"), 1):
        host.get_by_label("A player with no phone").fill(name)
        host.keyboard.press("Enter")
        expect(host.get_by_text("On the laptop")).to_have_count(seats)
    host.get_by_role("button", name="Closed").click()
    expect(host.get_by_role("button", name="Closed")).to_have_attribute("aria-pressed", "true")
    host.get_by_role("button", name="Start the game").click()

    for name, dragons in (("Ann", GREENS), ("Bo", GOLDS)):
        host.get_by_role("link", name=f"Screen of {name}").click()
        expect(host.locator(".dragons")).to_be_hidden()
        host.get_by_text("Tap to uncover").click()
        lock(host, dragons)
        expect(host.get_by_label("Pull list")).to_be_visible()
        host.get_by_label("Back to the dashboard").click()

    host.get_by_role("button", name="(Green) won").click()
    confirm(host)
    host.get_by_role("button", name="Another method").click()
    host.get_by_role("button", name="Open draft").click()
    for count in (2, 3):
        pick(host, "hydra")
        expect(host.get_by_text(f"Pick {count} of 20")).to_be_visible()
    expect(host.locator("#grid-hydra .seal")).to_have_count(2)
    for seals in (1, 0):
        host.get_by_role("button", name="Undo").click()
        expect(host.locator("#grid-hydra .seal")).to_have_count(seals)


def test_corrections_rewind_and_the_next_game_reach_every_screen(room):
    night = DraftNight(room).start()
    host, tv = night.host, night.tv
    pick(night.green, "hydra")
    expect(host.get_by_text("Pick 2 of 20")).to_be_visible()
    host.get_by_role("button", name="Corrections").click()
    host.get_by_role("button", name="Let the app pick a dragon").click()
    expect(tv.get_by_text("Pick 3 of 20")).to_be_visible()

    host.get_by_role("button", name="Rewind", exact=True).click()
    host.get_by_role("button", name="picks Hydra").click()
    confirm(host)
    expect(night.gold.get_by_role("alert")).to_contain_text("The host rewinds")
    expect(tv.get_by_text("Pick 1 of 20")).to_be_visible()
    host.get_by_role("button", name="Take back the rewind").click()
    expect(tv.get_by_text("Pick 3 of 20")).to_be_visible()

    host.get_by_role("button", name="Table", exact=True).click()
    host.get_by_role("button", name="Dice Race").click()
    for screen in (host, tv):
        expect(screen.locator("h1")).to_have_text("Dice Race")
    for phone, name in zip(night.phones, ("Ann", "Bo"), strict=True):
        expect(phone.get_by_text("Waiting for the host to start")).to_be_visible()
        expect(phone.locator("h1")).to_have_text(name)

    host.goto(f"{room.url}/t/{night.code}/host")
    host.get_by_role("button", name="Bring everyone back here").click()
    expect(night.green.get_by_text("Your move")).to_be_visible()
    expect(tv.get_by_text("Pick 3 of 20")).to_be_visible()


def test_the_host_types_an_address_and_the_tv_follows(own_room):
    night = DraftNight(own_room, names=())
    night.host.get_by_text("Phone can't connect?").click()
    night.host.get_by_label("Another address").fill(own_room.url)
    night.host.get_by_role("button", name="Use it").click()
    expect(night.tv.locator(".address")).to_have_text(own_room.url.removeprefix("http://"))
    expect(night.host.get_by_role("link", name="Join link")).to_have_attribute(
        "href", f"{own_room.url}/t/{night.code}"
    )


def test_the_api_page_works_under_the_csp_with_no_internet(room):
    expect(room.device(LAPTOP, "/docs").get_by_text("Send Command")).to_be_visible()
