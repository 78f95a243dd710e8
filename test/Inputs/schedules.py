"""One problem and config for each kind of NVIDIA kernel, and what its PTX holds."""

LAST = "-I NHWC -f NHWC -O NHWC"
WINDOW = "-n 32 -c 128 -k 128 -H 32 -W 32 -p 1 -q 1"
HALF = f"convfp16 {WINDOW} {LAST} -F 1"
FIRST = f"convfp16 {WINDOW} -F 1"
POINTWISE = "convfp16 -n 32 -c 128 -k 128 -H 32 -W 32 -y 1 -x 1 -F 1"
TILE = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,waves=2x1,stages=3"
PING_PONG = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,stages=3,teams=2"
HALO = "mma=wgmma,m=1x16x8,n=64,k=1x1x32,waves=2x1,patch=2"
WARPS = "mma=mma_sync,m=1x8x16,n=64,k=1x1x32,waves=2x2"
SPECIALIZED = f"{WARPS},pipeline=warp_specialized"
BULK, ASYNC, REGISTERS = r"cp\.async\.bulk\.tensor", r"cp\.async\.c[ag]", r"ld\.global"

# Name: (target, problem, config, a pattern that the PTX matches).
SCHEDULES = {
    "bulk": ("sm_90", HALF, TILE, BULK),
    "async": ("sm_90", HALF, f"{TILE},copy=async", ASYNC),
    "registers": ("sm_90", HALF, f"{TILE},copy=registers", REGISTERS),
    "swap": ("sm_90", HALF, f"{TILE},swap=1", "stmatrix.*trans"),
    "transposed operands": (
        "sm_90",
        f"convfp16 -n 32 -c 128 -k 128 -H 32 -W 32 -y 1 -x 1 {LAST} -F 4",
        "mma=wgmma,m=128,n=128,k=64,waves=2x1,stages=3",
        r"wgmma\.mma_async.*, 1, 1, 1, 1;",
    ),
    "pixels first": (
        "sm_90",
        POINTWISE,
        "mma=wgmma,m=1x128,n=128,k=64,waves=2x1,swap=1",
        BULK,
    ),
    "halo tile": ("sm_90", HALF, HALO, BULK),
    "transposing halo tile": ("sm_90", FIRST, f"{HALO},align=4,pack=b", REGISTERS),
    "ping-pong": ("sm_90", HALF, PING_PONG, r"bar\.arrive"),
    "producers": ("sm_90", FIRST, f"{TILE},stages=4,producers=2,pack=b", REGISTERS),
    "prefetch": ("sm_90", FIRST, f"{TILE},prefetch=2,pack=b", r"prefetch\.global"),
    "resident": ("sm_90", HALF, f"{HALO},resident=1", BULK),
    "cluster a": ("sm_90", HALF, f"{TILE},n=64,cluster=a", "multicast"),
    "cluster b": ("sm_90", HALF, f"{TILE},cluster=b", "multicast"),
    "skip": ("sm_90", f"{HALF} -p 12 -q 12 -l 12 -j 12", f"{TILE},skip=1", BULK),
    "sweep": ("sm_90", HALF, f"{TILE},sweep=taps", BULK),
    "epilogue subtiles": (
        "sm_90",
        f"{HALF} -k 256",
        f"{TILE},n=256,rounds=2",
        "m64n256k16",
    ),
    "split": ("sm_90", f"{HALF} -n 2", f"{TILE},split=6", r"(?s)\.entry.*\.entry"),
    "epilogue": ("sm_90", f"{HALF} --epilogue bias,residual,silu", TILE, "ex2"),
    "phases": (
        "sm_90",
        f"{HALF} -u 2 -v 2 -F 2",
        TILE,
        BULK,
    ),
    "merged phases": (
        "sm_90",
        f"{HALF} -c 3 -y 7 -x 7 -u 2 -v 2 -F 2",
        f"{HALO},n=2x6,merge=2,pack=b",
        r"(?s)m64n16k16.*\.entry direct",
    ),
    "gradient halo tile": (
        "sm_90",
        f"{HALF} -F 4",
        "mma=wgmma,m=3x3x64,n=64,k=1x8x8,waves=3x1,patch=2,stages=3,split=2",
        BULK,
    ),
    "packed result": (
        "sm_90",
        f"{FIRST} -u 2 -v 2 -F 2",
        f"{TILE},pack=abc",
        r"(?s)\.entry transpose.*\.entry matrix.*\.entry transpose",
    ),
    "compact": (
        "sm_90",
        "convfp16 -n 32 -c 128 -k 120 -H 14 -W 14 -p 1 -q 1 -F 1",
        "mma=wgmma,m=1x14x14,n=64,k=1x1x32,swap=1,patch=2,compact=1,pack=b",
        r"cp\.async\.bulk\.global",
    ),
    "compact skewed": (
        "sm_90",
        FIRST,
        "mma=wgmma,m=1x4x32,n=64,k=1x1x32,swap=1,patch=2,align=2,compact=2,pack=b",
        r"cp\.async\.bulk\.global",
    ),
    "compact odd": (
        "sm_90",
        "convfp16 -n 32 -c 256 -k 128 -H 7 -W 7 -y 1 -x 1 -F 1",
        "mma=wgmma,m=4x49,n=128,k=64,swap=1,rounds=2,compact=1,teams=2,pack=a",
        r"cp\.async\.bulk\.global",
    ),
    "compact by threads": (
        "sm_90",
        "convfp16 -n 32 -c 64 -k 64 -H 30 -W 30 -u 2 -v 2 -F 2",
        "mma=wgmma,m=1x5x15,n=2x2x16,k=1x1x64,swap=1,compact=2,merge=2,pack=ab",
        r"st\.global\.v2",
    ),
    "realigned": (
        "sm_90",
        "shufflefp16 --input 2x64x15x15,NHWC --out_layout NCHW",
        "kernel=transpose,box=1x32x128",
        r"st\.global\.v4",
    ),
    "bf16": ("sm_90", f"convbfp16 {WINDOW} {LAST} -F 1", TILE, r"wgmma.*\.bf16"),
    "int8": ("sm_90", f"convint8 {WINDOW} {LAST} -F 1", TILE, r"wgmma.*\.s8"),
    "tf32": (
        "sm_90",
        f"conv {WINDOW} {LAST} -F 1 --math tf32",
        f"{TILE},k=1x1x32",
        r"wgmma.*\.tf32",
    ),
    "fma": (
        "sm_90",
        f"conv {WINDOW} {LAST} -F 1",
        "mma=fma,m=1x4x8,n=64,k=1x1x16,waves=2x2",
        r"fma\.rn\.f32",
    ),
    "direct": (
        "sm_90",
        f"{HALF} -g 128",
        "kernel=direct,box=8x1x1x2x3x3",
        r"fma\.rn\.f32",
    ),
    "few threads": (
        "sm_90",
        f"{HALF} -g 128 -F 4",
        "kernel=direct,box=2x1x4x8x3x3,split=256",
        r"\.minnctapersm",
    ),
    "pool": (
        "sm_90",
        "poolfp16 --input 8x64x32x32,NHWC -m max -F 1",
        "kernel=direct,box=1x1x2x3x3x8",
        r"max\.NaN",
    ),
    "transpose": (
        "sm_90",
        "shufflefp16 --input 8x64x32x32,NHWC --out_layout NCHW",
        "kernel=transpose,box=1x64x64",
        r"st\.shared",
    ),
    "mma_sync": ("sm_80", HALF, f"{WARPS},stages=3", ASYNC),
    "mma_sync registers": ("sm_80", HALF, f"{WARPS},copy=registers", "ldmatrix"),
    "mma_sync halo tile": (
        "sm_80",
        FIRST,
        f"{WARPS},m=1x16x8,k=1x1x16,patch=2,align=4,pack=b",
        r"mma\.sync",
    ),
    "mma_sync int8": ("sm_80", f"convint8 {WINDOW} {LAST} -F 1", WARPS, r"mma.*\.s8"),
    "mma_sync tf32": (
        "sm_80",
        f"conv {WINDOW} {LAST} -F 1 --math tf32",
        WARPS,
        r"mma.*\.tf32",
    ),
}

# sm_120's pipeline. A config forces it on sm_90, where it can run too.
for target in ("sm_90", "sm_120"):
    for name, problem, keys, pattern in [
        ("bulk", HALF, "stages=3", rf"(?s)(?=.*{BULK})(?=.*mma\.sync)(?!.*wgmma)"),
        ("async", HALF, "copy=async", ASYNC),
        ("registers", FIRST, "producers=2,pack=b", REGISTERS),
        ("ping-pong", HALF, "teams=2,stages=3", r"bar\.arrive"),
        ("large", HALF, "m=1x8x32,n=128,waves=4x2,rounds=4", "setmaxnreg"),
        ("halo tile", HALF, "m=1x16x8,k=1x1x16,patch=2", ASYNC),
        ("phases", f"{HALF} -u 2 -v 2 -F 2", "pack=b", BULK),
        ("int8", f"convint8 {WINDOW} {LAST} -F 1", "k=1x1x64", BULK),
        ("fma", f"conv {WINDOW} {LAST} -F 1", "mma=fma,m=1x4x8,k=1x1x16", BULK),
    ]:
        entry = (target, problem, f"{SPECIALIZED},{keys}", pattern)
        SCHEDULES[f"specialized {name} on {target}"] = entry
