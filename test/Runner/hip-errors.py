# RUN: env CONV_HIP_LIBRARY=%build/test/Runner/fake-gpu/libamdhip64.so.7 \
# RUN:   FAKE_GPU_BEHAVIORS=1 %host %python %s %build/lib
"""A failed call leaves no error in HIP for the host program to find."""

import ctypes
import os
import sys
from ctypes import byref, c_char_p, c_size_t, c_void_p

hip = ctypes.CDLL(os.environ["CONV_HIP_LIBRARY"])
runtime = ctypes.CDLL(sys.argv[1] + "/libconvc-runtime.so")
runtime.convOpenDevice.restype = runtime.convAllocate.restype = c_char_p
device, address, too_many_bytes = c_void_p(), c_void_p(), c_size_t(1 << 60)

assert hip.hipMalloc(byref(address), too_many_bytes) == hip.hipGetLastError() != 0
assert runtime.convOpenDevice(b"hip", 0, byref(device)) is None
assert b"allocating" in runtime.convAllocate(device, too_many_bytes, byref(address))
assert hip.hipGetLastError() == 0
