"""With `constant_weights`, a filter is repacked after each update, and only then."""

# REQUIRES: torch
# RUN: %host %python %s

import unittest
from functools import partial
from unittest import mock

import convc
import torch
import torch.nn.functional as F
from convc.pytorch import backend
from Inputs.comparing import DEVICE, TestCase, assert_same, make
from torch.optim.sgd import sgd

compile_function = partial(
    torch.compile, backend=backend, options={"constant_weights": True}
)


def convolve(x, w):
    return F.conv2d(x, w)


class DataOptimizer(torch.optim.Optimizer):
    """Bypasses the version counters, as many third-party optimizers do."""

    def __init__(self, parameters):
        super().__init__(parameters, {})

    def step(self):
        for parameter in self.param_groups[0]["params"]:
            parameter.data.sub_(parameter.grad)


class ConstantWeights(TestCase):
    def setUp(self):
        super().setUp()
        self.x, self.w = make(1, 64, 4, 4).half(), make(16, 64, 3, 3).half()
        self.w.grad = torch.ones_like(self.w)
        self.compiled = compile_function(convolve)
        self.prepare_count = 0

        # By default, the cost model may choose not to repack the filter.
        def run_with_packing(*arguments, run=convc.compiler.run_conv_runner, **options):
            return run(*arguments, "--config=pack=b", **options)

        enqueue = convc.runtime.Executable.enqueue

        def count_prepares(executable, addresses, stream, prepares=False):
            self.prepare_count += prepares
            enqueue(executable, addresses, stream, prepares)

        for patch in (
            mock.patch.object(convc.compiler, "run_conv_runner", run_with_packing),
            mock.patch.object(convc.runtime.Executable, "enqueue", count_prepares),
        ):
            patch.start()
            self.addCleanup(patch.stop)
        self.check_calls(expected_prepare_count=1)

    def compute_expected(self):
        return convolve(self.x.double(), self.w.double()).half()

    def check_calls(self, expected_prepare_count):
        self.prepare_count = 0
        for _ in range(2):
            assert_same(self.compiled(self.x, self.w), self.compute_expected())
        self.assertEqual(self.prepare_count, expected_prepare_count)

    def test_in_place_update(self):
        self.w.neg_()
        self.check_calls(expected_prepare_count=1)

    def test_optimizers(self):
        for optimizer in (
            torch.optim.SGD([self.w], lr=1, fused=True),
            torch.optim.Adam([self.w], lr=1, fused=True),
            torch.optim.AdamW([self.w], lr=1, weight_decay=0, fused=True),
            DataOptimizer([self.w]),
        ):
            with self.subTest(type(optimizer).__name__):
                optimizer.step()
                self.w.data.round_()
                self.check_calls(expected_prepare_count=1)

    def test_functional_optimizer(self):
        options = dict.fromkeys(["weight_decay", "momentum", "dampening"], 0)
        options |= {"lr": 1, "nesterov": False, "maximize": False}
        sgd([self.w], [self.w.grad], [None], fused=True, **options)
        self.check_calls(expected_prepare_count=1)

    def test_compiled_optimizer(self):
        optimizer = torch.optim.SGD([self.w], lr=1, fused=True)
        step = torch.compile(lambda: optimizer.step(), backend="aot_eager")
        for _ in range(2):
            step()
            self.check_calls(expected_prepare_count=1)

    def test_optimizer_of_other_parameters(self):
        other = make(4)
        other.grad = make(4)
        torch.optim.SGD([other], fused=True).step()
        self.check_calls(expected_prepare_count=0)

    def test_update_by_the_graph(self):
        def convolve_and_negate(x, w):
            y = convolve(x, w)
            w.neg_()
            return y

        compile_function(convolve_and_negate)(self.x, self.w)
        self.check_calls(expected_prepare_count=1)

    @unittest.skipIf(DEVICE == "cpu", "needs a GPU")
    def test_streams_and_graphs(self):
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            y = self.compiled(self.x, self.w)
        for stream in (torch.cuda.Stream(), torch.cuda.Stream()):
            self.w.neg_()
            stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(stream):
                self.check_calls(expected_prepare_count=1)
            graph.replay()
            assert_same(y, self.compute_expected())


unittest.main()
