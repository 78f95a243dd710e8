"""Builds code objects with LLVM's tools and runs them in conv-sim."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

MATRIX_TARGETS = ["gfx908", "gfx90a", "gfx942", "gfx950"]
# One target for each of RDNA 2, 3, 3.5 and 4.
RDNA_TARGETS = ["gfx1030", "gfx1100", "gfx1151", "gfx1201"]
TARGETS = ["gfx900", "gfx906", *MATRIX_TARGETS, *RDNA_TARGETS]


def get_major_version(target):
    return int(target[3:-2])


def get_wave_size(target):
    return 64 if get_major_version(target) == 9 else 32


@dataclass
class Run:
    status: int
    report: str
    diagnostic: str

    def number(self, pattern):
        """The number that stands at the '#' of a pattern in the report."""
        return float(re.search(pattern.replace("#", r"([\d.]+)"), self.report)[1])

    @property
    def microseconds(self):
        return self.number("# us modelled")


def simulate(target, code, name, arguments, check=True, **options):
    """Runs a kernel. Arrays are its buffers, and are updated in place."""
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "hsaco").write_bytes(code)
        command = ["conv-sim", f"--target={target}", "hsaco", name]
        for option, value in options.items():
            text = ",".join(map(str, np.atleast_1d(value)))
            command.append(f"--{option.replace('_', '-')}={text}")
        arrays = {}
        for index, argument in enumerate(arguments):
            if isinstance(argument, np.ndarray):
                arrays[Path(directory, str(index))] = argument
                argument.tofile(Path(directory, str(index)))
                argument = f"inout:{index}"
            command.append(argument)
        done = subprocess.run(command, cwd=directory, capture_output=True, text=True)
        assert not check or done.returncode == 0, f"{target} {name}: {done.stderr}"
        for path, array in arrays.items():
            array[...] = np.fromfile(path, array.dtype).reshape(array.shape)
    return Run(done.returncode, done.stdout, done.stderr)


def _link(command, source):
    with tempfile.TemporaryDirectory() as directory:
        subprocess.run(
            [*command, "-o", "o"], cwd=directory, input=source.encode(), check=True
        )
        subprocess.run(
            ["ld.lld", "-shared", "o", "-o", "so"], cwd=directory, check=True
        )
        return Path(directory, "so").read_bytes()


@cache
def compile_c(target, source, *flags):
    command = ["clang", "--target=amdgcn-amd-amdhsa", f"-mcpu={target}", "-nogpulib"]
    if get_major_version(target) == 11:
        # LLVM 22 forms VOPD pairs that have gfx11's parity hazard.
        command += ["-mllvm", "-amdgpu-enable-vopd=0"]
    return _link([*command, "-O2", "-c", *flags, "-xc", "-"], source)


KERNEL = """
.amdhsa_code_object_version 5
.text
.globl k
.p2align 8
.type k,@function
k:
  s_load_dwordx4 s[4:7], s[0:1], 0
  {wait}
  {body}
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size {lds}
  .amdhsa_private_segment_fixed_size {scratch}
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_next_free_vgpr {registers}
  .amdhsa_next_free_sgpr 32
  {directives}
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {{.name: k, .symbol: k.kd, .kernarg_segment_size: 16, .kernarg_segment_align: 8,
     .group_segment_fixed_size: {lds}, .private_segment_fixed_size: {scratch},
     .wavefront_size: {wave_size}, .sgpr_count: 32, .vgpr_count: {registers},
     .max_flat_workgroup_size: 1024,
     .args: [{{.offset: 0, .size: 8, .value_kind: global_buffer}},
             {{.offset: 8, .size: 8, .value_kind: global_buffer}}]}}
.end_amdgpu_metadata
"""


def assemble(target, body, lds=0, vgprs=64, scratch=0, wave_size=None, directives=""):
    """Makes a kernel `k` of instructions that ';' or newlines separate.

    On CDNA it has as many AGPRs as VGPRs. Its two pointers are in s[4:5] and
    s[6:7], the workgroup's number in s2 (on gfx12, ttmp9), and the thread's in v0.
    `directives` go into its descriptor.
    """
    version, wave_size = get_major_version(target), wave_size or get_wave_size(target)
    unified = target in ("gfx90a", "gfx942", "gfx950")
    if unified:
        directives += f"; .amdhsa_accum_offset {vgprs}"
    if version > 9:
        directives += f"; .amdhsa_wavefront_size32 {int(wave_size == 32)}"
    source = KERNEL.format(
        body=body.replace(";", "\n"),
        lds=lds,
        scratch=scratch,
        registers=vgprs * (1 + unified),
        wave_size=wave_size,
        wait="s_wait_kmcnt 0" if version == 12 else "s_waitcnt lgkmcnt(0)",
        directives=directives.replace(";", "\n"),
    )
    command = [
        "llvm-mc",
        "-triple=amdgcn-amd-amdhsa",
        f"-mcpu={target}",
        f"-mattr=+wavefrontsize{wave_size}" + ",+real-true16" * (version > 10),
        "-filetype=obj",
    ]
    return _link(command, source)


def check_injected_fault(run, body, *expected):
    """In the body, `<faulty|correct>` marks what differs between two kernels.

    `run` takes a body and the options of `simulate`.
    """
    faulty, corrected = (
        re.sub(r"<(.*?)\|(.*?)>", group, body) for group in (r"\1", r"\2")
    )
    result = run(faulty, check=False, instruction_limit=10000)
    assert result.status == 1, (faulty, result)
    for text in expected:
        assert text in result.diagnostic, (faulty, text, result.diagnostic)
    run(corrected)


def to_bfloat(values):
    """The bits of values that bf16 holds exactly."""
    return (values.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16)
