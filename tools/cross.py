"""Builds the package for the browser, aarch64 Linux and Windows, and runs tests on each.

    python -m tools.cross wasm | aarch64 | windows | pins | gecko

The toolchains come from conda-forge and npm, into .tools/.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS, BUILD = ROOT / ".tools", ROOT / "build"
# These three must match one another.
PYODIDE, EMSCRIPTEN, PYODIDE_PYTHON = "0.29.5", "4.0.9", "3.13"
PYODIDE_FOLDER = TOOLS / "node_modules" / "pyodide"
PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
COMPILE = ["-O2", "-std=c++17", "-fPIC", "-DPy_LIMITED_API=0x030B0000", f"-I{ROOT / 'src'}"]
PINS = ["-q", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
PIN_TESTS = "tests/games/**/test_*pins.py"
PROCESS_PRNG = """
extern "C" unsigned char SystemFunction036(void*, unsigned long);
extern "C" __declspec(dllexport) int ProcessPrng(void* bytes, unsigned long long size) {
    return SystemFunction036(bytes, size);
}
"""
_CONFIG = re.compile(r"(HAVE|SIZEOF|ALIGNOF|DOUBLE_IS|WITH|STDC)_\w+|_GNU_SOURCE|_FILE_OFFSET_BITS")


def run(*command: object, env: dict[str, str] | None = None) -> str:
    words = [str(word) for word in command]
    if not shutil.which(words[0]):
        sys.exit(f"{words[0]} is needed; docs/development.md says where to get it")
    done = subprocess.run(words, cwd=ROOT, env=env, input="", capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(words)}\n{done.stdout}{done.stderr}")
    return done.stdout


def conda(name: str, *packages: str) -> Path:
    if not (TOOLS / name / "conda-meta").exists():
        run("micromamba", "create", "-q", "-y", "-p", TOOLS / name, "-c", "conda-forge", *packages)
    return TOOLS / name


def build_package(folder: Path, compile_module: Callable[[Path, Path], None]) -> None:
    """Copy the package into `folder`, with each Cython module compiled by the given function."""
    run(sys.executable, "setup.py", "--version")  # writes the C++ files
    shutil.rmtree(folder, ignore_errors=True)
    native = shutil.ignore_patterns("*.so", "*.pyd", "*.pyx", "*.pxd", "*.hpp", "__pycache__")
    shutil.copytree(ROOT / "src" / "fastzip", folder / "fastzip", ignore=native)
    modules = [path.relative_to(ROOT / "src") for path in (ROOT / "src").rglob("*.pyx")]
    sources = [BUILD / "cython" / "src" / module.with_suffix(".cpp") for module in modules]
    targets = [folder / module.with_suffix(".so") for module in modules]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compile_module, sources, targets))


def pyodide_headers(emscripten: Path) -> Path:
    """The native Python's headers, with the sizes and features of Pyodide's own build."""
    headers = BUILD / "wasm-include"
    shutil.copytree(emscripten / "include" / f"python{PYODIDE_PYTHON}", headers, dirs_exist_ok=True)
    code = "import json, sysconfig; print(json.dumps(sysconfig.get_config_vars()))"
    config = json.loads(run("node", "tools/pyodide.mjs", PYODIDE_FOLDER, code))
    defines = [
        f"#define {name} {value}\n"
        for name, value in config.items()
        if _CONFIG.fullmatch(name) and isinstance(value, int) and value
    ]
    (headers / "pyconfig.h").write_text("#pragma once\n" + "".join(defines))
    return headers


def wasm() -> None:
    """build/wasm: Pyodide and the package, as `fastzip site --endless` wants them."""
    emscripten = conda("emscripten", f"emscripten={EMSCRIPTEN}", f"python={PYODIDE_PYTHON}")
    run("npm", "install", "--silent", "--no-save", "--prefix", TOOLS, f"pyodide@{PYODIDE}")
    headers = pyodide_headers(emscripten)
    compiler = ["micromamba", "run", "-p", emscripten, "em++", "-fwasm-exceptions"]

    def compile_module(source: Path, target: Path) -> None:
        unlinked = target.with_suffix(".o")
        run(*compiler, *COMPILE, "-DNDEBUG", f"-I{headers}", "-c", source, "-o", unlinked)
        # Linking at -O2 needs a newer binaryen than this Emscripten comes with.
        exports = f"-sEXPORTED_FUNCTIONS=_PyInit_{target.stem}"
        run(*compiler, "-O1", "-sSIDE_MODULE=2", exports, unlinked, "-o", target)
        unlinked.unlink()

    build_package(BUILD / "wasm-package", compile_module)
    shutil.make_archive(str(BUILD / "wasm" / "fastzip"), "zip", BUILD / "wasm-package")
    for name in PYODIDE_FILES:
        shutil.copyfile(PYODIDE_FOLDER / name, BUILD / "wasm" / name)


def aarch64() -> None:
    headers = conda("aarch64", "--platform", "linux-aarch64", "python=3.11") / "include/python3.11"

    def compile_module(source: Path, target: Path) -> None:
        run("aarch64-linux-gnu-g++", *COMPILE, f"-I{headers}", "-shared", source, "-o", target)

    build_package(BUILD / "aarch64", compile_module)


def windows() -> None:
    """Compile with MinGW, and run the wheel's tests and the command's own under Wine."""
    python = conda("windows", "--platform", "win-64", "python=3.11")
    flags = [*COMPILE, "-DMS_WIN64", f"-I{python / 'include'}", "-shared", "-static"]

    def compile_module(source: Path, target: Path) -> None:
        linked = [source, python / "python3.dll", "-o", target.with_suffix(".pyd")]
        run("x86_64-w64-mingw32-g++-posix", *flags, *linked)

    folder = BUILD / "windows"
    build_package(folder, compile_module)
    needed = [
        "pytest",
        "colorama",
        "click",
        "filelock",
        "jinja2",
        "rich",
        "jiter",
        "orjson",
        "babel",
    ]
    wheels = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
    run(sys.executable, "-m", "pip", "install", "--quiet", *wheels, "--target", folder, *needed)
    # jiter asks Windows for random bytes by a function that Wine 8 lacks.
    (source := folder / "random.cpp").write_text(PROCESS_PRNG)
    shim = [source, "-shared", "-static", "-o", python / "bcryptprimitives.dll"]
    run("x86_64-w64-mingw32-g++-posix", *shim)
    # Wine's own C runtime has no file locks.
    wine = {
        "WINEPREFIX": str(TOOLS / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n",
    }
    env = {**os.environ, **wine, "PYTHONPATH": f"Z:{folder}", "WINEPATH": f"Z:{python}/Library/bin"}
    tests = ["tests/test_stored.py", "tests/test_windows.py", *pin_tests()]
    print("Wine:", run("wine", python / "python.exe", "-m", "pytest", *PINS, *tests, env=env))


def pin_tests() -> list[str]:
    return sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob(PIN_TESTS))


def pins() -> None:
    """The tests of the pinned hashes, under qemu and under Pyodide."""
    pytest = TOOLS / "pytest"
    run(
        sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", pytest, "pytest"
    )
    arguments = [*PINS, *sorted(map(str, ROOT.glob(PIN_TESTS)))]

    wheels = ["--platform", "manylinux2014_aarch64", "--only-binary", ":all:", "jiter", "orjson"]
    run(sys.executable, "-m", "pip", "install", "--quiet", "--target", BUILD / "aarch64", *wheels)
    env = {**os.environ, "PYTHONPATH": f"{BUILD / 'aarch64'}:{pytest}"}
    qemu = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", TOOLS / "aarch64/bin/python3.11"]
    print("aarch64:", run(*qemu, "-m", "pytest", *arguments, env=env).splitlines()[-1])

    paths = [str(BUILD / "wasm-package"), str(pytest)]
    code = f"import sys; sys.path += {paths}; import pytest; assert not pytest.main({arguments})"
    print("Pyodide:", run("node", "tools/pyodide.mjs", PYODIDE_FOLDER, code).splitlines()[-1])


def gecko() -> None:
    """Firefox's WebDriver, which Debian does not have."""
    conda("gecko", "geckodriver")


if __name__ == "__main__":
    {job.__name__: job for job in (wasm, aarch64, windows, pins, gecko)}[sys.argv[1]]()
