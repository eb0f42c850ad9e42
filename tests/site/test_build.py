"""`make site` names what it lacks."""

import subprocess
import sys
from pathlib import Path

import pytest

BUILD = Path(__file__).parents[2] / "tools/site/build.py"


@pytest.mark.skipif(sys.platform == "win32", reason="the site is built with make")
@pytest.mark.parametrize(
    ("programs", "named"),
    [([], ["Node.js"]), (["npm"], ["micromamba", "Emscripten 4.0.9", "python3.13"])],
)
def test_missing_tools_are_named(tmp_path, programs, named):
    script = tmp_path / "tools/site/build.py"  # away from any toolchain that is installed here
    script.parent.mkdir(parents=True)
    script.write_bytes(BUILD.read_bytes())
    for name in programs:
        (tmp_path / name).touch(0o755)
    done = subprocess.run(
        [sys.executable, script], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    [sentence] = done.stderr.splitlines()
    assert done.returncode == 1
    assert all(name in sentence for name in named)
