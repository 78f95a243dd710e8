# RUN: env PYTHONPATH=%root/benchmarks %python %s
"""A chain of maps with an operand each merges into maps of at most 32 operands."""

import subprocess

from graph_builder import Function, Tensor

function = Function("chain")
total = function.add_argument(Tensor([8], "f32"))
for _ in range(31 * 3):
    total = function.map(total + function.add_argument(total))
function.results = [total]
merged = subprocess.check_output(
    ["conv-opt", "--conv-merge-maps"], input=str(function), text=True
)
maps = [line for line in merged.splitlines() if "conv.map" in line]
assert [line.count(" : ") for line in maps] == [32, 32, 32], merged
