"""Set up my box, with a browser and without, and pictures that stand for photos of cards."""

import html
import re
import zlib

import httpx
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from gamenight.boxes import photos
from gamenight.boxes.box import Box
from gamenight.boxes.edits import Edit
from gamenight.games import GAMES
from tests.support.browser import PHONE, button
from tests.support.files import saved


def card_picture(name, size=(630, 880)):
    """A JPEG that differs by name, with a rim and a last line, so that a cut edge shows."""
    hue = zlib.crc32(name.encode()) % 360
    picture = Image.new("RGB", (630, 880), f"hsl({hue}, 45%, 32%)")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((12, 12, 618, 868), 30, outline="#f0e2c0", width=12)
    pen.text((315, 90), name, "#fff", anchor="mm", font_size=64)
    pen.ellipse((135, 180, 495, 540), f"hsl({hue + 40}, 70%, 60%)")
    pen.rectangle((50, 600, 580, 830), "#f0e2c0")
    pen.text((315, 715), "What the card does,\ndown to its last line.", "#222", anchor="mm", font_size=40)
    return saved(picture.resize(size), "JPEG")


def with_photos(server, game_id, keys):
    """Gives these entries of the server's box a photo each, and returns the photos' names by key."""
    box, game, names = Box(server.data), GAMES[game_id], {}

    def plan(contents):
        edit = Edit(contents)
        for key in keys:
            names[key] = photos.keep(box, card_picture(contents.whole.entry(key).name))
            edit.set_extra(key, "photo", names[key])
        return edit.checked()

    box.edit(game, "photos were added", plan)
    return names


def guest_path(server, game_id):
    """The host shows the QR code. A shared server's last test has left its link, and its cards in hand."""
    if not (mark := server.data / "box" / f"{game_id}.linked").exists():
        server.request("POST", f"/setup/{game_id}/guests?end=true", server.key)
        mark.parent.mkdir(exist_ok=True)
        mark.touch()
    server.request("POST", f"/setup/{game_id}/guests", server.key)
    page = server.request("GET", f"/setup/{game_id}", server.key).text
    return re.search(r'id="guest-link" href="https?://[^/]+([^"]+)"', page)[1]


class Helper:
    """A phone with no browser, at the guests' path or, with the host's key, at the host's."""

    def __init__(self, server, path, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self.path = path
        # It keeps no connection, so nothing needs closing.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.client = httpx.Client(
            base_url=server.url, headers=headers, limits=limits, verify=False, trust_env=False, timeout=60
        )

    def open(self, step, **query):
        """The form for the card that it is given, or None if there is none left."""
        answer = self.client.get(f"{self.path}/steps/{step}", params=query)
        assert answer.status_code in (200, 303), answer.text
        return CardPage(self, answer.text) if answer.status_code == 200 else None

    def upload(self, picture):
        return self.client.post(
            f"{self.path}/photos", content=picture, headers={"Accept": "application/json"}
        )

    def photo(self, name):
        return self.upload(card_picture(name)).json()["photo"]


class CardPage:
    def __init__(self, helper, text):
        self.helper, self.text = helper, text
        self.address = html.unescape(re.search(r'hx-post="([^"]+)"', text)[1])
        self.key = httpx.URL(self.address).params["card"]
        self.cells = {}
        for tag in re.findall(r"<input[^>]* name=[^>]*>", text):
            if "radio" not in tag or " checked" in tag:
                name, value = (
                    re.search(f' {each}="([^"]*)"', tag.replace("\n", " "))[1] for each in ("name", "value")
                )
                self.cells[name] = html.unescape(value)
        for name, value in re.findall(r'<textarea[^>]* name="([^"]*)"[^>]*>([^<]*)', text):
            self.cells[name] = html.unescape(value)

    def save(self, **cells):
        headers = {"Accept": "application/json"}
        return self.helper.client.post(self.address, data=self.cells | cells, headers=headers)


def guest_phone(room, game_id, step_title):
    """A phone that has scanned the QR code and opened a step."""
    phone = room.device(PHONE, guest_path(room.server, game_id))
    phone.get_by_role("link", name=re.compile(f"^{step_title}")).click()
    expect(phone.locator("form#card")).to_be_visible()
    return phone


def take_photo(page, picture, name="photo.jpg", type="image/jpeg"):
    """One tap, and the camera's own."""
    with page.expect_file_chooser() as camera:
        page.locator(".photo-picker .take:visible").click()
    camera.value.set_files({"name": name, "mimeType": type, "buffer": picture})
    expect(page.locator(".photo-picker canvas:visible")).to_be_visible()


def tap_value(page, field, label):
    page.get_by_role("group", name=field).get_by_text(str(label), exact=True).click()


def save_and_next(page):
    with page.expect_navigation():
        button(page, "Save, and next").click()
