# RUN: env PYTHONPATH=%root/test/Compiler/Inputs:%root/test/Inputs %python %s
"""`--canonicalize` and `--cse` preserve the result at every level."""

from runner import simulate
from samples import lower_samples
from stages import get_stages, opt

LAST_PASS_OF_EACH_FORM = [
    "conv-graph",
    "convert-conv-to-igemm",
    "igemm-select-instruction",
    "convert-igemm-to-tile",
    "tile-allocate-shared",
    "convert-tile-to-llvm",
]

EQUAL_RESULTS = """
func.func @equal(%x: tensor<4x8xf32>) -> (tensor<4x8xf32>, tensor<4x8xf32>) {
  return %x, %x : tensor<4x8xf32>, tensor<4x8xf32>
}
"""
equal_results = "gfx942", get_stages(EQUAL_RESULTS, "gfx942", "kernel=direct")

for target, stages in [*lower_samples(), equal_results]:
    for name in LAST_PASS_OF_EACH_FORM:
        text = opt(stages[name], "--canonicalize", "--cse")
        if target.startswith("gfx"):
            [result], _ = simulate(
                f"- --no-timing --target {target}", input=text.encode()
            )
            assert result["verified"], (target, name, result)
        else:
            assert "gpu.binary" in opt(text, f"--conv-compile=target={target}")
