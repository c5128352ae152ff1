"""A year of graded Zip dailies, checked again and turned into a site.

python examples/year_of_dailies.py [FOLDER]

PUZZLE_SEED, if it is set, makes the same year anywhere. Running it again changes nothing.
"""

import os
import sys
from pathlib import Path

from fastzip import publish


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    archive = folder / "bimble.jsonl"
    seed = os.environ.get("PUZZLE_SEED")
    made = publish.daily("bimble", archive, start="2027-01-01", days=365, seed=seed)
    print(f"Added {made.days_added} days and kept {made.days_kept}.", *made.notices)

    if not (report := publish.verify(archive)).ok:
        sys.exit(str(report.findings))
    built = publish.site(archive, folder / "site", until="2027-01-31", title="Bimble")
    print(f"{folder / 'site'} holds {built.days} days.")


# Workers import this file on Windows and macOS, so the work must wait behind this test.
if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "dailies"))
