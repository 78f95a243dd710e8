# RUN: %fresh && %python %s
"""The cache, and tuning on the simulator's timing model."""

import os
from pathlib import Path

from runner import LINE, simulate

os.environ["CONV_CACHE_DIR"] = "cache"


def get_result(*more, **options):
    return simulate(LINE, *more, **options)[0][-1]


cold, warm = get_result(), get_result()
assert (cold["cached"], warm["cached"]) == (False, True)
assert cold["time_us"] == warm["time_us"] and warm["time_kind"] == "modelled"
for change in (["--no-cache"], ["--target", "gfx90a"], ["--epilogue", "relu"]):
    assert get_result(*change)["cached"] is False, change

for entry in Path("cache/modules").glob("llvmcache-*"):
    bytes = bytearray(entry.read_bytes())
    bytes[len(bytes) // 2] ^= 1
    entry.write_bytes(bytes)
repaired = get_result()
assert repaired["verified"] and not repaired["cached"] and get_result()["cached"]

(*candidates, winner), _ = simulate(f"{LINE} --tune-candidates 3 --print-candidates")
# The model's best comes first; the others are also picked for being unlike it.
estimates = [candidate["estimate_us"] for candidate in candidates]
assert len(estimates) == 3 and estimates[0] == min(estimates)
assert winner["config"] == min(candidates, key=lambda c: c["time_us"])["config"]
assert winner["verified"] and winner["config_origin"] == "tuned-modelled"

reused = get_result()
assert (reused["config"], reused["config_origin"]) == (
    winner["config"],
    "tuned-modelled",
)
assert "search" not in get_result("--tune-candidates", "3")
assert get_result("--tune-candidates", "4")["search"]["tried"] == 4

Path("file").touch()
(result,), messages = simulate(
    f"{LINE} --tune-candidates 1", env={"CONV_CACHE_DIR": "file/cache"}
)
assert result["verified"] and "the tuning result is not saved" in messages
