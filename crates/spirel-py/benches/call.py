"""Python's side of `cargo xtask bench-bindings`: `call.py FILE CALLS` prints nanoseconds."""

import sys
from pathlib import Path
from time import perf_counter_ns

import spirel

data, options = Path(sys.argv[1]).read_bytes(), spirel.Options(jobs=1)
times = [0] * int(sys.argv[2])
for index in range(len(times)):
    start = perf_counter_ns()
    spirel.compile(data, options)
    times[index] = perf_counter_ns() - start
print(*times, sep="\n")
