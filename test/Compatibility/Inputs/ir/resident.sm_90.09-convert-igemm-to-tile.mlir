!shared = !tile.shared<slots = 2, rows = 184, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared1 = !tile.shared<slots = 4, rows = 576, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 128, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d3, d4, d5), sizes [128, 3, 3, 128], strides [1152, 384, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [2, 1], repeats = [1, 8]>
#window = #tile.window<#access, box = [1, 18, 10, 1, 1, 32, 1], steps = [1, 16, 8, 3, 3, 32, 64], counts = [32, 2, 4, 1, 1, 4, 1], rows = [180, 10, 1, 184, 184, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window1 = #tile.window<#access1, box = [1, 1, 1, 3, 3, 32, 64], steps = [1, 16, 8, 3, 3, 32, 64], counts = [1, 1, 1, 1, 1, 4, 2], rows = [0, 0, 0, 192, 64, 0, 1], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [1, 16, 8, 1, 1, 1, 64, 1], steps = [1, 16, 8, 3, 3, 32, 64, 1], counts = [32, 2, 4, 1, 1, 1, 2, 1], rows = [144, 8, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16> -> tensor<32x32x32x128xf16>\0A    return %0 : tensor<32x32x32x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> attributes {igemm.config = "mma=wgmma,m=1x16x8,n=64,k=1x1x32,waves=2x1,patch=2,resident=1"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16>
    return %0 : tensor<32x32x32x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 288 : i64, workgroups = 132 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc : !shared
      %1 = tile.alloc : !shared1
      %2 = tile.alloc : !shared2
      tile.work [2, 4, 2, 32] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32):
        %3 = tile.cursor bulk %arg0[%arg6, %arg5, %arg4, %arg3] #window via %0 : !shared
        %4 = tile.cursor bulk %arg1[%arg6, %arg5, %arg4, %arg3] #window1 via %1 : !shared1
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %c1_i32 = arith.constant 1 : i32
        %c1_i32_2 = arith.constant 1 : i32
        %c4_i32 = arith.constant 4 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c4_i32_4 = arith.constant 4 : i32
        %5 = tile.zero #mma
        %6 = tile.ring[%c0_i32, %c0_i32_0, %c0_i32_1] counts[%c1_i32, %c1_i32_2, %c4_i32] from %c0_i32_3 for %c4_i32_4 into %5 attributes {producer_threads = 32 : i64, producers = 1 : i64, stages = 2 : i64} produce {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32):
          tile.copy %3[%arg9, %arg10, %arg11] to %arg7
          tile.copy %4[%arg9, %arg10, %arg11] to %arg8 {resident}
          tile.yield
        } consume {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: !tile.values):
          %8 = tile.read #mma side 0 from %0[%arg7] [0, 0] {group_pitch = 10 : i64} : !shared
          %9 = tile.read #mma side 1 from %1[%arg8] [0, 0] : !shared1
          %10 = tile.mma %8, %9, %arg9 by #mma
          %11 = tile.read #mma side 0 from %0[%arg7] [0, 16] {group_pitch = 10 : i64} : !shared
          %12 = tile.read #mma side 1 from %1[%arg8] [0, 16] : !shared1
          %13 = tile.mma %11, %12, %10 by #mma
          %14 = tile.read #mma side 0 from %0[%arg7] [1, 0] {group_pitch = 10 : i64} : !shared
          %15 = tile.read #mma side 1 from %1[%arg8] [64, 0] : !shared1
          %16 = tile.mma %14, %15, %13 by #mma
          %17 = tile.read #mma side 0 from %0[%arg7] [1, 16] {group_pitch = 10 : i64} : !shared
          %18 = tile.read #mma side 1 from %1[%arg8] [64, 16] : !shared1
          %19 = tile.mma %17, %18, %16 by #mma
          %20 = tile.read #mma side 0 from %0[%arg7] [2, 0] {group_pitch = 10 : i64} : !shared
          %21 = tile.read #mma side 1 from %1[%arg8] [128, 0] : !shared1
          %22 = tile.mma %20, %21, %19 by #mma
          %23 = tile.read #mma side 0 from %0[%arg7] [2, 16] {group_pitch = 10 : i64} : !shared
          %24 = tile.read #mma side 1 from %1[%arg8] [128, 16] : !shared1
          %25 = tile.mma %23, %24, %22 by #mma
          %26 = tile.read #mma side 0 from %0[%arg7] [10, 0] {group_pitch = 10 : i64} : !shared
          %27 = tile.read #mma side 1 from %1[%arg8] [192, 0] : !shared1
          %28 = tile.mma %26, %27, %25 by #mma
          %29 = tile.read #mma side 0 from %0[%arg7] [10, 16] {group_pitch = 10 : i64} : !shared
          %30 = tile.read #mma side 1 from %1[%arg8] [192, 16] : !shared1
          %31 = tile.mma %29, %30, %28 by #mma
          %32 = tile.read #mma side 0 from %0[%arg7] [11, 0] {group_pitch = 10 : i64} : !shared
          %33 = tile.read #mma side 1 from %1[%arg8] [256, 0] : !shared1
          %34 = tile.mma %32, %33, %31 by #mma
          %35 = tile.read #mma side 0 from %0[%arg7] [11, 16] {group_pitch = 10 : i64} : !shared
          %36 = tile.read #mma side 1 from %1[%arg8] [256, 16] : !shared1
          %37 = tile.mma %35, %36, %34 by #mma
          %38 = tile.read #mma side 0 from %0[%arg7] [12, 0] {group_pitch = 10 : i64} : !shared
          %39 = tile.read #mma side 1 from %1[%arg8] [320, 0] : !shared1
          %40 = tile.mma %38, %39, %37 by #mma
          %41 = tile.read #mma side 0 from %0[%arg7] [12, 16] {group_pitch = 10 : i64} : !shared
          %42 = tile.read #mma side 1 from %1[%arg8] [320, 16] : !shared1
          %43 = tile.mma %41, %42, %40 by #mma
          %44 = tile.read #mma side 0 from %0[%arg7] [20, 0] {group_pitch = 10 : i64} : !shared
          %45 = tile.read #mma side 1 from %1[%arg8] [384, 0] : !shared1
          %46 = tile.mma %44, %45, %43 by #mma
          %47 = tile.read #mma side 0 from %0[%arg7] [20, 16] {group_pitch = 10 : i64} : !shared
          %48 = tile.read #mma side 1 from %1[%arg8] [384, 16] : !shared1
          %49 = tile.mma %47, %48, %46 by #mma
          %50 = tile.read #mma side 0 from %0[%arg7] [21, 0] {group_pitch = 10 : i64} : !shared
          %51 = tile.read #mma side 1 from %1[%arg8] [448, 0] : !shared1
          %52 = tile.mma %50, %51, %49 by #mma
          %53 = tile.read #mma side 0 from %0[%arg7] [21, 16] {group_pitch = 10 : i64} : !shared
          %54 = tile.read #mma side 1 from %1[%arg8] [448, 16] : !shared1
          %55 = tile.mma %53, %54, %52 by #mma
          %56 = tile.read #mma side 0 from %0[%arg7] [22, 0] {group_pitch = 10 : i64} : !shared
          %57 = tile.read #mma side 1 from %1[%arg8] [512, 0] : !shared1
          %58 = tile.mma %56, %57, %55 by #mma
          %59 = tile.read #mma side 0 from %0[%arg7] [22, 16] {group_pitch = 10 : i64} : !shared
          %60 = tile.read #mma side 1 from %1[%arg8] [512, 16] : !shared1
          %61 = tile.mma %59, %60, %58 by #mma
          tile.yield %61 : !tile.values
        }
        %c0_i32_5 = arith.constant 0 : i32
        tile.order await_drains
        tile.order group
        tile.stage %6 of #mma to %2[%c0_i32_5] with() [] at[] : !shared2 {
        ^bb0(%arg7: f32):
          %8 = arith.truncf %arg7 : f32 to f16
          tile.yield %8 : f16
        }
        tile.order publish
        tile.order group
        %c0_i32_6 = arith.constant 0 : i32
        %7 = tile.cursor bulk %arg2[%arg6, %arg5, %arg4, %arg3, %c0_i32_6] #window2 via %2 : !shared2
        tile.drain %7 from %c0_i32_5
      }
    }
  }
}

