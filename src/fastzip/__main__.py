"""`python -m fastzip`."""

import sys

from fastzip.cli import main

if __name__ == "__main__":
    sys.exit(main())
