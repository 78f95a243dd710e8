# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""IR that another version lowered is lowered again, and this version's never is."""

import re
import subprocess
from pathlib import Path

from runner import run

INPUTS = Path(__file__).parent / "Inputs"
WARNING = "was lowered again from its recorded source"


def run_conv_opt(text, *options, status=0):
    done = subprocess.run(["conv-opt", *options], input=text, capture_output=True)
    assert done.returncode == status, done.stderr
    return done.stdout.decode(), done.stderr.decode()


def read_fixture(stage):
    [path] = INPUTS.glob(f"ir/layer.{stage}*")
    return path.read_bytes()


def find_config(text):
    return re.search('igemm.config = "(.*?)"', text)[1]


# The level, target and configs are kept.
for stage, op in [
    ("04", "igemm.contraction"),
    ("gfx942.06", "igemm.contraction"),
    ("gfx942.09", "tile.kernel"),
    ("gfx942.emit-mlir", "llvm.func"),
    ("sm_90.14", "gpu.binary"),
]:
    old = read_fixture(stage)
    new, messages = run_conv_opt(old)
    assert messages.count(WARNING) == 1 and "default configs" not in messages, messages
    assert op in new, stage
    if stage == "04":
        assert "igemm.target" not in new
    else:
        assert f'igemm.target = "{stage.split(".")[0]}"' in new
        assert find_config(new) == find_config(old.decode()), stage
    assert run_conv_opt(new.encode()) == (new, ""), stage

old = read_fixture("gfx942.09")
new, _ = run_conv_opt(old)
with_units = old.replace(b"{igemm.source", b"{igemm.compute_units = 7, igemm.source")
assert "igemm.compute_units = 7 " in run_conv_opt(with_units)[0]

# A mistake in this version's IR is an error.
_, messages = run_conv_opt(new.replace("tile.launch", "tile.lunch").encode(), status=1)
assert "tile.lunch" in messages and WARNING not in messages, messages

# Bytecode, and the generic form, of another version.
for option in ["--emit-bytecode", "--mlir-print-op-generic"]:
    run_conv_opt(new.encode(), option, "-o", "stored")
    stored = Path("stored").read_bytes()
    assert run_conv_opt(stored) == (new, ""), option
    migrated, messages = run_conv_opt(
        stored.replace(b"igemm.version", b"other.version")
    )
    assert migrated == new and WARNING in messages, option

# A config that this version rejects gives way to the default.
Path("invalid.mlir").write_bytes(old.replace(b"mma=mfma_32x32x8", b"mma=removed"))
[result], messages = run("--device sim --no-timing invalid.mlir")
assert result["verified"] and "with default configs" in messages, messages

for text, cause in [
    (old.replace(b"conv.conv2d", b"conv.conv9d"), "conv.conv9d"),
    (old.replace(b'"gfx942"', b'"gfx1"'), "gfx1"),
    (b"module attributes {igemm.source = 1} {}", "igemm.source"),
]:
    assert cause in run_conv_opt(text, status=2)[1], cause
