!shared = !tile.shared<slots = 2, rows = 64, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 24, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 64, columns = 16, bytes = 2, panel = 16, pitch = 24, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d0 + d2, d1 + d3, d4, d2, d3), sizes [8, 8, 3, 3, 3], strides [24, 3, 1, 0, 0]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5, d2, d3, d4), sizes [16, 3, 3, 3], strides [27, 9, 3, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d5), sizes [6, 6, 16], strides [96, 16, 1]>
#mma = #tile.mma<"mfma_16x16x16", f16, waves = [1, 4], repeats = [1, 1]>
#window = #tile.window<#access, box = [6, 6, 4, 4, 4, 1], steps = [6, 6, 4, 4, 4, 16], counts = [1, 1, 1, 1, 1, 1], rows = [6, 1, 0, 0, 0, 0], columns = [0, 0, 16, 4, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window1 = #tile.window<#access1, box = [1, 1, 4, 4, 4, 16], steps = [6, 6, 4, 4, 4, 16], counts = [1, 1, 1, 1, 1, 1], rows = [0, 0, 0, 0, 0, 1], columns = [0, 0, 16, 4, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [6, 6, 1, 1, 1, 16, 1], steps = [6, 6, 4, 4, 4, 16, 1], counts = [1, 1, 1, 1, 1, 1, 1], rows = [6, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x8x8x3xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) : tensor<1x8x8x3xf16>, tensor<16x3x3x3xf16> -> tensor<1x6x6x16xf16>\0A    return %0 : tensor<1x6x6x16xf16>\0A  }\0A}\0A", igemm.target = "gfx908"} {
  func.func @main(%arg0: tensor<1x8x8x3xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16> attributes {igemm.config = "mma=mfma_16x16x16,m=6x6,n=16,k=4x4x4,waves=1x4,swap=1"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<1x8x8x3xf16>, tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16>
    return %0 : tensor<1x6x6x16xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      tile.work [1, 1, 1] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
        %0 = tile.alloc {zeroed} : !shared
        %1 = tile.alloc : !shared1
        tile.order group
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg0[%c0_i32, %c0_i32_0, %c0_i32_1] #window via %0 : !shared
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg1[%c0_i32_2, %c0_i32_3, %c0_i32_4] #window1 via %1 : !shared1
        %c0_i32_5 = arith.constant 0 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c1_i32 = arith.constant 1 : i32
        %c1_i32_8 = arith.constant 1 : i32
        %c1_i32_9 = arith.constant 1 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c1_i32_11 = arith.constant 1 : i32
        %4 = tile.zero #mma
        %5 = tile.ring[%c0_i32_5, %c0_i32_6, %c0_i32_7] counts[%c1_i32, %c1_i32_8, %c1_i32_9] from %c0_i32_10 for %c1_i32_11 into %4 attributes {stages = 2 : i64} produce {
        ^bb0(%arg6: i32, %arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32):
          tile.copy %2[%arg8, %arg9, %arg10] to %arg6
          tile.copy %3[%arg8, %arg9, %arg10] to %arg6
          tile.yield
        } consume {
        ^bb0(%arg6: i32, %arg7: i32, %arg8: !tile.values):
          %8 = tile.read #mma side 0 from %1[%arg6] [0, 0] : !shared1
          %9 = tile.read #mma side 1 from %0[%arg6] [0, 0] : !shared
          %10 = tile.mma %8, %9, %arg8 by #mma
          %11 = tile.read #mma side 0 from %1[%arg6] [0, 32] : !shared1
          %12 = tile.read #mma side 1 from %0[%arg6] [0, 32] : !shared
          %13 = tile.mma %11, %12, %10 by #mma
          tile.yield %13 : !tile.values
        }
        %6 = tile.alloc : !shared2
        %c0_i32_12 = arith.constant 0 : i32
        tile.order group
        tile.stage %5 of #mma to %6[%c0_i32_12] with() [] at[] {transposed} : !shared2 {
        ^bb0(%arg6: f32):
          %8 = arith.truncf %arg6 : f32 to f16
          tile.yield %8 : f16
        }
        tile.order group
        %c0_i32_13 = arith.constant 0 : i32
        %c0_i32_14 = arith.constant 0 : i32
        %c0_i32_15 = arith.constant 0 : i32
        %c0_i32_16 = arith.constant 0 : i32
        %7 = tile.cursor registers %arg2[%c0_i32_13, %c0_i32_14, %c0_i32_15, %c0_i32_16] #window2 via %6 : !shared2
        tile.drain %7 from %c0_i32_12
      }
    }
  }
}

