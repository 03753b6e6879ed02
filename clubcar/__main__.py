import sys

from clubcar.cli import main

if __name__ == "__main__":
    sys.exit(main())
