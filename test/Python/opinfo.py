"""PyTorch's own samples of its convolutions and pools, through convc's kernels.

With no arguments it runs every sample in every supported float type.
"""

# REQUIRES: torch
# RUN: %host %python %s --samples 2

import argparse
import random
import sys

import convc
import torch
from Inputs.comparing import DEVICE
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_map_only

DTYPES = (torch.float16, torch.bfloat16, torch.float32)


def check_sample(name, sample):
    arguments = (sample.input, *sample.args)
    actual = getattr(convc, name)(*arguments, **sample.kwargs)
    arguments, keywords = tree_map_only(
        torch.Tensor, torch.Tensor.double, (arguments, sample.kwargs)
    )
    expected = getattr(torch.nn.functional, name)(*arguments, **keywords)
    if isinstance(expected, tuple):
        torch.testing.assert_close(actual[1], expected[1])
        actual, expected = actual[0], expected[0]
    assert actual.dtype == sample.input.dtype
    # One rounding of the result, and the error of an f32 sum of terms that large.
    max_magnitude = float(expected.abs().max()) if expected.numel() else 0
    rtol = torch.finfo(actual.dtype).eps / 2
    torch.testing.assert_close(
        actual.double(), expected, rtol=rtol, atol=1e-6 * max_magnitude
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--samples", type=int, help="the number of random samples per op"
    )
    sample_count = parser.parse_args().samples
    totals = dict.fromkeys(["passed", "unsupported", "failed"], 0)
    for op in op_db:
        name = op.name.removeprefix("nn.functional.")
        if name == op.name or name not in convc.__all__:
            continue
        samples = [x for dtype in DTYPES for x in op.sample_inputs(DEVICE, dtype)]
        if sample_count:
            samples = random.Random(name).sample(samples, sample_count)
        counts = dict.fromkeys(totals, 0)
        for sample in samples:
            outcome, reason = "passed", None
            try:
                check_sample(name, sample)
            except convc.UnsupportedError as error:
                outcome, reason = "unsupported", error
            except (convc.Error, AssertionError) as error:
                outcome, reason = "failed", error
            if reason:
                print(f"{outcome}: {name}: {sample.summary()}: {reason}")
            counts[outcome] += 1
            totals[outcome] += 1
        print(name, counts, flush=True)
    print("all", totals)
    return not totals["passed"] or totals["unsupported"] + totals["failed"] > 0


sys.exit(main())
