"""Arrays on a GPU through DLPack. The GPU is the simulator behind a HIP library."""

# REQUIRES: numpy
# RUN: %host env LD_LIBRARY_PATH=%build/test/Runner/fake-gpu \
# RUN:   FAKE_GPU_BEHAVIORS=1 %python %s

import gc
import os
import sys
import tempfile
import unittest
import weakref
from unittest import mock

import convc
import numpy as np
from convc import compiler
from convc.dlpack import BorrowedArray, DLTensor
from convc.runtime import open_gpu
from convc.tensors import TensorType


def upload(array):
    type = TensorType.nearest(array.dtype, array.shape, array.strides)
    result = convc.DeviceArray(open_gpu("hip", 0), type)
    result.device.copy_to_device(result.address, array.ctypes.data, array.nbytes)
    return result


class Offset:
    """A view that starts one element later, from a library with an old DLPack."""

    def __init__(self, array):
        self.array, self.__dlpack_device__ = array, array.__dlpack_device__

    def __dlpack__(self, stream):
        capsule = self.array.__dlpack__(stream=stream)
        DLTensor.inside(capsule).byte_offset = 4
        return capsule


class DeviceArrays(unittest.TestCase):
    rng = np.random.default_rng(0)
    x = rng.integers(-3, 4, (2, 6, 6, 8)).astype("f").transpose(0, 3, 1, 2)
    w = rng.integers(-3, 4, (8, 8, 3, 3)).astype("f")

    def test_results_feed_the_next_call(self):
        y = convc.max_pool2d(convc.conv2d(upload(self.x), upload(self.w)), 2)
        expected = convc.max_pool2d(convc.conv2d(self.x, self.w), 2)
        np.testing.assert_array_equal(y.numpy(), expected, strict=True)

    def test_export_shares_and_holds_the_memory(self):
        array = upload(self.x)
        borrowed, memory = BorrowedArray(array), weakref.ref(array.memory)
        self.assertEqual((borrowed.address, borrowed.type), (array.address, array.type))
        del array
        gc.collect()
        self.assertIsNotNone(memory())
        del borrowed
        gc.collect()
        self.assertIsNone(memory())

    def test_bad_input(self):
        with self.assertRaisesRegex(convc.InputError, "on one device"):
            convc.conv2d(upload(self.x), self.w)
        with self.assertRaisesRegex(convc.UnsupportedError, "aligned to 16 bytes"):
            convc.max_pool2d(Offset(upload(self.x)), 2)

    def test_default_device_is_the_gpu(self):
        source = convc.trace(convc.conv2d, self.x, self.w)
        open_gpu("hip", 0)
        # The child finds HIP only through the path that this process passes on.
        environment = {"LD_LIBRARY_PATH": "", "CONV_CACHE_DIR": "cache"}
        with mock.patch.dict(os.environ, environment, CONV_SIM_TARGET="gfx908"):
            self.assertEqual(convc.compile(source).target, "gfx942")
            report = convc.tune(source, candidates=1)
        self.assertEqual((report["device"], report["time_kind"]), ("hip", "measured"))

    def test_wrong_tuning_candidate(self):
        source = convc.trace(lambda x: convc.max_pool2d(x, 3), self.x)
        known_count = len(os.listdir("fake-gpu"))
        behaviors = ",".join(["1"] * known_count + ["wrong", "5"])
        with (
            mock.patch.dict(
                os.environ, FAKE_GPU_BEHAVIORS=behaviors, CONV_CACHE_DIR="cache"
            ),
            self.assertRaisesRegex(convc.Error, "(?i)wrong"),
        ):
            convc.tune(source, device="hip", candidates=2)

    def test_module_runs_on_the_device_of_its_arguments(self):
        source = convc.trace(lambda w: convc.max_pool2d(w, 3), self.w)
        for target in ("gfx908", "sm_90"):
            actual = convc.compile(source, target=target)(upload(self.w)).numpy()
            np.testing.assert_array_equal(actual, self.w.max((2, 3), keepdims=True))

    def test_captured_module_stays_loaded(self):
        device, w = open_gpu("hip", 0), upload(self.w)
        executable = compiler.load(convc.trace(convc.conv2d, w, w), device)
        compiler.memo.clear()
        torch = mock.Mock(**{"_C._cuda_isCurrentStreamCapturing.return_value": True})
        with (
            mock.patch.dict(sys.modules, torch=torch),
            mock.patch.object(device, "library") as library,
        ):
            library.convLaunch.return_value = None
            executable.enqueue([w.address] * 5, stream=16)
        # Unloading would invalidate the capture.
        library.convUnloadModule.assert_not_called()
        reference = weakref.ref(executable)
        del executable
        gc.collect()
        self.assertIsNotNone(reference())

    def test_forked_process_gets_an_error(self):
        w = upload(self.w)
        if (process_id := os.fork()) == 0:
            try:
                w.numpy()
            except convc.Error as error:
                os._exit(0 if "'spawn' start method" in str(error) else 1)
            finally:
                os._exit(2)
        self.assertEqual(os.waitpid(process_id, 0)[1], 0)


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    os.mkdir("fake-gpu")
    unittest.main()
