"""Builds every Cython module under src/ against CPython's stable ABI.

FASTZIP_ONLY=stars builds just the modules whose path holds that word.
FASTZIP_ABI3=0 builds for the running interpreter alone, as profilers need.
FASTZIP_FLAGS adds compiler flags, after ours.
CYTHON_CACHE_DIR lets several builds share the C++ that Cython writes.
"""

import multiprocessing
import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
ABI3 = os.environ.get("FASTZIP_ABI3", "1") != "0"
# At -O2 gcc leaves the wide bitboard loops rolled, which is almost three times slower.
FLAGS = ["/O2", "/std:c++17"] if sys.platform == "win32" else ["-O3", "-std=c++17", "-g0"]
FLAGS += os.environ.get("FASTZIP_FLAGS", "").split()
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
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


modules = [
    extension(path)
    for path in sorted(SOURCE.rglob("*.pyx"))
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
