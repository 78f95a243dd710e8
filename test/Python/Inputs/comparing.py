"""What the tests of PyTorch share. They use the GPU if there is one."""

import unittest

import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
torch.backends.cudnn.allow_tf32 = False


def make(*shape, dtype=torch.float32, requires_grad=False):
    """Small integers, whose sums of products are exact in any order."""
    tensor = torch.randint(-3, 4, shape).to(DEVICE, dtype)
    return tensor.requires_grad_(requires_grad)


def assert_same(ours, theirs):
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0, equal_nan=True)


def find_gradients(function, *tensors):
    """The result, and its gradients under a weighting that is the same each time."""
    result = function(*tensors)
    weights = torch.arange(result.numel(), device=DEVICE).view(result.shape) % 3 - 1
    return result, *torch.autograd.grad(result, tensors, weights.to(result.dtype))


class TestCase(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)
