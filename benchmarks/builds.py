"""A build of fastzip, run in a fresh process, so that two releases can take turns."""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Usage(NamedTuple):
    cpu_seconds: float
    wall_seconds: float
    peak_mib: float  # of the largest process


class Build(NamedTuple):
    source: Path
    bytecode: Path  # an installed package has its bytecode, so each build gets some too

    def command(self, *words, output=os.devnull, one_core=True):
        """Run a fastzip command, which must succeed."""
        launcher = [sys.executable, __file__, output, "one" if one_core else "all"]
        command = [sys.executable, "-m", "fastzip", *map(str, words)]
        printed = subprocess.check_output([*launcher, *command], env=self._environment())
        return Usage(*json.loads(printed))

    def work(self, name, *arguments, **options):
        """The result of a function of work.py."""
        script = Path(__file__).with_name("work.py")
        given = json.dumps([name, arguments, options]).encode()
        printed = subprocess.check_output(
            [sys.executable, script], input=given, env=self._environment()
        )
        return json.loads(printed)

    def _environment(self):
        return os.environ | {
            "PYTHONPATH": str(self.source),
            "PYTHONPYCACHEPREFIX": str(self.bytecode),
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONUNBUFFERED": "",
            "OPENBLAS_NUM_THREADS": "1",
        }


def _launch(output, cores, *command):
    """In a small process, since a child's peak memory starts at its parent's size."""
    if cores == "one":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with open(output, "wb") as file:
        start = time.perf_counter()
        subprocess.run(command, stdout=file, check=True)
        wall_seconds = time.perf_counter() - start
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Usage(used.ru_utime + used.ru_stime, wall_seconds, used.ru_maxrss / 1024)


if __name__ == "__main__":
    print(json.dumps(_launch(*sys.argv[1:])))
