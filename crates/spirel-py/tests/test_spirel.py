"""Tests of the installed package. The end-to-end tests install it and run them."""

import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from typing import Any

import pytest

import spirel

PACKAGE = Path(spirel.__file__).parent
COMMAND = PACKAGE.parent / "bin" / "spirel"

MODULE = """target triple = "spirv64"
define internal double @helper(double %x, i24 %y) {
  %square = fmul double %x, %x
  %sum = fadd double %square, %x
  ret double %sum
}
define void @first(ptr addrspace(1) %out, ptr %any) {
  %x = load double, ptr addrspace(1) %out
  %y = call double @helper(double %x, i24 1)
  store double %y, ptr addrspace(1) %out
  ret void
}
define linkonce_odr void @second() { ret void }
"""

ASSEMBLY = """define void @_Z1fi(i32 %x) !dbg !2 {
  call void asm sideeffect "a", ""(), !dbg !3
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !DIFile(filename: "f.cpp", directory: "/")
!2 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition)
!3 = !DILocation(line: 7, column: 9, scope: !2)
"""


def command(text: str, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [COMMAND, *arguments, "-"], input=text.encode(), capture_output=True, check=False
    )


@pytest.mark.parametrize(
    ("keywords", "arguments"),
    [
        ({"target": "spirv32v1.2"}, "--target spirv32v1.2"),
        ({"ext": ["all", "-SPV_INTEL_optnone"], "jobs": 2}, "--ext all,-SPV_INTEL_optnone -j2"),
        ({"kernel": ("first", "second"), "flat": True}, "--kernel first --kernel second --flat"),
        ({"strip_names": True, "env": None, "flat": False}, "--strip-names"),
        ({"max_version": "llc", "ignore_data_layout": True}, "llc -filetype=obj"),
    ],
)
def test_options_do_what_the_flags_do(keywords: dict[str, Any], arguments: str) -> None:
    module = spirel.compile(MODULE, spirel.Options(**keywords))
    assert module == command(MODULE, *arguments.split()).stdout
    assert module != spirel.compile(MODULE)


def test_each_type_of_input_gives_the_same_module() -> None:
    data = MODULE.encode()
    assert spirel.compile(MODULE) == spirel.compile(data) == spirel.compile(bytearray(data))


def test_texts_are_those_of_the_command() -> None:
    for text, form in [
        (spirel.disassemble(spirel.compile(MODULE)), "spvasm"),
        (spirel.print_llvm(MODULE), "llvm"),
        (spirel.print_legalized_llvm(MODULE), "llvm-legal"),
    ]:
        assert text == command(MODULE, "--emit", form).stdout.decode() != ""


def test_report_lists_needs_and_stages() -> None:
    report = spirel.compile_with_report(MODULE)
    assert (report.module, report.version) == (spirel.compile(MODULE), "1.0")
    places = {each.need: each.location for each in report.requirements}
    assert places["capability Float64"].symbol == "helper"
    assert report.timings[0][0] == "read"


def test_error_is_data_and_text() -> None:
    with pytest.raises(spirel.Error) as raised:
        spirel.compile(ASSEMBLY, name="<stdin>")
    error = pickle.loads(pickle.dumps(raised.value))
    ended = command(ASSEMBLY)
    assert (ended.returncode, ended.stderr.decode()) == (1, f"{error}\n")
    [diagnostic] = error.diagnostics
    assert diagnostic.kind == "not-enabled" and "SPV_INTEL_inline_assembly" in diagnostic.help
    assert (diagnostic.location.symbol, diagnostic.location.demangled) == ("_Z1fi", "f(int)")
    assert diagnostic.location.span == spirel.Span(start=39, end=82, line=2, column=3)
    assert diagnostic.location.source == spirel.SourcePosition(file="f.cpp", line=7, column=9)


@pytest.mark.parametrize(
    ("keywords", "exception", "message"),
    [
        ({"traget": "spirv64"}, spirel.Error, "did you mean `target`"),
        ({"ext": "SPV_KHR_fm"}, spirel.Error, "did you mean `SPV_KHR_fma`"),
        ({"jobs": -1}, spirel.Error, "invalid value `-1`"),
        ({"max_version": 1.4}, TypeError, "`max_version` is 1.4"),
        ({"kernel": "\udcff"}, TypeError, "`kernel` is"),
    ],
)
def test_wrong_options_are_explained(
    keywords: dict[str, Any], exception: type[Exception], message: str
) -> None:
    with pytest.raises(exception, match=message):
        spirel.Options(**keywords)


def test_wrong_inputs_are_explained() -> None:
    with pytest.raises(TypeError, match="the IR itself"):
        spirel.compile(Path("kernel.ll"))  # type: ignore[arg-type]
    with pytest.raises(spirel.Error, match="not a SPIR-V module"):
        spirel.disassemble(b"text")
    with pytest.raises(ValueError, match="4-byte words"):
        spirel.disassemble(b"odd")


def test_other_threads_run_during_a_compile() -> None:
    text = "".join(f"define i32 @f{n}() {{ ret i32 {n} }}\n" for n in range(20_000))
    modules: list[bytes] = []
    thread = threading.Thread(target=lambda: modules.extend(map(spirel.compile, [text] * 3)))
    usual = sys.getswitchinterval()
    # With this interval, `start` returns only once the other thread lets go of the lock.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        assert len(modules) < 3
    finally:
        sys.setswitchinterval(usual)
        thread.join()
    assert len(modules) == 3


def test_threads_with_small_stacks_share_options() -> None:
    deep = f"@g = global {'[1 x ' * 250}i1{']' * 250} zeroinitializer"
    options = spirel.Options(ext="all")
    usual = threading.stack_size(64 << 10)
    try:
        with ThreadPoolExecutor(8) as pool:
            modules = set(pool.map(spirel.compile, [deep] * 16, [options] * 16))
    finally:
        threading.stack_size(usual)
    assert modules == {spirel.compile(deep, options)}


def test_interrupt_ends_the_command_at_once() -> None:
    # A job in the background ignores interrupts, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([COMMAND, "-"], stdin=subprocess.PIPE) as child:
        assert child.stdin
        # More than a pipe holds, so the compiler is reading when this returns.
        child.stdin.write(b" " * (1 << 20))
        child.send_signal(signal.SIGINT)
        assert child.wait(timeout=60) == -signal.SIGINT


def test_package_is_typed_and_for_the_stable_abi() -> None:
    assert (PACKAGE / "py.typed").exists() and (PACKAGE / "_native.pyi").exists()
    assert "-abi3-" in (metadata.distribution("spirel").read_text("WHEEL") or "")
    assert spirel.__version__ == metadata.version("spirel")
