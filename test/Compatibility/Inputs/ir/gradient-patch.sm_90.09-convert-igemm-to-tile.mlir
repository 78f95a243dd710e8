!shared = !tile.shared<slots = 3, rows = 104, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 3, rows = 64, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 64, columns = 576, bytes = 4, panel = 32, pitch = 32, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access2 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d4, d3, d6, d7), sizes [128, 3, 3, 128, 2], strides [1, 128, 384, 1152, 147456]>
#mma = #tile.mma<"wgmma", f16, waves = [3, 1], repeats = [3, 8]>
#window = #tile.window<#access, box = [1, 10, 10, 1, 1, 64, 1, 1], steps = [1, 8, 8, 3, 3, 64, 64, 1], counts = [32, 4, 4, 1, 1, 2, 1, 1], rows = [100, 10, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 8, 8, 1, 1, 1, 64, 1], steps = [1, 8, 8, 3, 3, 64, 64, 1], counts = [32, 4, 4, 1, 1, 1, 2, 1], rows = [64, 8, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0]>
#window2 = #tile.window<#access2, box = [1, 1, 1, 3, 3, 64, 64, 1, 1], steps = [1, 8, 8, 3, 3, 64, 64, 1, 1], counts = [1, 1, 1, 1, 1, 2, 2, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0, 0], columns = [0, 0, 0, 192, 64, 1, 0, 0, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<32x32x32x128xf16>) -> tensor<128x3x3x128xf16> {\0A    %0 = conv.conv2d_backward_weights %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<32x32x32x128xf16> -> tensor<128x3x3x128xf16>\0A    return %0 : tensor<128x3x3x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<32x32x32x128xf16>) -> tensor<128x3x3x128xf16> attributes {igemm.config = "mma=wgmma,m=3x3x64,n=64,k=1x8x8,waves=3x1,patch=2,stages=3,split=2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<32x32x32x128xf16>, tensor<32x32x32x128xf16>) -> tensor<294912xf32>
    %1 = tile.launch @direct_1(%0) : (tensor<294912xf32>) -> tensor<128x3x3x128xf16>
    return %1 : tensor<128x3x3x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 512 : i64, workgroups = 8 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc : !shared
      %1 = tile.alloc : !shared1
      %2 = tile.alloc : !shared2
      tile.work [2, 2, 1, 1, 2] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32):
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %3 = tile.cursor bulk %arg0[%c0_i32, %c0_i32_0, %arg4, %arg3, %arg7] #window via %0 : !shared
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %4 = tile.cursor bulk %arg1[%c0_i32_1, %c0_i32_2, %arg4, %arg3, %arg7] #window1 via %1 : !shared1
        %c256_i32 = arith.constant 256 : i32
        %5 = arith.muli %arg7, %c256_i32 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c32_i32 = arith.constant 32 : i32
        %c4_i32 = arith.constant 4 : i32
        %c4_i32_6 = arith.constant 4 : i32
        %c256_i32_7 = arith.constant 256 : i32
        %6 = tile.zero #mma
        %7 = tile.ring[%c0_i32_3, %c0_i32_4, %c0_i32_5] counts[%c32_i32, %c4_i32, %c4_i32_6] from %5 for %c256_i32_7 into %6 attributes {producer_threads = 128 : i64, producers = 1 : i64, registers = array<i64: 152, 40>, stages = 3 : i64} produce {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32, %arg12: i32):
          tile.copy %3[%arg10, %arg11, %arg12] to %arg8
          tile.copy %4[%arg10, %arg11, %arg12] to %arg8
          tile.yield
        } consume {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: !tile.values):
          %9 = tile.read #mma side 0 from %0[%arg8] [0, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %10 = tile.read #mma side 1 from %1[%arg8] [0, 0] {transposed} : !shared1
          %11 = tile.mma %9, %10, %arg10 by #mma
          %12 = tile.read #mma side 0 from %0[%arg8] [20, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %13 = tile.read #mma side 1 from %1[%arg8] [16, 0] {transposed} : !shared1
          %14 = tile.mma %12, %13, %11 by #mma
          %15 = tile.read #mma side 0 from %0[%arg8] [40, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %16 = tile.read #mma side 1 from %1[%arg8] [32, 0] {transposed} : !shared1
          %17 = tile.mma %15, %16, %14 by #mma
          %18 = tile.read #mma side 0 from %0[%arg8] [60, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %19 = tile.read #mma side 1 from %1[%arg8] [48, 0] {transposed} : !shared1
          %20 = tile.mma %18, %19, %17 by #mma
          tile.yield %20 : !tile.values
        }
        %c0_i32_8 = arith.constant 0 : i32
        tile.order await_drains
        tile.order group
        tile.stage %7 of #mma to %2[%c0_i32_8] with() [] at[] {transposed} : !shared2 {
        ^bb0(%arg8: f32):
          tile.yield %arg8 : f32
        }
        tile.order publish
        tile.order group
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %8 = tile.cursor bulk %arg2[%c0_i32_9, %c0_i32_10, %arg4, %arg3, %arg7, %c0_i32_11] #window2 via %2 : !shared2
        tile.drain %8 from %c0_i32_8
      }
    }
    tile.kernel @direct_1 attributes {threads = 128 : i64, workgroups = 576 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [73728] attributes {per_lane} {
      ^bb0(%arg2: i32):
        %cst = arith.constant 0.000000e+00 : f32
        %c2_i32 = arith.constant 2 : i32
        %0 = arith.muli %arg2, %c2_i32 : i32
        %cst_0 = arith.constant 0.000000e+00 : f32
        %true = arith.constant true
        %1:2 = tile.load %arg0[%0 + 0] if %true else %cst_0 : i32, f32 -> f32, f32
        %2 = arith.addf %cst, %1#0 : f32
        %3 = arith.addf %cst, %1#1 : f32
        %cst_1 = arith.constant 0.000000e+00 : f32
        %true_2 = arith.constant true
        %4:2 = tile.load %arg0[%0 + 147456] if %true_2 else %cst_1 : i32, f32 -> f32, f32
        %5 = arith.addf %2, %4#0 : f32
        %6 = arith.addf %3, %4#1 : f32
        %c2_i32_3 = arith.constant 2 : i32
        %7 = arith.muli %arg2, %c2_i32_3 : i32
        %8 = arith.truncf %5 : f32 to f16
        %9 = arith.truncf %6 : f32 to f16
        %true_4 = arith.constant true
        tile.store %8, %9 to %arg1[%7 + 0] if %true_4 : i32, f16, f16
      }
    }
  }
}

