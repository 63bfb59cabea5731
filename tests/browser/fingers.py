"""Real taps, with the time between them stated, so that a slow machine does not stretch it."""

import time
from weakref import WeakKeyDictionary


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.clock = 0

    def tap(self, spot, after_ms=None):
        """`after_ms` is the time since the tap before. With none, there has been a pause."""
        if after_ms is None:
            self.clock = max(self.clock, time.time()) + 1
        else:
            self.clock += after_ms / 1000
        for kind, points in ("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": self.clock}
            self.session.send("Input.dispatchTouchEvent", event)


_fingers = WeakKeyDictionary()


def tap_on(locator):
    """A deliberate tap: it comes after a pause, however fast the test runs."""
    page = locator.page
    locator.hover(trial=True)  # which waits until it is in view and at rest
    if page not in _fingers:
        _fingers[page] = Finger(page)
    _fingers[page].tap(middle_of(locator))
