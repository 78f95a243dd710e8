# RUN: %fresh && env LD_LIBRARY_PATH=%build/test/Runner/fake-gpu %python %s
"""A GPU on which some candidates crash, hang, fault or are wrong."""

import os
from pathlib import Path

from runner import LINE, run

os.environ["CONV_CACHE_DIR"] = "cache"
# The injected behavior of each distinct code object, in the order of loading.
os.environ["FAKE_GPU_BEHAVIORS"] = "30,crash,hang,fault,wrong,20,25"
Path("fake-gpu").mkdir()

(*candidates, winner), messages = run(
    f"{LINE} --tune-candidates 7 --print-candidates --timeout 10", status=1
)
assert [c["time_us"] for c in candidates] == [30, None, None, None, 1, 20, 25]
for cause in ("crashed", "timed out", "running the kernels failed", "is miscompiled"):
    assert cause in messages, messages
assert winner["config"] == candidates[5]["config"]
assert winner["search"] == {"tried": 7, "failed": 3, "wrong": 1}
assert (winner["device"], winner["time_kind"]) == ("hip", "measured")
assert (winner["verified"], winner["time_us"]) == (True, 20)

# Without the wrong candidate, the failed ones are only warnings.
(winner,), messages = run(f"{LINE} --tune-candidates 2 --no-cache")
assert winner["search"] == {"tried": 2, "failed": 1, "wrong": 0}
assert "warning:" in messages and "error:" not in messages

# If graphs do not work, the time is still that of the launches.
for fault in ("empty", "capture", "launch"):
    words = f"{LINE} --verify 0 --config {candidates[6]['config']}"
    (result,), _ = run(words, env={"FAKE_GPU_GRAPHS": fault})
    assert result["time_us"] == 25, (fault, result)

# Outside a search these are failures, but the rest of the batch still runs.
lines = "".join(f"{LINE} --config {candidates[i]['config']}\n" for i in (1, 3, 4, 6))
(crash, fault, wrong, fine), _ = run("--problems -", input=lines.encode(), status=1)
assert "crashed" in crash["error"] and "running the kernels" in fault["error"]
assert (wrong["verified"], wrong["time_us"]) == (False, None)
assert (fine["verified"], fine["time_us"]) == (True, 25)

# Another architecture goes to the simulator, unless --device requires the GPU.
(result,), _ = run(f"{LINE} --target gfx908")
assert result["device"] == "sim"
(result,), _ = run(f"{LINE} --target gfx908 --device hip", status=1)
assert "GPU 0 is a gfx942" in result["error"]
(result,), _ = run(f"{LINE} --gpu 1", status=1)
assert "there is no GPU 1" in result["error"]
(result,), _ = run(LINE, status=1, env={"FAKE_GPU_BEHAVIORS": ""})
assert "starting HIP failed" in result["error"]
