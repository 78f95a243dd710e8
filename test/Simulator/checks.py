# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s
"""Each check reports an injected fault, and passes the corrected kernel."""

from functools import partial

from simulate import assemble, check_injected_fault, simulate

# v1 is the thread's word, v2 that of the same lane in the other of two waves,
# and s[8:11] a descriptor of the first buffer.
SETUP = """v_lshlrev_b32 v1, 2, v0; v_xor_b32 v2, 256, v1
s_mov_b64 s[8:9], s[4:5]; s_mov_b32 s10, 512; s_mov_b32 s11, 0x20000;"""


def run(target, body, **options):
    code = assemble(target, SETUP + body, lds=512)
    return simulate(target, code, "k", ["zeros:512"] * 2, block=128, **options)


def check_fault(body, *expected, target="gfx942"):
    check_injected_fault(partial(run, target), body, *expected)


# Bounds.
check_fault(
    "global_load_dword v3, v1, s[4:5] offset:<4|0>",
    "access outside an allocation: 4 bytes at offset 512 of the 512-byte",
    "wave 1, lane 63",
    "global_load_dword v3",
)
check_fault(
    "global_store_dword v1, v0, s[4:5] offset:<-1|0>", "offset -1 of", "wave 0, lane 0"
)
check_fault(
    "s_mov_b32 s10, <516|512>; buffer_store_dword v0, v1, s[8:11], 0 offen offset:4",
    "access outside an allocation",
    "lane 63",
)
check_fault(
    "s_load_dword s12, s[4:5], <512|508>",
    "access outside an allocation",
    "s_load_dword",
)
check_fault("ds_write_b32 v1, v0 offset:<8|0>", "access outside LDS", "wave 1, lane 62")
check_fault("ds_read_b32 v3, v1 offset:<8|0>", "access outside LDS", "ds_read_b32")
check_fault("<scratch_load_dword v3, v1, off|>", "access outside scratch")
check_fault("v_mov_b32 v<64|63>, 0", "register out of range", target="gfx908")
# In a unified file, a wave may use the AGPRs' part as VGPRs instead.
check_fault("v_mov_b32 v<128|127>, 0", "register out of range")
check_fault("v_accvgpr_write_b32 a<64|63>, 0", "register out of range")
check_fault("v_accvgpr_write_b32 a0, 0; v_mov_b32 v<64|63>, 0", "alias the VGPRs")
check_fault("v_mov_b32 v<64|63>, 0; v_accvgpr_write_b32 a0, 0", "alias the VGPRs")
check_fault(
    "s_set_gpr_idx_on <61|60>, gpr_idx(DST); v_mov_b32 v3, 0; s_set_gpr_idx_off",
    "register out of range",
)
check_fault(
    "v_mov_b32 v3, <2|4>; global_atomic_add v3, v0, s[4:5]", "misaligned access"
)
check_fault(
    "s_mov_b32 s11, <0|0x27000>; buffer_load_dword v3, v1, s[8:11], 0 offen", "unbound"
)

# The two rules for a buffer's range.
check_fault(
    "buffer_load_dword v3, v1, s[8:11], <8|0> offen",
    "ambiguous buffer range",
    "wave 1, lane 62",
)
check_fault(
    "s_mov_b32 s10, <510|508>; buffer_load_dword v3, v1, s[8:11], 0 offen",
    "ambiguous buffer range",
    "lane 63",
)

# Waits.
LOADS = "global_load_dword v3, v1, s[4:5]; global_load_dword v4, v1, s[6:7];"
check_fault(
    LOADS + "s_waitcnt vmcnt(<1|0>); v_add_u32 v5, v3, v4",
    "missing wait: v4 is read",
    "`global_load_dword v4",
    "v_add_u32",
)
check_fault(
    LOADS + "s_waitcnt vmcnt(<2|1>); v_mov_b32 v3, 0", "missing wait: v3 is overwritten"
)
check_fault(
    LOADS + "<s_barrier|s_waitcnt vmcnt(0)>; ds_write_b32 v1, v3", "missing wait"
)
check_fault(LOADS + "<|s_waitcnt vmcnt(1)>; ds_read_b32 v3, v1", "v3 is overwritten")
check_fault(
    "ds_write_b32 v1, v0; ds_read_b32 v3, v1; "
    "s_waitcnt <vmcnt|lgkmcnt>(0); v_mov_b32 v4, v3",
    "missing wait",
)
check_fault(
    "s_load_dword s12, s[4:5], 0; s_load_dword s13, s[4:5], 4; "
    "s_waitcnt lgkmcnt(<1|0>); s_mov_b32 s14, s12",
    "missing wait: s12",
)
# Loads of one kind land in order, and nobody need wait for one that is not used.
run("gfx942", LOADS + LOADS)

# Races.
WRITE, READ, SYNC = (
    "ds_write_b32 v1, v0;",
    "ds_read_b32 v3, v2;",
    "s_waitcnt lgkmcnt(0); s_barrier;",
)
START = "ds_write_b32 v1, v1;" + SYNC
check_fault(
    f"{START} {WRITE} <|{SYNC}> {READ}",
    "LDS race: wave 0 reads address 256",
    "wave 1, lane 0",
)
check_fault(
    f"{START} v_and_b32 v2, 255, v1; {WRITE} <|{SYNC}> {READ}",
    "LDS race: wave 0 writes address 0",
    "ds_read_b32",
)
check_fault(f"{START} {READ} <|{SYNC}> {WRITE}", "LDS race")
check_fault(
    f"{WRITE} <|s_waitcnt lgkmcnt(0)>; s_barrier; {READ}", "LDS race: wave 1 writes"
)
check_fault(
    f"{START} {READ} <|s_waitcnt lgkmcnt(0)>; s_barrier; {WRITE}",
    "LDS race: wave 1 reads",
)
check_fault(
    "v_and_b32 v3, 255, v1; ds_write_b32 v3, <v0|v3>", "LDS race: wave 0 writes"
)
check_fault(
    f"{START} ds_add_u32 v1, v0; ds_add_u32 v2, v0; <|{SYNC}> {READ}", "LDS race"
)
# Two waves may each write half of a word.
run(
    "gfx942",
    "v_and_b32 v3, 255, v1; v_lshrrev_b32 v4, 6, v0; "
    "v_lshl_add_u32 v3, v4, 1, v3; ds_write_b16 v3, v0",
)
DIRECT = (
    "v_readfirstlane_b32 s12, v1; s_mov_b32 m0, s12; "
    "buffer_load_dword v1, s[8:11], 0 offen lds;"
)
check_fault(
    f"{DIRECT} <|s_waitcnt vmcnt(0)>; ds_read_b32 v3, v1",
    "has not waited for its direct load",
)
check_fault(f"{DIRECT} <|s_waitcnt vmcnt(0)>; {SYNC} {READ}", "wave 1 has not waited")
check_fault(f"{DIRECT} s_barrier; s_waitcnt vmcnt(0); <|s_barrier>; {READ}", "LDS race")
check_fault(
    f"{DIRECT} {DIRECT} s_waitcnt vmcnt(<1|0>); ds_read_b32 v3, v1", "has not waited"
)

# Uninitialised LDS, which matters only where it is used. Lane 5 skips its write.
HOLE = (
    "v_cmpx_ne_u32 vcc, 5, v0; ds_write_b32 v1, v0; "
    "s_mov_b64 exec, -1; ds_read_b32 v3, v1; s_waitcnt 0;"
)
STORE = "global_store_dword v1, v3, s[4:5];"
UNINITIALISED = "use of uninitialised LDS"
check_fault(
    f"{HOLE} v_add_u32 v3, 1, v3; <{STORE}|>",
    UNINITIALISED,
    "ds_read_b32 v3",
    "wave 0, lane 5",
)
check_fault(
    f"{HOLE} v_cmp_ne_u32 vcc, <6|5>, v0; v_cndmask_b32 v3, 0, v3, vcc; {STORE}",
    UNINITIALISED,
)
check_fault(
    f"{HOLE} s_mov_b32 s10, <24|20>; buffer_store_dword v3, v1, s[8:11], 0 offen",
    UNINITIALISED,
)
check_fault(f"{HOLE} v_readlane_b32 s12, v3, <5|4>", UNINITIALISED)
check_fault(f"{HOLE} v_cmp_eq_u32 vcc, 0, <v3|v0>; s_cbranch_vccz 0", UNINITIALISED)
check_fault(
    f"{HOLE} ds_write_b32 v1, <v3|v0>; ds_read_b32 v3, v1; s_waitcnt 0; {STORE}",
    UNINITIALISED,
)
# Row 5 of a product is lanes 16 to 31 of its second register; column 5 is in all four.
PRODUCT = HOLE + "v_mfma_f32_16x16x4_f32 v[4:7], {}, 0; s_nop 15;"
check_fault(
    PRODUCT.format("v3, v0") + "global_store_dword v1, <v5|v4>, s[4:5]",
    UNINITIALISED,
    "lane 16",
)
check_fault(
    PRODUCT.format("v0, v3") + "v_readlane_b32 s12, v7, <37|36>",
    UNINITIALISED,
    "lane 37",
)

# The two hazards that LLVM 22 misses, and their neighbours.
WIDE = (
    "s_mov_b32 s12, 0; buffer_store_dwordx4 v[4:7], off, s[8:11], {}; "
    "{}; v_mov_b32 v6, 0"
)
for target in ("gfx942", "gfx950"):
    check_fault(
        WIDE.format("s12", "<|s_nop 0>"), "store hazard", "v_mov_b32", target=target
    )
    check_fault(WIDE.format("0", "s_nop <0|1>"), "store hazard", target=target)
check_fault(WIDE.format("<0|s12>", ""), "store hazard", target="gfx90a")
MFMA = (
    "v_mfma_f32_32x32x4f16 a[0:31], v[4:5], v[6:7], a[0:31]; "
    "s_nop 15; s_nop <{}|{}>; v_accvgpr_read_b32 v3, a9"
)
for target, states in [("gfx908", 18), ("gfx90a", 19), ("gfx942", 19), ("gfx950", 20)]:
    check_fault(
        MFMA.format(states - 18, states - 17), "MFMA hazard: a9 is read", target=target
    )

# Kernels that cannot be followed.
check_fault(
    "<v_cubeid_f32|v_fma_f32> v3, v0, v0, v0", "unknown opcode", "v_cubeid_f32 v3"
)
check_fault("<|s_branch 1>; .long 0xffffffff", "unknown opcode", ".long 0xffffffff")
# LLVM's disassembler crashes on this buffer load with a literal as its soffset.
check_fault("<.long 0xe0500000, 0xff020300|>", "unknown opcode", ".long 0xe0500000")
check_fault("s_mov_b32 s12, <ttmp0|s2>", "unknown opcode", "lacks a register")
check_fault("s_branch <1|2>; v_mov_b32 v3, 0x12345678", "bad jump")
check_fault(
    "again: s_barrier; <s_branch again|>", "endless kernel", "10000 instructions"
)
check_fault("<s_trap 2|>", "trap")
check_fault("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 6, 2), <0|3>", "unsupported mode")
check_fault(
    "s_mov_b64 exec, <1|-1>; v_permlane32_swap_b32 v1, v2",
    "partial wave",
    target="gfx950",
)
check_fault(
    "v_mov_b32 v3, <4|8>; ds_read_b64_tr_b16 v[4:5], v3",
    "misaligned access",
    target="gfx950",
)

# Of many failing workgroups, the first is reported.
late = run(
    "gfx942", "s_cmp_lt_u32 s2, 70; s_cbranch_scc1 1; s_trap 2", check=False, grid=500
)
assert "workgroup (70, 0, 0)" in late.diagnostic
