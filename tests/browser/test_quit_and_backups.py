import re

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import AT_REST, accessibility_faults


def agree(page, answer):
    page.wait_for_function(AT_REST)
    page.locator("#confirm").get_by_role("button", name=answer).dblclick()


def test_a_backup_is_downloaded_and_restored_and_then_the_host_quits_in_two_tabs(own_room, own_server):
    table = Table.started(own_server)
    host = own_room.laptop()
    host.get_by_role("link", name="Backups").click()
    host.get_by_role("button", name="Make a backup now").click()
    with host.expect_download() as download:
        host.get_by_role("link", name="Download").click()
    table.host.do("rename_table", name="Renamed later")
    tv = own_room.device({}, f"/t/{table.code}/tv")
    expect(tv.get_by_text("Renamed later").first).to_be_visible()

    host.locator("[type=file]").set_input_files(download.value.path())
    agree(host, "Restore")
    expect(host.get_by_text("The backup is restored")).to_be_visible()
    expect(host.get_by_text("What a restore replaced")).to_have_count(1)
    expect(tv.get_by_text("Renamed later")).to_have_count(0)
    assert accessibility_faults(host) == []
    replaced = host.get_by_role("listitem").filter(has_text="What a restore replaced")
    expect(replaced).to_have_text(
        re.compile(r"^\s*Today, [^A-Z]*(AM|PM)?What a restore replaced\s*Restore\s*$")
    )
    replaced.get_by_role("button", name="Restore").click()
    expect(host.locator("#confirm-question")).to_contain_text("Put this backup in place of every table")
    agree(host, "Restore")
    expect(host.get_by_text("What a restore replaced")).to_have_count(2)
    expect(tv.get_by_text("Renamed later").first).to_be_visible()

    host.get_by_role("link", name="Front page").click()
    second_tab = host.context.new_page()
    second_tab.goto(own_room.url)
    host.get_by_role("button", name="Quit").dblclick()
    agree(host, "Not now")
    assert own_server.request("GET", "/healthz").status_code == 200
    host.get_by_role("button", name="Quit").click()
    agree(host, "Quit")
    expect(host.get_by_text("Every table is saved and backed up")).to_be_visible()
    own_server.process.wait(60)
    second_tab.get_by_role("button", name="Quit").click()
    agree(second_tab, "Quit")
    expect(second_tab.get_by_text("probably stopped already")).to_be_visible()
