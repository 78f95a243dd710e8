// RUN: conv-opt %s --tile-allocate-shared --split-input-file --verify-diagnostics | FileCheck %s

!kib = !tile.shared<2x16x16xf16, panel = 16, pitch = 16, swizzle = 0>
#mma = #tile.mma<"mma_sync", f16, shape = [16, 16, 16], waves = [1, 1], async = false>
!a = !tile.fragment<16x16xf16, #tile.mma_operand<0, #mma>>

module attributes {igemm.target = "sm_90"} {
  gpu.module @kernels {
    // The third buffer reuses the first one's memory. Barriers are never freed.
    // CHECK: tile.kernel @reuse {{.*}}shared_bytes = 2064
    // CHECK: tile.alloc {offset = 0 :
    // CHECK: tile.alloc {offset = 1024 :
    // CHECK: tile.alloc_barriers {{.*}} {offset = 2048 :
    // CHECK: tile.alloc {offset = 0 :
    tile.kernel @reuse attributes {threads = 32, workgroups = 1} {
      %stage = arith.constant 0 : i32
      %first = tile.alloc : !kib
      %second = tile.alloc : !kib
      %barriers = tile.alloc_barriers 2 of 1
      %0 = tile.load_operand %first[%stage] [0, 0] : !kib -> !a
      %third = tile.alloc : !kib
      %1 = tile.load_operand %second[%stage] [0, 0] : !kib -> !a
    }
  }
}

// -----

!large = !tile.shared<5x128x64xf16, panel = 64, pitch = 64, swizzle = 0>

module attributes {igemm.target = "gfx942"} {
  gpu.module @kernels {
    // expected-error @+1 {{needs 81920 bytes of shared memory; gfx942 has 65536}}
    tile.kernel @large attributes {threads = 64, workgroups = 1} {
      %0 = tile.alloc : !large
    }
  }
}
