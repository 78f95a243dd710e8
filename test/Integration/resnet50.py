# RUN: %python %s %root/mlir
"""ResNet-50's 53 convolutions and its pool take at most 57 launches."""

import sys

from runner import run, simulate

directory = sys.argv[1]
for target in ("gfx942", "sm_90"):
    [result], _ = run(f"--compile-only --target {target}", f"{directory}/resnet50.mlir")
    assert result["launches"] <= 57, (target, result["launches"])

[result], _ = simulate("--no-timing", f"{directory}/resnet50-small.mlir")
assert result["verified"], result
