# REQUIRES: triton, numpy
# RUN: env PYTHONPATH=%S/Inputs:%S/../../benchmarks TRITON_CACHE_DIR=%t %python %s
"""The Triton convolution that the benchmarks time gives NumPy's exact results."""

import numpy as np
from simulate import simulate
from triton_conv import MIN_CONFIGS, Shape, compile_kernel, make_configs

BATCH, FILTERS = 3, 72
random = np.random.default_rng(0)


def convolve(x, w, stride, pad):
    axes = range(2, x.ndim)
    padded = np.pad(x, [(0, 0)] * 2 + [(pad, pad)] * len(axes))
    windows = np.lib.stride_tricks.sliding_window_view(padded, w.shape[2:], axes)
    windows = windows[np.s_[:, :] + np.s_[::stride,] * len(axes)]
    reduced = [1, *range(x.ndim, windows.ndim)]
    return np.moveaxis(np.tensordot(windows, w, (reduced, [1, *axes])), -1, 1)


def check(layout, channels, size, taps, stride, pad):
    window = {
        "taps": taps,
        "stride": stride,
        "dilation": 1,
        "pad_low": pad,
        "pad_high": pad,
    }
    problem = {
        "direction": "forward",
        "groups": 1,
        "type": "f16",
        "batch": BATCH,
        "input": size,
    }
    problem |= {"input_channels": channels, "output_channels": FILTERS}
    problem |= {key: [value] * len(size) for key, value in window.items()}
    problem |= {f"{part}_layout": layout for part in ("input", "filter", "output")}
    x = random.integers(-2, 3, (BATCH, channels, *size))
    w = random.integers(-2, 3, (FILTERS, channels, *problem["taps"]))
    x, w, expected = (
        np.ascontiguousarray(np.moveaxis(tensor, 1, layout.index("C")), np.float16)
        for tensor in (x, w, convolve(x, w, stride, pad))
    )
    configs = make_configs(Shape.read(problem))
    assert len(configs) >= MIN_CONFIGS
    for config in configs[0], configs[-1]:
        binary = compile_kernel(problem, config, "gfx942")
        y = np.full_like(expected, np.nan)
        simulate(
            "gfx942",
            binary.code,
            binary.name,
            [x, w, y, "i64:0", "i64:0"],
            grid=binary.workgroups,
            block=binary.threads,
            lds=binary.shared_bytes,
        )
        assert np.array_equal(y, expected), (layout, config)


check("NHWC", 48, (9, 11), 3, 2, 1)
check("NHWC", 3, (20, 20), 7, 2, 0)
check("NCHW", 32, (8, 8), 1, 1, 0)
check("NCDHW", 16, (4, 6, 5), 3, 1, 1)
