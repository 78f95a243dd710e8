!shared = !tile.shared<slots = 3, rows = 16, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared1 = !tile.shared<slots = 3, rows = 32, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 16, columns = 32, bytes = 2, panel = 32, pitch = 40, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [4, 4, 32], strides [128, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [32, 3, 3, 32], strides [288, 96, 32, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d3, d4, d6), sizes [4, 2, 4, 2, 32], strides [512, 256, 64, 32, 1]>
#mma = #tile.mma<"mma_sync", f16, waves = [1, 1], repeats = [1, 2]>
#window = #tile.window<#access, box = [4, 1, 1, 4, 1, 1, 1, 32], steps = [4, 1, 1, 4, 1, 1, 32, 32], counts = [1, 1, 2, 1, 1, 2, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window1 = #tile.window<#access1, box = [1, 1, 1, 1, 1, 1, 32, 32], steps = [4, 1, 1, 4, 1, 1, 32, 32], counts = [1, 2, 2, 1, 2, 2, 1, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window2 = #tile.window<#access2, box = [4, 1, 1, 4, 1, 1, 32, 1, 1], steps = [4, 1, 1, 4, 1, 1, 32, 32, 1], counts = [1, 2, 1, 1, 2, 1, 1, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16> -> tensor<1x8x8x32xf16>\0A    return %0 : tensor<1x8x8x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> attributes {igemm.config = "mma=mma_sync,m=4x4,n=32,k=1x1x32,stages=3"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16>
    return %0 : tensor<1x8x8x32xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 32 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      tile.work [2, 2, 1, 1, 1] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32):
        %0 = tile.alloc : !shared
        %1 = tile.alloc : !shared1
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %2 = tile.cursor async %arg0[%c0_i32, %arg4, %c0_i32_0, %arg3, %c0_i32_1] #window via %0 : !shared
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg1[%c0_i32_2, %arg4, %c0_i32_3, %arg3, %c0_i32_4] #window1 via %1 : !shared1
        %c0_i32_5 = arith.constant 0 : i32
        %4 = arith.subi %c0_i32_5, %arg4 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %5 = arith.subi %c0_i32_6, %4 : i32
        %c2_i32 = arith.constant 2 : i32
        %6 = arith.addi %5, %c2_i32 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %7 = arith.maxsi %6, %c0_i32_7 : i32
        %c1_i32 = arith.constant 1 : i32
        %8 = arith.addi %7, %c1_i32 : i32
        %c2_i32_8 = arith.constant 2 : i32
        %9 = arith.divui %8, %c2_i32_8 : i32
        %c2_i32_9 = arith.constant 2 : i32
        %10 = arith.minui %9, %c2_i32_9 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %11 = arith.subi %c0_i32_10, %4 : i32
        %c-1_i32 = arith.constant -1 : i32
        %12 = arith.addi %11, %c-1_i32 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %13 = arith.maxsi %12, %c0_i32_11 : i32
        %c1_i32_12 = arith.constant 1 : i32
        %14 = arith.addi %13, %c1_i32_12 : i32
        %c2_i32_13 = arith.constant 2 : i32
        %15 = arith.divui %14, %c2_i32_13 : i32
        %16 = arith.minui %15, %10 : i32
        %17 = arith.subi %10, %16 : i32
        %c0_i32_14 = arith.constant 0 : i32
        %18 = arith.subi %c0_i32_14, %arg3 : i32
        %c0_i32_15 = arith.constant 0 : i32
        %19 = arith.subi %c0_i32_15, %18 : i32
        %c2_i32_16 = arith.constant 2 : i32
        %20 = arith.addi %19, %c2_i32_16 : i32
        %c0_i32_17 = arith.constant 0 : i32
        %21 = arith.maxsi %20, %c0_i32_17 : i32
        %c1_i32_18 = arith.constant 1 : i32
        %22 = arith.addi %21, %c1_i32_18 : i32
        %c2_i32_19 = arith.constant 2 : i32
        %23 = arith.divui %22, %c2_i32_19 : i32
        %c2_i32_20 = arith.constant 2 : i32
        %24 = arith.minui %23, %c2_i32_20 : i32
        %c0_i32_21 = arith.constant 0 : i32
        %25 = arith.subi %c0_i32_21, %18 : i32
        %c-1_i32_22 = arith.constant -1 : i32
        %26 = arith.addi %25, %c-1_i32_22 : i32
        %c0_i32_23 = arith.constant 0 : i32
        %27 = arith.maxsi %26, %c0_i32_23 : i32
        %c1_i32_24 = arith.constant 1 : i32
        %28 = arith.addi %27, %c1_i32_24 : i32
        %c2_i32_25 = arith.constant 2 : i32
        %29 = arith.divui %28, %c2_i32_25 : i32
        %30 = arith.minui %29, %24 : i32
        %31 = arith.subi %24, %30 : i32
        %32 = arith.muli %17, %31 : i32
        %c0_i32_26 = arith.constant 0 : i32
        %c1_i32_27 = arith.constant 1 : i32
        %c0_i32_28 = arith.constant 0 : i32
        %33 = tile.zero #mma
        %34 = tile.ring[%16, %30, %c0_i32_26] counts[%17, %31, %c1_i32_27] from %c0_i32_28 for %32 into %33 attributes {stages = 3 : i64} produce {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32, %arg12: i32):
          tile.copy %2[%arg10, %arg11, %arg12] to %arg8
          tile.copy %3[%arg10, %arg11, %arg12] to %arg8
          tile.yield
        } consume {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: !tile.values):
          %37 = tile.read #mma side 0 from %0[%arg8] [0, 0] : !shared
          %38 = tile.read #mma side 1 from %1[%arg8] [0, 0] : !shared1
          %39 = tile.mma %37, %38, %arg10 by #mma
          %40 = tile.read #mma side 0 from %0[%arg8] [0, 16] : !shared
          %41 = tile.read #mma side 1 from %1[%arg8] [0, 16] : !shared1
          %42 = tile.mma %40, %41, %39 by #mma
          tile.yield %42 : !tile.values
        }
        %35 = tile.alloc : !shared2
        %c0_i32_29 = arith.constant 0 : i32
        tile.order group
        tile.stage %34 of #mma to %35[%c0_i32_29] with() [] at[] : !shared2 {
        ^bb0(%arg8: f32):
          %37 = arith.truncf %arg8 : f32 to f16
          tile.yield %37 : f16
        }
        tile.order group
        %c0_i32_30 = arith.constant 0 : i32
        %c0_i32_31 = arith.constant 0 : i32
        %c0_i32_32 = arith.constant 0 : i32
        %c0_i32_33 = arith.constant 0 : i32
        %36 = tile.cursor registers %arg2[%c0_i32_30, %arg4, %c0_i32_31, %arg3, %c0_i32_32, %c0_i32_33] #window2 via %35 : !shared2
        tile.drain %36 from %c0_i32_29
      }
    }
  }
}

