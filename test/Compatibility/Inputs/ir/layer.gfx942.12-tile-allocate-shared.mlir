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
    tile.kernel @transpose_0 attributes {shared_bytes = 3088 : i64, threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c1_i32 = arith.constant 1 : i32
      %2 = arith.minui %1, %c1_i32 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %3 = arith.divui %0, %c8_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %5 = tile.alloc {offset = 0 : i64} : !shared
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %6 = tile.cursor registers %arg0[%c0_i32_3, %c0_i32_4] #window via %5 {vector_bytes = 4 : i64} : !shared
      tile.copy %6[] to %c0_i32_2
      tile.order group
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %7 = tile.cursor registers %arg1[%c0_i32_5, %c0_i32_6] #window1 via %5 {vector_bytes = 4 : i64} : !shared
      tile.drain %7 from %c0_i32_2
    }
    tile.kernel @transpose_1 attributes {shared_bytes = 36864 : i64, threads = 128 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c4_i32 = arith.constant 4 : i32
      %2 = arith.minui %1, %c4_i32 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %3 = arith.divui %0, %c8_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %5 = tile.alloc {offset = 0 : i64} : !shared1
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %6 = tile.cursor registers %arg0[%4, %c0_i32_3, %c0_i32_4] #window2 via %5 : !shared1
      tile.copy %6[] to %c0_i32_2
      tile.order group
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %7 = tile.cursor registers %arg1[%4, %c0_i32_5, %c0_i32_6] #window3 via %5 {vector_bytes = 4 : i64} : !shared1
      tile.drain %7 from %c0_i32_2
    }
    tile.kernel @matrix_2 attributes {shared_bytes = 25088 : i64, threads = 64 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c4_i32 = arith.constant 4 : i32
      %2 = arith.minui %1, %c4_i32 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %3 = arith.divui %0, %c8_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      tile.order start
      %c2_i32 = arith.constant 2 : i32
      %5 = arith.remui %4, %c2_i32 : i32
      %c2_i32_1 = arith.constant 2 : i32
      %6 = arith.divui %4, %c2_i32_1 : i32
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_2 = arith.constant 0 : i32
      %7 = tile.alloc {offset = 0 : i64} : !shared2
      %8 = tile.alloc {offset = 6400 : i64} : !shared3
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %9 = tile.cursor registers %arg0[%5, %c0_i32_3, %c0_i32_4, %6] #window4 via %7 : !shared2
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %10 = tile.cursor registers %arg1[%5, %c0_i32_5, %c0_i32_6, %6] #window5 via %8 : !shared3
      %c0_i32_7 = arith.constant 0 : i32
      %c0_i32_8 = arith.constant 0 : i32
      %c0_i32_9 = arith.constant 0 : i32
      %c1_i32 = arith.constant 1 : i32
      %c1_i32_10 = arith.constant 1 : i32
      %c2_i32_11 = arith.constant 2 : i32
      %c1_i32_12 = arith.constant 1 : i32
      %11 = tile.zero #mma
      %c2_i32_13 = arith.constant 2 : i32
      %12 = arith.remui %6, %c2_i32_13 : i32
      %c2_i32_14 = arith.constant 2 : i32
      %13 = arith.divui %6, %c2_i32_14 : i32
      %c0_i32_15 = arith.constant 0 : i32
      %c0_i32_16 = arith.constant 0 : i32
      %c0_i32_17 = arith.constant 0 : i32
      %c0_i32_18 = arith.constant 0 : i32
      %true = arith.constant true
      %14 = tile.fetch %9[%c0_i32_17, %c0_i32_18, %12] if %true
      %true_19 = arith.constant true
      %15 = tile.fetch %10[%c0_i32_17, %c0_i32_18, %12] if %true_19
      %c1_i32_20 = arith.constant 1 : i32
      %16 = arith.addi %12, %c1_i32_20 : i32
      %c2_i32_21 = arith.constant 2 : i32
      %17 = arith.cmpi eq, %16, %c2_i32_21 : i32
      %c0_i32_22 = arith.constant 0 : i32
      %c1_i32_23 = arith.constant 1 : i32
      %18 = arith.addi %12, %c1_i32_23 : i32
      %19 = arith.select %17, %c0_i32_22, %18 : i32
      tile.order interleave
      %c0_i32_24 = arith.constant 0 : i32
      %c0_i32_25 = arith.constant 0 : i32
      %c0_i32_26 = arith.constant 0 : i32
      %c0_i32_27 = arith.constant 0 : i32
      tile.commit %14 of %9 to %c0_i32_24
      tile.commit %15 of %10 to %c0_i32_24
      %c1_i32_28 = arith.constant 1 : i32
      %20 = arith.addi %19, %c1_i32_28 : i32
      %c2_i32_29 = arith.constant 2 : i32
      %21 = arith.cmpi eq, %20, %c2_i32_29 : i32
      %c0_i32_30 = arith.constant 0 : i32
      %c1_i32_31 = arith.constant 1 : i32
      %22 = arith.addi %19, %c1_i32_31 : i32
      %23 = arith.select %21, %c0_i32_30, %22 : i32
      tile.order group
      %c0_i32_32 = arith.constant 0 : i32
      %c0_i32_33 = arith.constant 0 : i32
      %24 = tile.read #mma side 0 from %7[%c0_i32_32] [0, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %25 = tile.read #mma side 1 from %8[%c0_i32_32] [0, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      tile.order interleave
      %c0_i32_34 = arith.constant 0 : i32
      %c0_i32_35 = arith.constant 0 : i32
      %c0_i32_36 = arith.constant 0 : i32
      %26 = tile.read #mma side 0 from %7[%c0_i32_35] [1, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %27 = tile.read #mma side 1 from %8[%c0_i32_35] [1, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %c1_i32_37 = arith.constant 1 : i32
      %c1_i32_38 = arith.constant 1 : i32
      %c0_i32_39 = arith.constant 0 : i32
      %c0_i32_40 = arith.constant 0 : i32
      %28 = tile.mma %24, %25, %11 by #mma
      tile.order interleave
      %c0_i32_41 = arith.constant 0 : i32
      %c0_i32_42 = arith.constant 0 : i32
      %29 = tile.read #mma side 0 from %7[%c0_i32_41] [2, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %30 = tile.read #mma side 1 from %8[%c0_i32_41] [2, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %c1_i32_43 = arith.constant 1 : i32
      %c1_i32_44 = arith.constant 1 : i32
      %c0_i32_45 = arith.constant 0 : i32
      %c0_i32_46 = arith.constant 0 : i32
      %31 = tile.mma %26, %27, %28 by #mma
      tile.order interleave
      %c0_i32_47 = arith.constant 0 : i32
      %c0_i32_48 = arith.constant 0 : i32
      %32 = tile.read #mma side 0 from %7[%c0_i32_47] [16, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %33 = tile.read #mma side 1 from %8[%c0_i32_47] [3, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %34 = tile.mma %29, %30, %31 by #mma
      tile.order interleave
      %c0_i32_49 = arith.constant 0 : i32
      %c0_i32_50 = arith.constant 0 : i32
      %35 = tile.read #mma side 0 from %7[%c0_i32_49] [17, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %36 = tile.read #mma side 1 from %8[%c0_i32_49] [4, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %37 = tile.mma %32, %33, %34 by #mma
      tile.order interleave
      %c0_i32_51 = arith.constant 0 : i32
      %c0_i32_52 = arith.constant 0 : i32
      %38 = tile.read #mma side 0 from %7[%c0_i32_51] [18, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %39 = tile.read #mma side 1 from %8[%c0_i32_51] [5, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %40 = tile.mma %35, %36, %37 by #mma
      tile.order interleave
      %c0_i32_53 = arith.constant 0 : i32
      %c0_i32_54 = arith.constant 0 : i32
      %41 = tile.read #mma side 0 from %7[%c0_i32_53] [32, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %42 = tile.read #mma side 1 from %8[%c0_i32_53] [6, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %43 = tile.mma %38, %39, %40 by #mma
      tile.order interleave
      %c0_i32_55 = arith.constant 0 : i32
      %c0_i32_56 = arith.constant 0 : i32
      %44 = tile.read #mma side 0 from %7[%c0_i32_55] [33, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %45 = tile.read #mma side 1 from %8[%c0_i32_55] [7, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %46 = tile.mma %41, %42, %43 by #mma
      tile.order interleave
      %c0_i32_57 = arith.constant 0 : i32
      %c0_i32_58 = arith.constant 0 : i32
      %47 = tile.read #mma side 0 from %7[%c0_i32_57] [34, 0] {row_extents = array<i64: 8, 4>, row_pitches = array<i64: 1, 16>} : !shared2
      %48 = tile.read #mma side 1 from %8[%c0_i32_57] [8, 0] {row_extents = array<i64: 32>, row_pitches = array<i64: 9>} : !shared3
      %49 = tile.mma %44, %45, %46 by #mma
      %50 = tile.mma %47, %48, %49 by #mma
      tile.order interleave
      %51 = tile.alloc {offset = 0 : i64} : !shared4
      %c0_i32_59 = arith.constant 0 : i32
      tile.order group
      tile.stage %50 of #mma to %51[%c0_i32_59] with() [] at[] {transposed} : !shared4 {
      ^bb0(%arg3: f32):
        tile.yield %arg3 : f32
      }
      tile.order group
      %c0_i32_60 = arith.constant 0 : i32
      %c0_i32_61 = arith.constant 0 : i32
      %c0_i32_62 = arith.constant 0 : i32
      %52 = tile.cursor registers %arg2[%5, %c0_i32_60, %c0_i32_61, %6, %c0_i32_62] #window6 via %51 : !shared4
      tile.drain %52 from %c0_i32_59
    }
    tile.kernel @direct_3 attributes {shared_bytes = 0 : i64, threads = 128 : i64, workgroups = 12 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c4_i32 = arith.constant 4 : i32
      %2 = arith.minui %1, %c4_i32 : i32
      %3 = arith.addi %1, %2 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %4 = arith.divui %0, %c8_i32_0 : i32
      %5 = arith.addi %3, %4 : i32
      %c128_i32 = arith.constant 128 : i32
      %6 = arith.muli %5, %c128_i32 : i32
      %7 = tile.id lane
      %8 = arith.addi %6, %7 : i32
      tile.order start
      %c48_i32 = arith.constant 48 : i32
      %9 = arith.remui %8, %c48_i32 : i32
      %c48_i32_1 = arith.constant 48 : i32
      %10 = arith.divui %8, %c48_i32_1 : i32
      %cst = arith.constant 0.000000e+00 : f32
      %c48_i32_2 = arith.constant 48 : i32
      %11 = arith.muli %10, %c48_i32_2 : i32
      %12 = arith.addi %9, %11 : i32
      %cst_3 = arith.constant 0.000000e+00 : f32
      %true = arith.constant true
      %13 = tile.load %arg0[%12 + 0] if %true else %cst_3 : i32, f32 -> f32
      %14 = arith.addf %cst, %13 : f32
      %cst_4 = arith.constant 0.000000e+00 : f32
      %true_5 = arith.constant true
      %15 = tile.load %arg0[%12 + 1536] if %true_5 else %cst_4 : i32, f32 -> f32
      %16 = arith.addf %14, %15 : f32
      %c48_i32_6 = arith.constant 48 : i32
      %17 = arith.muli %10, %c48_i32_6 : i32
      %18 = arith.addi %17, %9 : i32
      %cst_7 = arith.constant 0.000000e+00 : f16
      %true_8 = arith.constant true
      %19 = tile.load %arg1[%10 + 0] if %true_8 else %cst_7 : i32, f16 -> f16
      %20 = arith.extf %19 : f16 to f32
      %21 = arith.addf %16, %20 : f32
      %22 = arith.truncf %21 : f32 to f16
      %true_9 = arith.constant true
      tile.store %22 to %arg2[%18 + 0] if %true_9 : i32, f16
    }
  }
}

