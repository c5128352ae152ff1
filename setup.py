"""Builds every Cython module under src/ against CPython's stable ABI.

FASTZIP_ONLY=stars builds just the modules whose path holds that word.
FASTZIP_ABI3=0 builds for the running interpreter alone, as profilers need.
FASTZIP_FLAGS adds compiler flags, after ours.
CYTHON_CACHE_DIR lets several builds share the C++ that Cython writes.
"""

import gc
import multiprocessing
import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
ABI3 = os.environ.get("FASTZIP_ABI3", "1") != "0"
# Of what -O3 adds, only unrolling short loops pays. No kernel needs Python's -fwrapv.
GCC_FLAGS = ["-O2", "-fpeel-loops", "-fno-wrapv", "-std=c++17", "-g0"]
FLAGS = ["/O2", "/std:c++17"] if sys.platform == "win32" else GCC_FLAGS
FLAGS += os.environ.get("FASTZIP_FLAGS", "").split()
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
    "emit_code_comments": False,
    "binding": False,  # or each module compiles a function type of its own
}


def extension(path: Path) -> Extension:
    headers = {*path.parent.glob("*.hpp"), *(SOURCE / "fastzip" / "_native").glob("*.hpp")}
    return Extension(
        ".".join(path.relative_to(SOURCE).with_suffix("").parts),
        [path.as_posix()],
        language="c++",
        include_dirs=[SOURCE.as_posix()],
        depends=sorted(header.as_posix() for header in headers),
        extra_compile_args=FLAGS,
        define_macros=[("Py_LIMITED_API", "0x030B0000")] if ABI3 else [],
        py_limited_api=ABI3,
    )


def weight(path: Path) -> int:
    """About how long a module compiles: each has a share of its folder's inline code."""
    inline = sum(header.stat().st_size for header in path.parent.glob("*.pxd"))
    return path.stat().st_size + inline // len(list(path.parent.glob("*.pyx")))


gc.set_threshold(1_000_000)  # Cython makes millions of objects, and few of them are garbage
# The largest go first, so that none is left to compile alone at the end.
modules = [
    extension(path)
    for path in sorted(SOURCE.rglob("*.pyx"), key=weight, reverse=True)
    if os.environ.get("FASTZIP_ONLY", "") in path.as_posix()
]
setup(
    ext_modules=cythonize(
        modules,
        nthreads=(os.cpu_count() or 1) if multiprocessing.get_start_method() == "fork" else 0,
        cache=os.environ.get("CYTHON_CACHE_DIR", False),
        build_dir="build/cython",
        include_path=[SOURCE.as_posix()],
        compiler_directives=DIRECTIVES,
    ),
    options={
        "bdist_wheel": {"py_limited_api": "cp311"} if ABI3 else {},
        "build_ext": {"parallel": os.cpu_count()},
    },
)
