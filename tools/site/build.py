"""Builds `site/`: finds or installs the toolchain, packs Python and the engines, then runs Vite.

With `--packs` it stops before Vite. `SITE_OPTIMISE` is the C compiler's level, by default 2.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build/site"

# These are the versions that the Pyodide in web/package.json was built with, and must match it.
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"
WHEEL_PLATFORM = "pyemscripten_2025_0_wasm32"
RUN_TIME_PACKAGES = ["librt", "mypy-extensions", "typing-extensions"]

_HAS_HEADERS = "import os, sysconfig; os.stat(sysconfig.get_path('include') + '/Python.h')"


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd).returncode:
        sys.exit(f"The site was not built, because this failed: {' '.join(map(str, command))}")


def output_of(*command: str) -> str | None:
    """Return what a command prints, or `None` if it is missing or fails."""
    if shutil.which(command[0]) is None:
        return None
    done = subprocess.run(command, capture_output=True, text=True)
    return None if done.returncode else done.stdout


def missing_tools() -> list[str]:
    missing = []
    if f" {EMSCRIPTEN}" not in (output_of("emcc", "--version") or ""):
        missing.append(f"Emscripten {EMSCRIPTEN} (emcc)")
    if output_of(f"python{PYTHON}", "-c", _HAS_HEADERS) is None:
        missing.append(f"python{PYTHON} with its C headers")
    return missing


def find_toolchain() -> None:
    """Put Emscripten and the matching Python on PATH, installing them if micromamba can."""
    prefix = WORK / f"emscripten-{EMSCRIPTEN}-python-{PYTHON}"
    if not (prefix / "bin/emcc").exists():
        missing = missing_tools()
        if not missing:
            return
        if shutil.which("micromamba") is None:
            sys.exit(f"The site needs micromamba, or else {' and '.join(missing)}, on PATH.")
        print("Installing Emscripten from conda-forge, once.", flush=True)
        packages = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}", "pip"]
        run("micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", *packages)
    os.environ["PATH"] = f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"


def install(folder: Path, *arguments: str) -> None:
    """Install pinned packages into a folder of their own, unless it has them."""
    constraints, stamp = ROOT / "constraints.txt", folder / ".installed"
    wanted = f"{arguments}\n{constraints.read_text()}"
    if not stamp.exists() or stamp.read_text() != wanted:
        shutil.rmtree(folder, ignore_errors=True)
        pip = [f"python{PYTHON}", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        run(*pip, "--root-user-action=ignore", "-c", constraints, "--target", folder, *arguments)
        stamp.write_text(wanted)


def main() -> None:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The site needs Node.js 20.19 or later, with npm, on PATH.")
    path = os.environ["PATH"]
    find_toolchain()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    install(WORK / "mypyc", *project["build-system"]["requires"])
    wheels = ["--platform", WHEEL_PLATFORM, "--only-binary=:all:", "--no-compile"]
    install(WORK / "packages", *wheels, *RUN_TIME_PACKAGES)
    os.environ["PYTHONPATH"] = str(WORK / "mypyc")
    run(f"python{PYTHON}", Path(__file__).with_name("pack.py"))
    os.environ["PATH"] = path
    if "--packs" not in sys.argv:
        run(npm, "run", "--silent", "site", cwd=ROOT / "web")
        print("The site is in site/. Try it with: python3 -m http.server -d site -b 127.0.0.1")


if __name__ == "__main__":
    main()
