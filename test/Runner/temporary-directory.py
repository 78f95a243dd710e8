# RUN: %fresh && %python %s
"""If the linker's files cannot be written, the error names their directory."""

import resource
from pathlib import Path

from runner import LINE, simulate

(result,), _ = simulate(f"{LINE} --no-cache", status=1, env={"TMPDIR": "missing"})
assert "temporary directory 'missing'" in result["error"], result

# The file size limit fails a write as a full disk does.
Path("full").mkdir()
resource.setrlimit(resource.RLIMIT_FSIZE, (1024, resource.RLIM_INFINITY))
(result,), _ = simulate(f"{LINE} --no-cache", status=1, env={"TMPDIR": "full"})
assert "temporary directory 'full'" in result["error"], result
assert not any(Path("full").iterdir())
