"""Compiles the hot packages with mypyc. All other packaging is in pyproject.toml."""

import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED = ("board", "dice", "model", "engine", "bots", "agents/core")
LINUX_FLAGS = (
    "-O2",  # It runs as fast as -O3, and builds sooner.
    "-fvisibility=hidden",  # Or nothing is inlined, since any symbol could be replaced at load.
    "-fno-plt",
    "-falign-functions=32",
    "--param=max-inline-insns-auto=160",
    "--param=inline-unit-growth=80",
)
COLD = "__attribute__((cold, noinline))"
# What runs once, or only for a caller in plain Python, an error or a huge integer.
SELDOM_RUN = re.compile(
    r"^(?!static)\w[\w ]*[ *]+(CPyPy_\w+|CPyDef_\w+__top_level__|CPyImport_\w+|CPyArg_\w+"
    r"|CPy(?:Tagged|Long)_\w+_|CPy\w*(?:Error|Traceback|OutOfMemory|Overflow|DecRef|IncRef))\(",
    re.MULTILINE,
)


def builds(scratch: Path, flags: list[str], folders: list[str]) -> bool:
    """Whether an empty extension builds, which takes a compiler, a linker and Python's headers."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    probe = Extension("probe", [str(source)], extra_compile_args=flags, include_dirs=folders)
    command = build_ext(Distribution({"ext_modules": [probe]}))
    command.build_lib = command.build_temp = str(scratch / "probe")
    command.force = True
    try:
        command.ensure_finalized()
        command.run()
    except (BaseError, CCompilerError, OSError) as error:
        print(f"turnwright: {error}", file=sys.stderr)
        return False
    return True


def tune(core: Extension, scratch: Path) -> None:
    """Mark as cold the half of the generated C that seldom runs, which halves the build's time.

    The names are mypyc's own, and the flags GCC's, so they are used only if they build.
    """
    header = next((scratch / "c").rglob("__native_internal_*.h"))
    runtime = Path(core.include_dirs[0], "CPy.h").read_text()
    names = {*SELDOM_RUN.findall(header.read_text()), *SELDOM_RUN.findall(runtime)}
    marks = [f"extern __typeof__({name}) {name} {COLD};" for name in sorted(names)]
    hints = scratch / "cold.h"
    hints.write_text("\n".join([f'#include "{header}"', *marks, ""]))
    flags = [*core.extra_compile_args, *LINUX_FLAGS, "-include", str(hints)]
    if builds(scratch, flags, core.include_dirs):
        core.extra_compile_args = flags


def extensions(scratch: Path) -> list[Extension]:
    # Only a wheel is compiled. An editable install would put each .so beside its source, where
    # it would silently win over later edits.
    if "bdist_wheel" not in sys.argv or os.environ.get("TURNWRIGHT_PURE", "") not in ("", "0"):
        return []
    if sys.implementation.name != "cpython":
        return []
    if not builds(scratch, [], []):
        print("turnwright: no working C compiler, so the build is pure", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    modules = sorted(
        path.as_posix()
        for package in COMPILED
        for path in Path("src/turnwright", package).rglob("*.py")
        if path.name != "__init__.py"
    )
    # The build environment lacks the libraries of the upper layers, which turnwright/__init__.py
    # leads mypy to. Those layers are checked in CI, not here.
    checking = [
        "--config-file=",
        "--follow-imports=silent",
        "--ignore-missing-imports",
        f"--cache-dir={scratch / 'mypy'}",
    ]
    built = mypycify(
        [*checking, *modules],
        group_name="turnwright.core",
        target_dir=str(scratch / "c"),
        debug_level="0",
    )
    for extension in [] if sys.platform == "win32" else built:
        # Looking for warnings takes minutes, and a new compiler's would fail the install.
        extension.extra_compile_args = [*extension.extra_compile_args, "-Wno-all", "-w"]
    if sys.platform == "linux":
        tune(built[0], scratch)
    return built


# A fresh directory each time: setuptools would pack whatever an earlier build had left in build/.
with TemporaryDirectory(prefix="turnwright-build-") as directory:
    setup(ext_modules=extensions(Path(directory)), options={"build": {"build_base": directory}})
