# REQUIRES: numpy
# RUN: %fresh && %python %s
"""Norms next to convolutions agree with float64, on inputs that are hard for them.

They run on the GPU if there is one, and else in the simulator.
"""

from pathlib import Path

import numpy as np
from graph_builder import Window, describe_tensor, get_permutation
from graph_layers import EPSILON, Network
from runner import run

GROUPS = 4
random = np.random.default_rng(1)


def build_network(sizes, element_type, layout, kind):
    """A 1x1 convolution, an addend, a norm and a convolution."""
    network, window = Network("norm"), Window.make_uniform(2, 1, 1, 0)
    x = network.add_argument(describe_tensor(sizes, element_type, layout))
    x = network.add_convolution(x, sizes[1], window)
    x = network.map(x + network.add_argument(x), element_type)
    if kind == "group":
        norm = network.add_statistics(x, *network.split_groups(x, GROUPS))
    else:
        names = {"batch": "NHW", "instance": "HW", "layer": "C"}[kind]
        norm = network.add_statistics(x, x, x.find_axes(names))
    y = network.map(network.merge_groups(norm, norm.get_normalised()), element_type)
    network.results = [y, network.add_convolution(y, sizes[1], window)]
    return network


def normalise(x, kind):
    """In the precision of `x`, with two passes. Its axes are N, C, H and W."""
    axes = {"batch": (0, 2, 3), "instance": (2, 3), "layer": 1, "group": 2}[kind]
    grouped = x.reshape(len(x), GROUPS, -1) if kind == "group" else x
    centred = grouped - grouped.mean(axes, keepdims=True)
    variance = (centred * centred).mean(axes, keepdims=True)
    return (centred / np.sqrt(variance + EPSILON)).reshape(x.shape)


def compute(x, layout, kind):
    """Both filters are identities, so both results are the norm of `x`.

    Its NaNs come from the addend, since a convolution would spread them.
    """
    element_type = {np.float16: "f16", np.float32: "f32"}[x.dtype.type]
    network = build_network(x.shape, element_type, layout, kind)
    Path("norm.mlir").write_text(str(network))
    order = get_permutation("NCHW", layout)
    np.save("x.npy", np.nan_to_num(x).transpose(order))
    np.save("addend.npy", (0 * x).transpose(order))
    np.save("w.npy", np.eye(x.shape[1])[..., None, None].transpose(order))
    run(
        "norm.mlir --no-timing --verify 0 --load x.npy --load w.npy "
        "--load addend.npy --load w.npy --save y.npy --save z.npy"
    )
    y, z = (np.load(f"{name}.npy").transpose(np.argsort(order)) for name in "yz")
    expected = np.where(np.isnan(y).any(1, keepdims=True), np.nan, y)
    np.testing.assert_array_equal(z, expected, f"{layout} {kind}")
    return y


def get_rms(x):
    return np.sqrt(np.mean(np.square(x)))


def check_large_mean(layout, kind):
    """The f32 nearest to the mean already misses it by up to 3e-5 deviations."""
    x = (1000 + random.standard_normal((3, 24, 19, 21))).astype(np.float32)
    actual = compute(x, layout, kind)
    error = get_rms(actual - normalise(x.astype(np.float64), kind))
    assert error < 5e-5, (layout, kind, error)
    assert compute(x, layout, kind).tobytes() == actual.tobytes(), (layout, kind)


def check_constant_input(layout, kind):
    for dtype in (np.float16, np.float32):
        x = np.full((3, 24, 19, 21), 1000.1, dtype)
        assert not compute(x, layout, kind).any(), (layout, kind, dtype)


def check_single_element(layout, kind):
    sizes = {"batch": (1, 24), "instance": (3, 24), "layer": (3, 1), "group": (3, 4)}
    x = (100 * random.standard_normal((*sizes[kind], 1, 1))).astype(np.float16)
    assert not compute(x, layout, kind).any(), (layout, kind)


def check_nan(layout, kind):
    x = random.standard_normal((3, 24, 19, 21)).astype(np.float16)
    x[1, 7, -1, -1] = x[0, 0, 0, 0] = np.nan
    expected = normalise(x.astype(np.float64), kind)
    actual = compute(x, layout, kind)
    np.testing.assert_allclose(actual, expected, 1e-3, 1e-5, err_msg=f"{layout} {kind}")


for layout in ("NHWC", "NCHW"):
    for kind in ("batch", "instance", "layer", "group"):
        check_large_mean(layout, kind)
        check_constant_input(layout, kind)
        check_single_element(layout, kind)
        check_nan(layout, kind)
