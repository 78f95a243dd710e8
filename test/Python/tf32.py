"""The back end follows PyTorch's TF32 setting, and single calls never use TF32."""

# REQUIRES: torch
# RUN: %host %python %s

import unittest
from unittest import mock

import convc
import torch
import torch.nn.functional as F
from convc.pytorch import backend, precision
from convc.pytorch.precision import get_tf32_settings, is_tf32_allowed
from Inputs.comparing import DEVICE, TestCase
from torch.backends import cudnn

GPU = torch.device("cuda", 0)
# TF32 rounds this to 1.
OPERAND = 1 + 2**-13
SIZE = 64


def make_operands():
    """Each element of the result and of both gradients is a multiple of OPERAND."""
    x = torch.full((1, SIZE, SIZE), OPERAND, device=DEVICE, requires_grad=True)
    return x, torch.ones(SIZE, SIZE, 1, device=DEVICE, requires_grad=True)


def is_rounded(tensor):
    (value,) = tensor.unique().tolist()
    return {SIZE: True, SIZE * OPERAND: False}[value]


class Tf32(TestCase):
    def setUp(self):
        super().setUp()
        cudnn.fp32_precision = "none"
        cudnn.allow_tf32 = True

    @mock.patch.object(torch.version, "hip", None)
    def test_cuda_settings(self):
        self.assertTrue(is_tf32_allowed(GPU))
        self.assertFalse(is_tf32_allowed(torch.device("cpu")))
        for enabled, allow_tf32 in [(True, False), (False, True)]:
            with cudnn.flags(enabled=enabled, allow_tf32=allow_tf32):
                self.assertFalse(is_tf32_allowed(GPU))
        cudnn.conv.fp32_precision = "ieee"
        self.assertFalse(is_tf32_allowed(GPU))
        cudnn.allow_tf32 = False
        self.assertFalse(is_tf32_allowed(GPU))
        cudnn.conv.fp32_precision = "tf32"
        self.assertTrue(is_tf32_allowed(GPU))

    def test_linear_layers_follow_the_matmul_setting(self):
        self.assertFalse(get_tf32_settings(GPU).linear)
        torch.set_float32_matmul_precision("high")
        self.addCleanup(torch.set_float32_matmul_precision, "highest")
        self.assertTrue(get_tf32_settings(GPU).linear)
        self.assertFalse(get_tf32_settings(torch.device("cpu")).linear)

    @mock.patch.object(torch.version, "hip", "7.0")
    def test_rocm_is_opt_in(self):
        self.assertFalse(is_tf32_allowed(GPU))
        cudnn.fp32_precision = "tf32"
        self.assertTrue(is_tf32_allowed(GPU))
        cudnn.conv.fp32_precision = "ieee"
        self.assertFalse(is_tf32_allowed(GPU))

    # The simulated gfx942 has TF32 instructions, so it can stand in for a GPU.
    @mock.patch.object(precision, "is_tf32_allowed", lambda _: is_tf32_allowed(GPU))
    @unittest.skipIf(torch.version.hip, "not every AMD architecture has TF32")
    def test_each_pass_reads_the_setting(self):
        compiled = torch.compile(lambda x, w: F.conv1d(x, w), backend=backend)
        x, w = make_operands()
        for in_forward, in_backward in [(True, False), (False, True)] * 2:
            cudnn.allow_tf32 = in_forward
            y = compiled(x, w)
            self.assertEqual(is_rounded(y), in_forward)
            cudnn.allow_tf32 = in_backward
            (dx,) = torch.autograd.grad(y, x, x, retain_graph=True)
            (dw,) = torch.autograd.grad(y, w, torch.ones_like(y))
            self.assertEqual([is_rounded(dx), is_rounded(dw)], [in_backward] * 2)

    def test_single_calls_are_exact(self):
        self.assertFalse(is_rounded(convc.conv1d(*make_operands())))


unittest.main()
