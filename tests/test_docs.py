"""The examples in the README and the docs run, and print what they are shown to print.

Each page runs from top to bottom in an empty folder. `python` and `pycon` blocks run whole. In `sh`
and `console` blocks, the commands that make files or call `meiro` run. `...` stands for any text.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]

BLOCK = re.compile(r"^```(python|pycon|console|sh)\n(.*?)^```", re.MULTILINE | re.DOTALL)
RUNNABLE = re.compile(r"meiro (?!play)|printf ")


def run(command):
    program = f'meiro() {{ {shlex.quote(sys.executable)} -m meiro "$@"; }}\n{command}'
    return subprocess.run(
        ["sh", "-c", program],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    )


def trimmed(text):
    return re.sub(r"(?m) +$", "", text)


def check_console(block):
    for step in re.split(r"(?m)^\$ ", block)[1:]:
        command, shown = step.split("\n", 1)
        if RUNNABLE.match(command):
            printed = trimmed(run(command).stdout)
            checker = doctest.OutputChecker()
            assert checker.check_output(trimmed(shown), printed, doctest.ELLIPSIS), (
                f"{command} printed\n{printed}"
            )


def check_commands(block):
    for command in filter(RUNNABLE.match, block.replace("\\\n", "").splitlines()):
        ended = run(command)
        assert ended.returncode < 2 and "Traceback" not in ended.stdout, ended.stdout


def check_session(block, names):
    session = doctest.DocTestParser().get_doctest(block, names, "example", None, 0)
    report = []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert not runner.run(session, out=report.append, clear_globs=False).failed, "".join(report)
    names.update(session.globs)


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if language == "console":
            check_console(block)
        elif language == "sh":
            check_commands(block)
        elif ">>>" in block:
            check_session(block, names)
        else:
            exec(block, names)


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for target in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text("utf-8")):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), target
        assert not anchor or anchor in anchors(file), target


def test_the_readme_leads_to_every_page():
    readme, *pages = PAGES
    assert not [page for page in pages if f"(docs/{page.name}" not in readme.read_text("utf-8")]


def test_a_wrong_example_is_caught():
    with pytest.raises(AssertionError):
        check_console("$ meiro maze --size 1 --seed 1\n###\n###\n###\n")
    with pytest.raises(AssertionError):
        check_commands("meiro maze --size 0\n")
    with pytest.raises(AssertionError):
        check_session(">>> 1 + 1\n3\n", {})
