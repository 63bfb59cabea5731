import gzip
import io
import json
import re

import pytest
from PIL import Image

from sitebuild import chromium
from sitebuild.environment import Environment
from sitebuild.site import site_files, write_site
from sitebuild.tools import BuildError, install_web_packages


@pytest.fixture(scope="module")
def files():
    install_web_packages()
    return site_files()


def test_equal_sources_give_an_equal_site(files):
    assert site_files() == files


def test_the_page_names_only_files_of_the_site(files):
    named = re.findall(r'(?:href|src)="([^"]*)"', files["index.html"].decode())
    assert len(named) > 8
    assert set(named) <= set(files)


def test_all_of_it_fits_the_download_budget(files):
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) <= 6_500_000


def test_the_icons_are_the_sizes_that_the_manifest_gives(files):
    for icon in json.loads(files["manifest.webmanifest"])["icons"]:
        assert icon["sizes"] == "{}x{}".format(*Image.open(io.BytesIO(files[icon["src"]])).size)


def test_the_preview_picture_gets_the_published_address(files):
    page = site_files("https://example.org/meiro")["index.html"].decode()
    assert 'property="og:image" content="https://example.org/meiro/preview.png"' in page
    assert Image.open(io.BytesIO(files["preview.png"])).size == (1200, 630)


def test_the_licences_travel_with_the_site(files):
    text = files["licenses.txt"].decode()
    assert "Jake Archibald" in text and "Apache License" in text
    assert "David Jones" in text.partition("# pypng ")[2]
    assert "Marijn Haverbeke" in text.partition("@codemirror/view")[2] and "style-mod" in text
    assert "Mozilla Public License Version 2.0" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert re.search(r"github.com/pyodide/pyodide/tree/\d+\.\d+\.\d+", text)


def test_building_again_removes_old_assets_and_nothing_else(tmp_path):
    write_site({"assets/main-AAAAAAAA.js": b"", "assets/logo.png": b"", "CNAME": b""}, tmp_path)
    write_site({"assets/main-BBBBBBBB.js": b""}, tmp_path)
    left = {path.name for path in tmp_path.rglob("*")}
    assert left == {"assets", "main-BBBBBBBB.js", "logo.png", "CNAME"}


def test_with_no_browser_to_be_had_the_error_says_how_to_get_one(monkeypatch):
    tried = []

    def fail(*command, **_):
        tried.append(command)
        raise BuildError("no")

    monkeypatch.setattr(chromium, "find_chromium", lambda: None)
    monkeypatch.setattr(chromium, "run", fail)
    with pytest.raises(BuildError, match=r"(?s)apt-get install chromium.*MEIRO_CHROMIUM"):
        chromium.ensure_chromium(Environment("unused"))
    assert any(command[-2:] == ("install", "chromium") for command in tried)
