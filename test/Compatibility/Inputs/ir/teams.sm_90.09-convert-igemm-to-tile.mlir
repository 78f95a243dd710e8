!shared = !tile.shared<slots = 3, rows = 128, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 128, columns = 128, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d3, d4, d5), sizes [128, 3, 3, 128], strides [1152, 384, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [1, 1], repeats = [2, 16]>
#window = #tile.window<#access, box = [1, 8, 16, 1, 1, 64, 1], steps = [1, 8, 16, 1, 1, 64, 128], counts = [32, 4, 2, 3, 3, 2, 1], rows = [128, 16, 1, 0, 0, 0, 0], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window1 = #tile.window<#access1, box = [1, 1, 1, 1, 1, 64, 128], steps = [1, 8, 16, 1, 1, 64, 128], counts = [1, 1, 1, 3, 3, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [1, 8, 16, 1, 1, 1, 128, 1], steps = [1, 8, 16, 1, 1, 64, 128, 1], counts = [32, 4, 2, 1, 1, 1, 1, 1], rows = [128, 16, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16> -> tensor<32x32x32x128xf16>\0A    return %0 : tensor<32x32x32x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> attributes {igemm.config = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,stages=3,teams=2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16>
    return %0 : tensor<32x32x32x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 384 : i64, workgroups = 132 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc : !shared
      %1 = tile.alloc : !shared
      %2 = tile.alloc : !shared1
      tile.work [1, 2, 4, 32] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32):
        %c0_i32 = arith.constant 0 : i32
        %3 = tile.cursor bulk %arg0[%arg6, %arg5, %arg4, %c0_i32] #window via %0 : !shared
        %c0_i32_0 = arith.constant 0 : i32
        %4 = tile.cursor bulk %arg1[%arg6, %arg5, %arg4, %c0_i32_0] #window1 via %1 : !shared
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c3_i32 = arith.constant 3 : i32
        %c3_i32_4 = arith.constant 3 : i32
        %c2_i32 = arith.constant 2 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c18_i32 = arith.constant 18 : i32
        %5 = tile.zero #mma
        %6 = tile.ring[%c0_i32_1, %c0_i32_2, %c0_i32_3] counts[%c3_i32, %c3_i32_4, %c2_i32] from %c0_i32_5 for %c18_i32 into %5 attributes {producer_threads = 128 : i64, producers = 1 : i64, registers = array<i64: 232, 40>, stages = 3 : i64, teams = 2 : i64} produce {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32):
          tile.copy %3[%arg9, %arg10, %arg11] to %arg7
          tile.copy %4[%arg9, %arg10, %arg11] to %arg7
          tile.yield
        } consume {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: !tile.values):
          %9 = tile.read #mma side 0 from %0[%arg7] [0, 0] : !shared
          %10 = tile.read #mma side 1 from %1[%arg7] [0, 0] : !shared
          %11 = tile.mma %9, %10, %arg9 by #mma
          %12 = tile.read #mma side 0 from %0[%arg7] [0, 16] : !shared
          %13 = tile.read #mma side 1 from %1[%arg7] [0, 16] : !shared
          %14 = tile.mma %12, %13, %11 by #mma
          %15 = tile.read #mma side 0 from %0[%arg7] [0, 32] : !shared
          %16 = tile.read #mma side 1 from %1[%arg7] [0, 32] : !shared
          %17 = tile.mma %15, %16, %14 by #mma
          %18 = tile.read #mma side 0 from %0[%arg7] [0, 48] : !shared
          %19 = tile.read #mma side 1 from %1[%arg7] [0, 48] : !shared
          %20 = tile.mma %18, %19, %17 by #mma
          tile.yield %20 : !tile.values
        }
        %7 = tile.id team
        tile.order await_drains
        tile.order group
        tile.stage %6 of #mma to %2[%7] with() [] at[] : !shared1 {
        ^bb0(%arg7: f32):
          %9 = arith.truncf %arg7 : f32 to f16
          tile.yield %9 : f16
        }
        tile.order publish
        tile.order group
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %8 = tile.cursor bulk %arg2[%arg6, %arg5, %arg4, %c0_i32_6, %c0_i32_7] #window2 via %2 : !shared1
        tile.drain %8 from %7
      }
    }
  }
}

