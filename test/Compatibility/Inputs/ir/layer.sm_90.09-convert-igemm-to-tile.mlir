!shared = !tile.shared<slots = 1, rows = 8, columns = 2304, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 64, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 2, rows = 32, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared3 = !tile.shared<slots = 1, rows = 32, columns = 64, bytes = 2, panel = 64, pitch = 72, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2) -> (d0, d1, d2), sizes [32, 32, 9], strides [288, 9, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2) -> (d1, d2, d0), sizes [32, 9, 32], strides [1, 32, 288]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d4, d0 + d2 - 1, d1 + d3 - 1), sizes [32, 6, 8], strides [48, 8, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5, d4, d2, d3), sizes [32, 32, 3, 3], strides [288, 1, 96, 32]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5), sizes [32], strides [1]>
#access5 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d5, d0, d1), sizes [32, 6, 8], strides [48, 8, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [1, 1], repeats = [1, 4]>
#window = #tile.window<#access, box = [8, 32, 9], steps = [8, 32, 9], counts = [4, 1, 1], rows = [0, 0, 0], columns = [288, 9, 1], stepped = [0, 0, 0]>
#window1 = #tile.window<#access1, box = [8, 32, 9], steps = [8, 32, 9], counts = [4, 1, 1], rows = [0, 0, 0], columns = [288, 9, 1], stepped = [0, 0, 0]>
#window2 = #tile.window<#access2, box = [6, 8, 1, 1, 32, 1], steps = [6, 8, 1, 1, 32, 32], counts = [1, 1, 3, 3, 1, 1], rows = [8, 1, 0, 0, 0, 0], columns = [0, 0, 32, 32, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window3 = #tile.window<#access3, box = [1, 1, 1, 1, 32, 32], steps = [6, 8, 1, 1, 32, 32], counts = [1, 1, 3, 3, 1, 1], rows = [0, 0, 0, 0, 0, 1], columns = [0, 0, 32, 32, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window4 = #tile.window<#access4, box = [6, 8, 1, 1, 32, 32], steps = [6, 8, 1, 1, 32, 32], counts = [1, 1, 1, 1, 1, 1], rows = [8, 1, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1], stepped = [0, 0, 1, 1, 1, 0]>
#window5 = #tile.window<#access5, box = [6, 8, 1, 1, 1, 32, 1], steps = [6, 8, 1, 1, 32, 32, 1], counts = [1, 1, 1, 1, 1, 1, 1], rows = [0, 0, 0, 0, 0, 1, 0], columns = [8, 1, 0, 0, 0, 0, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> attributes {igemm.config = "mma=wgmma,m=6x8,n=32,k=1x1x32,prefetch=2,pack=b"} {
    %0 = tile.launch @transpose_0(%arg1) : (tensor<32x32x3x3xf16>) -> tensor<9216xf16>
    %1 = tile.launch @matrix_1(%arg0, %0, %arg2) : (tensor<1x32x6x8xf16>, tensor<9216xf16>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16>
    return %1 : tensor<1x32x6x8xf16>
  }
  gpu.module @kernels {
    tile.kernel @transpose_0 attributes {threads = 128 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [1, 1, 4] {
      ^bb0(%arg2: i32, %arg3: i32, %arg4: i32):
        %0 = tile.alloc : !shared
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %1 = tile.cursor registers %arg0[%arg4, %c0_i32_0, %c0_i32_1] #window via %0 : !shared
        tile.copy %1[] to %c0_i32
        tile.order group
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg1[%arg4, %c0_i32_2, %c0_i32_3] #window1 via %0 {vector_bytes = 4 : i64} : !shared
        tile.drain %2 from %c0_i32
      }
    }
    tile.kernel @matrix_1 attributes {threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory, %arg3: !tile.memory):
      %0 = tile.alloc : !shared1
      %1 = tile.alloc : !shared2
      %2 = tile.alloc : !shared3
      tile.work [1, 1, 1] {
      ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg0[%c0_i32, %c0_i32_0, %c0_i32_1] #window2 via %0 : !shared1
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %4 = tile.cursor bulk %arg1[%c0_i32_2, %c0_i32_3, %c0_i32_4] #window3 via %1 : !shared2
        %c0_i32_5 = arith.constant 0 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c3_i32 = arith.constant 3 : i32
        %c3_i32_8 = arith.constant 3 : i32
        %c1_i32 = arith.constant 1 : i32
        %c0_i32_9 = arith.constant 0 : i32
        %c9_i32 = arith.constant 9 : i32
        %5 = tile.zero #mma
        %6 = tile.ring[%c0_i32_5, %c0_i32_6, %c0_i32_7] counts[%c3_i32, %c3_i32_8, %c1_i32] from %c0_i32_9 for %c9_i32 into %5 attributes {prefetch = 2 : i64, producer_threads = 128 : i64, producers = 1 : i64, stages = 2 : i64} produce {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32):
          tile.copy %3[%arg9, %arg10, %arg11] to %arg7
          tile.copy %4[%arg9, %arg10, %arg11] to %arg7
          tile.yield
        } consume {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: !tile.values):
          %8 = tile.read #mma side 0 from %0[%arg7] [0, 0] : !shared1
          %9 = tile.read #mma side 1 from %1[%arg7] [0, 0] : !shared2
          %10 = tile.mma %8, %9, %arg9 by #mma
          %11 = tile.read #mma side 0 from %0[%arg7] [0, 16] : !shared1
          %12 = tile.read #mma side 1 from %1[%arg7] [0, 16] : !shared2
          %13 = tile.mma %11, %12, %10 by #mma
          tile.yield %13 : !tile.values
        }
        %c0_i32_10 = arith.constant 0 : i32
        tile.order group
        %c0_i32_11 = arith.constant 0 : i32
        %c0_i32_12 = arith.constant 0 : i32
        %c0_i32_13 = arith.constant 0 : i32
        tile.stage %6 of #mma to %2[%c0_i32_10] with(%arg2) [#window4] at[%c0_i32_11, %c0_i32_12, %c0_i32_13] {transposed} : !shared3 {
        ^bb0(%arg7: f32, %arg8: f16):
          %8 = arith.extf %arg8 : f16 to f32
          %9 = arith.addf %arg7, %8 : f32
          %10 = arith.truncf %9 : f32 to f16
          tile.yield %10 : f16
        }
        tile.order group
        %c0_i32_14 = arith.constant 0 : i32
        %c0_i32_15 = arith.constant 0 : i32
        %c0_i32_16 = arith.constant 0 : i32
        %c0_i32_17 = arith.constant 0 : i32
        %7 = tile.cursor registers %arg3[%c0_i32_14, %c0_i32_15, %c0_i32_16, %c0_i32_17] #window5 via %2 : !shared3
        tile.drain %7 from %c0_i32_10
      }
    }
  }
}

