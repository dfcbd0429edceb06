"""The TV's big moments, as a browser test meets them."""

from playwright.sync_api import expect

FIND = """name => {
    const shown = document.querySelector(".big-moment");
    if (shown?.dataset.name === name) return (window.isShowHeld = true);
    window.isShowHeld = false;
    if (shown) document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Shift", bubbles: true}));
}"""


def big_moment(tv, name):
    """Waits until it is on the TV, skipping others, and keeps it there until `go_on`."""
    tv.wait_for_function(FIND, arg=name, polling=30)
    moment = tv.locator(f'#show .big-moment[data-name="{name}"]')
    expect(moment).to_be_visible()
    return moment


def go_on(tv):
    """Skips whatever the TV is showing and has yet to show."""
    tv.wait_for_function(
        """() => {
            window.isShowHeld = false;
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Shift", bubbles: true}));
            return !document.querySelector(".big-moment, .animation");
        }""",
        polling=20,
    )


def names_in(log):
    """Of the big moments in a log that the API gave."""
    events = [line["event"] for line in log if "event" in line]
    return [
        each["name"]
        for event in events
        if (each := event if event["type"] == "highlight" else event.get("highlight"))
    ]
