"""An evening with each built-in kit, and with one that the host makes."""

from playwright.sync_api import expect

from gamenight.testing.api import Table
from tests.browser.test_devices import HIDE
from tests.support.box_setup import card_picture
from tests.support.browser import Night, Screens, button, confirm
from tests.support.kits import ANY


def test_from_the_front_page_to_a_score_pad_on_four_phones_in_three_taps(room):
    room.painted = False
    host, code = room.new_table("Any game")
    phones = [room.join(code, name) for name in ("Ann", "Bo", "Cy", "Di")]
    host.get_by_label("What are you playing?").fill("Rummy")
    button(host, "Start the game").click()
    expect(host.get_by_role("heading", name="Rummy")).to_be_visible()
    for phone, keys in zip(phones, (["7"], ["1", "1"], ["sign", "3"], ["4", "9", "back"]), strict=True):
        Night().taps(*(phone.locator(f'[data-key="{key}"]') for key in keys), button(phone, "Score Round 1"))
    expect(phones[0].locator(".standings .total")).to_have_text(["11", "7", "4", "-3"])
    expect(phones[3].get_by_label("Points")).to_have_value("")
    button(host, "End the game").click()
    confirm(host)
    expect(phones[2].locator("#ending")).to_have_text("Bo wins")
    expect(phones[2].locator("#latest")).to_have_text("The game is over")
    expect(phones[2].locator("#prompt")).to_have_css("clip-path", "inset(50%)")


def test_a_hand_of_cards_takes_two_taps_a_card(room):
    room.painted = False
    table = Table.started(room.server, ANY, kit="playing-cards")
    night = Screens(room, table, table.players)
    ann, bo = night.phones
    button(night.host, "Deal and more").click()
    night.tap(button(night.host, "Done: Deal to everyone"))
    hand = ann.locator("#own-hand label")
    expect(hand).to_have_count(5)
    night.taps(button(ann, "42 Draw Deck"))
    expect(hand).to_have_count(6)
    night.taps(hand.first, button(ann, "Play"))
    expect(night.tv.locator("#tile-1 .kit-card")).to_have_count(1)
    expect(hand).to_have_count(5)
    night.taps(hand.first, button(ann, "Discard"))
    night.taps(bo.locator("#deck-d1 label"), button(bo, "Take"))
    hand.first.click()
    button(ann, "More").click()
    night.tap(ann.get_by_role("group", name="Give it to").get_by_role("button"))
    expect(bo.locator("#glimpse")).to_contain_text("Ann gives you")
    expect(night.tv.locator(".held")).to_have_text(["3 cards", "7 cards"])


def test_a_round_of_hidden_roles_with_a_vote_and_a_timer_that_outlives_a_reload(room):
    room.painted = False
    table = Table.started(room.server, ANY, ("Ann", "Bo", "Cy"), kit="hidden-roles")
    night = Screens(room, table, table.players)
    ann = night.phones[0]
    night.taps(button(ann, "Start"))
    expect(night.tv.get_by_role("timer")).to_contain_text("2:5")
    ann.clock.install()
    ann.reload()
    expect(ann.get_by_role("timer")).to_contain_text("2:")
    expect(ann.locator(".role-card")).to_be_hidden()
    ann.get_by_text("Your secret role").click()
    expect(ann.locator(".role-card h2")).to_have_text(table.players[0].view["own"]["role"]["name"])
    ann.locator(".role-card").click()
    ann.clock.fast_forward(15_000)
    assert ann.locator(".role-card").is_hidden()
    ann.get_by_text("Your secret role").click()
    expect(ann.locator(".role-card")).to_be_visible()
    ann.evaluate(HIDE, True)
    assert ann.locator(".role-card").is_hidden()
    ann.evaluate(HIDE, False)
    night.tap(button(ann, "Call: Vote"))
    for phone, vote in zip(night.phones, ("Bo", "Cy", "Bo"), strict=True):
        night.taps(button(phone, vote))
    expect(night.tv.locator("#chosen strong")).to_have_text(["Bo ×2", "Cy ×1"])
    button(night.host, "End the game").click()
    night.host.locator("#form-sheet").get_by_text("Keepers").click()
    button(night.host, "Done: End the game").click()
    confirm(night.host)
    expect(night.tv.locator(".role-name")).to_have_count(3)
    expect(night.tv.locator("#ending")).to_have_text("Victory for Keepers")


def test_a_kit_is_made_from_a_spreadsheet_and_a_photo_and_then_drafted(room):
    room.painted = False
    host = room.laptop()
    host.get_by_role("link", name="Make a kit").click()
    host.get_by_label("The game's name").fill("Orchard")
    button(host, "Make a kit").click()
    for part in ("decks", "draft"):
        host.locator(f"#tick-{part} button").click()
        expect(host.locator(f"section#{part}")).to_be_visible()
    host.get_by_label("Cards for each player in a round").fill("2")
    host.locator("#cards-sheet summary").click()
    sheet = {
        "name": "cards.csv",
        "mimeType": "text/csv",
        "buffer": b"Name;Copies;Text\nPlum;2;Sweet\nQuince;1;Hard",
    }
    upload = host.locator("#cards-sheet [type=file]")
    upload.set_input_files(sheet | {"buffer": b"Name;Copies\nPlum;lots"})
    expect(host.locator("#notices")).to_contain_text("Nothing was changed")
    upload.set_input_files(sheet)
    expect(host.get_by_text("2 added")).to_be_visible()
    # Waiting would let it fade by itself.
    assert host.locator("#notices").text_content() == ""
    host.locator("#cards-adding summary").click()
    adding = host.locator("#cards-adding")
    adding.get_by_label("Name").fill("Medlar")
    adding.locator(".choose input").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": card_picture("M")}
    )
    button(adding, "Add").click()
    expect(host.locator("#cards-list .photo")).to_have_count(1)
    expect(adding.get_by_label("Name")).to_have_value("")
    expect(adding.locator(".has-photo")).to_have_count(0)
    button(host, "Open a table").click()
    host.wait_for_url("**/host")
    phones = [room.join(host.url.split("/")[-2], name) for name in ("Ann", "Bo")]
    button(host, "Start the game").click()
    for left in ("2 picks left", "1 pick left"):
        for phone in phones:
            expect(phone.locator("#draft")).to_contain_text(left)
            Night().taps(phone.locator("#draft label").first, button(phone, "Pick"))
    expect(host.locator(".held")).to_have_text(["2 cards", "2 cards"])
    for phone in phones:
        expect(phone.locator("#draft")).to_have_count(0)
    assert sum(phone.locator("#own-hand .photo").count() for phone in phones) == 1
