# RUN: %python %s
"""The fixtures are still the files that commit 1c8cfa8 wrote."""

import hashlib
from pathlib import Path

EXPECTED_DIGEST = "ecf84bedd92eebee4ec82b6a0b3536444698bad569af49b640d687c4c9f53a9a"

inputs = Path(__file__).parent / "Inputs"
digest = hashlib.sha256()
for path in sorted([*inputs.glob("ir/*.mlir"), *inputs.glob("modules/[a-z]*")]):
    digest.update(path.name.encode() + path.read_bytes())
assert digest.hexdigest() == EXPECTED_DIGEST, "a fixture changed; see README.md"
