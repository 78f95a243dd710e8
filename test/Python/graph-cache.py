"""A second process gets its graphs from Inductor's caches, with the same report."""

# REQUIRES: torch
# RUN: %fresh
# RUN: env TORCHINDUCTOR_CACHE_DIR=%t %host %python %s miss
# RUN: env TORCHINDUCTOR_CACHE_DIR=%t %host %python %s hit

import sys

import torch
import torch.nn.functional as F
from convc.pytorch import backend, report
from Inputs.comparing import assert_same, find_gradients, make
from torch._dynamo.utils import counters


def run_layers(x, w):
    return F.conv1d(x, w).clamp(min=-float("inf"), max=2.5).half()


def upsample_and_convolve(x, w):
    return F.conv1d(F.interpolate(x, scale_factor=2), w)


def run_with_fallback(x, w, x64, w64):
    return F.conv1d(x, w), F.conv1d(x64, w64)


def compile_function(function, **options):
    torch.compiler.reset()
    counters.clear()
    report.clear()
    return torch.compile(function, **{"backend": backend} | options)


def check_lookup(expected_functions):
    lookups = counters["aot_autograd"]
    assert lookups[f"autograd_cache_{sys.argv[1]}"] == 1, lookups
    assert report.functions == expected_functions, report


x, w = make(5, 3, 6), make(4, 3, 2)
convolution = {"convolution": 1}

# Neither the back ends nor their options share entries.
for options, expected_functions in [
    ({"backend": "inductor", "options": {"comprehensive_padding": False}}, []),
    ({}, [convolution]),
    ({"options": {"constant_weights": True}}, [convolution]),
]:
    operands = x, w, x.double(), w.double()
    compiled = compile_function(run_with_fallback, **options)
    assert_same(compiled(*operands), run_with_fallback(*operands))
    check_lookup(expected_functions)
    reasons = [reason for _, reason in report.left]
    assert reasons == ["torch.float64 is not supported"] * len(expected_functions)

compiled = compile_function(run_layers, dynamic=True)
for input in (x, make(7, 3, 8)):
    assert_same(compiled(input, w), run_layers(input, w))
check_lookup([convolution])

operands = x.requires_grad_(), w.requires_grad_()
compiled = compile_function(upsample_and_convolve)
assert_same(
    find_gradients(compiled, *operands),
    find_gradients(upsample_and_convolve, *operands),
)
check_lookup([convolution, {"convolution_backward": 2}])

# The cached graph calls an op that only a graph pass inserts.
compiled = compile_function(lambda x, w: F.conv1d(x, w) + x[:, :1, 1:])
assert_same(compiled(torch._neg_view(x), w), F.conv1d(-x, w) - x[:, :1, 1:])
