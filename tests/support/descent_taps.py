"""Two quick taps on one spot, with a mouse or with a finger."""

from playwright.sync_api import expect

from tests.support.browser import AT_REST


def double_tap(target, by_touch=False):
    expect(target).to_be_in_viewport(ratio=1)
    target.page.wait_for_function(AT_REST)
    box = target.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if by_touch:
        for _ in range(2):
            target.page.touchscreen.tap(*middle)
    else:
        target.page.mouse.dblclick(*middle)
