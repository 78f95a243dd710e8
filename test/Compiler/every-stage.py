# RUN: env PYTHONPATH=%S/Inputs:%root/test/Inputs %python %s
"""The output of every pass parses back, compiles to the same binary, and runs."""

import subprocess

from runner import simulate
from samples import lower_samples
from stages import opt

for target, stages in lower_samples():
    binary = stages["tile-serialize"]
    assert "gpu.binary" in binary
    is_committed = False
    for name, text in stages.items():
        assert opt(opt(text, "--mlir-print-op-generic")) == text, name
        is_committed |= name == "igemm-choose-config"
        if is_committed:
            assert opt(text, "--conv-compile") == binary, (target, name)
        if target.startswith("gfx"):
            option = "" if is_committed else f"--target {target}"
            [result], _ = simulate(f"- --no-timing {option}", input=text.encode())
            assert result["verified"] and result["target"] == target, (name, result)

    rejection = subprocess.run(
        ["conv-opt", "--conv-compile=target=gfx900"],
        input=binary,
        capture_output=True,
        text=True,
    )
    assert rejection.returncode == 1
    assert f"already lowered for {target}, not gfx900" in rejection.stderr
