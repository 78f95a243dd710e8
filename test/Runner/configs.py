# RUN: %fresh && %python %s
"""Listing, pinning and drawing configs."""

from runner import LINE, simulate


def get_configs(*more):
    return [result["config"] for result in simulate(LINE, *more)[0]]


listed = get_configs("--list-configs")
assert len(listed) == len(set(listed)) > 3

# The first key that tells the first config from the last.
pin = next(pair for pair in listed[0].split(",") if pair not in listed[-1].split(","))
pinned = get_configs("--list-configs", "--config", pin)
assert listed[0] in pinned and listed[-1] not in pinned
assert get_configs("--config", listed[-1]) == [listed[-1]]

drawn = get_configs("--random-configs", "3")
assert len(set(drawn)) == 3 and set(drawn) <= set(listed)
assert drawn == get_configs("--random-configs", "3", "--compile-only")
assert drawn != get_configs("--random-configs", "3", "--compile-only", "--seed", "2")
