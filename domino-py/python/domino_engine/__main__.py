"""`python -m domino_engine` is the `domino` command."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
