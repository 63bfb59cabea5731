"""`python -m meiro` is the `meiro` command."""

import sys

from meiro.cli import main

if __name__ == "__main__":
    sys.exit(main())
