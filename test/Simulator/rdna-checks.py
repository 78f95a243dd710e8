# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s
"""RDNA's checks report an injected fault, and pass the corrected kernel."""

from functools import partial

from simulate import (
    RDNA_TARGETS,
    assemble,
    check_injected_fault,
    get_major_version,
    simulate,
)

GFX11, GFX12 = ["gfx1100", "gfx1151"], ["gfx1201"]
# v1 is the thread's word, v2 that of the same lane in the other of two waves,
# and s[8:11] a descriptor of the first buffer.
SETUP = """v_lshlrev_b32 v1, 2, v0; v_xor_b32 v2, 128, v1
s_mov_b64 s[8:9], s[4:5]; s_mov_b32 s10, 256; s_mov_b32 s11, 0x31027000;"""


def run(target, body, block=64, lds=256, vgprs=64, **options):
    """WAIT_LOADS(n) and WAIT_LDS(n) in `body` become the target's instructions."""
    is_split = get_major_version(target) == 12
    body = body.replace(
        "WAIT_LOADS", "s_wait_loadcnt " if is_split else "s_waitcnt vmcnt"
    )
    body = body.replace(
        "WAIT_LDS", "s_wait_dscnt " if is_split else "s_waitcnt lgkmcnt"
    )
    if is_split:
        body = body.replace("BARRIER", "s_barrier_signal -1; s_barrier_wait -1")
    code = assemble(target, SETUP + body.replace("BARRIER", "s_barrier"), lds, vgprs)
    return simulate(target, code, "k", ["zeros:256"] * 2, block=block, **options)


def check_fault(body, *expected, targets=RDNA_TARGETS, **options):
    for target in targets:
        check_injected_fault(partial(run, target, **options), body, *expected)


def check_clean(body, targets=RDNA_TARGETS):
    for target in targets:
        run(target, body)


def test_descriptors_and_ranges():
    load = "buffer_load_dword v3, v1, s[8:11], s12 offen"
    # gfx9's descriptors have another field for the format, and no OOB_SELECT.
    flags = "s_mov_b32 s12, 0; s_mov_b32 s11, "
    check_fault(f"{flags}<0x31080000|0x31004000>; {load}", "unbound")
    check_fault(f"{flags}<0x27000|0x31027000>; {load}", "OOB_SELECT is 0")
    # Mode 2 checks nothing, so the access leaves the allocation.
    check_fault(
        f"{flags}<0x21027000|0x31027000>; {load} offset:4",
        "access outside an allocation",
        "wave 1, lane 31",
    )
    # Only on gfx1030 do the sources disagree on whether soffset counts.
    check_fault(f"s_mov_b32 s12, <8|0>; {load}", "ambiguous", targets=["gfx1030"])
    check_clean(f"s_mov_b32 s12, 8; {load}", GFX11 + GFX12)
    # The last word is gfx12's offset, which must be below 2^23, and v1.
    check_fault(
        ".long 0xc405007c, 0x40801003, <0x80000001|0x7fffff01>",
        "unknown opcode",
        targets=GFX12,
    )


def test_register_count():
    check_fault("v_mov_b32 v<24|23>, 0", "register out of range", vgprs=20)
    check_fault("s_mov_b32 m0, <61|60>; v_movreld_b32 v3, v0", "register out of range")


LOADS = "global_load_dword v3, v1, s[4:5]; global_load_dword v4, v1, s[6:7];"
STORE = "global_store_dword v1, v0, s[6:7];"
WRITE, READ = "ds_write_b32 v1, v0;", "ds_read_b32 v3, v2;"


def test_counters():
    use = "v_mov_b32 v5, v3"
    check_fault(f"{LOADS} WAIT_LOADS(<2|1>); {use}", "missing wait: v3 is read")
    # Unlike on gfx9, a later store does not add to the count.
    check_fault(f"{LOADS} {STORE} WAIT_LOADS(<2|1>); {use}", "missing wait")
    check_fault(
        f"{LOADS} <s_waitcnt_vscnt|s_waitcnt_vmcnt> null, 0; {use}",
        "missing wait",
        targets=["gfx1030", *GFX11],
    )
    # The LDS counter has six bits.
    many = "ds_read_b32 v3, v1;" + "ds_read_b32 v4, v1;" * 40
    check_fault(f"{many} WAIT_LDS(<41|40>); {use}", "missing wait: v3")
    scalar = "s_load_dword s12, s[4:5], 0; s_load_dword s13, s[4:5], 4; {}; "
    scalar += "s_mov_b32 s14, s12"
    check_fault(scalar.format("WAIT_LDS(<1|0>)"), "s12", targets=["gfx1030", *GFX11])
    for wait in ["s_wait_kmcnt <1|0>", "s_wait_<ds|km>cnt 0"]:
        check_fault(scalar.format(wait), "missing wait: s12", targets=GFX12)
    for body in [
        f"{LOADS} s_wait_<store|load>cnt 0",
        f"{LOADS} s_wait_loadcnt_dscnt <0x200|0x13f>",
        f"{READ} s_wait_loadcnt_dscnt <0x001|0x3f00>",
        f"{READ} s_wait_storecnt_dscnt <0x001|0x3f00>",
        f"{LOADS} <global_wb|global_inv>; s_wait_loadcnt 2",
    ]:
        check_fault(f"{body}; {use}", "missing wait: v3", targets=GFX12)
    # gfx12's loads may write their registers out of order.
    check_fault(f"{LOADS} <|WAIT_LOADS(0)>; {LOADS}", "overwritten", targets=GFX12)
    check_clean(LOADS * 2, ["gfx1030", *GFX11])
    check_clean("global_store_dwordx4 v0, v[4:7], s[4:5]; v_mov_b32 v6, 0")


def test_load_owns_whole_register():
    check_fault(
        "global_load_d16_b16 v3, v1, s[4:5]; <|WAIT_LOADS(0)>; v_mov_b16 v3.h, 0",
        "missing wait: v3 is overwritten",
        targets=GFX11,
    )
    check_fault(
        f"s_mov_b32 exec_lo, 1; {LOADS} s_not_b32 exec_lo, exec_lo; "
        "<|WAIT_LOADS(0)>; v_mov_b32 v3, 0",
        "missing wait: v3 is overwritten",
    )


def test_barriers():
    check_fault(f"{WRITE} <|WAIT_LDS(0)>; BARRIER; {READ}", "LDS race: wave 1 writes")
    start = "ds_write_b32 v1, v1; WAIT_LDS(0); BARRIER;"
    check_fault(f"{start} {READ} WAIT_LDS(0); <|BARRIER>; {WRITE}", "LDS race")
    # A workgroup has up to 32 waves, and wave 16 is not wave 0.
    check_fault(
        f"v_xor_b32 v2, 2048, v1; {start} {READ} WAIT_LDS(0); <|BARRIER>; {WRITE}",
        "LDS race: wave 0 writes address 0",
        "wave 16",
        block=1024,
        lds=4096,
    )

    signal, wait = "s_barrier_signal -1;", "s_barrier_wait -1;"
    write, read = f"{WRITE} WAIT_LDS(0);", f"{READ} WAIT_LDS(0);"
    for body in [
        f"<{signal} {write}|{write} {signal}> {wait} {read}",
        f"{WRITE} <{signal} WAIT_LDS(0)|WAIT_LDS(0); {signal}>; {wait} {read}",
        f"{start} {write} {signal} <{read} {wait}|{wait} {read}>",
    ]:
        check_fault(body, "LDS race", targets=GFX12)
    for body in [f"<|{signal}> {wait}", f"{signal} <|{wait}>", f"<{signal}|> BARRIER"]:
        check_fault(body, "unpaired barrier", targets=GFX12)
    check_fault("s_barrier_signal <1|-1>;" + wait, "unknown opcode", targets=GFX12)
    # A wave that has ended counts as having signalled.
    skip = "v_readfirstlane_b32 s12, v0; s_cmp_eq_u32 s12, 0; s_cbranch_scc1 done;"
    check_clean(f"{skip} BARRIER; done:")


def make_wmma(target, result, left, right, addend):
    """The arguments are the first registers of the operands."""
    count = 4 if target in GFX12 else 8
    operands = zip([result, left, right, addend], [8, count, count, 8], strict=True)
    return "v_wmma_f32_16x16x16_f16 " + ", ".join(
        f"v[{first}:{first + count - 1}]" for first, count in operands
    )


def test_wmma():
    for target in GFX11 + GFX12:
        wmma = partial(make_wmma, target)
        first = wmma(8, 16, 24, 8)
        for second in [wmma(32, 12, 24, 32), wmma(32, 16, 8, 32)]:
            body = f"{first}; <s_nop 7|v_nop>; {second}"
            check_fault(body, "WMMA hazard", targets=[target])
        check_clean(f"{first}; {first}", [target])

        # Lane 5 skips its write, so row 5 of the product is undefined.
        hole = "v_and_b32 v3, 15, v0; v_cmpx_ne_u32 5, v3; ds_write_b32 v1, v3;"
        hole += "s_mov_b32 exec_lo, -1; ds_read_b32 v16, v1; WAIT_LDS(0);"
        register, lane = (13, 0) if target in GFX12 else (10, 16)
        check_fault(
            f"{hole} {first}; global_store_dword v1, v<{register}|8>, s[4:5]",
            "use of uninitialised LDS",
            f"lane {lane}",
            targets=[target],
        )
    for register in (16, 31):
        check_fault(
            f"v_and_b32 v{register}, <31|15>, v0; {make_wmma(GFX11[0], 8, 16, 24, 8)}",
            f"unreplicated WMMA operand: v{register}",
            "lane 16",
            targets=GFX11,
        )


def test_dual_issue():
    pair = "v_dual_add_f32 v20, v{}, v8 :: v_dual_mul_f32 v21, v{}, v9"
    produce, wait = "v_mov_b32 v6, v0;", "s_waitcnt_depctr 0x0fff;"
    for body in [
        produce + pair.format(6, "<4|5>"),
        f"{produce} <|{wait}>" + pair.format(4, 6),
        produce + "v_dual_add_f32 v20, v8, v6 :: v_dual_mul_f32 v21, v9, v<4|5>",
    ]:
        check_fault(body, "VOPD hazard", "equal parity", "v6", targets=GFX11)
    check_clean(produce + pair.format(6, 4), GFX12)
    # The assembler rejects the pair whose src0 are v4 and v8, so these are the
    # words of `pair` with v8 or v5 as Y's.
    check_fault(
        ".long 0xc9061104, <0x14141308|0x14141305>",
        "VOPD hazard: like sources v4 and v8 are in one register bank",
        targets=GFX11 + GFX12,
    )


def test_transcendental_hazard():
    produce, use = "v_exp_f32 v3, v0;", "v_mov_b32 v4, v3"
    other, transcendental = "v_mov_b32 v5, v0;", "v_rcp_f32 v5, v0;"
    for between in [
        f"{other * 5} <|{other}>",
        f"{transcendental} <|{transcendental}>",
        "s_waitcnt_depctr <0x1fff|0x0fff>;",
    ]:
        check_fault(
            produce + between + use,
            "transcendental hazard: v3",
            targets=["gfx1100", "gfx1103"],
        )
    check_fault(
        "v_exp_f16 v3.l, v0.l; v_mov_b16 v4.l, v3.<l|h>",
        "transcendental hazard",
        targets=["gfx1100"],
    )
    check_clean(produce + use, ["gfx1030", "gfx1151", "gfx1201"])


def test_sgpr_hazard():
    for body, counter in [
        ("v_mov_b32 v3, s13; s_mov_b32 s12, 1; {}; s_mov_b32 s14, s12", "sa_sdst"),
        ("v_mov_b32 v3, s12; s_mov_b32 s13, 1; {}; v_mov_b32 v3, s13", "sa_sdst"),
        (
            "v_mov_b32 v3, s12; v_readfirstlane_b32 s12, v0; {}; v_mov_b32 v3, s12",
            "va_sdst",
        ),
        (
            "v_mov_b32 v3, vcc_lo; v_cmp_eq_u32 vcc_lo, 0, v0; {}; "
            "v_dual_cndmask_b32 v4, v0, v1 :: v_dual_mov_b32 v5, 0",
            "va_vcc",
        ),
    ]:
        wait = f"s_wait_alu depctr_<va_vdst|{counter}>(0)"
        check_fault(body.format(wait), "SGPR hazard", counter, targets=GFX12)
        check_clean(body.format(""), GFX11)
    check_fault(
        "v_mov_b32 v3, s<13|14>; s_mov_b32 s12, 1; s_mov_b32 s16, s12",
        "SGPR hazard",
        targets=GFX12,
    )


def test_cross_lane():
    check_fault(
        "v_cmpx_ne_u32 5, v0; <|v_nop>; v_permlanex16_b32 v3, v1, 0, 0",
        "permlane hazard",
        targets=GFX11 + GFX12,
    )
    load = "global_load_tr_b64 v[4:5], v{}, s[4:5]"
    check_fault(
        "v_mov_b32 v3, 0; s_mov_b32 exec_lo, <1|-1>;" + load.format(3),
        "partial wave",
        targets=GFX12,
    )
    check_fault(
        "v_mov_b32 v3, <252|248>;" + load.format(3),
        "access outside an allocation",
        targets=GFX12,
    )


def test_expert_scheduling():
    # Register 26 is SCHED_MODE, which turns hardware interlocks off.
    check_fault(
        "s_setreg_imm32_b32 hwreg(<26|1>, 0, 2), 2", "unknown opcode", targets=GFX12
    )


for test in [value for name, value in globals().items() if name.startswith("test_")]:
    test()
