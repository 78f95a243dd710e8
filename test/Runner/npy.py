# REQUIRES: numpy
# RUN: %fresh && %python %s
"""Operands and results as .npy files."""

import resource
from pathlib import Path

import numpy as np
from runner import simulate

LINE = "-n 2 -c 8 -H 3 -W 5 -k 16 -y 1 -x 1 -I NHWC -f NHWC -O NHWC -F 1"
FILES = "--load x.npy --load w.npy --save y.npy"
random = np.random.default_rng(1)
x = random.integers(-4, 5, (2, 3, 5, 8))
w = random.integers(-4, 5, (16, 1, 1, 8))
expected = x @ w[:, 0, 0].T
np.save("w.npy", w.astype(np.float32))

for stored in (
    x.astype(np.float16),
    x.astype(">f8"),
    x.astype(np.int8),
    np.asfortranarray(x.astype(np.float16)),
):
    np.save("x.npy", stored)
    simulate(f"convfp16 {LINE} {FILES}")
    np.testing.assert_array_equal(
        np.load("y.npy"), expected.astype(np.float16), strict=True
    )

simulate(f"convbfp16 {LINE} {FILES}")
np.testing.assert_array_equal(
    np.load("y.npy"), expected.astype(np.float32), strict=True
)

good = Path("x.npy").read_bytes()
for write, cause in [
    (lambda: np.save("x.npy", x[0]), "(3, 5, 8), but the operand's is (2, 3, 5, 8)"),
    (lambda: np.save("x.npy", x * 1e6), "f16"),
    (lambda: np.save("x.npy", x * 1j), "'<c16' is not a float"),
    (lambda: Path("x.npy").write_bytes(good[:-1]), "479 bytes of data"),
    (lambda: Path("x.npy").write_bytes(good[:40]), "header is damaged"),
    (lambda: Path("x.npy").write_text("1,2,3"), "not a .npy file"),
]:
    write()
    (result,), _ = simulate(f"convfp16 {LINE} {FILES}", status=2)
    assert cause in result["error"], result
    np.testing.assert_array_equal(np.load("y.npy"), expected)

(result,), _ = simulate(f"convfp16 {LINE} --save no/such/y.npy", status=1)
assert "cannot write 'no/such/y.npy'" in result["error"]

# A write that fails half-way. The module comes from the cache by now.
before = sorted(Path().iterdir())
resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
(result,), _ = simulate(f"convfp16 {LINE} --save y.npy", status=1)
assert "cannot write 'y.npy': File too large" in result["error"]
np.testing.assert_array_equal(np.load("y.npy"), expected)
assert sorted(Path().iterdir()) == before
