"""What goes wrong on phones."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import PHONE, DraftNight, on_transport, pick, tap_dragon


def test_a_push_keeps_typed_text_focus_and_an_open_sheet(room):
    table = Table.started(room.server)
    phone = room.phone_of(table.gold)
    tap_dragon(phone, "moon")
    phone.get_by_role("button", name="Menu").click()
    name = phone.get_by_label("Name", exact=True)
    name.fill("Half ty")
    table.green.do("pick", dragon="sun")
    expect(phone.get_by_label("Log", exact=True)).to_contain_text("picks Sun")
    phone.keyboard.type("ped")
    expect(name).to_have_value("Half typed")
    phone.keyboard.press("Enter")
    expect(phone.locator("h1")).to_have_text("Half typed")
    phone.get_by_role("button", name="Close").click()
    expect(phone.get_by_role("button", name="Pick Moon")).to_be_enabled()


def test_a_name_being_typed_at_the_door_survives_somebody_else_joining(room):
    table = Table.create(room.server)
    phone = room.device(PHONE, "/")
    phone.get_by_label("The code on the host's screen").fill(table.code.lower())
    phone.keyboard.press("Enter")
    phone.get_by_label("Your name").fill("Ann")
    table.join("ann")
    expect(phone.get_by_text("At the table")).to_be_visible()
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("already at this table")
    phone.keyboard.type("ika <b>🐉")
    phone.keyboard.press("Enter")
    expect(phone.locator("h1")).to_have_text("Annika <b>🐉")


def test_a_socket_that_opens_and_never_speaks_is_replaced(room):
    table = Table.started(room.server)
    phone, sockets = room.seated(table.gold), []
    # The first socket opens and then stays silent for ever.
    phone.route_web_socket(
        "**/socket*", lambda socket: (sockets and socket.connect_to_server(), sockets.append(socket))
    )
    phone.goto(f"{room.url}/t/{table.code}")
    table.green.do("pick", dragon="sun")
    expect(phone.get_by_text("Your move")).to_be_visible()
    on_transport(phone, "socket")
    assert len(sockets) == 2


def test_a_tap_whose_answer_is_lost_is_sent_again_and_lands_once(room):
    table = Table.started(room.server, "dice-race", real=True)
    ann = table.players[0]
    table.host.do("next_round")
    ann.do("enter_roll", die1="5")
    phone, sent = room.phone_of(ann), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        if len(sent) > 1:
            return route.continue_()
        table.post("commands", ann.token, content=sent[0])
        return route.abort()

    phone.route("**/commands", lose_the_first_answer)
    phone.get_by_role("button", name="Menu").click()
    phone.get_by_role("spinbutton", name="Steps").fill("2")
    with phone.expect_response("**/commands"):
        phone.get_by_role("button", name="Stumble").click()
    assert (len(sent), len(set(sent)), ann.view["steps"]["1"]) == (2, 1, 3)


def test_a_waiting_tap_outlives_a_reload(room):
    table = Table.started(room.server)
    phone = room.phone_of(table.green)
    phone.route("**/commands", lambda route: route.abort())
    pick(phone, "sun")
    expect(phone.locator("#offline")).to_contain_text("1 tap is waiting")
    phone.reload()
    expect(phone.locator("#offline")).to_contain_text("1 tap is waiting")
    phone.unroute("**/commands")
    expect(phone.locator("#grid-sun")).to_contain_text("taken by Green")


def test_a_button_that_has_just_changed_ignores_taps_for_a_moment(room):
    table = Table.started(room.server)
    phone = room.phone_of(table.gold)
    tap_dragon(phone, "moon")
    phone.get_by_role("button", name="Not your turn").click(force=True)
    expect(phone.get_by_role("alert")).to_contain_text("It is the turn of")
    phone.evaluate("""() => document.addEventListener("gamenight:pushed", () => {
        const box = pick.getBoundingClientRect();
        if (!pick.dataset.blocked) window.hit ??= document.elementFromPoint(box.x + 20, box.y + 20) === pick;
    })""")
    table.green.do("pick", dragon="sun")
    phone.get_by_role("button", name="Pick Moon").click()
    assert phone.evaluate("window.hit") is False
    phone.get_by_role("button", name="Undo “Pick: Moon”").click()
    expect(phone.get_by_text("Your move")).to_be_visible()


def test_one_tap_covers_every_secret_and_a_reload_does_not_lift_it(room):
    table = Table.started(room.server, method="closed")
    table.green.do("lock_picks", dragons=table.green.choices("lock_picks")[:10])
    phone = room.phone_of(table.green)
    phone.get_by_role("button", name="Cover", exact=True).click()
    phone.reload()
    assert "Celestial" not in phone.locator("body").inner_text() + phone.title() + phone.url
    phone.get_by_text("Tap to uncover").click()
    expect(phone.get_by_label("Pull list")).to_be_visible()


def test_a_phone_that_lost_its_cookie_asks_for_its_seat_and_the_old_one_is_shown_the_way_back(room):
    night = DraftNight(room).start()
    old, new = night.phones[0], room.device(PHONE, f"/t/{night.code}")
    new.get_by_role("button", name="Ask for this seat: Ann").click()
    tag = new.locator("#asking .code").inner_text()
    expect(night.host.get_by_text(f"Phone {tag} asks for the seat of Ann")).to_be_visible()
    night.host.get_by_role("button", name="Approve").click()
    expect(new.locator("h1")).to_have_text("Ann")
    expect(old.get_by_text("This phone has no seat here now")).to_be_visible()
    expect(night.tv.get_by_role("alert")).to_contain_text("to a new phone")


def test_the_screen_is_kept_awake_by_a_tap_without_a_secure_context(room):
    phone = room.phone_of(Table.started(room.server).green)
    phone.evaluate(
        "HTMLMediaElement.prototype.play = async function () { window.played = this.querySelector('source').src }; 0"
    )
    phone.get_by_role("button", name="Menu").click()
    phone.get_by_role("button", name="Keep this screen awake").click()
    expect(phone.get_by_role("button", name="Keep this screen awake")).to_have_attribute(
        "aria-pressed", "true"
    )
    assert phone.evaluate("window.played").startswith("data:video/")


def test_dice_are_entered_or_rolled_through_the_generic_form_and_shown_as_faces(room):
    table = Table.started(room.server, "dice-race", real=True)
    table.host.do("next_round")
    ann, bo = (room.phone_of(player) for player in table.players)
    bo.evaluate(
        "new MutationObserver(() => window.die ??= effects.querySelector('.die')?.textContent).observe(effects, {childList: true}); 0"
    )
    ann.locator("label", has_text="4").click()
    ann.get_by_role("button", name="Enter the roll").click()
    expect(bo.get_by_text("Ann: 4 steps")).to_be_visible()
    assert bo.evaluate("window.die") == "4"
    bo.get_by_role("button", name="Roll for me").click()
    expect(ann.get_by_text("Bo: 0 steps")).to_be_hidden()
