"""Modules and traces on PyTorch's tensors, on the GPU if there is one."""

# REQUIRES: torch
# RUN: %host %python %s

import gc
import unittest

import convc
import torch
from convc import compiler
from convc.pytorch.launch import find_gpu
from convc.runtime import open_simulator
from Inputs.comparing import DEVICE, TestCase, assert_same, make
from torch.autograd import forward_ad
from torch.nn import functional as F


class Modules(TestCase):
    x, w = make(1, 4, 4, 4), make(4, 4, 3, 3)
    source = convc.trace(convc.conv2d, x, w)

    def test_runs_on_the_device_of_its_arguments(self):
        for options in ({}, {"device": "sim"}, {"target": "sm_90"}):
            module = convc.compile(self.source, **options)
            for x, w in ((self.x, self.w), (self.x.cpu(), self.w.cpu())):
                assert_same(module(x, w), F.conv2d(x, w))

    def test_default_device(self):
        device = find_gpu([self.x]) or open_simulator()
        self.assertEqual(convc.compile(self.source).target, device.target)

    def test_ambiguous_memory_order(self):
        x = self.x.contiguous(memory_format=torch.channels_last)
        module = convc.compile(convc.trace(convc.conv2d, x, self.w))
        with self.assertRaisesRegex(convc.InputError, "memory order"):
            module(x, self.w)
        actual = module(x.permute(0, 2, 3, 1), self.w).permute(0, 3, 1, 2)
        assert_same(actual, F.conv2d(x, self.w))

    def test_gradients_are_rejected(self):
        module, w = convc.compile(self.source), torch.nn.Parameter(self.w)
        with self.assertRaisesRegex(convc.UnsupportedError, "argument 1 requires"):
            module(self.x, w)
        with (
            forward_ad.dual_level(),
            self.assertRaisesRegex(convc.UnsupportedError, "argument 0 requires"),
        ):
            module(forward_ad.make_dual(self.x, self.x), self.w)
        with torch.no_grad():
            assert_same(module(self.x, w), F.conv2d(self.x, w))

    def test_unsupported_traces(self):
        for message, function in [
            ("Conv2d, a torch.nn.Module", torch.nn.Conv2d(4, 4, 3)),
            ("captured array", lambda x: convc.conv2d(x, self.w)),
            ("captured array", lambda w: convc.conv2d(self.x, w)),
            ("another operation", torch.relu),
        ]:
            with self.subTest(message), self.assertRaisesRegex(convc.Error, message):
                convc.trace(function, self.x)

    @unittest.skipIf(DEVICE == "cpu", "needs a GPU")
    def test_captured_modules_stay_loaded(self):
        x, graph = self.x.clone(), torch.cuda.CUDAGraph()
        convc.conv2d(x, self.w)
        with torch.cuda.graph(graph):
            y = convc.conv2d(x, self.w)
        compiler.memo.clear()
        gc.collect()
        assert_same(convc.max_pool2d(x, 2), F.max_pool2d(x, 2))
        device = find_gpu([x])
        self.assertEqual((len(device.executables), device.pending_releases), (2, []))
        x.neg_()
        graph.replay()
        assert_same(y, F.conv2d(x, self.w))


unittest.main()
