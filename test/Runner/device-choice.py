# RUN: %fresh && %python %s %build/test/Runner
"""Which HIP library is loaded, and which GPU is chosen among several."""

import os
import sys
from pathlib import Path

from runner import run

HIP = Path(sys.argv[1], "fake-gpu/libamdhip64.so.7")
os.environ["LD_LIBRARY_PATH"] = f"{sys.argv[1]}/fake-cuda"
os.environ["FAKE_GPU_BEHAVIORS"] = "1"
PROBLEM = "pool --input 1x4x4x4 -F 1 --compile-only"


def choose_device(options="", status=0, hip="gfx942", cuda="", **variables):
    """Returns the device and the target, or the error."""
    environment = {"FAKE_GPU_DEVICES": hip, "FAKE_CUDA_DEVICES": cuda}
    environment |= {"CONV_HIP_LIBRARY": str(HIP)} | variables
    (result,), _ = run(f"{PROBLEM} {options}", status=status, env=environment)
    return result["error"] if status else (result["device"], result["target"])


# An unsupported GPU does not hide a supported one.
assert choose_device(hip="gfx1036,gfx90a:xnack-") == ("hip", "gfx90a")
assert choose_device(hip="gfx1036", cuda="90") == ("cuda", "sm_90")
assert choose_device(hip="gfx1036", cuda="75 86") == ("cuda", "sm_86")
assert choose_device("--gpu 1", hip="gfx942", cuda="80 90") == ("cuda", "sm_90")
assert choose_device("--gpu 1", hip="gfx942,gfx908") == ("hip", "gfx908")
options = "--device hip --target gfx908:sramecc+:xnack-"
assert choose_device(options, hip="gfx942,gfx908") == ("hip", "gfx908")
error = choose_device(status=1, hip="gfx1036", cuda="75")
assert all(text in error for text in ("'gfx1036'", "'sm_75'", "--device sim")), error
assert "'gfx1036'" in choose_device("--gpu 0", status=1, hip="gfx1036,gfx942")

# An NVIDIA architecture that has no entry in the tables.
assert choose_device("--device cuda", cuda="110") == ("cuda", "sm_110")

error = choose_device(status=1, FAKE_GPU_VERSION="50221153")
assert "HIP 5.2 is too old" in error and "HIP 5.6 or later" in error, error
assert choose_device(FAKE_GPU_VERSION="50631061") == ("hip", "gfx942")
assert choose_device(cuda="80", FAKE_GPU_VERSION="50221153") == ("cuda", "sm_80")

error = choose_device(status=1, CONV_HIP_LIBRARY="/missing/libamdhip64.so")
assert "CONV_HIP_LIBRARY is '/missing/libamdhip64.so'" in error, error

Path("rocm/lib").mkdir(parents=True)
Path("rocm/lib/libamdhip64.so.8").symlink_to(HIP)
variables = {"CONV_HIP_LIBRARY": "", "ROCM_PATH": "rocm"}
assert choose_device(hip="gfx950", **variables) == ("hip", "gfx950")

# An installation with a missing dependency is an error, not an absent GPU.
Path("broken").mkdir()
library = Path(sys.argv[1], "fake-cuda/libcuda.so.1").read_bytes()
for version in range(5, 9):
    path = Path(f"broken/libamdhip64.so.{version}")
    path.write_bytes(library.replace(b"libc.so.6", b"libX.so.6"))
if not Path("/opt/rocm").exists():
    variables = {"CONV_HIP_LIBRARY": "", "LD_LIBRARY_PATH": "broken"}
    error = choose_device("--device hip", status=1, **variables)
    assert "libX.so.6: cannot open shared object file" in error, error
