!shared = !tile.shared<slots = 2, rows = 64, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 32, columns = 16, bytes = 2, panel = 16, pitch = 16, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 64, columns = 16, bytes = 2, panel = 16, pitch = 16, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [4, 4, 32], strides [128, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [32, 3, 3, 32], strides [288, 96, 32, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d3, d4, d6), sizes [4, 2, 4, 2, 32], strides [512, 256, 64, 32, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [1, 1], repeats = [1, 2]>
#window = #tile.window<#access, box = [4, 1, 1, 4, 1, 1, 1, 32], steps = [4, 1, 1, 4, 1, 1, 16, 32], counts = [1, 1, 2, 1, 1, 2, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window1 = #tile.window<#access1, box = [1, 1, 1, 1, 1, 1, 16, 32], steps = [4, 1, 1, 4, 1, 1, 16, 32], counts = [1, 2, 2, 1, 2, 2, 2, 1], rows = [0, 0, 32, 0, 0, 32, 0, 1], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window2 = #tile.window<#access2, box = [4, 1, 1, 4, 1, 1, 16, 1, 1], steps = [4, 1, 1, 4, 1, 1, 16, 32, 1], counts = [1, 2, 1, 1, 2, 1, 2, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16> -> tensor<1x8x8x32xf16>\0A    return %0 : tensor<1x8x8x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> attributes {igemm.config = "mma=wgmma,m=4x4,n=16,k=1x1x32,cluster=a"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16>
    return %0 : tensor<1x8x8x32xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {cluster = 2 : i64, threads = 160 : i64, workgroups = 8 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc : !shared
      %1 = tile.alloc : !shared1
      %2 = tile.alloc : !shared2
      tile.work [2, 2, 2, 1, 1, 1] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: i32):
        %c2_i32 = arith.constant 2 : i32
        %3 = arith.muli %arg6, %c2_i32 : i32
        %4 = arith.addi %3, %arg3 : i32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %5 = tile.cursor bulk %arg0[%c0_i32, %arg5, %c0_i32_0, %arg4, %4] #window via %0 : !shared
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %6 = tile.cursor bulk %arg1[%c0_i32_1, %arg5, %c0_i32_2, %arg4, %4] #window1 via %1 : !shared1
        %c0_i32_3 = arith.constant 0 : i32
        %7 = arith.subi %c0_i32_3, %arg5 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %8 = arith.subi %c0_i32_4, %7 : i32
        %c2_i32_5 = arith.constant 2 : i32
        %9 = arith.addi %8, %c2_i32_5 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %10 = arith.maxsi %9, %c0_i32_6 : i32
        %c1_i32 = arith.constant 1 : i32
        %11 = arith.addi %10, %c1_i32 : i32
        %c2_i32_7 = arith.constant 2 : i32
        %12 = arith.divui %11, %c2_i32_7 : i32
        %c2_i32_8 = arith.constant 2 : i32
        %13 = arith.minui %12, %c2_i32_8 : i32
        %c0_i32_9 = arith.constant 0 : i32
        %14 = arith.subi %c0_i32_9, %7 : i32
        %c-1_i32 = arith.constant -1 : i32
        %15 = arith.addi %14, %c-1_i32 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %16 = arith.maxsi %15, %c0_i32_10 : i32
        %c1_i32_11 = arith.constant 1 : i32
        %17 = arith.addi %16, %c1_i32_11 : i32
        %c2_i32_12 = arith.constant 2 : i32
        %18 = arith.divui %17, %c2_i32_12 : i32
        %19 = arith.minui %18, %13 : i32
        %20 = arith.subi %13, %19 : i32
        %c0_i32_13 = arith.constant 0 : i32
        %21 = arith.subi %c0_i32_13, %arg4 : i32
        %c0_i32_14 = arith.constant 0 : i32
        %22 = arith.subi %c0_i32_14, %21 : i32
        %c2_i32_15 = arith.constant 2 : i32
        %23 = arith.addi %22, %c2_i32_15 : i32
        %c0_i32_16 = arith.constant 0 : i32
        %24 = arith.maxsi %23, %c0_i32_16 : i32
        %c1_i32_17 = arith.constant 1 : i32
        %25 = arith.addi %24, %c1_i32_17 : i32
        %c2_i32_18 = arith.constant 2 : i32
        %26 = arith.divui %25, %c2_i32_18 : i32
        %c2_i32_19 = arith.constant 2 : i32
        %27 = arith.minui %26, %c2_i32_19 : i32
        %c0_i32_20 = arith.constant 0 : i32
        %28 = arith.subi %c0_i32_20, %21 : i32
        %c-1_i32_21 = arith.constant -1 : i32
        %29 = arith.addi %28, %c-1_i32_21 : i32
        %c0_i32_22 = arith.constant 0 : i32
        %30 = arith.maxsi %29, %c0_i32_22 : i32
        %c1_i32_23 = arith.constant 1 : i32
        %31 = arith.addi %30, %c1_i32_23 : i32
        %c2_i32_24 = arith.constant 2 : i32
        %32 = arith.divui %31, %c2_i32_24 : i32
        %33 = arith.minui %32, %27 : i32
        %34 = arith.subi %27, %33 : i32
        %35 = arith.muli %20, %34 : i32
        %c0_i32_25 = arith.constant 0 : i32
        %c1_i32_26 = arith.constant 1 : i32
        %c0_i32_27 = arith.constant 0 : i32
        %36 = tile.zero #mma
        %37 = tile.ring[%19, %33, %c0_i32_25] counts[%20, %34, %c1_i32_26] from %c0_i32_27 for %35 into %36 attributes {producer_threads = 32 : i64, producers = 1 : i64, stages = 2 : i64} produce {
        ^bb0(%arg9: i32, %arg10: i32, %arg11: i32, %arg12: i32, %arg13: i32):
          tile.copy %5[%arg11, %arg12, %arg13] to %arg9 {multicast}
          tile.copy %6[%arg11, %arg12, %arg13] to %arg9
          tile.yield
        } consume {
        ^bb0(%arg9: i32, %arg10: i32, %arg11: !tile.values):
          %39 = tile.read #mma side 0 from %0[%arg9] [0, 0] : !shared
          %40 = tile.read #mma side 1 from %1[%arg9] [0, 0] {transposed} : !shared1
          %41 = tile.mma %39, %40, %arg11 by #mma
          %42 = tile.read #mma side 0 from %0[%arg9] [0, 16] : !shared
          %43 = tile.read #mma side 1 from %1[%arg9] [16, 0] {transposed} : !shared1
          %44 = tile.mma %42, %43, %41 by #mma
          tile.yield %44 : !tile.values
        }
        %c0_i32_28 = arith.constant 0 : i32
        tile.order await_drains
        tile.order group
        tile.stage %37 of #mma to %2[%c0_i32_28] with() [] at[] : !shared2 {
        ^bb0(%arg9: f32):
          %39 = arith.truncf %arg9 : f32 to f16
          tile.yield %39 : f16
        }
        tile.order publish
        tile.order group
        %c0_i32_29 = arith.constant 0 : i32
        %c0_i32_30 = arith.constant 0 : i32
        %c0_i32_31 = arith.constant 0 : i32
        %38 = tile.cursor bulk %arg2[%c0_i32_29, %arg5, %c0_i32_30, %arg4, %4, %c0_i32_31] #window2 via %2 : !shared2
        tile.drain %38 from %c0_i32_28
      }
    }
  }
}

