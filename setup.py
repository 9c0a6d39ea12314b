"""Compiles the hot packages with mypyc. All other packaging is in pyproject.toml."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED = ("board", "dice", "model", "engine", "bots", "agents/core")
# Without the first, nothing is inlined, since any symbol could be replaced at load.
INLINING = (
    "-fvisibility=hidden",
    "-fno-plt",
    "-falign-functions=32",
    "--param=max-inline-insns-auto=160",
    "--param=inline-unit-growth=80",
)


def has_compiler(scratch: Path) -> bool:
    """Whether an empty extension builds, which takes a compiler, a linker and Python's headers."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
    command.build_lib = command.build_temp = str(scratch / "probe")
    try:
        command.ensure_finalized()
        command.run()
    except (BaseError, CCompilerError, OSError) as error:
        print(f"turnwright: no working C compiler, so the build is pure: {error}", file=sys.stderr)
        return False
    return True


def extensions(scratch: Path) -> list[Extension]:
    # Only a wheel is compiled. An editable install would put each .so beside its source, where
    # it would silently win over later edits.
    if "bdist_wheel" not in sys.argv or os.environ.get("TURNWRIGHT_PURE", "") not in ("", "0"):
        return []
    if sys.implementation.name != "cpython" or not has_compiler(scratch):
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
    if sys.platform == "linux":
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *INLINING]
    return built


# A fresh directory each time: setuptools would pack whatever an earlier build had left in build/.
with TemporaryDirectory(prefix="turnwright-build-") as directory:
    setup(ext_modules=extensions(Path(directory)), options={"build": {"build_base": directory}})
