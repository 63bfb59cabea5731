"""Works the transport that all of the lab's views share, in either language."""

import re

from playwright.sync_api import expect


class LabDriver:
    def __init__(self, page):
        self.page = page
        self.view = page.locator(".lab:not([inert])")
        self.transport = self.view.locator(".lab-transport")
        self.explanation = self.view.locator(".lab-explanation")

    @property
    def step(self):
        return int(self.transport.get_attribute("data-step"))

    @property
    def steps(self):
        return int(self.transport.get_attribute("data-steps"))

    def press(self, action):
        """One of start, back, play (which also pauses), forward and end."""
        self.transport.locator(f"[data-action={action}]").click()

    def enter(self, view, how="click"):
        """Go to a view by its tab."""
        getattr(self.view.locator(f".lab-tabs [href='#/lab/{view}']"), how)()
        expect(self.page.locator(f".lab[data-view={view}]:only-of-type")).to_be_visible()
        expect(self.page.locator("body")).to_have_attribute("data-state", "ready")

    def scrub_to(self, step):
        self.transport.get_by_role("slider").fill(str(step))
        self.expect_at(step)

    def skip_to_end(self):
        self.press("end")
        self.expect_at(self.steps)

    def play_to_end(self):
        """Watch the whole animation, at top speed."""
        self.press("start")
        self.transport.get_by_role("combobox").select_option("1600")
        self.press("play")
        self.expect_at(self.steps)

    def expect_at(self, step):
        expect(self.transport).to_have_attribute("data-step", str(step))
        expect(self.transport).to_have_attribute("data-playing", "false")

    def counter(self, name):
        return self.view.locator(f"[data-figure={name}]")

    def count(self, name):
        return int(self.counter(name).inner_text().replace(",", ""))

    def paused_link(self):
        """The address, once it has caught up with the step at which the view is paused."""
        expect(self.page).to_have_url(re.compile(rf"[?&]step={self.step}(&|$)"))
        return self.page.url

    def expect_stage_and_transport_on_screen(self):
        for part in self.view.locator(".lab-stage"), self.transport:
            expect(part).to_be_in_viewport(ratio=0.99)
        panel = self.view.locator(".lab-panel")
        assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
