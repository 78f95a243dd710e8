# REQUIRES: torch, numpy
# RUN: rm -rf %t && mkdir %t
# RUN: env PYTHONPATH=%S/Inputs:%root/benchmarks %python %s %t
"""The check of a convolution after a norm accepts the compiler's documented
rewrites, and rejects the faults that a fused kernel is likely to have."""

import math
import sys
from pathlib import Path

import graphs
import numpy as np
import torch
from graph_builder import Window, describe_tensor
from graph_layers import Network, Norm, apply_silu
from torch.nn import functional
from torch_graphs import TYPES, evaluate, round_to, save_results

DIRECTORY = Path(sys.argv[1])
WINDOW = Window.make_uniform(2, 3, 1, 1)
GROUPS = 4


def is_accepted(
    network, kind, replacements, fuses=True, first_element=None, allows_unbounded=False
):
    source = DIRECTORY / "network.mlir"
    source.write_text(str(network))
    graphs.run(source, DIRECTORY, f"--fill={kind}")
    if first_element is not None:
        np.memmap(DIRECTORY / f"{network.name}.in0", np.float64)[0] = first_element
    results = evaluate(DIRECTORY, network, torch.float32, fuses, replacements)
    save_results(DIRECTORY, network, results)
    summary = graphs.run(source, DIRECTORY, "--check")[0]
    assert allows_unbounded or "no useful bound" not in summary, summary
    return summary.startswith("passed")


class NormBlock(Network):
    """A convolution with a bias, a group norm, SiLU and a convolution."""

    def __init__(self, element_type):
        super().__init__("block")
        x = self.add_argument(describe_tensor([2, 16, 13, 11], element_type, "NCHW"))
        y = self.add_convolution(x, 16, WINDOW)
        y = self.map(y + self.add_channel_parameter(y), element_type)
        self.norm = self.add_statistics(y, *self.split_groups(y, GROUPS))
        self.activated = self.map(
            apply_silu(self.apply_affine(self.norm)), element_type
        )
        self.results = [self.add_convolution(self.activated, 16, WINDOW)]

    def replace_moments(self, compute_moments):
        def compute(index):
            return lambda tensors: compute_moments(tensors[self.norm.grouped])[index]

        return {self.norm.mean: compute(0), self.norm.variance: compute(1)}

    def pad_before_norm(self, tensors):
        """The result if the prologue ran on the padding too."""
        _, weight, bias = (tensors[value] for value in self.activated.operands)
        mean, variance = (
            tensors[value].repeat_interleave(16 // GROUPS, 1)[..., None]
            for value in (self.norm.mean, self.norm.variance)
        )
        padded = functional.pad(tensors[self.norm.x], (1, 1, 1, 1))
        normalised = (padded - mean) * (variance + 1e-5).rsqrt() * weight + bias
        activated = round_to(functional.silu(normalised), self.activated)
        return functional.conv2d(activated, tensors[self.arguments[-1]])


def average(x, count=None):
    return x.sum(-1, keepdim=True) / (count or x.shape[-1])


def merge_shifted_blocks(x):
    """Sums in sequence, shifted by the first element of each block."""
    blocks = x.unflatten(-1, (-1, 52))
    shifted = blocks - blocks[..., :1]
    first, second = (shifted.pow(power).numpy().cumsum(-1) for power in (1, 2))
    first, second = (torch.from_numpy(sums[..., -1] / 52) for sums in (first, second))
    means = blocks[..., 0] + first
    mean = average(means)
    return mean, average(second - first**2) + average((means - mean) ** 2)


def drop_term_of_mean(x):
    return average(x[..., :-1], x.shape[-1]), average((x - average(x)) ** 2)


def drop_term_of_variance(x):
    return average(x), average((x[..., :-1] - average(x)) ** 2, x.shape[-1])


def count_whole_tiles(x):
    """572 elements count as 9 tiles of 64."""
    return average(x, 576), average((x - average(x, 576)) ** 2, 576)


def sum_raw_squares(x):
    return average(x), average(x * x) - average(x) ** 2


def check_norm(element_type):
    block = NormBlock(element_type)
    kinds = ["integers", "floats"] + ["offset"] * (element_type == "f32")
    for kind in kinds:
        assert is_accepted(block, kind, {}, fuses=False), (element_type, kind)
        merged = block.replace_moments(merge_shifted_blocks)
        assert is_accepted(block, kind, merged), (element_type, kind)
        padded = {block.results[0]: block.pad_before_norm}
        assert not is_accepted(block, kind, padded), (element_type, kind)
    for fault in (drop_term_of_mean, drop_term_of_variance, count_whole_tiles):
        faulty = block.replace_moments(fault)
        assert not is_accepted(block, "integers", faulty), (element_type, fault)
    if element_type == "f32":
        assert not is_accepted(block, "offset", block.replace_moments(sum_raw_squares))


def check_distributed_scale(element_type):
    """`(x - mean) * scale` as `x * scale - mean * scale`, where x may equal mean."""
    network = Network("inference")
    x = network.add_argument(describe_tensor([2, 64, 9, 9], element_type, "NCHW"))
    mean, variance = (network.add_channel_parameter(x, "f32") for _ in range(2))
    y = network.map(Norm(x, x, [], mean, variance).get_normalised(), element_type)
    network.results = [y]

    def distribute(tensors):
        scale = (tensors[variance] + 1e-5).rsqrt()
        # In f64 the product is exact, as in a fused multiply-add.
        return (tensors[x].double() * scale - tensors[mean] * scale).float()

    assert not is_accepted(network, "integers", {y: distribute}), element_type


def check_folded_upsampling(element_type):
    network = Network("upsampling")
    x = network.add_argument(describe_tensor([2, 8, 7, 9], element_type, "NCHW"))
    y = network.add_convolution(network.upsample(x, [1, 1, 2, 2]), 16, WINDOW)
    network.results, w = [y], network.arguments[-1]

    def fold_taps(tensors, scale=1):
        folding = torch.tensor([[1.0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 1, 1]]).flip(1)
        folded = round_to(folding.T @ tensors[w] @ folding, w)
        folded[..., 0, 0] *= scale
        return functional.conv_transpose2d(
            tensors[x], folded.transpose(0, 1), stride=2, padding=1
        )

    for kind in ("integers", "floats"):
        assert is_accepted(network, kind, {y: fold_taps}), (element_type, kind)
    faulty = {y: lambda tensors: fold_taps(tensors, 1 + 2**-7)}
    assert not is_accepted(network, "integers", faulty), element_type

    # Only an infinity may give other NaNs than the definition does.
    def drop_nans(tensors):
        return fold_taps(tensors).nan_to_num(0)

    assert is_accepted(
        network, "floats", {y: fold_taps}, first_element=math.inf, allows_unbounded=True
    )
    assert not is_accepted(network, "floats", {y: drop_nans}, first_element=math.nan)


def check_open_choices():
    """Rounding errors may decide many ties the other way, within one sum."""
    network = Network("ties")
    description = describe_tensor([2, 16, 8, 8], "f32", "NCHW")
    x, dy = (network.add_argument(description) for _ in range(2))
    residual = network.map(x.apply("math.tanh") - x.apply("math.tanh"))
    masked = network.map(residual.select_by_sign(dy, 0))
    window = Window.make_uniform(2, 1, 1, 0)
    routed = network.pool(residual, dy, Window.make_uniform(2, 3, 1, 1), "max")
    network.results = [network.add_convolution(y, 16, window) for y in (masked, routed)]
    torch.manual_seed(1)
    noise = {residual: lambda tensors: 1e-8 * torch.randn(residual.shape)}
    assert is_accepted(network, "floats", noise, allows_unbounded=True)


def check_overflowing_sum():
    """The mean fits f32, but the sum does not."""
    network = Network("overflow")
    x = network.add_argument(describe_tensor([1, 64, 1], "f32", "NCW"))
    y = network.reduce("mean", network.map(x * x * 1e38), [1])
    network.results = [y]
    overflow = {y: lambda tensors: tensors[y.operands[0]].sum(1, keepdim=True) / 64}
    assert is_accepted(network, "floats", overflow, allows_unbounded=True)


def check_equal_rounding_errors():
    """The filter gradient sums 1,024 equal products of operands that may be rounded."""
    network = Network("equal")
    x = network.add_argument(describe_tensor([4, 2, 16, 16], "f16", "NCHW"))
    y = network.map(x * 0 + 0.7, "f16")
    dw = describe_tensor([2, 2, 3, 3], "f32", "NCHW")
    gradient = network.convolve(y, dw, y, WINDOW, "_backward_weights")
    network.results = [gradient, network.map(y + x)]
    assert is_accepted(network, "integers", {})


check_equal_rounding_errors()
check_overflowing_sum()
check_open_choices()
for name in TYPES:
    check_norm(name)
    check_distributed_scale(name)
    check_folded_upsampling(name)
