"""Argument parsing whose complaints are one line, like every other refusal."""

import argparse
from typing import NoReturn


class Refusal(Exception):
    """Ends the command with one line on stderr and exit status 2."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see {self.prog} --help)")
