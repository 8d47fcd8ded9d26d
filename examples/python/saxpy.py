"""Compiles a kernel in two variants, and runs one of them with PyOpenCL."""

import numpy as np
import oclc
import pyopencl as cl

SOURCE = """
kernel void saxpy(float a, global const VECTOR* x, global VECTOR* y) {
  size_t i = get_global_id(0);
  y[i] += a * x[i];
}
"""

# An application would do this in its build, and ship the file that bundle.save() writes.
bundle = oclc.compile(SOURCE, "--variant VECTOR=float,float4 -Wall", ["spirv", "ptx", "source"])

context = cl.create_some_context(interactive=False)
device = context.devices[0]
program = oclc.load(context, bundle, {"VECTOR": "float4"}, device=device)

x = np.arange(1024, dtype=np.float32)
y = np.ones_like(x)
flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
x_buffer, y_buffer = (cl.Buffer(context, flags, hostbuf=array) for array in (x, y))
queue = cl.CommandQueue(context, device)
program.saxpy(queue, (x.size // 4,), None, np.float32(2), x_buffer, y_buffer)
cl.enqueue_copy(queue, y, y_buffer)

if not np.array_equal(y, 2 * x + 1):
    raise SystemExit("the sums are wrong")
print(f"{device.name}: the sums are right")
