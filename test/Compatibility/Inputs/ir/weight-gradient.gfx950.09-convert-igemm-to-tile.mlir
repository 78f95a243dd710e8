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
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<2x8x8x32xf16>, tensor<2x8x8x32xf16>) -> tensor<18432xf32>
    %1 = tile.launch @direct_1(%0) : (tensor<18432xf32>) -> tensor<32x3x3x32xf32>
    return %1 : tensor<32x3x3x32xf32>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 256 : i64, workgroups = 18 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      tile.work [1, 1, 3, 3, 2] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32):
        %0 = tile.alloc : !shared
        %1 = tile.alloc : !shared
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg0[%arg6, %arg5, %c0_i32, %c0_i32_0, %arg7] #window via %0 : !shared
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg1[%arg6, %arg5, %c0_i32_1, %c0_i32_2, %arg7] #window1 via %1 : !shared
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c2_i32 = arith.constant 2 : i32
        %c1_i32 = arith.constant 1 : i32
        %c1_i32_6 = arith.constant 1 : i32
        %c1_i32_7 = arith.constant 1 : i32
        %4 = tile.zero #mma
        %5 = tile.ring[%c0_i32_3, %c0_i32_4, %c0_i32_5] counts[%c2_i32, %c1_i32, %c1_i32_6] from %arg7 for %c1_i32_7 into %4 attributes {stages = 2 : i64} produce {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32, %arg12: i32):
          tile.copy %2[%arg10, %arg11, %arg12] to %arg8
          tile.copy %3[%arg10, %arg11, %arg12] to %arg8
          tile.yield
        } consume {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: !tile.values):
          %8 = tile.read #mma side 0 from %0[%arg8] [0, 0] : !shared
          %9 = tile.read #mma side 1 from %1[%arg8] [0, 0] : !shared
          %10 = tile.mma %8, %9, %arg10 by #mma
          %11 = tile.read #mma side 0 from %0[%arg8] [0, 32] : !shared
          %12 = tile.read #mma side 1 from %1[%arg8] [0, 32] : !shared
          %13 = tile.mma %11, %12, %10 by #mma
          tile.yield %13 : !tile.values
        }
        %6 = tile.alloc : !shared1
        %c0_i32_8 = arith.constant 0 : i32
        tile.order group
        tile.stage %5 of #mma to %6[%c0_i32_8] with() [] at[] {transposed} : !shared1 {
        ^bb0(%arg8: f32):
          tile.yield %arg8 : f32
        }
        tile.order group
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %7 = tile.cursor registers %arg2[%arg6, %arg5, %c0_i32_9, %c0_i32_10, %arg7, %c0_i32_11] #window2 via %6 : !shared1
        tile.drain %7 from %c0_i32_8
      }
    }
    tile.kernel @direct_1 attributes {threads = 128 : i64, workgroups = 72 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [9216] attributes {per_lane} {
      ^bb0(%arg2: i32):
        %cst = arith.constant 0.000000e+00 : f32
        %cst_0 = arith.constant 0.000000e+00 : f32
        %true = arith.constant true
        %0 = tile.load %arg0[%arg2 + 0] if %true else %cst_0 : i32, f32 -> f32
        %1 = arith.addf %cst, %0 : f32
        %cst_1 = arith.constant 0.000000e+00 : f32
        %true_2 = arith.constant true
        %2 = tile.load %arg0[%arg2 + 9216] if %true_2 else %cst_1 : i32, f32 -> f32
        %3 = arith.addf %1, %2 : f32
        %true_3 = arith.constant true
        tile.store %3 to %arg1[%arg2 + 0] if %true_3 : i32, f32
      }
    }
  }
}

