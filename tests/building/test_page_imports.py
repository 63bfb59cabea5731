"""The page's imports point one way. The rules are in web/biome.json."""

import re
import shutil
import subprocess

from sitebuild.tools import PACKAGES, WEB

# `import("…")` and `@import … from "…"`, which Biome does not see inside a comment.
TYPE_IMPORT = re.compile(r'(?:import\(|@import\s[^"]*)"([^"]+)"')

BACKWARD = {
    "engine/a.js": 'import "../ui/dom.js";',
    "ui/a.js": 'export { View } from "../board/view.js";',
    "ui/b.js": '/** @typedef {import("../app/modes.js").Mode} Mode */',
    "board/a.js": 'await import("../maze-files/index.js");',
    "maze-files/a.js": 'import "../modes/maze/index.js";',
    "modes/maze/a.js": '/** @import { Mode } from "../../app/modes.js" */',
    "modes/maze/b.js": 'import "../descent/scene.js";',
    "modes/new/a.js": 'import "../../modes/maze/scene.js";',
    "modes/lab/build/a.js": 'import "../../maze/scene.js";',
    "modes/lab/build/b.js": 'import "../../../app/router.js";',
}


def refused(folder, sources):
    """The files in which Biome refuses an import, once those of types are made real ones."""
    shutil.copy(WEB / "biome.json", folder)
    for name, text in sources.items():
        path = folder / "src" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        imports = "".join(f'\nimport "{target}";' for target in TYPE_IMPORT.findall(text))
        path.write_text(text + imports, "utf-8")
    biome = ["node", PACKAGES / "@biomejs/biome/bin/biome", "lint", "--reporter=github"]
    options = ["--only=style/noRestrictedImports", "--max-diagnostics=none"]
    done = subprocess.run([*biome, *options], cwd=folder, capture_output=True, encoding="utf-8")
    names = set(re.findall(r"noRestrictedImports,file=(?:[^,]*/)?src/([^,]+)", done.stdout))
    assert bool(done.returncode) == bool(names), done.stdout + done.stderr
    return names


def test_no_import_of_a_type_runs_backward(tmp_path):
    source = WEB / "src"
    files = {path.relative_to(source): path.read_text("utf-8") for path in source.rglob("*.[jt]s")}
    assert refused(tmp_path, files) == set()


def test_a_backward_import_is_refused(tmp_path):
    assert refused(tmp_path, BACKWARD) == set(BACKWARD)
