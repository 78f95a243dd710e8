!shared = !tile.shared<slots = 1, rows = 1, columns = 1536, bytes = 2, panel = 1536, pitch = 1538, swizzle = 0>
!shared1 = !tile.shared<slots = 1, rows = 8, columns = 2304, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared2 = !tile.shared<slots = 2, rows = 100, columns = 16, bytes = 2, panel = 8, pitch = 8, swizzle = 0>
!shared3 = !tile.shared<slots = 2, rows = 292, columns = 16, bytes = 2, panel = 8, pitch = 8, swizzle = 0>
!shared4 = !tile.shared<slots = 1, rows = 32, columns = 32, bytes = 4, panel = 8, pitch = 8, swizzle = 128>
#access = #igemm.access<f16, (d0, d1) -> (d0, d1), sizes [32, 48], strides [48, 1]>
#access1 = #igemm.access<f16, (d0, d1) -> (d0, d1), sizes [32, 48], strides [1, 32]>
#access2 = #igemm.access<f16, (d0, d1, d2) -> (d0, d1, d2), sizes [32, 32, 9], strides [288, 9, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2) -> (d1, d2, d0), sizes [32, 9, 32], strides [1, 32, 288]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d4, d0 + d2 - 1, d1 + d3 - 1), sizes [32, 6, 8], strides [1, 256, 32]>
#access5 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d5, d4, d2, d3), sizes [32, 32, 3, 3], strides [288, 1, 96, 32]>
#access6 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d0, d5, d6), sizes [8, 6, 32, 2], strides [1, 8, 48, 1536]>
#mma = #tile.mma<"mfma_32x32x8", f16, waves = [1, 1], repeats = [1, 1]>
#window = #tile.window<#access, box = [32, 48], steps = [32, 48], counts = [1, 1], rows = [0, 0], columns = [48, 1], stepped = [0, 0]>
#window1 = #tile.window<#access1, box = [32, 48], steps = [32, 48], counts = [1, 1], rows = [0, 0], columns = [48, 1], stepped = [0, 0]>
#window2 = #tile.window<#access2, box = [8, 32, 9], steps = [8, 32, 9], counts = [4, 1, 1], rows = [0, 0, 0], columns = [288, 9, 1], stepped = [0, 0, 0]>
#window3 = #tile.window<#access3, box = [8, 32, 9], steps = [8, 32, 9], counts = [4, 1, 1], rows = [0, 0, 0], columns = [288, 9, 1], stepped = [0, 0, 0]>
#window4 = #tile.window<#access4, box = [6, 10, 1, 1, 16, 1, 1], steps = [4, 8, 3, 3, 16, 32, 1], counts = [2, 1, 1, 1, 2, 1, 1], rows = [16, 1, 96, 96, 0, 0, 0], columns = [0, 0, 0, 0, 1, 0, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
#window5 = #tile.window<#access5, box = [1, 1, 3, 3, 16, 32, 1], steps = [4, 8, 3, 3, 16, 32, 1], counts = [1, 1, 1, 1, 2, 1, 1], rows = [0, 0, 3, 1, 0, 9, 0], columns = [0, 0, 0, 0, 1, 0, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
#window6 = #tile.window<#access6, box = [4, 8, 1, 1, 1, 32, 1, 1], steps = [4, 8, 3, 3, 16, 32, 1, 1], counts = [2, 1, 1, 1, 1, 1, 2, 1], rows = [0, 0, 0, 0, 0, 1, 0, 0], columns = [8, 1, 0, 0, 0, 0, 0, 0], stepped = [0, 0, 1, 1, 1, 0, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> attributes {igemm.config = "mma=mfma_32x32x8,m=4x8,n=32,k=1x1x16,patch=2,pack=ab,split=2"} {
    %0 = tile.launch @transpose_0(%arg0) {offset = 0 : i64} : (tensor<1x32x6x8xf16>) -> tensor<1536xf16>
    %1 = tile.launch @transpose_1(%arg1) {offset = 0 : i64, prepared} : (tensor<32x32x3x3xf16>) -> tensor<9216xf16>
    %2 = tile.launch @matrix_2(%0, %1) {offset = 3072 : i64} : (tensor<1536xf16>, tensor<9216xf16>) -> tensor<3072xf32>
    %3 = tile.launch @direct_3(%2, %arg2) {output = 0 : i64} : (tensor<3072xf32>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16>
    return %3 : tensor<1x32x6x8xf16>
  }
  gpu.module @kernels {
    tile.kernel @transpose_0 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [1, 1] {
      ^bb0(%arg2: i32, %arg3: i32):
        %0 = tile.alloc : !shared
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %1 = tile.cursor registers %arg0[%c0_i32_0, %c0_i32_1] #window via %0 {vector_bytes = 4 : i64} : !shared
        tile.copy %1[] to %c0_i32
        tile.order group
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg1[%c0_i32_2, %c0_i32_3] #window1 via %0 {vector_bytes = 4 : i64} : !shared
        tile.drain %2 from %c0_i32
      }
    }
    tile.kernel @transpose_1 attributes {threads = 128 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [1, 1, 4] {
      ^bb0(%arg2: i32, %arg3: i32, %arg4: i32):
        %0 = tile.alloc : !shared1
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %1 = tile.cursor registers %arg0[%arg4, %c0_i32_0, %c0_i32_1] #window2 via %0 : !shared1
        tile.copy %1[] to %c0_i32
        tile.order group
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg1[%arg4, %c0_i32_2, %c0_i32_3] #window3 via %0 {vector_bytes = 4 : i64} : !shared1
        tile.drain %2 from %c0_i32
      }
    }
    tile.kernel @matrix_2 attributes {threads = 64 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      tile.work [1, 1, 2, 2] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32):
        %0 = tile.alloc : !shared2
        %1 = tile.alloc : !shared3
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg0[%arg5, %c0_i32, %c0_i32_0, %arg6] #window4 via %0 : !shared2
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg1[%arg5, %c0_i32_1, %c0_i32_2, %arg6] #window5 via %1 : !shared3
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c1_i32 = arith.constant 1 : i32
        %c1_i32_6 = arith.constant 1 : i32
        %c2_i32 = arith.constant 2 : i32
        %c1_i32_7 = arith.constant 1 : i32
        %4 = tile.zero #mma
        %5 = tile.ring[%c0_i32_3, %c0_i32_4, %c0_i32_5] counts[%c1_i32, %c1_i32_6, %c2_i32] from %arg6 for %c1_i32_7 into %4 attributes {stages = 2 : i64} produce {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32):
          tile.copy %2[%arg9, %arg10, %arg11] to %arg7
          tile.copy %3[%arg9, %arg10, %arg11] to %arg7
          tile.yield
        } consume {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: !tile.values):
          %8 = tile.read #mma side 0 from %0[%arg7] [0, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %9 = tile.read #mma side 1 from %1[%arg7] [0, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %10 = tile.mma %8, %9, %arg9 by #mma
          %11 = tile.read #mma side 0 from %0[%arg7] [1, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %12 = tile.read #mma side 1 from %1[%arg7] [1, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %13 = tile.mma %11, %12, %10 by #mma
          %14 = tile.read #mma side 0 from %0[%arg7] [2, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %15 = tile.read #mma side 1 from %1[%arg7] [2, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %16 = tile.mma %14, %15, %13 by #mma
          %17 = tile.read #mma side 0 from %0[%arg7] [16, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %18 = tile.read #mma side 1 from %1[%arg7] [3, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %19 = tile.mma %17, %18, %16 by #mma
          %20 = tile.read #mma side 0 from %0[%arg7] [17, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %21 = tile.read #mma side 1 from %1[%arg7] [4, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %22 = tile.mma %20, %21, %19 by #mma
          %23 = tile.read #mma side 0 from %0[%arg7] [18, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %24 = tile.read #mma side 1 from %1[%arg7] [5, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %25 = tile.mma %23, %24, %22 by #mma
          %26 = tile.read #mma side 0 from %0[%arg7] [32, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %27 = tile.read #mma side 1 from %1[%arg7] [6, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %28 = tile.mma %26, %27, %25 by #mma
          %29 = tile.read #mma side 0 from %0[%arg7] [33, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %30 = tile.read #mma side 1 from %1[%arg7] [7, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %31 = tile.mma %29, %30, %28 by #mma
          %32 = tile.read #mma side 0 from %0[%arg7] [34, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
          %33 = tile.read #mma side 1 from %1[%arg7] [8, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
          %34 = tile.mma %32, %33, %31 by #mma
          tile.yield %34 : !tile.values
        }
        %6 = tile.alloc : !shared4
        %c0_i32_8 = arith.constant 0 : i32
        tile.order group
        tile.stage %5 of #mma to %6[%c0_i32_8] with() [] at[] {transposed} : !shared4 {
        ^bb0(%arg7: f32):
          tile.yield %arg7 : f32
        }
        tile.order group
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %7 = tile.cursor registers %arg2[%arg5, %c0_i32_9, %c0_i32_10, %arg6, %c0_i32_11] #window6 via %6 : !shared4
        tile.drain %7 from %c0_i32_8
      }
    }
    tile.kernel @direct_3 attributes {threads = 128 : i64, workgroups = 12 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      tile.work [48, 32] attributes {per_lane} {
      ^bb0(%arg3: i32, %arg4: i32):
        %cst = arith.constant 0.000000e+00 : f32
        %c48_i32 = arith.constant 48 : i32
        %0 = arith.muli %arg4, %c48_i32 : i32
        %1 = arith.addi %arg3, %0 : i32
        %cst_0 = arith.constant 0.000000e+00 : f32
        %true = arith.constant true
        %2 = tile.load %arg0[%1 + 0] if %true else %cst_0 : i32, f32 -> f32
        %3 = arith.addf %cst, %2 : f32
        %cst_1 = arith.constant 0.000000e+00 : f32
        %true_2 = arith.constant true
        %4 = tile.load %arg0[%1 + 1536] if %true_2 else %cst_1 : i32, f32 -> f32
        %5 = arith.addf %3, %4 : f32
        %c48_i32_3 = arith.constant 48 : i32
        %6 = arith.muli %arg4, %c48_i32_3 : i32
        %7 = arith.addi %6, %arg3 : i32
        %cst_4 = arith.constant 0.000000e+00 : f16
        %true_5 = arith.constant true
        %8 = tile.load %arg1[%arg4 + 0] if %true_5 else %cst_4 : i32, f16 -> f16
        %9 = arith.extf %8 : f16 to f32
        %10 = arith.addf %5, %9 : f32
        %11 = arith.truncf %10 : f32 to f16
        %true_6 = arith.constant true
        tile.store %11 to %arg2[%7 + 0] if %true_6 : i32, f16
      }
    }
  }
}

