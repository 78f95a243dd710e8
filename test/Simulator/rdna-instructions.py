# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s
"""RDNA's instructions and modifiers that C does not reach follow the manuals."""

import gfx11_dot
import numpy as np
from simulate import RDNA_TARGETS, assemble, compile_c, simulate, to_bfloat

GFX11, GFX12 = ["gfx1100", "gfx1151"], ["gfx1201"]
random = np.random.default_rng(0)
lane = np.arange(32)
a, b, c = random.integers(0, 2**32, (3, 32), np.uint32)
x, y, z = np.float32(random.integers(-40, 40, (3, 32)) / 4)


def get_bits(values):
    return np.float32(values).view(np.uint32)


def pack_halves(low, high, encode=np.float16):
    return encode(np.stack([low, high], -1)).view(np.uint32)[:, 0]


def split_bytes(words, dtype):
    return words.view(dtype).reshape(32, 4).astype(np.int64)


def check(body, expected, inputs=(a, b, c), targets=RDNA_TARGETS, wave_size=32):
    """Inputs are in v1 to v3, and the result is in v3.

    v10 holds the offset of the lane's inputs from s[4:5], and s[8:11] is a
    descriptor of 512 bytes of them.
    """
    for target in targets:
        wait = "s_wait_idle" if target in GFX12 else "s_waitcnt 0"
        code = assemble(
            target,
            f"""v_lshlrev_b32 v10, 4, v0; v_lshlrev_b32 v11, 2, v0
            global_load_dwordx4 v[4:7], v10, s[4:5]; {wait}
            v_mov_b32 v1, v4; v_mov_b32 v2, v5; v_mov_b32 v3, v6
            s_mov_b64 s[8:9], s[4:5]; s_mov_b32 s10, 512; s_mov_b32 s11, 0x31027000
            {body.replace("WAIT", wait)}
            s_mov_b64 exec, -1; {wait}; global_store_dword v11, v3, s[6:7]""",
            lds=2048,
            wave_size=wave_size,
        )
        source = np.zeros((wave_size, 4), np.uint32)
        source[:, : len(inputs)] = np.transpose(inputs)
        result = np.zeros(wave_size, np.uint32)
        simulate(target, code, "k", [source, result], block=wave_size)
        words = np.broadcast_to(expected, wave_size).astype(np.uint32)
        assert np.array_equal(result, words), (target, body, result, words)


def test_16_bit_operands():
    halves = [pack_halves(x, y), pack_halves(y, z), pack_halves(z, x)]
    for body, expected in [
        ("v_sub_f16 v3.h, v1.l, v2.h", pack_halves(z, x - z)),
        ("v_sub_f16_e64 v3.l, -v1.h, v2.l", pack_halves(-y - y, x)),
        ("v_fmac_f16_e64 v3.h, v1.l, v2.h", pack_halves(z, x * z + x)),
        ("v_fmaak_f16 v3.l, v1.h, v2.l, 0x4200", pack_halves(y * y + 3, x)),
        ("v_swap_b16 v3.l, v2.h", pack_halves(z, x) & 0xFFFF0000 | halves[1] >> 16),
        ("v_cvt_u32_u16 v3, v1.h", halves[0] >> 16),
    ]:
        check(body, expected, halves, GFX11 + GFX12)
    # Unlike gfx9, gfx10 keeps the upper half.
    check("v_sub_f16 v3, v1, v2", pack_halves(x - y, x), halves, ["gfx1030"])
    check(
        "buffer_load_short_d16_hi v3, v10, s[8:11], 0 offen",
        a << 16 | c & 0xFFFF,
        targets=["gfx1030", *GFX11],
    )


def test_dot_products():
    products = split_bytes(a, "i1") * split_bytes(b, "i1")
    check("v_dot4c_i32_i8 v3, v1, v2", products.sum(1) + c, targets=["gfx1030"])
    for left, right in np.ndindex(2, 2):
        products = split_bytes(a, "ui"[left] + "1") * split_bytes(b, "ui"[right] + "1")
        body = f"v_dot4_i32_iu8 v3, v1, v2, v3 neg_lo:[{left},{right},0]"
        check(body, products.sum(1) + c, targets=GFX11 + GFX12)

    exact = x * y + y * z + z + 0
    inexact = gfx11_dot.add_pair(x, y, y, z, z)
    for kind, encode in [("f16", np.float16), ("bf16", to_bfloat)]:
        inputs = [pack_halves(x, y, encode), pack_halves(y, z, encode), get_bits(z)]
        body = f"v_dot2_f32_{kind} v3, v1, v2, v3"
        check(body, get_bits(exact), inputs, GFX12 + ["gfx1030"] * (kind == "f16"))
        check(body, get_bits(inexact), inputs, GFX11)
    # 1 * 1 + -1 * 1 + 0, and an infinite product.
    for words, expected in [(0xBC003C00, -(2.0**-24)), (0x3C00FC00, -np.inf)]:
        inputs = np.broadcast_to([[words], [0x3C003C00], [0]], (3, 32))
        check("v_dot2acc_f32_f16 v3, v1, v2", get_bits(expected), inputs, GFX11)


def test_dual_issue():
    # Each half reads the other's result register before it is written.
    swap = "v_dual_mov_b32 v3, v2 :: v_dual_mov_b32 v2, v3; v_sub_nc_u32 v3, v3, v2"
    check(swap, b - c, targets=GFX11 + GFX12)
    check(
        "v_cmp_gt_u32 vcc_lo, 7, v0; "
        "v_dual_mov_b32 v2, 0 :: v_dual_cndmask_b32 v3, v1, v2",
        np.where(lane < 7, b, a),
        targets=GFX11 + GFX12,
    )


def test_lane_movement():
    order = np.array([7, 0, 0, 3, 5, 5, 1, 2])
    for control, expected in [
        ("dpp8:[7,0,0,3,5,5,1,2]", a[lane // 8 * 8 + order[lane % 8]]),
        ("row_share:0", a[lane & 16]),
        ("row_xmask:5", a[lane ^ 5]),
        ("row_shr:3", np.where(lane % 16 >= 3, np.roll(a, 3), c)),
    ]:
        check(f"v_mov_b32_dpp v3, v1 {control}", expected)
    check(
        "v_add3_u32_e64_dpp v3, v1, v2, v3 row_xmask:1",
        a[lane ^ 1] + b + c,
        targets=GFX11 + GFX12,
    )

    # Only the even lanes are active, and they name odd ones as their sources.
    even = "s_mov_b32 exec_lo, 0x55555555; s_mov_b32 s12, 0x67452301;"
    even += "s_mov_b32 s13, 0xefcdab89;"
    permlane = "v_permlane16_b32 v3, v1, s12, s13"
    for body, expected in [
        ("v_mov_b32_dpp v3, v1 row_xmask:1", c),
        ("v_mov_b32_dpp v3, v1 row_xmask:1 bound_ctrl:1", 0),
        ("v_mov_b32_dpp v3, v1 row_xmask:1 fi:1", a[lane ^ 1]),
        ("v_mov_b32_dpp v3, v1 dpp8:[1,0,3,2,5,4,7,6]", 0),
        (permlane, c),
        (f"{permlane} op_sel:[0,1]", 0),
        (f"{permlane} op_sel:[1,0]", a[lane ^ 1]),
        ("v_permlanex16_b32 v3, v1, s12, s13 op_sel:[1,0]", a[lane ^ 17]),
    ]:
        check(even + body, np.where(lane % 2, c, expected))
    check("v_permlanex16_var_b32 v3, v1, v2", a[~lane & 16 | b % 16], targets=GFX12)
    check("ds_bpermute_b32 v3, v2, v1", a[(b >> 2) % 32])
    check("ds_swizzle_b32 v3, v1 offset:swizzle(SWAP,16)", a[lane ^ 16])
    check(
        "v_readlane_b32 s12, v1, 40; v_writelane_b32 v3, s12, 39",
        np.where(lane == 7, a[8], c),
    )


def test_wave_sizes():
    # A wave of 32 neither uses nor writes the upper half of EXEC and VCC.
    check("s_mov_b32 vcc_hi, 9; v_cmp_eq_u32 vcc_lo, v0, v0; v_mov_b32 v3, vcc_hi", 9)
    check("s_mov_b32 vcc_hi, 1; s_mov_b32 vcc_lo, 0; s_cbranch_vccz 1; s_endpgm", c)
    check("s_mov_b32 exec_hi, 1; s_mov_b32 exec_lo, 0; s_cbranch_execz 1; s_endpgm", c)
    check("v_permlane64_b32 v3, v1", c, targets=GFX11)

    wide = np.arange(64)
    inputs = random.integers(0, 2**32, (3, 64), np.uint32)
    values, indices, old = inputs
    for body, expected, targets in [
        ("v_cmpx_le_u32 40, v0; v_mov_b32 v3, 1", np.where(wide < 40, old, 1), None),
        ("v_permlane64_b32 v3, v1", values[wide ^ 32], GFX11 + GFX12),
        ("ds_bpermute_b32 v3, v2, v1", values[wide & 32 | indices >> 2 & 31], GFX11),
        ("ds_bpermute_b32 v3, v2, v1", values[indices >> 2 & 63], GFX12),
    ]:
        check(body, expected, inputs, targets or RDNA_TARGETS, wave_size=64)


def test_memory():
    fill = "ds_store_b128 v10, v[4:7];"
    for body, expected in [
        (fill + "ds_load_2addr_b32 v[2:3], v10 offset0:2 offset1:1", b),
        (fill + "ds_load_u16_d16_hi v3, v10", a << 16 | c & 0xFFFF),
        (
            "ds_store_2addr_stride64_b32 v11, v1, v2 offset0:1 offset1:3; "
            "ds_load_b32 v3, v11 offset:768",
            b,
        ),
        (fill + "ds_cmpstore_b32 v10, v2, v1; ds_storexchg_rtn_b32 v3, v10, v3", b),
        (
            "global_atomic_max_u32 v10, v2, s[4:5]; global_load_b32 v3, v10, s[4:5]",
            np.maximum(a, b),
        ),
    ]:
        check(body, expected, targets=GFX11 + GFX12)
    swap = "buffer_atomic_swap_b32 v3, v10, s[8:11], null offen "
    check(swap + "glc", a, targets=GFX11)
    check(swap + "th:TH_ATOMIC_RETURN", a, targets=GFX12)

    # Each word's end is tested, against the size less soffset.
    load = "buffer_load_b128 v[4:7], v10, s[8:11], s12 offen; WAIT; v_or_b32 v3, v5, v6"
    for size, offset, expected in [
        (42, 16, np.select([lane == 0, lane == 1], [(b | c)[1], b[2]])),
        (8, 16, 0),
    ]:
        body = f"s_mov_b32 s10, {size}; s_mov_b32 s12, {offset}; {load}"
        check(body, expected, targets=GFX11 + GFX12)

    words = np.transpose([a, b, c, 0 * a]).copy()
    for name, dtype, count in [("b128", np.uint16, 4), ("b64", np.uint8, 2)]:
        blocks = words[:, :count].copy().view(dtype).reshape(4, 8, 8)
        columns = blocks.transpose(0, 2, 1).copy().view(np.uint32).reshape(32, count)
        load = f"global_load_tr_{name} v[2:{1 + count}], v10, s[4:5]"
        check(load, columns[:, 1], targets=GFX12)


IDS = """
#define ID(kind, axis) __builtin_amdgcn_##kind##_id_##axis()
__attribute__((device_kernel))
void k(__attribute__((address_space(1))) int (*ids)[3][2][2][3][8]) {
  ids[ID(workgroup, z)][ID(workgroup, y)][ID(workgroup, x)]
     [ID(workitem, z)][ID(workitem, y)][ID(workitem, x)] += 1;
}
"""


def test_ids():
    """On every target, each thread of a 3-D grid has its own coordinates."""
    numbers = "1030 1031 1032 1100 1101 1102 1103 1150 1151 1152 1153 1200 1201"
    for target in (f"gfx{number}" for number in numbers.split()):
        counts = np.zeros((4, 3, 2, 2, 3, 8), np.int32)
        code = compile_c(target, IDS)
        simulate(target, code, "k", [counts], grid=(2, 3, 4), block=(8, 3, 2))
        assert (counts == 1).all(), target


for test in [value for name, value in globals().items() if name.startswith("test_")]:
    test()
