# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s
"""The counters and the timing model give what the documented rates imply."""

import numpy as np
from simulate import assemble, simulate

MFMA = "v_mfma_f32_32x32x8f16 a[0:15], v[4:5], v[6:7], a[0:15];"
WMMA = {
    "gfx1100": "v_wmma_f32_16x16x16_f16 v[8:15], v[16:23], v[24:31], v[8:15];",
    "gfx1201": "v_wmma_f32_16x16x16_f16 v[8:15], v[16:19], v[24:27], v[8:15];",
}
CU_MODE = {"directives": ".amdhsa_workgroup_processor_mode 0"}
LAUNCH_CYCLES = 2000


def near(value, expected):
    print(value, "for", expected)
    return abs(value / expected - 1) < 0.06


def run(
    target,
    body,
    buffers=("zeros:4096",) * 2,
    lds=0,
    vgprs=64,
    descriptor=None,
    **options,
):
    code = assemble(target, body, lds, vgprs, **descriptor or {})
    return simulate(target, code, "k", buffers, **options)


def loop(body, count):
    return (
        f"s_mov_b32 s20, {count}; again: {body}; s_sub_u32 s20, s20, 1; "
        "s_cmp_lg_u32 s20, 0; s_cbranch_scc1 again"
    )


def cycles(target, body, setup="", **options):
    """The cycles that each of many repeats of the body takes."""
    result = run(target, setup + loop(f"{body};" * 200, 10), clock=1000, **options)
    return (result.microseconds * 1000 - LAUNCH_CYCLES) / 2000


def test_issue_rules():
    add, scalar = "v_add_u32 v1, v1, v0;", "s_add_u32 s12, s12, 1;"
    assert near(cycles("gfx942", add + scalar, block=64), 8)
    # Two waves on a SIMD overlap different units, but are serialised on the same one.
    assert near(cycles("gfx942", add + scalar, block=512), 8)
    assert near(cycles("gfx942", add + add, block=512), 16)
    assert near(cycles("gfx942", "v_exp_f32 v1, v0", block=64), 16)
    # Seven vector instructions hide behind a 32-cycle MFMA, but none behind an f32 one.
    assert near(cycles("gfx942", MFMA + add * 7, block=64), 32)
    assert near(cycles("gfx942", MFMA + add * 11, block=64), 48)
    assert near(
        cycles(
            "gfx942", "v_mfma_f32_16x16x4f32 a[0:3], v4, v5, 0;" + add * 4, block=64
        ),
        48,
    )


def test_rdna_issue_rules():
    add, other = "v_add_f32 v1, v1, v0;", "v_add_f32 v2, v0, v0;"
    pair = "v_dual_add_f32 v2, v0, v0 :: v_dual_mul_f32 v3, v1, v1;"
    for body, options, expected in [
        (other * 4, {}, 4),
        (other * 4, {"descriptor": {"wave_size": 64}}, 8),
        (pair * 4, {}, 4),
        (f"s_delay_alu 1; {other}" * 4, {}, 4),
        # A dependent instruction waits 5 cycles, which other waves can fill.
        (add, {}, 5),
        (add, {"block": 4 * 5 * 32}, 5),
        # Transcendentals have their own unit, and WMMA does not.
        ("v_exp_f32 v3, v0;" + other * 3, {}, 4),
        (WMMA["gfx1100"] + other * 8, {"block": 4 * 2 * 32}, 2 * 40),
    ]:
        assert near(cycles("gfx1100", body, **{"block": 32} | options), expected)


def test_rdna_peak_rates():
    for target, body, operations, grid, tflops in [
        ("gfx1030", "v_dot2c_f32_f16 v1, v2, v3;", 128, 72 * 3, 41.5),
        ("gfx1100", WMMA["gfx1100"], 8192, 96, 123),
        ("gfx1201", WMMA["gfx1201"], 8192, 64, 195),
    ]:
        for descriptor in ({}, CU_MODE):
            options = {"grid": grid, "block": 512, "descriptor": descriptor}
            result = run(target, loop(body * 200, 20), timing_only=1, **options)
            total = grid * 16 * 4000 * operations
            assert near(total / (result.microseconds - 2) / 1e6, tflops)


def test_rdna_store_counter():
    store = "global_store_b32 v0, v0, s[4:5];"
    assert cycles("gfx1201", store + "s_wait_loadcnt 0", block=32) < 10
    assert cycles("gfx1201", store + "s_wait_storecnt 0", block=32) > 250


def test_split_barrier():
    # Two waves alternate between 8 WMMAs and none. Work between the signal and the
    # wait holds up no other wave.
    setup = "v_readfirstlane_b32 s12, v0;"
    work = "s_xor_b32 s12, s12, 32; s_cbranch_scc1 16;" + WMMA["gfx1201"] * 8
    signal, wait = "s_barrier_signal -1;", "s_barrier_wait -1;"
    together = cycles("gfx1201", work + signal + wait, setup, block=64)
    assert cycles("gfx1201", signal + work + wait, setup, block=64) < 0.7 * together


def test_peak_rates_and_rounds():
    for target, units, tflops in [
        ("gfx908", 120, 184.6),
        ("gfx90a", 104, 181),
        ("gfx942", 304, 1307.4),
    ]:
        body = loop(MFMA * 50, 100)
        full = run(target, body, grid=2 * units, block=256, timing_only=1)
        assert near(full.number("# matrix") * 16384 / full.microseconds / 1e6, tflops)
        assert "bound by matrix units" in full.report
        assert full.number("matrix units #%") > 95
        ragged = run(target, body, grid=2 * units + 1, block=256, timing_only=1)
        assert near(ragged.microseconds / full.microseconds, 1.5)


def test_uneven_grid():
    # Workgroups cycle through 1, 2, 3 and 4 parts of work, and run one at a time.
    count = "s_and_b32 s21, s2, 3; s_mul_i32 s21, s21, 50; s_add_u32 s21, s21, 50;"
    body = count + loop(MFMA * 20, "s21")
    for grid, parts in [(4 * 304, 10), (304, 4)]:
        options = {"grid": grid, "block": 256, "clock": 1000, "timing_only": 1}
        result = run("gfx942", body, lds=65536, **options)
        assert near(result.microseconds * 1000 - LAUNCH_CYCLES, parts * 1000 * 32)


def test_occupancy():
    for options, expected in [
        ({"vgprs": 32}, 8),
        ({"vgprs": 128}, 2),
        ({"lds": 20000}, 3),
    ]:
        assert run("gfx942", "", block=256, **options).number("up to #") == expected
    # On RDNA this counts a WGP's workgroups, or in CU mode those of its half.
    for target, options, expected in [
        ("gfx1100", {"vgprs": 96}, 16),
        ("gfx1100", {"vgprs": 104}, 12),
        ("gfx1102", {"vgprs": 104}, 9),
        ("gfx1100", {"vgprs": 256}, 5),
        ("gfx1100", {"lds": 40000}, 3),
        ("gfx1100", {"lds": 40000, "descriptor": CU_MODE}, 1),
    ]:
        assert run(target, "", block=128, **options).number("up to #") == expected


def test_bank_conflicts():
    for target, access, stride, total, conflicts in [
        ("gfx942", "read_b32 v4, v1", 4, 2, 0),
        ("gfx942", "read_b32 v4, v1", 0, 2, 0),
        ("gfx942", "read_b32 v4, v1", 128, 64, 62),
        ("gfx942", "read_b64 v[4:5], v1", 16, 8, 4),
        ("gfx942", "read_b128 v[4:7], v1", 16, 8, 0),
        ("gfx942", "read_b128 v[4:7], v1", 64, 32, 24),
        ("gfx942", "read_b128 v[4:7], v1", 144, 8, 0),
        ("gfx942", "write_b128 v1, v[4:7]", 32, 16, 8),
        ("gfx950", "read_b128 v[4:7], v1", 16, 4, 0),
        ("gfx950", "read_b32 v4, v1", 8, 2, 1),
    ]:
        body = f"v_mul_u32_u24 v1, {stride}, v0; ds_{access}"
        result = run(target, body, lds=16384, block=64)
        assert result.number("# cycles") == total, (target, access, stride)
        assert result.number("# of them") == conflicts, (target, access, stride)
    # Lanes 0 to 3 share a cycle with lanes 20 to 23 on gfx11, and 4 to 7 on gfx12.
    body = "v_and_b32 v1, 19, v0; v_bfe_u32 v2, v0, 2, 3; v_lshlrev_b32 v2, 7, v2;"
    body += "v_lshrrev_b32 v3, 2, v1; v_or_b32 v1, v1, v3; v_and_b32 v1, 7, v1;"
    body += "v_lshl_add_u32 v1, v1, 4, v2; ds_load_b128 v[4:7], v1"
    for target, total in [("gfx1100", 4), ("gfx1201", 8)]:
        assert run(target, body, lds=2048, block=32).number("# cycles") == total
    setup = "v_lshlrev_b32 v1, 5, v0;"
    assert near(
        cycles("gfx942", "ds_read_b128 v[4:7], v1", setup, lds=16384, block=256), 4 * 16
    )


def test_coalescing():
    for stride, touched in [(4, 256), (16, 1024), (64, 4096)]:
        body = f"v_mul_u32_u24 v1, {stride}, v0; global_load_dword v2, v1, s[4:5]"
        result = run("gfx942", body, block=64)
        assert (result.number("# bytes asked"), result.number("in # bytes")) == (
            256,
            touched,
        )


def stream(target, workgroup_bytes, store):
    """Each workgroup reads 16 KiB at its own offset, and may write it."""
    body = f"s_mul_i32 s12, s2, {workgroup_bytes}; v_lshl_add_u32 v1, v0, 4, s12;"
    parts = [(f"v{20 + i}", f"v[{4 + 4 * i}:{7 + 4 * i}]") for i in range(4)]
    for index, (offset, values) in enumerate(parts):
        body += f"v_add_u32 {offset}, {4096 * index}, v1;"
        body += f"global_load_dwordx4 {values}, {offset}, s[4:5];"
    body += "s_waitcnt 0;"
    for offset, values in parts * store:
        body += f"global_store_dwordx4 {offset}, {values}, s[6:7];"
    return run(
        target, body, [f"zeros:{1 << 30}"] * 2, grid=1 << 16, block=256, timing_only=1
    )


def test_bandwidth():
    for target, gigabytes in [("gfx906", 1024), ("gfx908", 1228), ("gfx942", 5300)]:
        for store in (False, True):
            result = stream(target, 16384, store)
            assert near((1 + store) * 2**30 / result.microseconds / 1e3, gigabytes), (
                result
            )
            assert "bound by memory" in result.report
        # What all workgroups share comes from the caches.
        assert stream(target, 0, False).microseconds < result.microseconds / 6


def test_infinity_cache():
    # The grid reads its buffer 8 times. Only the smaller one fits in 96 MiB.
    for size, bound, expected in [
        (1 << 26, "fabric", 8 * 2**26 / 1536 / 2500),
        (1 << 30, "memory", (1 + 7 * (1 - 96 / 1024)) * 2**30 / 960e3),
    ]:
        chunks = size >> 16
        body = f"s_and_b32 s12, s2, {chunks - 1}; s_lshl_b32 s12, s12, 16;"
        body += "v_lshl_add_u32 v1, v0, 4, s12;"
        body += "global_load_b128 v[4:7], v1, s[4:5]; v_add_nc_u32 v1, 4096, v1;" * 16
        options = {"grid": 8 * chunks, "block": 256, "timing_only": 1}
        result = run("gfx1100", body, [f"zeros:{size}", "i64:0"], **options)
        assert f"bound by {bound}" in result.report
        assert near(result.microseconds, expected)


def test_ragged_tiles():
    # Some workgroups run the same instructions with most of their lanes off. The
    # few that are replayed cannot have the grid's share of those.
    grid, size = 6 * 304, 1 << 17
    for period in (3, 7, 13):
        body = f"s_mul_hi_u32 s13, s2, {2**32 // period + 1};"
        body += f"s_mul_i32 s13, s13, {period}; s_cmp_eq_u32 s13, s2;"
        body += "s_cselect_b64 exec, 1, -1;"
        body += f"s_mul_i32 s12, s2, {size}; v_lshl_add_u32 v1, v0, 4, s12;"
        step = "global_load_dwordx4 v[4:7], v1, s[4:5]; v_add_u32 v1, 4096, v1;"
        body += step * (size // 4096) + "s_waitcnt 0"
        buffers = [f"zeros:{grid * size}"] * 2
        result = run("gfx942", body, buffers, grid=grid, block=256, timing_only=1)
        read = grid * size * (1 - 7 / 8 / period)
        assert near(result.microseconds - 2, read / 5300e3)


def test_last_loads_hit():
    # Misses are averaged over all loads, even if the last ones never leave L1.
    grid, size = 4 * 304, 1 << 16
    body = f"s_mul_i32 s12, s2, {size}; v_lshl_add_u32 v1, v0, 4, s12;"
    load = "global_load_dwordx4 v[4:7], v1, s[4:5];"
    body += ("v_add_u32 v1, 4096, v1;" + load) * (size // 4096) + load * 16
    buffers = [f"zeros:{grid * size + 4096}"] * 2
    result = run("gfx942", body, buffers, grid=grid, block=256, timing_only=1)
    assert near(result.microseconds - 2, grid * size / 5300e3)


def test_stalls():
    load = "v_lshlrev_b32 v1, 2, v0;" + loop(
        "global_load_dword v2, v1, s[4:5]; s_waitcnt vmcnt(0)", 100
    )
    result = run("gfx942", load, block=64)
    assert "bound by latency" in result.report
    assert result.number("global memory #%") > 70
    assert result.number(r"longest waits\s+#% \S+ s_waitcnt vmcnt") > 70
    # One wave works while three wait for it.
    uneven = "v_readfirstlane_b32 s12, v0; s_cmp_lg_u32 s12, 0; s_cbranch_scc1 done;"
    result = run(
        "gfx942", uneven + loop(MFMA * 10, 100) + "; done: s_barrier", block=256
    )
    assert near(result.number("barrier #%"), 75)


def test_timing_only():
    body = (
        "v_lshl_add_u32 v1, s2, 6, v0; v_lshlrev_b32 v2, 2, v1; "
        "global_store_dword v2, v1, s[4:5]"
    )
    numbers = np.zeros(64 * 9000, np.uint32)
    sampled = run(
        "gfx942", body, [numbers, "i64:0"], grid=9000, block=64, timing_only=1
    )
    assert not numbers.any()
    full = run("gfx942", body, [numbers, "i64:0"], grid=9000, block=64)
    assert np.array_equal(numbers, np.arange(numbers.size))
    assert sampled.report == full.report


for test in [value for name, value in globals().items() if name.startswith("test_")]:
    test()
