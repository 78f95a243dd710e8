"""The package's functions on NumPy arrays."""

# REQUIRES: numpy
# RUN: %host %python %s

import sys
import unittest

import convc
import numpy as np
from Inputs.numpy_reference import convolve, make_array
from numpy.testing import assert_array_equal


class Functions(unittest.TestCase):
    def test_layouts_and_views(self):
        w, bias = make_array(5, 4, 3, 2), make_array(5)
        channels_last = make_array(2, 6, 7, 4).transpose(0, 3, 1, 2)
        for x in (
            make_array(2, 4, 6, 7),
            channels_last,
            make_array(2, 4, 12, 7)[:, :, ::-2],
        ):
            y = convc.conv2d(x, w, bias)
            assert_array_equal(y, convolve(x, w) + bias[:, None, None])
            self.assertEqual(y.dtype, np.float16)
            self.assertEqual(y.flags.c_contiguous, x is not channels_last)
        self.assertNotIn("torch", sys.modules)

    def test_int8_gives_int32(self):
        x, w = (
            make_array(1, 8, 5, 5, dtype=np.int8) * 40,
            make_array(4, 8, 3, 3, dtype=np.int8),
        )
        y = convc.conv2d(x, w, np.full(4, 100_000, np.int32))
        assert_array_equal(y, convolve(x, w).astype(np.int32) + 100_000, strict=True)

    def test_indices(self):
        x = np.array([[1, 3, 3, np.nan, -np.inf, -np.inf]], np.float32)
        values, indices = convc.max_pool1d(x, 2, 1, return_indices=True)
        assert_array_equal(values, [[3, 3, np.nan, np.nan, -np.inf]])
        assert_array_equal(indices, [[1, 1, 3, 3, 4]])

    def test_empty_batch(self):
        y = convc.conv2d(make_array(0, 4, 6, 7), make_array(5, 4, 3, 2))
        self.assertEqual(y.shape, (0, 5, 4, 6))

    def test_bad_input(self):
        x, w = make_array(2, 4, 6, 7), make_array(6, 4, 3, 3)
        for message, function, *arguments in [
            ("float64 is not supported", convc.conv2d, x.astype(float), w),
            (">f2 is not supported", convc.conv2d, x.astype(">f2"), w),
            ("not float16 and float32", convc.conv2d, x, w.astype("f")),
            ("supports DLPack, not list", convc.conv2d, x, [1]),
            ("4 or 5 axes, not 3", convc.conv3d, x[0], w),
            ("takes 4 channels, but the input has 3", convc.conv2d, x[:, :3], w),
            (r"bias must have shape \[6\]", convc.conv2d, x, w, make_array(5)),
            ("stride must be", convc.conv2d, x, w, None, 0),
            ("stride must be", convc.conv2d, x, w, None, "1) : tensor"),
            ("needs a stride of 1", convc.conv2d, x, w, None, 2, "same"),
            ("too small", convc.conv2d, x, w, None, 1, 0, 4),
            ("only the batch may be empty", convc.max_pool2d, x[:, :0], 2),
            ("half the window", convc.max_pool2d, x, 2, 2, 2),
            ("averages of int8", convc.avg_pool2d, x.astype("b"), 2),
        ]:
            with self.subTest(message), self.assertRaisesRegex(convc.Error, message):
                function(*arguments)


unittest.main()
