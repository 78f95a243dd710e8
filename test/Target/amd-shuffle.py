# RUN: %python %s
"""A large change of layout is coalesced, and free of bank conflicts."""

from runner import simulate

SHAPE = "4096x4096x3x3"
BYTES = 4096 * 4096 * 9 * 4

for target in ("gfx906", "gfx942"):
    for source, result in (("NHWC", "NCHW"), ("NCHW", "NHWC")):
        line = (
            f"shuffle --input {SHAPE},{source} --out_layout {result} --target {target}"
        )
        [outcome], _ = simulate(f"{line} --verify 0 --statistics")
        [counters] = outcome["statistics"]
        assert counters["lds_conflict_cycles"] == 0, outcome
        # The counters are scaled up from a sample of the workgroups.
        assert counters["global_bytes_touched"] <= 1.01 * 2 * BYTES, outcome
        # The same kernel on fewer images, since the simulator runs all of them.
        fewer = line.replace(SHAPE, "8x4096x3x3")
        [outcome], _ = simulate(f"{fewer} --config {outcome['config']}")
        assert outcome["verified"] and not outcome["sampled"], outcome
