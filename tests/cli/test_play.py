import mimetypes
import socket
import threading
from http.client import HTTPConnection

import pytest

from meiro.cli import main, play
from meiro.cli.site_server import SiteServer


@pytest.fixture
def folder(tmp_path):
    site = tmp_path / "site"
    (site / "assets").mkdir(parents=True)
    for name in ["index.html", "assets/a.js", "assets/a.mjs", "assets/a.wasm", "assets/a.css"]:
        (site / name).write_text(f"this is {name}")
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "site-next-door").mkdir()
    (tmp_path / "site-next-door" / "private.txt").write_text("private")
    return site


@pytest.fixture
def get(folder):
    with SiteServer(folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def get(target, method="GET", headers=()):
            connection = HTTPConnection(*server.server_address)
            connection.request(method, target, headers=dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            connection.close()
            return response

        yield get
        server.shutdown()


def test_it_listens_on_loopback_alone(folder):
    with SiteServer(folder) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_the_page_is_checked_each_time_and_assets_never_are(get):
    page = get("/?from=chat")
    assert (page.body, page.getheader("Cache-Control")) == (b"this is index.html", "no-cache")
    assert "immutable" in get("/assets/a.js").getheader("Cache-Control")
    assert "default-src 'none'" in page.getheader("Content-Security-Policy")


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [
        (".js", "text/javascript"),
        (".mjs", "text/javascript"),
        (".css", "text/css"),
        (".wasm", "application/wasm"),
    ],
)
def test_types_do_not_come_from_the_system(get, monkeypatch, suffix, kind):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert get(f"/assets/a{suffix}").getheader("Content-Type").split(";")[0] == kind


def test_the_page_is_sent_whatever_date_the_browser_has(get):
    later = {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    assert get("/", headers=later).body == b"this is index.html"


def test_head_gives_the_length(get):
    assert get("/", "HEAD").getheader("Content-Length") == str(len("this is index.html"))


@pytest.mark.parametrize(
    "target",
    [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/assets/..%2f..%2fprivate.txt",
        "/..%5cprivate.txt",
        "/../site-next-door/private.txt",
        "/{outside}",
        "/assets/",
        "/index.html%00",
        "/" + "a" * 5000,
    ],
    ids=lambda target: target[:40],
)
def test_nothing_else_is_served(get, folder, target):
    assert get(target.format(outside=folder.parent / "private.txt")).status == 404


def test_a_link_out_of_the_site_is_not_followed(get, folder):
    (folder / "link.txt").symlink_to(folder.parent / "private.txt")
    assert get("/link.txt").status == 404


@pytest.fixture
def busy_port(monkeypatch, folder):
    monkeypatch.setattr(play, "_site_folder", lambda: folder)
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def test_a_busy_port_that_was_asked_for_is_an_error(busy_port, capsys):
    assert main(["play", "--no-browser", "--port", str(busy_port)]) == 2
    assert f"port {busy_port}: it is in use" in capsys.readouterr().err


@pytest.mark.usefixtures("busy_port")
@pytest.mark.parametrize("port", ["-1", "65536"])
def test_a_port_out_of_range_is_an_error(port, capsys):
    assert main(["play", "--no-browser", "--port", port]) == 2
    assert "--port must be" in capsys.readouterr().err


def test_a_busy_usual_port_is_passed_over_and_the_browser_opens(busy_port, monkeypatch, capsys):
    opened, has_opened = [], threading.Event()

    def press_ctrl_c(_server):
        has_opened.wait(30)
        raise KeyboardInterrupt

    monkeypatch.setattr(play, "USUAL_PORTS", [busy_port])
    monkeypatch.setattr(play.webbrowser, "open", lambda url: (opened.append(url), has_opened.set()))
    monkeypatch.setattr(SiteServer, "serve_forever", press_ctrl_c)
    assert main(["play"]) == 0
    assert opened[0] in capsys.readouterr().out
    assert f":{busy_port}/" not in opened[0]
