from collections.abc import Sequence
from typing import Literal, TypeAlias, final

from ._records import Report

_Input: TypeAlias = str | bytes | bytearray
_Environment: TypeAlias = Literal[
    "opencl1.2",
    "opencl2.0",
    "opencl2.1",
    "opencl2.2",
    "opencl3.0",
    "vulkan1.1",
    "vulkan1.2",
    "vulkan1.3",
    "vulkan1.4",
]
_DebugInfo: TypeAlias = Literal["lines", "opencl-100", "nonsemantic-100", "nonsemantic-200"]

VERSION: str

@final
class Options:
    def __new__(
        cls,
        *,
        target: str | None = None,
        env: _Environment | None = None,
        max_version: str | None = None,
        ext: str | Sequence[str] | None = None,
        spirv_ext: str | Sequence[str] | None = None,
        kernel: str | Sequence[str] | None = None,
        flat: bool = False,
        fp_contract: Literal["on", "off", "fast"] = "on",
        import_intrinsics: str | Sequence[str] | None = None,
        spirv_allow_unknown_intrinsics: str | Sequence[str] | None = None,
        debug_info: _DebugInfo | None = None,
        strip_names: bool = False,
        jobs: int = 0,
        ignore_data_layout: bool = False,
        keep_intrinsic_names: bool = False,
        preserve_auxdata: bool = False,
        preserve_argument_types: bool = False,
        avoid_pointer_comparisons: bool = False,
        omit_openmp_kernels: bool = False,
        openmp_module_id: str | None = None,
    ) -> Options: ...

def compile(input: _Input, options: Options | None = None, *, name: str | None = None) -> bytes: ...
def compile_with_report(
    input: _Input, options: Options | None = None, *, name: str | None = None
) -> Report: ...
def print_llvm(
    input: _Input, options: Options | None = None, *, name: str | None = None
) -> str: ...
def print_legalized_llvm(
    input: _Input, options: Options | None = None, *, name: str | None = None
) -> str: ...
def disassemble(module: bytes | bytearray) -> str: ...
def run_command(arguments: list[str]) -> bool: ...
