# RUN: %fresh && %python %s
"""A tile may span more than 2 GiB, and then keeps its kind of kernel."""

from runner import simulate

# A stride leaves most of these 2.4 GB unread, so the simulation is short.
SPARSE = "convfp16 -n 1 -c 16 -H 8700 -W 8700 -k 32 -p 1 -q 1 -u 400 -v 400"
TILE = "mma=mfma_32x32x8,m=2x32,n=32,k=1x1x16,waves=2x1"
[result], _ = simulate(f"{SPARSE} -F 1 --config {TILE}")
assert result["verified"], result

# The result's tile spans 2.4 GB.
WIDE_RESULT = "convfp16 -n 1 -c 128 -H 3072 -W 3072 -k 128 -p 1 -q 1 -F 1 --verify 0"
[result], _ = simulate(f"{WIDE_RESULT} --compile-only")
assert "mma=mfma" in result["config"] and "n=128" in result["config"], result
