"""The page's store, run by Node: see web/tests/two-tabs.js."""

import json
import shutil

from sitebuild.tools import WEB, run


def test_no_progress_or_record_goes_backward_in_any_order_of_events(tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}', "utf-8")
    tabs = [tmp_path / name for name in "abc"]
    for tab in tabs:
        for part in "saves", "ui":
            shutil.copytree(WEB / "src" / part, tab / part)
    counts = json.loads(run("node", WEB / "tests" / "two-tabs.js", "0", "100", *tabs))
    assert counts.keys() == {"played", "died", "refused", "undone", "imported"}
    assert min(counts.values()) > 50
