# REQUIRES: torch, numpy
# RUN: rm -rf %t && mkdir %t
# RUN: env PYTHONPATH=%S/Inputs:%root/benchmarks %python %s %t
"""The reference gives PyTorch's f64 results, and its check accepts the f32 ones."""

import itertools
import random
import sys
from dataclasses import replace
from pathlib import Path

import graphs
import torch
from graph_builder import Window, describe_tensor
from graph_layers import ACTIVATIONS, Network
from random_graphs import FLOAT_TYPES, RandomNetwork, count_multiply_adds, draw_network
from torch_graphs import TYPES, evaluate, load_tensor, save_results


def draw_window_op(network, x):
    rng = network.random
    window = network.draw_window(x.sizes[2:])
    if rng.random() < 0.4:
        mode = rng.choice(["max", "average", "average_with_padding", "sum"])
        y = network.describe_output(x, x.sizes[1], window)
        y = network.add_argument(y) if rng.random() < 0.5 else y
        return network.pool(network.add_argument(x), y, window, mode)
    x.element_type, result_type = rng.choice(
        [(x.element_type, x.element_type), (x.element_type, "f32"), ("i8", "i32")]
    )
    w = network.draw_filter(x, window)
    y = network.describe_output(x, w.sizes[0], window)
    direction, result = rng.choice(
        [("", y), ("_backward_data", x), ("_backward_weights", w)]
    )
    tensors = [
        replace(tensor, element_type=result_type)
        if tensor is result
        else network.add_argument(tensor)
        for tensor in (x, w, y)
    ]
    return network.convolve(*tensors, window, direction)


def draw_single_op(name, rng, layer):
    """A convolution or pool of any form, or else the first op of `layer`."""
    network = RandomNetwork(name, rng)
    network.is_regular = False
    x = network.draw_description(rng.randint(1, 3), rng.choice(FLOAT_TYPES))
    if layer:
        network.draw_layers(network.add_argument(x), [layer])
        del network.values[1:]
    else:
        draw_window_op(network, x)
    network.results = network.values[:]
    if count_multiply_adds(network.results[0]) > 2e7:
        return draw_single_op(name, rng, layer)
    return network


def assert_same_values(directory, function, kind):
    (result,) = function.results
    (expected,) = evaluate(directory, function, torch.float64)
    actual = load_tensor(directory, function, "out", 0, result)
    is_exact = result.element_type == "i32" or (
        kind == "integers" and result.op.startswith("conv")
    )
    # PyTorch rounds to f32 on its way to a 16-bit type.
    info = torch.finfo(TYPES.get(result.element_type, torch.float64))
    relative, absolute = (0, 0) if is_exact else (info.eps, max(info.tiny, 1e-12))
    torch.testing.assert_close(
        actual,
        expected,
        rtol=relative,
        atol=absolute,
        equal_nan=True,
        msg=lambda message: f"{message}\n{function}",
    )


def build_residual_network(element_type, block_count):
    network = Network(f"deep_{element_type}")
    x = network.add_argument(describe_tensor([2, 32, 6, 6], element_type, "NCHW"))
    window = Window.make_uniform(2, 3, 1, 1)
    for _ in range(block_count):
        y = network.add_convolution(x, 32, window)
        y = network.map(ACTIVATIONS["relu"](y), element_type)
        x = network.map(x + network.add_convolution(y, 32, window), element_type)
    network.results = [x]
    return network


def inject_wrong_element(value):
    def compute(tensors):
        tensors[value][1, 2, 3, 4] += tensors[value].std()
        return tensors[value]

    return {value: compute}


def check_deep_networks(directory):
    """Fifty layers pass, but not with one wrong element, early or late."""
    networks = [build_residual_network(element_type, 25) for element_type in TYPES]
    source = directory / "networks.mlir"
    source.write_text("".join(map(str, networks)))
    for kind in ["integers", "floats"]:
        graphs.run(source, directory, f"--fill={kind}")
        for fuses, layer in [(False, None), (True, None), (True, 7), (True, -1)]:
            for network in networks:
                fault = layer and inject_wrong_element(network.values[layer])
                results = evaluate(directory, network, torch.float32, fuses, fault)
                save_results(directory, network, results)
            lines = graphs.run(source, directory, "--check")
            if layer is None:
                graphs.assert_all_pass(lines, len(networks))
            else:
                assert not any(line.startswith("passed") for line in lines), (
                    kind,
                    layer,
                    lines,
                )


def main():
    directory = Path(sys.argv[1])
    rng = random.Random(int(sys.argv[2]) if sys.argv[2:] else 1)
    layers = [""] * 100 + ["pad", "reduce"] * 12 + ["slice", "upsample", "concat"] * 6
    ops = [draw_single_op(f"op{i}", rng, layer) for i, layer in enumerate(layers)]
    functions = ops + [draw_network(f"graph{i}", rng, max_work=5e6) for i in range(100)]
    source = directory / "functions.mlir"
    source.write_text("".join(map(str, functions)))
    for kind, fuses in itertools.product(["integers", "floats"], [False, True]):
        if not fuses:
            graphs.run(source, directory, f"--fill={kind}", "--evaluate")
            for function in ops:
                assert_same_values(directory, function, kind)
        for function in functions:
            results = evaluate(directory, function, torch.float32, fuses)
            assert function in ops or all(
                result.isfinite().all() for result in results
            ), (kind, str(function))
            save_results(directory, function, results)
        graphs.assert_all_pass(graphs.run(source, directory, "--check"), len(functions))
    sampled = graphs.run(source, directory, "--check", "--max-work=300000")
    graphs.assert_all_pass(sampled, len(functions))
    assert sum("sampled" in line for line in sampled) > len(functions) / 3
    check_deep_networks(directory)


main()
