"""Works the lab's Code view, in either language."""

import re

from playwright.sync_api import expect

from browser.lab_driver import LabDriver
from meiro.bridge.lab.code import with_code


class CodeDriver(LabDriver):
    def __init__(self, page):
        super().__init__(page)
        self.editor = self.view.locator(".cm-content")
        self.verdict = self.view.locator(".code-verdict")
        self.output = self.view.locator(".code-report pre")
        self.warning = self.view.locator(".code-warning")
        self.run_button, self.stop_button = (
            self.view.locator(".code-actions button").nth(place) for place in (0, 1)
        )

    def paste(self, code):
        """In place of all that is there."""
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    def run(self, code=None):
        """Waits for the end, and gives the kind of each fault."""
        if code is not None:
            self.paste(code)
        self.run_button.click()
        return self.faults()

    def faults(self):
        expect(self.verdict).to_have_attribute("data-verdict", re.compile("right|wrong"))
        rows = self.verdict.locator("[data-fault]")
        return rows.evaluate_all("(rows) => rows.map((row) => row.dataset.fault)")

    def expect_code(self, code):
        expect(self.editor.locator(".cm-line")).to_have_text(code.split("\n"))

    def link_with(self, code):
        """The address, once it holds this code."""
        fragment = with_code(self.page.evaluate("() => location.hash"), code)
        expect(self.page).to_have_url(re.compile(re.escape(fragment) + "(&step|&speed|$)"))
        return self.page.url
