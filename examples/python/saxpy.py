"""Compiles examples/saxpy.ll, and runs it on an OpenCL device.

pip install . pyopencl
python examples/python/saxpy.py
"""

from pathlib import Path

import numpy as np
import pyopencl as cl

import spirel

source = Path(__file__).parent.parent / "saxpy.ll"
module = spirel.compile(source.read_bytes(), spirel.Options(env="opencl3.0"), name=source.name)

context = cl.create_some_context(interactive=False)
queue = cl.CommandQueue(context)
program = cl.Program(context, module).build()

y = np.array([10, 20, 30, 40], dtype=np.float32)
x = np.array([1, 2, 3, 4], dtype=np.float32)
y_buffer, x_buffer = (cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=v) for v in (y, x))
cl.Kernel(program, "saxpy")(queue, y.shape, None, y_buffer, x_buffer, np.float32(2))
cl.enqueue_copy(queue, y, y_buffer)
print(*(f"{value:g}" for value in y))
