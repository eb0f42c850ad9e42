"""Packs what the site's worker loads, and writes its licence notices.

A pack is gzip over one line of JSON, which lists each file's name and size, and then the files.
Modules go in as bytecode, since compiling them would take most of each start.
"""

import gzip
import io
import json
import marshal
import re
import runpy
import shutil
import sysconfig
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from engines import PYODIDE, compiled

from build import ROOT, WORK

PACKS = WORK / "packs"

_OURS_UNUSED = re.compile(r"emptychair/(arena|cli|envs|server)/")
_STANDARD_UNUSED = re.compile(
    r"(_pyrepl|dbm|doctest|email|ftplib|html|http|imaplib|mailbox|multiprocessing|pdb|pickletools"
    r"|pydoc|smtplib|unittest|wsgiref|xml|xmlrpc|_pyio|bdb|configparser|optparse|tarfile"
    r"|logging/(config|handlers)|urllib/request|zoneinfo|tomllib|plistlib|ctypes|poplib|trace)\b"
    r"|encodings/(?!__init__|aliases|ascii|cp437|latin_1|utf_|unicode_escape)"
)
_UNCHECKED = MAGIC_NUMBER + b"\1" + bytes(11)  # a header that names no source to compare with


def as_bytecode(files: dict[str, bytes]) -> dict[str, bytes]:
    def compiled_file(name: str, content: bytes) -> tuple[str, bytes]:
        if not name.endswith(".py"):
            return name, content
        return name + "c", _UNCHECKED + marshal.dumps(compile(content, name, "exec"))

    return dict(compiled_file(name, content) for name, content in files.items())


def files_in(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def standard_library() -> bytes:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as whole:
        names = [name for name in whole.namelist() if not _STANDARD_UNUSED.match(name)]
        files = as_bytecode({name: whole.read(name) for name in names})
    trimmed = io.BytesIO()
    with zipfile.ZipFile(trimmed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)  # the pack is compressed
    return trimmed.getvalue()


def site_packages() -> dict[str, bytes]:
    modules = runpy.run_path("setup.py")["compiled_modules"]()
    extensions = files_in(compiled(modules), "**/*.so")
    replaced = {module.removeprefix("src/") for module in modules}
    ours = files_in(ROOT / "src", *(f"emptychair/**/*.{kind}" for kind in ("py", "json", "bin")))
    wanted = {n: c for n, c in ours.items() if n not in replaced and not _OURS_UNUSED.match(n)}
    wanted |= files_in(Path(__file__).parent, "sitecustomize.py")
    theirs = files_in(WORK / "packages", "*.py", "librt/*.py", "librt/*.so")
    return as_bytecode(wanted | theirs) | extensions


def write_pack(name: str, files: dict[str, bytes]) -> None:
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    content = b"".join([index.encode(), b"\n", *files.values()])
    (PACKS / f"{name}.bin").write_bytes(gzip.compress(content, mtime=0))


def notices() -> str:
    """Return the licences of what is in the packs. Vite adds those of the page's own packages."""
    emscripten = Path(shutil.which("emcc") or "").resolve().parent
    texts = {
        "Empty Chair": ROOT / "LICENSE",
        "Pyodide": Path(__file__).with_name("pyodide-notice.txt"),
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
    }
    for path in sorted([*WORK.glob("packages/*.dist-info"), *WORK.glob("mypyc/mypy-*.dist-info")]):
        texts[path.stem] = next(path.glob("**/LICENSE*"))
    return "".join(f"\n## {name}\n\n{path.read_text('utf-8')}" for name, path in texts.items())


if __name__ == "__main__":
    PACKS.mkdir(exist_ok=True)
    interpreter = files_in(PYODIDE, "pyodide.asm.wasm")
    write_pack("python", interpreter | {"python_stdlib.zip": standard_library()})
    write_pack("engines", site_packages())
    (PACKS / "notices.txt").write_text(notices(), "utf-8")
