# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s
"""Instructions and modifiers that C does not reach do what the manuals say."""

import numpy as np
from simulate import assemble, simulate

random = np.random.default_rng(0)
lane = np.arange(64)
a, b, c = random.integers(0, 2**32, (3, 64), np.uint32)
x, y, z = np.float32(random.integers(-40, 40, (3, 64)) / 4)


def bits(values):
    return np.float32(values).view(np.uint32)


def pair(low, high):
    return np.stack([low, high], -1).astype(np.float16).view(np.uint32)[:, 0]


def fields(words, dtype):
    return words.view(dtype).reshape(64, -1).astype(np.int64)


def check(body, expected, inputs=(a, b, c), target="gfx950"):
    """Inputs are in v1 to v3, and the result is in v3.

    v10 holds the offset of the lane's inputs from s[4:5], and s[8:11] is a
    descriptor of all 1024 bytes of them.
    """
    code = assemble(
        target,
        f"""v_lshlrev_b32 v10, 4, v0; v_lshlrev_b32 v11, 2, v0
        global_load_dwordx4 v[4:7], v10, s[4:5]; s_waitcnt vmcnt(0)
        v_mov_b32 v1, v4; v_mov_b32 v2, v5; v_mov_b32 v3, v6
        s_mov_b64 s[8:9], s[4:5]; s_mov_b32 s10, 1024; s_mov_b32 s11, 0x20000
        {body}
        s_mov_b64 exec, -1; s_waitcnt 0; global_store_dword v11, v3, s[6:7]""",
        lds=2048,
    )
    source, result = np.zeros((64, 4), np.uint32), np.zeros(64, np.uint32)
    source[:, : len(inputs)] = np.transpose(inputs)
    simulate(target, code, "k", [source, result], block=64)
    assert np.array_equal(result, np.broadcast_to(expected, 64).astype(np.uint32)), (
        body,
        result,
    )


def test_sdwa_and_op_sel():
    add = (
        "v_add_u32_sdwa v3, sext(v1), v2 dst_sel:{} dst_unused:UNUSED_{} "
        "src0_sel:BYTE_2 src1_sel:WORD_1"
    )
    total = fields(a, np.int8)[:, 2] + (b >> 16)
    check(add.format("BYTE_1", "PAD"), (total & 255) << 8)
    check(add.format("BYTE_1", "SEXT"), total.astype(np.int8).astype(int) << 8)
    check(add.format("WORD_0", "PRESERVE"), total & 0xFFFF | c & 0xFFFF0000)
    halves = [pair(x, y), pair(y, z), pair(z, x)]
    check("v_fma_f16 v3, v1, -v2, 1.0 op_sel:[1,1,0,1]", pair(z, 1 - y * z), halves)
    check(
        "v_max3_f16 v3, v1, |v2|, 2.0", pair(np.fmax(np.fmax(x, abs(y)), 2), x), halves
    )
    check("v_sub_f16 v3, v1, v2", pair(x - y, 0 * lane), halves)
    check(
        "v_fma_mixhi_f16 v3, v1, v2, 0.5 op_sel:[1,0,0] op_sel_hi:[1,1,0]",
        pair(z, y * y + 0.5),
        halves,
    )
    check("v_pk_fmac_f16 v3, v1, v2", pair(x * y + z, y * z + x), halves)
    check("v_pk_maximum3_f16 v3, v1, v2, v3", pair(*[np.max([x, y, z], 0)] * 2), halves)
    check(
        "v_mad_mix_f32 v3, v1, v2, 1.0 op_sel_hi:[1,1,0]",
        bits(x * y + 1),
        halves,
        "gfx900",
    )
    check("v_add_f32 v3, v1, v2 mul:4", bits((x + y) * 4), [bits(x), bits(y)])
    check("v_pk_mov_b32 v[2:3], v[4:5], v[4:5] op_sel:[0,1]", b)


def test_dot_products():
    floats = [pair(x, y), pair(y, z), bits(z)]
    check(
        "v_dot2_f32_f16 v3, v1, v2, v3 neg_hi:[1,0,0]",
        bits(x * y - y * z + z + 0),
        floats,
        "gfx906",
    )
    check("v_dot2c_f32_f16 v3, v1, v2", bits(x * y + y * z + z + 0), floats, "gfx908")
    floats[:2] = bits(x) >> 16 | bits(y), bits(y) >> 16 | bits(z)
    check("v_dot2_f32_bf16 v3, v1, v2, v3", bits(x * y + y * z + z + 0), floats)
    for name, dtype in [
        ("4_i32_i8", "i1"),
        ("4_u32_u8", "u1"),
        ("2_i32_i16", "i2"),
        ("2_u32_u16", "u2"),
    ]:
        total = (fields(a, dtype) * fields(b, dtype)).sum(1)
        check(f"v_dot{name} v3, v1, v2, v3", total + c)
    check("v_dot2_u32_u16 v3, v1, v2, v3 clamp", np.minimum(total + c, 2**32 - 1))


def test_other_arithmetic():
    check("v_alignbyte_b32 v3, v1, v2, 3", b >> 24 | a << 8)
    check(
        "v_perm_b32 v3, v1, v2, v3",
        0xFF000000 | (b >> 31) * 0xFF00 | a >> 8 & 255,
        [a, b, lane * 0 + 0x0D0C0905],
    )
    check("v_bitop3_b32 v3, v1, v2, v3 bitop3:0x2d", (a ^ (b | ~c)))
    check(
        "v_mad_i32_i16 v3, v1, v2, v3 op_sel:[1,0,0,0]",
        fields(a, "i2")[:, 1] * fields(b, "i2")[:, 0] + c,
    )
    check("v_sad_u8 v3, v1, v2, v3", abs(fields(a, "u1") - fields(b, "u1")).sum(1) + c)
    check("v_mbcnt_lo_u32_b32 v3, -1, 0; v_mbcnt_hi_u32_b32 v3, -1, v3", lane)
    check("v_fract_f32 v3, v1", bits(x - np.floor(x)), [bits(x)])
    check("v_frexp_exp_i32_f32 v3, v1", np.frexp(x)[1], [bits(x)])
    check(
        "v_cvt_pkrtz_f16_f32 v3, v1, v2",
        0xFBFF3C00,
        [bits(lane * 0 + 1.0009), bits(lane * 0 - 1e9)],
    )
    # Rounding to f32 first would make this a tie, which would then go down.
    check(
        "v_fma_f16 v3, v1, v2, v3",
        0x3E05,
        [lane * 0 + word for word in (0x3E00, 0x3C03, 1)],
    )
    flush = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0"
    check("v_add_f32 v3, v1, v1", 2 * lane, [lane])
    check(f"{flush}; v_add_f32 v3, v1, v1", 0, [lane])


def test_rounding_modes():
    sign = np.where(lane % 2, -1, 1)
    inputs = [bits(sign), bits(sign * 2.0**-30)]
    halves = pair(sign, 0 * lane)
    # To nearest, upward, downward and toward zero.
    for mode, grows in enumerate([False, sign > 0, sign < 0, False]):
        select = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, {}, 2), " + f"{mode};"
        check(select.format(0) + "v_add_f32 v3, v1, v2", bits(sign) + grows, inputs)
        # The field for f16 does not affect f32, and no field affects v_rndne.
        check(select.format(2) + "v_add_f32 v3, v1, v2", bits(sign), inputs)
        check(select.format(0) + "v_rndne_f32 v3, v1", bits(np.rint(x)), [bits(x)])
        check(
            select.format(2) + "v_cvt_f16_f32 v3, v1",
            halves + (grows | (mode == 0)),
            [bits(sign * 1.0009)],
        )


def test_denormals_in_matrix_products():
    body = """v_mov_b32 v4, 1; v_mov_b32 v5, 0; v_mov_b32 v6, 0x3c00; v_mov_b32 v7, 0
    v_accvgpr_write_b32 a0, 0; s_nop 3
    v_mfma_f32_4x4x4f16 a[0:3], v[4:5], v[6:7], a[0:3]
    s_nop 7; v_accvgpr_read_b32 v3, a0"""
    for target, expected in [("gfx908", 2.0**-24), ("gfx90a", 0), ("gfx942", 2.0**-24)]:
        check(body, bits(expected), target=target)


def test_lane_movement():
    column, row = lane % 16, lane // 16
    for control, expected in [
        ("quad_perm:[3,0,0,1]", a[lane // 4 * 4 + np.array([3, 0, 0, 1])[lane % 4]]),
        ("row_shr:3", np.where(column >= 3, np.roll(a, 3), c)),
        ("row_shl:2 bound_ctrl:1", np.where(column < 14, np.roll(a, -2), 0)),
        (
            "row_ror:5 bank_mask:0x5",
            np.where(lane & 4, c, a[row * 16 + (column - 5) % 16]),
        ),
        ("row_mirror", a[row * 16 + 15 - column]),
        ("row_half_mirror", a.reshape(8, 8)[:, ::-1].ravel()),
        ("row_bcast:15 row_mask:0xa", np.where(row % 2, a[row * 16 - 1], c)),
        ("row_bcast:31 row_mask:0xc", np.where(lane >= 32, a[31], c)),
        ("row_newbcast:6", a[row * 16 + 6]),
        ("wave_shr:1", np.where(lane > 0, np.roll(a, 1), c)),
        ("wave_rol:1", np.roll(a, -1)),
    ]:
        check(f"v_mov_b32_dpp v3, v1 {control}", expected)
    check("ds_swizzle_b32 v3, v1 offset:swizzle(SWAP,4)", a[lane ^ 4])
    check("ds_swizzle_b32 v3, v1 offset:swizzle(BROADCAST,8,3)", a[lane // 8 * 8 + 3])
    check("ds_swizzle_b32 v3, v1 offset:swizzle(QUAD_PERM,3,2,1,0)", a[lane ^ 3])
    check("ds_bpermute_b32 v3, v2, v1 offset:8", a[((b >> 2) + 2) % 64])
    check("ds_permute_b32 v3, v11, v1 offset:4", np.roll(a, 1))
    check("v_permlane32_swap_b32 v3, v1", np.concatenate([c[:32], a[:32]]))
    check("v_permlane16_swap_b32 v1, v3", np.where(row % 2, c, np.roll(a, -16)))
    check("v_swap_b32 v1, v3", a)
    check(
        "v_readlane_b32 s12, v1, 40; v_writelane_b32 v3, s12, 7",
        np.where(lane == 7, a[40], c),
    )
    check(
        "v_cmpx_le_u32 vcc, 9, v0; v_readfirstlane_b32 s12, v1; v_mov_b32 v3, s12",
        np.where(lane >= 9, a[9], c),
    )


def test_lds():
    fill = "ds_write_b128 v10, v[4:7];"
    words = np.transpose([a, b, c, 0 * a]).copy()
    check(fill + "ds_read_i8 v3, v10 offset:7", fields(b, "i1")[:, 3])
    check(fill + "ds_read_u16 v3, v10 offset:2", a >> 16)
    check(fill + "ds_read_b32 v3, v10 offset:1", a >> 8 | b << 24)
    check(fill + "ds_read_b96 v[1:3], v10", c, target="gfx908")
    check(fill + "ds_read2_b32 v[2:3], v10 offset0:2 offset1:1", b)
    check(
        "ds_write2st64_b32 v11, v1, v2 offset0:1 offset1:3; "
        "ds_read_b32 v3, v11 offset:768",
        b,
    )
    check("ds_write_b16_d16_hi v11, v1; ds_read_i16 v3, v11", fields(a, "i2")[:, 1])
    # Only a target without SRAM ECC keeps the other half.
    check(fill + "ds_read_u16_d16_hi v3, v10", a << 16 | c & 0xFFFF, target="gfx900")
    check(fill + "ds_read_u16_d16_hi v3, v10", a << 16)
    for name, dtype, rows in [("b16", np.uint16, 4), ("b8", np.uint8, 8)]:
        matrices = words.ravel()[:128].view(dtype).reshape(4, rows, 16)
        columns = matrices.transpose(0, 2, 1).copy().reshape(64, rows).view(np.uint32)
        check(
            fill + f"v_lshlrev_b32 v1, 3, v0; ds_read_b64_tr_{name} v[2:3], v1",
            columns[:, 1],
        )
    zero = "v_mov_b32 v2, 0; ds_write_b32 v2, v2;"
    check(zero + "ds_add_u32 v2, v1; ds_read_b32 v3, v2", a.sum())
    check(
        "ds_write_b32 v11, v1; ds_cmpst_b32 v11, v1, v2; ds_max_rtn_u32 v3, v11, v3", b
    )
    flat = (
        "s_mov_b64 s[12:13], src_shared_base; v_mov_b32 v12, v10; v_mov_b32 v13, s13;"
    )
    check(fill + flat + "flat_load_dword v3, v[12:13] offset:4", b)


def test_global_memory():
    load = "buffer_load_dword v3, v1, s[8:11], 0 offen"
    check(f"v_or_b32 v1, 0x80000000, v10; {load}", 0)
    check(f"v_add_u32 v1, -8, v10; {load} offset:12", b)
    check(
        "s_mov_b32 s10, 24; buffer_load_dwordx4 v[4:7], v10, s[8:11], 0 offen; "
        "s_waitcnt 0; v_or_b32 v3, v5, v6",
        np.select([lane == 0, lane == 1], [b | c, b]),
    )
    before = "s_sub_u32 s8, s8, 0x10000000; s_subb_u32 s9, s9, 0; s_brev_b32 s10, 1"
    check(f"{before}; v_add_u32 v1, 0x10000000, v10; {load}", a)
    check(
        "buffer_load_sbyte_d16_hi v3, v10, s[8:11], 0 offen",
        fields(a, "i1")[:, 0] << 16,
    )
    check(
        "buffer_store_byte_d16_hi v2, v10, s[8:11], 0 offen; "
        "global_load_ubyte v3, v10, s[4:5]",
        b >> 16 & 255,
    )
    check("v_add_u32 v1, 16, v10; global_load_dword v3, v1, s[4:5] offset:-12", b)
    check(
        "global_atomic_umax v10, v2, s[4:5]; "
        "buffer_atomic_swap v3, v10, s[8:11], 0 offen sc0",
        np.maximum(a, b),
    )
    check(
        "v_mov_b32 v3, v1; global_atomic_cmpswap v10, v[2:3], s[4:5]; "
        "global_load_dword v3, v10, s[4:5]",
        b,
    )
    check(
        "global_atomic_add_f32 v10, v2, s[4:5]; global_load_dword v3, v10, s[4:5]",
        bits(x + y),
        [bits(x), bits(y)],
    )
    # The instruction's offset moves both ends, and lanes out of range write zeros.
    direct = (
        "s_mov_b32 m0, 64; s_mov_b32 s10, 512; "
        "{}; s_waitcnt vmcnt(0); ds_read_b32 v3, {}"
    )
    check(
        direct.format(
            "buffer_load_dword v10, s[8:11], 0 offen offset:4 lds", "v11 offset:68"
        ),
        b * (lane < 32),
        target="gfx908",
    )
    check(
        direct.format("buffer_load_dwordx3 v10, s[8:11], 0 offen lds", "v10 offset:72"),
        c * (lane < 32),
    )
    check(direct.format("global_load_lds_dwordx4 v10, s[4:5]", "v10 offset:68"), b)


def test_offsets_beyond_4_gib():
    body = """s_add_u32 s5, s5, 1; v_lshlrev_b32 v1, 2, v0; v_add_u32 v2, 1, v0
    global_store_dword v1, v2, s[4:5]; global_load_dword v2, v1, s[4:5]
    s_sub_u32 s5, s5, 1; global_load_dword v3, v1, s[4:5]; s_waitcnt 0
    v_add_u32 v2, v2, v3; global_store_dword v1, v2, s[6:7]"""
    result = np.zeros(64, np.uint32)
    simulate(
        "gfx942", assemble("gfx942", body), "k", [f"zeros:{5 << 30}", result], block=64
    )
    assert np.array_equal(result, lane + 1)


for test in [value for name, value in globals().items() if name.startswith("test_")]:
    test()
