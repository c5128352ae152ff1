"""The player's modules, run under Node."""

import json
import shutil
import subprocess
from importlib.resources import files

import pytest


def run_script(folder, source, data):
    """What `source` assigns to `result`. It is given `data`, and may import "./rules.js"."""
    if not shutil.which("node"):
        pytest.skip("this needs Node on PATH")
    shutil.copytree(str(files("fastzip") / "web"), folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "main.js").write_text(
        'import { readFileSync } from "node:fs";\n'
        'const data = JSON.parse(readFileSync(0, "utf8"));\n'
        f"let result;\n{source}\nprocess.stdout.write(JSON.stringify(result));"
    )
    done = subprocess.run(
        ["node", folder / "main.js"], input=json.dumps(data), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
