"""Python's side of `cargo xtask bench-bindings`: `call.py FILE CALLS` prints nanoseconds."""

import sys
from pathlib import Path
from time import perf_counter_ns

import spirel


# A function, since each use of a module's variable is a look-up that would count as the call's.
def time_calls(data: bytes, calls: int) -> list[int]:
    options, times = spirel.Options(jobs=1), [0] * calls
    for index in range(calls):
        start = perf_counter_ns()
        spirel.compile(data, options)
        times[index] = perf_counter_ns() - start
    return times


print(*time_calls(Path(sys.argv[1]).read_bytes(), int(sys.argv[2])), sep="\n")
