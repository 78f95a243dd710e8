# REQUIRES: ptxas
# RUN: %fresh && %python %s
"""Defaults do not spill where the estimate that makes a config valid is too low."""

import spills

FIRST = "convfp16 -p 1 -q 1 -n 128 -c 128 -k 128 -H 28 -W 28"
PROBLEMS = {
    "gfx950": "conv3d_fwd_xdl 1 1 5",
    "gfx90a": f"{FIRST} -F 4",
    "gfx1201": "convfp16 -n 1 -c 512 -k 512 -H 16 -W 16 -u 2 -v 2 -F 1"
    " -I NHWC -f NHWC -O NHWC",
    "sm_80": f"{FIRST} -F 1",
    "sm_90": "convbfp16 -n 1 -c 128 -k 128 -H 1025 -W 1025 -u 2 -v 2 -F 1",
}
ACTIVATION = (
    "convfp16 -n 128 -c 96 -k 384 -H 56 -W 56 -y 1 -x 1 -I NHWC -f NHWC -O NHWC -F 1"
    " --epilogue bias,silu"
)
for target, line in [*PROBLEMS.items(), ("sm_90", ACTIVATION)]:
    assert spills.check_target(
        target, ["conv-runner", "--json", "--compile-only", *line.split()]
    )

# The check does see a spill.
SPILLING = "mma=mfma_32x32x16,m=4x4x4x4,n=256,k=1x1x1x64,waves=2x4,swap=1,sweep=taps"
command = ["conv-runner", *PROBLEMS["gfx950"].split(), "--config", SPILLING]
assert not spills.check_target("gfx950", [*command, "--json", "--compile-only"])
