import sys

from cgneg.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
