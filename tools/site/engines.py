"""Compiles the engines to WebAssembly, as extensions for Pyodide. Run it on the same Python."""

import hashlib
import os
import re
import runpy
import shutil
import subprocess
import sysconfig
import zipfile
from pathlib import Path
from typing import Any

from build import ROOT, WORK, run

PYODIDE = ROOT / "web/node_modules/pyodide"

_C_FLAGS = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP", "-fvisibility=hidden", "-DNDEBUG"]
# conda-forge's wasm-opt is too old for an optimised link.
_LINK_FLAGS = ["-O0", "-sSIDE_MODULE=1", "-sWASM_BIGINT", "-Wl,--strip-debug"]
_SHIM_FLAGS = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic"]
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

    engines, *shims = mypycify(
        ["--follow-imports=silent", f"--cache-dir={scratch / 'cache'}", *modules],
        group_name="emptychair._engines",
        target_dir=str(scratch),
    )

    def place(name: str) -> Path:
        path = folder / (name.replace(".", "/") + config["EXT_SUFFIX"])
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def objects(sources: list[str]) -> list[Path]:
        includes = [f"-I{path}" for path in (scratch / "include", *engines.include_dirs)]
        run("emcc", "-c", "-w", f"-O{level}", *_C_FLAGS, *includes, *sources, cwd=scratch)
        return [scratch / f"{Path(source).stem}.o" for source in sources]

    run("emcc", *_LINK_FLAGS, *objects(engines.sources), "-o", place(engines.name))
    # Each module has a shim of a few lines. Starting emcc for each would take a minute.
    llvm = subprocess.check_output(["em-config", "LLVM_ROOT"], text=True).strip()
    # Objects are named after their files alone, and two games' modules share names.
    sources = [shutil.copy(shim.sources[0], f"{scratch}/{shim.name}.c") for shim in shims]
    for shim, built in zip(shims, objects(sources), strict=True):
        run(Path(llvm, "wasm-ld"), *_SHIM_FLAGS, built, "-o", place(shim.name))


def compiled() -> Path:
    """Return a folder of the extensions, compiling them unless their source is unchanged."""
    modules = runpy.run_path("setup.py")["compiled_modules"]()
    level = os.environ.get("SITE_OPTIMISE", "2")
    inputs = [*modules, __file__, PYODIDE / "package.json"]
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
