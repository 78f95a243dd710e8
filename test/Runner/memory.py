# UNSUPPORTED: sanitizers
# RUN: %fresh && %python %s
"""Peak memory depends neither on a log's length nor, unverified, on a layer's size."""

import resource
from pathlib import Path

from runner import simulate


def get_peak_megabytes():
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024


def read_log(repeat_count):
    command = "MIOpen(HIP): Command [Log] MIOpenDriver pool -W 1x1x4x4 -F 1"
    with Path("miopen.log").open("w") as log:
        for step in range(repeat_count):
            log.write(f"step {step} {'=' * 1000}\n{command}\n")
    (result,), _ = simulate("--problems miopen.log --compile-only --no-cache")
    Path("miopen.log").unlink()
    assert result["count"] == repeat_count
    return get_peak_megabytes()


short_log_megabytes = read_log(10)
assert read_log(50_000) < short_log_megabytes + 20

# The operands take 34 GB.
line = "convbfp16 -n 256 -c 32 -H 1024 -W 1024 -k 32 -y 1 -x 1 -F 1"
(result,), _ = simulate(f"{line} -I NHWC -f NHWC -O NHWC --verify 0")
assert result["time_kind"] == "modelled" and result["time_us"] > 1000
assert get_peak_megabytes() < 1000

# The operands are small, but the reference would hold 2^36 elements.
Path("upsampled.mlir").write_text("""
!small = tensor<1x1xf32>
!large = tensor<262144x262144xf32>
func.func @upsampled(%x: !small) -> !small {
  %0 = conv.upsample nearest %x : !small -> !large
  %1 = conv.reduce max %0 axes [0, 1] : !large -> !small
  return %1 : !small
}
""")
(result,), _ = simulate("upsampled.mlir", status=2)
assert "verifying needs 1099.5 GB of host memory" in result["error"], result
