"""Nothing on the My box page is hidden or cramped."""

from playwright.sync_api import expect

from tests.browser.box_tour import choose_sheet
from tests.support.browser import button

BOX = "/box/darkest-dungeon"


def test_all_of_a_preview_stands_above_apply(room):
    page = room.laptop()
    page.goto(f"{room.url}{BOX}?kind=monsters")
    button(page, "Upload…").click()
    choose_sheet(page, "name,hp,Remarks\nSeep,9,mine\nNewt,4,x\n")
    apply = button(page, "Apply these changes")
    apply.scroll_into_view_if_needed()
    last = page.locator(".findings li").last
    expect(last).to_be_in_viewport(ratio=1)
    assert last.bounding_box()["y"] < apply.bounding_box()["y"]


def test_the_outline_of_the_current_ability_stands_clear_of_its_text(room):
    page = room.laptop()
    page.goto(f"{room.url}{BOX}?kind=abilities&entry=seep-2")
    expect(page.locator(".part[aria-current]")).not_to_have_css("padding-left", "0px")
