"""Errors and reports, as plain data. The native module makes them by position."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Span:
    """Bytes of a text input, and the line and column, from 1, where they start."""

    start: int
    end: int
    line: int
    column: int


@dataclass(frozen=True)
class SourcePosition:
    """A place in the source that the IR was made from. What is not known is 0."""

    file: str
    line: int
    column: int


@dataclass(frozen=True)
class Location:
    """Where in the input something is, as far as the input's format tells."""

    symbol: str | None
    demangled: str | None
    instruction: str | None
    span: Span | None
    source: SourcePosition | None


@dataclass(frozen=True)
class Diagnostic:
    """One thing that is wrong, and what the user can do about it."""

    kind: Literal["invalid-input", "unsupported", "not-enabled", "limit", "options"]
    message: str
    help: str | None
    location: Location


class Error(Exception):
    """Why a call failed. It prints as the command line's messages do."""

    def __init__(self, text: str, diagnostics: list[Diagnostic]) -> None:
        # Unpickling calls the class with these.
        super().__init__(text, diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class Requirement:
    """A version, capability or extension that a module needs, with what first needed it."""

    need: str
    construct: str
    location: Location


@dataclass(frozen=True)
class Report:
    """A module, what it asks of a driver, and the seconds that each stage took."""

    module: bytes
    version: str
    requirements: list[Requirement]
    timings: list[tuple[str, float]]
