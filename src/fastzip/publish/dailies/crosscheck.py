"""The second checker: a counter in JavaScript that shares no logic with the core."""

from __future__ import annotations

import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from fastzip.errors import GaveUp, InvalidInput
from fastzip.model.puzzle import read_answer
from fastzip.record import Record


class CrossChecker:
    """One Node process, asked about one puzzle at a time. It never sees a stored answer."""

    def __init__(self, timeout: float | None) -> None:
        node = shutil.which("node") or shutil.which("nodejs")
        if node is None:
            raise InvalidInput(
                "the cross-check needs Node.js 18 or later, but no `node` is on PATH"
            )
        script = Path(__file__).with_name("crosscheck.mjs")
        # The script takes 0 for no limit.
        seconds = 0 if timeout is None else min(max(timeout, 0.001), 1e6)
        self._node = subprocess.Popen(
            [node, str(script), f"{seconds:f}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def answers(self, record: Record) -> tuple[int, Any]:
        """How many answers it finds, up to two, and the answer if there is just one."""
        self.ask(record)
        return self.reply(record)

    def ask(self, record: Record) -> None:
        """Set it to work, without waiting. If it has stopped, `reply` will say so."""
        assert self._node.stdin
        with suppress(OSError, ValueError):
            self._node.stdin.write(Record(record).to_json().encode() + b"\n")
            self._node.stdin.flush()

    def reply(self, record: Record) -> tuple[int, Any]:
        """Wait for what it finds in the record that it was asked about."""
        assert self._node.stdout
        try:
            reply = json.loads(self._node.stdout.readline())
        except (OSError, ValueError):
            raise GaveUp("the cross-checker stopped; it needs Node.js 18 or later") from None
        if "count" not in reply:
            raise GaveUp(f"the cross-checker gave up: {reply.get('error', 'out of time')}")
        if reply["count"] != 1:
            return reply["count"], None
        return 1, read_answer(record.puzzle, reply["answer"], "answer")

    def close(self) -> None:
        self._node.kill()
        with suppress(OSError):
            self._node.__exit__(None, None, None)
