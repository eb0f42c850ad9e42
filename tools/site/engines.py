"""Compiles the engines to WebAssembly, as extensions for Pyodide. Run it on the same Python."""

import hashlib
import os
import re
import shutil
import sysconfig
import zipfile
from pathlib import Path
from typing import Any

from build import ROOT, WORK, run

PYODIDE = ROOT / "web/node_modules/pyodide"

_C_FLAGS = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP", "-fvisibility=hidden", "-DNDEBUG"]
# conda-forge's wasm-opt is too old for an optimised link.
_LINK_FLAGS = ["-O0", "-sSIDE_MODULE=1", "-sWASM_BIGINT", "-Wl,--strip-debug"]
_STARTER = Path(__file__).with_name("start_module.c")
_MACRO = re.compile(r"(HAVE|SIZEOF|ALIGNOF|WITH|DOUBLE_IS|STDC|Py)_\w+")


def pyodide_config() -> dict[str, Any]:
    """Return what `sysconfig.get_config_vars()` gives under Pyodide."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        name = next(name for name in library.namelist() if name.startswith("_sysconfigdata"))
        found: dict[str, Any] = {}
        exec(library.read(name), found)
    return dict(found["build_time_vars"])


def write_headers(folder: Path, config: dict[str, Any]) -> None:
    """Copy CPython's headers, with a `pyconfig.h` that describes Pyodide."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    macros = [
        f"#define {name} {value}\n"
        for name, value in config.items()
        if _MACRO.fullmatch(name) and isinstance(value, int) and value
    ]
    (folder / "pyconfig.h").write_text("#define _GNU_SOURCE 1\n" + "".join(macros))


def compile_into(folder: Path, modules: list[str], level: str) -> None:
    config, scratch = pyodide_config(), WORK / "c"
    shutil.rmtree(scratch, ignore_errors=True)
    write_headers(scratch / "include", config)
    # mypyc reads these when it is imported, and then writes 32-bit C.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = config["SIZEOF_SIZE_T"]
    from mypyc.build import mypycify  # noqa: PLC0415

    engines, *_ = mypycify(
        ["--follow-imports=silent", f"--cache-dir={scratch / 'cache'}", *modules],
        group_name="emptychair._engines",
        target_dir=str(scratch),
    )

    includes = [f"-I{path}" for path in (scratch / "include", *engines.include_dirs)]
    for name, sources in ((engines.name, engines.sources), ("start_module", [_STARTER])):
        library = folder / (name.replace(".", "/") + config["EXT_SUFFIX"])
        library.parent.mkdir(parents=True, exist_ok=True)
        run("emcc", "-c", "-w", f"-O{level}", *_C_FLAGS, *includes, *sources, cwd=scratch)
        objects = [scratch / f"{Path(source).stem}.o" for source in sources]
        run("emcc", *_LINK_FLAGS, *objects, "-o", library)


def compiled(modules: list[str]) -> Path:
    """Return a folder of the extensions, compiling them unless their source is unchanged."""
    level = os.environ.get("SITE_OPTIMISE", "2")
    inputs = [*modules, __file__, _STARTER, PYODIDE / "package.json"]
    source = [level, *modules, *sorted(path.name for path in WORK.glob("mypyc/*.dist-info"))]
    digest = hashlib.sha256(repr(source).encode())
    for path in inputs:
        digest.update(Path(path).read_bytes())
    folder = WORK / "engines" / digest.hexdigest()[:16]
    if not folder.exists():
        print("Compiling the engines to WebAssembly. This takes a minute or two.", flush=True)
        shutil.rmtree(folder.parent, ignore_errors=True)
        compile_into(folder.with_suffix(".part"), modules, level)
        folder.with_suffix(".part").rename(folder)
    return folder
