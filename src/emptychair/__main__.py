"""Runs the command line as `python -m emptychair`."""

from emptychair.cli import main

if __name__ == "__main__":
    main()
