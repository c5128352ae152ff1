"""A site's folder, which changes only when a whole build has gone well.

A build is made of parts. A part whose inputs and files are as the last build left them is kept.
"""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from fastzip.errors import InvalidInput
from fastzip.export.files import locked, replace_file
from fastzip.reading.text import file_error

# The list of what was written, so that a rebuild removes its own old files and no others.
_MANIFEST = ".fastzip-site"
# By the digest of each part's inputs, the digest of each of its files.
_PARTS = ".fastzip-parts"
_DRAFT = ".fastzip-draft-"
_LOCK = ".fastzip-lock"


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


class Stage:
    def __init__(self, folder: Path, draft: Path) -> None:
        self._folder, self._draft = folder, draft
        self._earlier = _read_parts(folder / _PARTS)
        self._parts: dict[str, dict[str, str]] = {}
        self._names: set[str] = set()
        self._drafts: list[str] = []

    def put(self, name: str, content: bytes) -> None:
        """A file that is as it should be already is not touched, so uploads stay small."""
        self._names.add(name)
        if self._stored(name) != content:
            (self._draft / str(len(self._drafts))).write_bytes(content)
            self._drafts.append(name)

    def keeps(self, inputs: str) -> bool:
        """Keep the part that these inputs made last time, if its files are still whole."""
        key = _key(inputs)
        files = self._earlier.get(key)
        if not files or any(digest(self._stored(name) or b"") != files[name] for name in files):
            return False
        self._parts[key] = files
        self._names.update(files)
        return True

    def put_part(self, inputs: str, files: Mapping[str, bytes]) -> None:
        """The files must depend on nothing but `inputs`."""
        for name, content in files.items():
            self.put(name, content)
        self._parts[_key(inputs)] = {name: digest(content) for name, content in files.items()}

    def move_in(self) -> None:
        folder, manifest = self._folder, self._folder / _MANIFEST
        self.put(_PARTS, json.dumps(self._parts, sort_keys=True, separators=(",", ":")).encode())
        old = set((self._stored(_MANIFEST) or b"").decode(errors="replace").splitlines())
        manifest.write_text("\n".join(sorted(old | self._names)), "utf-8", newline="\n")
        for parent in {(folder / name).parent for name in self._drafts}:
            parent.mkdir(parents=True, exist_ok=True)
        for number, name in enumerate(self._drafts):
            replace_file(self._draft / str(number), folder / name)
        for name in old - self._names:
            path = folder / name
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                path.unlink()
                with suppress(OSError):
                    for parent in Path(name).parents[:-1]:
                        (folder / parent).rmdir()
        manifest.write_text("\n".join(sorted(self._names)), "utf-8", newline="\n")

    def _stored(self, name: str) -> bytes | None:
        try:
            with open(f"{self._folder}/{name}", "rb") as file:
                return file.read()
        except OSError:
            return None


@contextmanager
def staging(folder: Path, force: bool) -> Iterator[Stage]:
    try:
        existed = folder.exists()
        _check_is_free(folder, force)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with locked(folder / _LOCK, str(folder)):
                # A build that held the lock may have filled it meanwhile.
                _check_is_free(folder, force)
                # What a killed build left may hold answers that this one is to leave out.
                for left in folder.glob(f"{_DRAFT}*"):
                    shutil.rmtree(left)
                with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as draft:
                    stage = Stage(folder, Path(draft))
                    yield stage
                    stage.move_in()
        finally:
            if not existed:
                with suppress(OSError):
                    folder.rmdir()
    except OSError as error:
        raise file_error(error, str(folder)) from error


def _key(inputs: str) -> str:
    return digest(inputs.encode(errors="surrogatepass"))


def _check_is_free(folder: Path, force: bool) -> None:
    if force or not folder.exists() or (folder / _MANIFEST).is_file():
        return
    if any(not path.name.startswith((_DRAFT, _LOCK)) for path in folder.iterdir()):
        raise InvalidInput(
            "it is not empty, and holds no site; give --force to write into it", file=str(folder)
        )


def _read_parts(path: Path) -> dict[str, dict[str, str]]:
    """Nothing, if the file is missing or damaged: every part is then made again."""
    try:
        return {key: dict(files) for key, files in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
