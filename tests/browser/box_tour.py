"""The tour's walk through the My box page."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, button


def choose_sheet(page, text):
    page.get_by_label("A CSV or xlsx file").set_input_files(
        {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )


def my_box(room, names=("Ann", "Bo")):
    page = room.laptop()
    page.get_by_role("link", name="My box").click()
    expect(page.locator(".box-summaries")).to_be_visible()
    yield "box-overview-laptop", page
    page.goto(f"{room.url}/box/massive-darkness")
    yield "box-track-laptop", page
    page.goto(f"{room.url}/box/massive-darkness?kind=bosses&entry=hades")
    yield "box-boss-laptop", page
    page.goto(f"{room.url}/box/darkest-dungeon?kind=monsters&entry=sump-crab")
    page.get_by_label("Monsters behind it").fill("Salt Rut")
    expect(page.locator("#error-behind")).to_contain_text("Salt Rat")
    yield "box-form-laptop", page
    page.set_viewport_size(PHONE["viewport"])
    yield "box-form-narrow", page
    page = room.laptop()
    page.goto(f"{room.url}/box/darkest-dungeon?kind=monsters&entry=lime-snail")
    button(page, "Disable").click()
    expect(page.locator(".lacks")).to_contain_text("comes without Lime Snail")
    yield "box-disabled-laptop", page
    button(page, "Enable").click()
    expect(button(page, "Disable")).to_be_visible()
    page.goto(f"{room.url}/box/darkest-dungeon?kind=monsters")
    yield "box-list-laptop", page
    button(page, "Upload…").click()
    choose_sheet(page, f"id,name,hp,Remarks\nsalt-rat,Salt Rat,9\n,{names[0]},4")
    expect(page.locator("#differences")).to_contain_text("to remove")
    yield "box-upload-laptop", page
    page.keyboard.press("Escape")
    page.route("**/trial", lambda route: route.continue_(url=route.request.url + "?games=3"))
    button(page, "Try it with bots").click()
    # The bots give way to everything else on a busy machine.
    expect(page.locator("#trial")).to_contain_text("3 of 3 campaigns played", timeout=120_000)
    yield "box-trial-laptop", page
