"""Code from a link is a stranger's.

Each attempt is made a second time with the sandbox's walls taken down, where it must succeed.
"""

import pytest
from playwright.sync_api import expect

from browser import probes
from browser.code_driver import CodeDriver
from meiro.bridge.lab.code import with_code

LINK = "#/lab/code?v=1&task=generator&size=3x3&seed=a"
MARKUP = "<img src=x onerror=alert(1)>{megabytes}"

SHARE_THE_ORIGIN = """{
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
        setAttribute.call(this, name, name === "sandbox" ? `${value} allow-same-origin` : value);
    };
}"""


@pytest.fixture
def server(host, site_folder):
    return host(probes.ProbedHost(site_folder))


@pytest.fixture(params=[True, False], ids=["walled", "control"])
def walled(request):
    return request.param


@pytest.fixture
def lab(visit, server, walled, problems):
    def before(page):
        if not walled:
            page.add_init_script(SHARE_THE_ORIGIN)

    options = {"home": server.address, "service_workers": "allow", "bypass_csp": not walled}
    page = visit(LINK, before=before, **options)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    yield CodeDriver(page)
    page.context.close()
    problems.clear()  # The browser tells of each refusal.


def test_a_program_reaches_no_server_and_no_javascript(lab, server, walled):
    lab.paste(
        "import _socket\nline = _socket.socket()\n"
        f"line.connect({server.server_address!r})\nprint('dialled')\nwhile True: pass"
    )
    lab.run_button.click()
    if walled:
        expect(lab.view.locator(".code-report")).to_contain_text("dialled")
    else:
        assert server.has_heard.wait(120)

    request = f"""const request = new XMLHttpRequest();
        request.open("GET", "{server.address}probe/script", false);
        request.send();"""
    lab.run(probes.program_that_runs(request))
    assert server.heard == (set() if walled else {"Python's socket", "script"})
    assert lab.run("import js") == ["no-module"]


def test_a_program_that_did_reach_javascript_would_get_no_further(lab, server, walled):
    """The test takes the program's place, in its worker and even in its frame."""
    page = lab.page
    with page.expect_worker() as starting:
        lab.paste("# a save")
    targets = [server.address, page.evaluate(probes.CACHE_NAME)]
    (frame,) = page.main_frame.child_frames
    through = {
        *starting.value.evaluate(probes.FROM_THE_WORKER, targets),
        *frame.evaluate(probes.FROM_THE_FRAME),
    }
    assert through == (
        set() if walled else probes.REQUESTS - {"socket"} | probes.STORES | probes.PAGE
    )
    assert server.heard == (set() if walled else probes.REQUESTS)
    assert page.evaluate(probes.PLANTED) == [not walled] * 4


def test_a_links_code_waits_to_be_asked_and_whatever_it_says_stays_text(visit):
    code = f"print({MARKUP!r})\nraise Exception({MARKUP!r})  # \u202e"
    page = visit(with_code(LINK, code))
    lab = CodeDriver(page)
    expect(lab.warning).to_be_visible()
    expect(lab.editor.locator(".cm-specialChar")).to_have_count(1)
    page.get_by_label("Grid").select_option("hex")
    expect(page.get_by_label("Size")).to_have_value("12x10")
    page.reload()
    expect(lab.warning).to_be_visible()
    expect(lab.verdict).to_have_attribute("data-verdict", "idle")
    assert not page.main_frame.child_frames

    assert lab.run() == ["error"]
    expect(lab.output).to_have_text(MARKUP)
    expect(lab.verdict).to_contain_text(f"Exception: {MARKUP}")
    expect(lab.view.locator("img[src]")).to_have_count(0)

    forgery = "import meiro.exercises.record as r\nr.Record.pack = lambda _: [b'\\xff' * {}] * 5"
    assert lab.run(forgery.format(12)) == ["garbled"]
    lab.run(forgery.format(9_000_000))
    expect(lab.verdict).to_contain_text("brought Python down")
    assert lab.run("pass") == ["no-function"]  # Nothing of the last program is left.
