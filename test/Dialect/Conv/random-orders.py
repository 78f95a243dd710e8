# RUN: rm -rf %t && mkdir %t
# RUN: env PYTHONPATH=%root/test/Reference/Inputs:%root/benchmarks %python %s %t
"""The layout and reshape passes keep results under any reshape and shuffle."""

import math
import subprocess
import sys
from pathlib import Path
from random import Random

import graphs
from graph_builder import Function, Tensor, Window

PRIME_FACTORS = [2, 2, 2, 3, 3, 5]


def draw_shape(random, rank):
    shape = [1] * rank
    for factor in PRIME_FACTORS:
        shape[random.randrange(rank)] *= factor
    return shape


def draw_op(function, tensors, random):
    """Returns a tensor with as many elements as each of `tensors` has."""
    x = random.choice(tensors[-2:])
    rank = len(x.shape)
    small = [random.choice([1, size]) for size in x.shape]
    match random.choice(["reshape", "shuffle"] * 2 + ["map", "sum", "reduce", "pool"]):
        case "reshape":
            return function.reshape(x, draw_shape(random, random.randint(1, 8)))
        case "shuffle":
            return function.permute(x, random.sample(range(rank), rank))
        case "map":
            return function.map(x * function.add_argument(Tensor(small, "f32")))
        case "sum":
            return function.map(x + function.reshape(random.choice(tensors), x.shape))
        case "reduce":
            axes = sorted(random.sample(range(rank), random.randint(1, rank)))
            kind = random.choice(["sum", "mean", "variance", "max"])
            return function.map(x - function.reduce(kind, x, axes))
        case "pool":
            x = function.reshape(x, draw_shape(random, 4), "NCHW")
            y = Tensor(x.shape, "f32", "NCHW")
            return function.pool(x, y, Window.make_uniform(2, 3, 1, 1), "max")


def draw_function(name, random):
    function = Function(name)
    tensors = [function.add_argument(Tensor([math.prod(PRIME_FACTORS)], "f32"))]
    for _ in range(random.randint(4, 14)):
        tensors.append(draw_op(function, tensors, random))
    function.results = [tensors[-1], random.choice(tensors[1:])]
    return function


directory, random = Path(sys.argv[1]), Random(int(sys.argv[2]) if sys.argv[2:] else 1)
functions = [draw_function(f"graph{index}", random) for index in range(300)]
original, rewritten = directory / "original.mlir", directory / "rewritten.mlir"
original.write_text("".join(map(str, functions)))

graphs.run(original, directory, "--fill=floats")
for name in ["fold-shuffles", "assign-layouts", "fold-reshapes", "graph"]:
    subprocess.check_call(["conv-opt", original, f"--conv-{name}", "-o", rewritten])
    graphs.run(rewritten, directory, "--evaluate")
    graphs.assert_all_pass(graphs.run(original, directory, "--check"), len(functions))
