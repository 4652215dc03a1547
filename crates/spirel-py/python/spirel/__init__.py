"""A compiler from LLVM IR to SPIR-V, with no LLVM inside."""

from ._native import (
    VERSION,
    Options,
    compile,
    compile_with_report,
    disassemble,
    print_legalized_llvm,
    print_llvm,
)
from ._records import Diagnostic, Error, Location, Report, Requirement, SourcePosition, Span

__version__ = VERSION

__all__ = [
    "Diagnostic",
    "Error",
    "Location",
    "Options",
    "Report",
    "Requirement",
    "SourcePosition",
    "Span",
    "compile",
    "compile_with_report",
    "disassemble",
    "print_legalized_llvm",
    "print_llvm",
]
