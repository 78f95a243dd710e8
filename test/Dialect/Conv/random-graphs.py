# RUN: rm -rf %t && mkdir %t
# RUN: env PYTHONPATH=%root/test/Reference/Inputs:%root/benchmarks %python %s %t
"""Each graph pass keeps the results of random functions."""

import random
import subprocess
import sys
from pathlib import Path

import graphs
from random_graphs import draw_network

directory, rng = (
    Path(sys.argv[1]),
    random.Random(int(sys.argv[2]) if sys.argv[2:] else 1),
)
functions = [draw_network(f"graph{i}", rng, max_work=3e6) for i in range(150)]
original, rewritten = directory / "original.mlir", directory / "rewritten.mlir"
original.write_text("".join(map(str, functions)))
unchanged = subprocess.check_output(["conv-opt", original], text=True)

graphs.run(original, directory, "--fill=floats")
for name in [
    "simplify-reductions",
    "fold-shuffles",
    "fold-reshapes",
    "merge-maps",
    "fold-into-convolutions",
    "assign-layouts",
    "recompute-maps",
    "hoist-broadcasts",
    "graph",
]:
    subprocess.check_call(["conv-opt", original, f"--conv-{name}", "-o", rewritten])
    assert rewritten.read_text().strip() != unchanged.strip()
    graphs.run(rewritten, directory, "--evaluate")
    graphs.assert_all_pass(graphs.run(original, directory, "--check"), len(functions))
