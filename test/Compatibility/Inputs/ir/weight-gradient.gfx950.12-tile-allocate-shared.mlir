!shared = !tile.shared<slots = 2, rows = 32, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 256>
!shared1 = !tile.shared<slots = 1, rows = 32, columns = 32, bytes = 4, panel = 32, pitch = 32, swizzle = 256>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [2, 8, 8, 32], strides [2048, 256, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [2, 8, 8, 32], strides [2048, 256, 32, 1]>
#access2 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d4, d3, d6, d7), sizes [32, 3, 3, 32, 2], strides [1, 32, 96, 288, 9216]>
#mma = #tile.mma<"mfma_16x16x32", f16, waves = [2, 2], repeats = [1, 1]>
#window = #tile.window<#access, box = [1, 8, 8, 1, 1, 32, 1, 1], steps = [1, 8, 8, 1, 1, 32, 32, 1], counts = [2, 1, 1, 3, 3, 1, 1, 1], rows = [0, 0, 0, 32, 32, 1, 0, 0], columns = [64, 8, 1, 0, 0, 0, 0, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 8, 8, 1, 1, 1, 32, 1], steps = [1, 8, 8, 1, 1, 32, 32, 1], counts = [2, 1, 1, 1, 1, 1, 1, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0], columns = [64, 8, 1, 0, 0, 0, 0, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0]>
#window2 = #tile.window<#access2, box = [1, 1, 1, 1, 1, 32, 32, 1, 1], steps = [1, 8, 8, 1, 1, 32, 32, 1, 1], counts = [1, 1, 1, 3, 3, 1, 1, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0, 0], columns = [0, 0, 0, 32, 32, 1, 0, 0, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @split(%arg0: tensor<2x8x8x32xf16>, %arg1: tensor<2x8x8x32xf16>) -> tensor<32x3x3x32xf32> {\0A    %0 = conv.conv2d_backward_weights %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<2x8x8x32xf16>, tensor<2x8x8x32xf16> -> tensor<32x3x3x32xf32>\0A    return %0 : tensor<32x3x3x32xf32>\0A  }\0A}\0A", igemm.target = "gfx950"} {
  func.func @split(%arg0: tensor<2x8x8x32xf16>, %arg1: tensor<2x8x8x32xf16>) -> tensor<32x3x3x32xf32> attributes {igemm.config = "mma=mfma_16x16x32,m=1x1x32,n=32,k=1x8x8,waves=2x2,split=2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {offset = 0 : i64} : (tensor<2x8x8x32xf16>, tensor<2x8x8x32xf16>) -> tensor<18432xf32>
    %1 = tile.launch @direct_1(%0) {output = 0 : i64} : (tensor<18432xf32>) -> tensor<32x3x3x32xf32>
    return %1 : tensor<32x3x3x32xf32>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 16384 : i64, threads = 256 : i64, workgroups = 18 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c2_i32 = arith.constant 2 : i32
      %2 = arith.muli %1, %c2_i32 : i32
      %c2_i32_0 = arith.constant 2 : i32
      %3 = arith.minui %1, %c2_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      %c8_i32_1 = arith.constant 8 : i32
      %5 = arith.divui %0, %c8_i32_1 : i32
      %6 = arith.addi %4, %5 : i32
      tile.order start
      %c3_i32 = arith.constant 3 : i32
      %7 = arith.remui %6, %c3_i32 : i32
      %c3_i32_2 = arith.constant 3 : i32
      %8 = arith.divui %6, %c3_i32_2 : i32
      %c3_i32_3 = arith.constant 3 : i32
      %9 = arith.remui %8, %c3_i32_3 : i32
      %c3_i32_4 = arith.constant 3 : i32
      %10 = arith.divui %8, %c3_i32_4 : i32
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_5 = arith.constant 0 : i32
      %11 = tile.alloc {offset = 0 : i64} : !shared
      %12 = tile.alloc {offset = 8192 : i64} : !shared
      %c0_i32_6 = arith.constant 0 : i32
      %c0_i32_7 = arith.constant 0 : i32
      %13 = tile.cursor registers %arg0[%9, %7, %c0_i32_6, %c0_i32_7, %10] #window via %11 : !shared
      %c0_i32_8 = arith.constant 0 : i32
      %c0_i32_9 = arith.constant 0 : i32
      %14 = tile.cursor registers %arg1[%9, %7, %c0_i32_8, %c0_i32_9, %10] #window1 via %12 : !shared
      %c0_i32_10 = arith.constant 0 : i32
      %c0_i32_11 = arith.constant 0 : i32
      %c0_i32_12 = arith.constant 0 : i32
      %c2_i32_13 = arith.constant 2 : i32
      %c1_i32 = arith.constant 1 : i32
      %c1_i32_14 = arith.constant 1 : i32
      %c1_i32_15 = arith.constant 1 : i32
      %15 = tile.zero #mma
      %c2_i32_16 = arith.constant 2 : i32
      %16 = arith.remui %10, %c2_i32_16 : i32
      %c2_i32_17 = arith.constant 2 : i32
      %17 = arith.divui %10, %c2_i32_17 : i32
      %c0_i32_18 = arith.constant 0 : i32
      %c0_i32_19 = arith.constant 0 : i32
      %c0_i32_20 = arith.constant 0 : i32
      %c0_i32_21 = arith.constant 0 : i32
      %true = arith.constant true
      %18 = tile.fetch %13[%16, %c0_i32_20, %c0_i32_21] if %true
      %true_22 = arith.constant true
      %19 = tile.fetch %14[%16, %c0_i32_20, %c0_i32_21] if %true_22
      %c1_i32_23 = arith.constant 1 : i32
      %20 = arith.addi %16, %c1_i32_23 : i32
      %c2_i32_24 = arith.constant 2 : i32
      %21 = arith.cmpi eq, %20, %c2_i32_24 : i32
      %c0_i32_25 = arith.constant 0 : i32
      %c1_i32_26 = arith.constant 1 : i32
      %22 = arith.addi %16, %c1_i32_26 : i32
      %23 = arith.select %21, %c0_i32_25, %22 : i32
      tile.order interleave
      %c0_i32_27 = arith.constant 0 : i32
      %c0_i32_28 = arith.constant 0 : i32
      %c0_i32_29 = arith.constant 0 : i32
      %c0_i32_30 = arith.constant 0 : i32
      tile.commit %18 of %13 to %c0_i32_27
      tile.commit %19 of %14 to %c0_i32_27
      %c1_i32_31 = arith.constant 1 : i32
      %24 = arith.addi %23, %c1_i32_31 : i32
      %c2_i32_32 = arith.constant 2 : i32
      %25 = arith.cmpi eq, %24, %c2_i32_32 : i32
      %c0_i32_33 = arith.constant 0 : i32
      %c1_i32_34 = arith.constant 1 : i32
      %26 = arith.addi %23, %c1_i32_34 : i32
      %27 = arith.select %25, %c0_i32_33, %26 : i32
      tile.order group
      %c0_i32_35 = arith.constant 0 : i32
      %c0_i32_36 = arith.constant 0 : i32
      %28 = tile.read #mma side 0 from %11[%c0_i32_35] [0, 0] : !shared
      %29 = tile.read #mma side 1 from %12[%c0_i32_35] [0, 0] : !shared
      tile.order interleave
      %c0_i32_37 = arith.constant 0 : i32
      %c0_i32_38 = arith.constant 0 : i32
      %c0_i32_39 = arith.constant 0 : i32
      %30 = tile.read #mma side 0 from %11[%c0_i32_38] [0, 32] : !shared
      %31 = tile.read #mma side 1 from %12[%c0_i32_38] [0, 32] : !shared
      %c1_i32_40 = arith.constant 1 : i32
      %c1_i32_41 = arith.constant 1 : i32
      %c0_i32_42 = arith.constant 0 : i32
      %c0_i32_43 = arith.constant 0 : i32
      %c1_i32_44 = arith.constant 1 : i32
      %c1_i32_45 = arith.constant 1 : i32
      %c0_i32_46 = arith.constant 0 : i32
      %c0_i32_47 = arith.constant 0 : i32
      %32 = tile.mma %28, %29, %15 by #mma
      %33 = tile.mma %30, %31, %32 by #mma
      tile.order interleave
      %34 = tile.alloc {offset = 0 : i64} : !shared1
      %c0_i32_48 = arith.constant 0 : i32
      tile.order group
      tile.stage %33 of #mma to %34[%c0_i32_48] with() [] at[] {transposed} : !shared1 {
      ^bb0(%arg3: f32):
        tile.yield %arg3 : f32
      }
      tile.order group
      %c0_i32_49 = arith.constant 0 : i32
      %c0_i32_50 = arith.constant 0 : i32
      %c0_i32_51 = arith.constant 0 : i32
      %35 = tile.cursor registers %arg2[%9, %7, %c0_i32_49, %c0_i32_50, %10, %c0_i32_51] #window2 via %34 : !shared1
      tile.drain %35 from %c0_i32_48
    }
    tile.kernel @direct_1 attributes {shared_bytes = 0 : i64, threads = 128 : i64, workgroups = 72 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c9_i32 = arith.constant 9 : i32
      %2 = arith.muli %1, %c9_i32 : i32
      %c0_i32 = arith.constant 0 : i32
      %3 = arith.minui %1, %c0_i32 : i32
      %4 = arith.addi %2, %3 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %5 = arith.divui %0, %c8_i32_0 : i32
      %6 = arith.addi %4, %5 : i32
      %c128_i32 = arith.constant 128 : i32
      %7 = arith.muli %6, %c128_i32 : i32
      %8 = tile.id lane
      %9 = arith.addi %7, %8 : i32
      tile.order start
      %cst = arith.constant 0.000000e+00 : f32
      %cst_1 = arith.constant 0.000000e+00 : f32
      %true = arith.constant true
      %10 = tile.load %arg0[%9 + 0] if %true else %cst_1 : i32, f32 -> f32
      %11 = arith.addf %cst, %10 : f32
      %cst_2 = arith.constant 0.000000e+00 : f32
      %true_3 = arith.constant true
      %12 = tile.load %arg0[%9 + 9216] if %true_3 else %cst_2 : i32, f32 -> f32
      %13 = arith.addf %11, %12 : f32
      %true_4 = arith.constant true
      tile.store %13 to %arg1[%9 + 0] if %true_4 : i32, f32
    }
  }
}

