# ruff: noqa: F821
"""Configures lit for test/ and for the examples in mlir/.

Substitutions: %python, %root (the checkout), %build (the build directory),
%fresh, which starts a test in an empty directory of its own, and %host, which goes
before another project's program that loads our libraries.
Features: gpu, cuda-gpu and hip-gpu (a GPU that conv-runner can use), gpu-driver
(any GPU), hip-library, comgr-probe, ptxas, sanitizers, and numpy, torch and
triton where %python has them.
"""

import ctypes.util
import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import lit.formats

source = Path(config.project_source)
build = Path(config.project_build)

config.name = f"convc-{config.suite}"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".test", ".py"]
config.excludes = ["Inputs", "lit.cfg.py", "__pycache__"]
config.test_source_root = str(source / config.suite)
config.test_exec_root = str(build / config.suite)

venv = Path(os.environ.get("CONV_VENV", build / "venv"))
python = str(venv / "bin/python") if venv.exists() else "python3"
path = os.pathsep.join(
    [str(build / "bin"), config.llvm_tools, os.environ["PATH"], str(venv / "bin")]
)

config.environment["PATH"] = path
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["PYTHONPATH"] = os.pathsep.join(
    [str(source / "test/Inputs"), str(source / "benchmarks")]
)
# Tests neither read nor fill the user's cache.
config.environment["CONV_CACHE_DIR"] = str(build / "test-cache")
for name in (
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "ROCM_PATH",
    "ASAN_OPTIONS",
    "UBSAN_OPTIONS",
):
    if name in os.environ:
        config.environment[name] = os.environ[name]

host = []
if config.sanitizer_runtime:
    config.available_features.add("sanitizers")
    # ASan must be loaded first, and the C++ library with it if anything throws.
    preload = f"LD_PRELOAD={config.sanitizer_runtime}:libstdc++.so.6"
    # The host's own leaks would drown ours.
    options = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
    host = ["env", preload, f"ASAN_OPTIONS={options}"]

config.substitutions += [
    ("%host", shlex.join(host)),
    ("%fresh", "rm -rf %t && mkdir %t && cd %t"),
    ("%python", shlex.quote(python)),
    ("%root", shlex.quote(str(source))),
    ("%build", shlex.quote(str(build))),
]

FIND_PACKAGES = """
from importlib.util import find_spec
print(*filter(find_spec, ["numpy", "torch", "triton"]))
"""
features = config.available_features
features.update(
    subprocess.check_output([python, "-c", FIND_PACKAGES], text=True).split()
)
if shutil.which("ptxas", path=path):
    features.add("ptxas")
if ctypes.util.find_library("amdhip64"):
    features.add("hip-library")
if (build / "test/Runner/comgr-probe/libcomgr-probe.so").exists():
    features.add("comgr-probe")


def has_supported_gpu(api):
    words = f"pool --input 1x1x3x3 -F 1 --compile-only --json --device {api}"
    command = [build / "bin/conv-runner", *words.split()]
    process = subprocess.run(command, capture_output=True, env=config.environment)
    return process.returncode == 0 and json.loads(process.stdout)["device"] == api


# A device file exists for unsupported GPUs too, and without HIP or CUDA.
for api, device_file in (("cuda", "/dev/nvidiactl"), ("hip", "/dev/kfd")):
    if Path(device_file).exists():
        features.add("gpu-driver")
        if has_supported_gpu(api):
            features.update(["gpu", f"{api}-gpu"])
