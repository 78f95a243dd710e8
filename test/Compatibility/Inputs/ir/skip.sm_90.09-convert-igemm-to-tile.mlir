!shared = !tile.shared<slots = 3, rows = 128, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 1, rows = 128, columns = 128, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d3 * 12 - 12, d2 + d4 * 12 - 12, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d3, d4, d5), sizes [128, 3, 3, 128], strides [1152, 384, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [2, 1], repeats = [1, 16]>
#window = #tile.window<#access, box = [1, 8, 16, 1, 1, 64, 1], steps = [1, 8, 16, 1, 1, 64, 128], counts = [32, 4, 2, 3, 3, 2, 1], rows = [128, 16, 1, 0, 0, 0, 0], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window1 = #tile.window<#access1, box = [1, 1, 1, 1, 1, 64, 128], steps = [1, 8, 16, 1, 1, 64, 128], counts = [1, 1, 1, 3, 3, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [1, 8, 16, 1, 1, 1, 128, 1], steps = [1, 8, 16, 1, 1, 64, 128, 1], counts = [32, 4, 2, 1, 1, 1, 1, 1], rows = [128, 16, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) dilations(12, 12) padding(12, 12) : tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16> -> tensor<32x32x32x128xf16>\0A    return %0 : tensor<32x32x32x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> attributes {igemm.config = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,waves=2x1,stages=3,skip=1"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16>
    return %0 : tensor<32x32x32x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 288 : i64, workgroups = 132 : i64} {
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
        %c8_i32 = arith.constant 8 : i32
        %5 = arith.muli %arg5, %c8_i32 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %6 = arith.subi %c0_i32_1, %5 : i32
        %c44_i32 = arith.constant 44 : i32
        %7 = arith.addi %6, %c44_i32 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %8 = arith.maxsi %7, %c0_i32_2 : i32
        %c11_i32 = arith.constant 11 : i32
        %9 = arith.addi %8, %c11_i32 : i32
        %c12_i32 = arith.constant 12 : i32
        %10 = arith.divui %9, %c12_i32 : i32
        %c3_i32 = arith.constant 3 : i32
        %11 = arith.minui %10, %c3_i32 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %12 = arith.subi %c0_i32_3, %5 : i32
        %c5_i32 = arith.constant 5 : i32
        %13 = arith.addi %12, %c5_i32 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %14 = arith.maxsi %13, %c0_i32_4 : i32
        %c11_i32_5 = arith.constant 11 : i32
        %15 = arith.addi %14, %c11_i32_5 : i32
        %c12_i32_6 = arith.constant 12 : i32
        %16 = arith.divui %15, %c12_i32_6 : i32
        %17 = arith.minui %16, %11 : i32
        %18 = arith.subi %11, %17 : i32
        %c16_i32 = arith.constant 16 : i32
        %19 = arith.muli %arg4, %c16_i32 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %20 = arith.subi %c0_i32_7, %19 : i32
        %c44_i32_8 = arith.constant 44 : i32
        %21 = arith.addi %20, %c44_i32_8 : i32
        %c0_i32_9 = arith.constant 0 : i32
        %22 = arith.maxsi %21, %c0_i32_9 : i32
        %c11_i32_10 = arith.constant 11 : i32
        %23 = arith.addi %22, %c11_i32_10 : i32
        %c12_i32_11 = arith.constant 12 : i32
        %24 = arith.divui %23, %c12_i32_11 : i32
        %c3_i32_12 = arith.constant 3 : i32
        %25 = arith.minui %24, %c3_i32_12 : i32
        %c0_i32_13 = arith.constant 0 : i32
        %26 = arith.subi %c0_i32_13, %19 : i32
        %c-3_i32 = arith.constant -3 : i32
        %27 = arith.addi %26, %c-3_i32 : i32
        %c0_i32_14 = arith.constant 0 : i32
        %28 = arith.maxsi %27, %c0_i32_14 : i32
        %c11_i32_15 = arith.constant 11 : i32
        %29 = arith.addi %28, %c11_i32_15 : i32
        %c12_i32_16 = arith.constant 12 : i32
        %30 = arith.divui %29, %c12_i32_16 : i32
        %31 = arith.minui %30, %25 : i32
        %32 = arith.subi %25, %31 : i32
        %33 = arith.muli %18, %32 : i32
        %c2_i32 = arith.constant 2 : i32
        %34 = arith.muli %33, %c2_i32 : i32
        %c0_i32_17 = arith.constant 0 : i32
        %c2_i32_18 = arith.constant 2 : i32
        %c0_i32_19 = arith.constant 0 : i32
        %35 = tile.zero #mma
        %36 = tile.ring[%17, %31, %c0_i32_17] counts[%18, %32, %c2_i32_18] from %c0_i32_19 for %34 into %35 attributes {producer_threads = 32 : i64, producers = 1 : i64, stages = 3 : i64} produce {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32):
          tile.copy %3[%arg9, %arg10, %arg11] to %arg7
          tile.copy %4[%arg9, %arg10, %arg11] to %arg7
          tile.yield
        } consume {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: !tile.values):
          %38 = tile.read #mma side 0 from %0[%arg7] [0, 0] : !shared
          %39 = tile.read #mma side 1 from %1[%arg7] [0, 0] : !shared
          %40 = tile.mma %38, %39, %arg9 by #mma
          %41 = tile.read #mma side 0 from %0[%arg7] [0, 16] : !shared
          %42 = tile.read #mma side 1 from %1[%arg7] [0, 16] : !shared
          %43 = tile.mma %41, %42, %40 by #mma
          %44 = tile.read #mma side 0 from %0[%arg7] [0, 32] : !shared
          %45 = tile.read #mma side 1 from %1[%arg7] [0, 32] : !shared
          %46 = tile.mma %44, %45, %43 by #mma
          %47 = tile.read #mma side 0 from %0[%arg7] [0, 48] : !shared
          %48 = tile.read #mma side 1 from %1[%arg7] [0, 48] : !shared
          %49 = tile.mma %47, %48, %46 by #mma
          tile.yield %49 : !tile.values
        }
        %c0_i32_20 = arith.constant 0 : i32
        tile.order await_drains
        tile.order group
        tile.stage %36 of #mma to %2[%c0_i32_20] with() [] at[] : !shared1 {
        ^bb0(%arg7: f32):
          %38 = arith.truncf %arg7 : f32 to f16
          tile.yield %38 : f16
        }
        tile.order publish
        tile.order group
        %c0_i32_21 = arith.constant 0 : i32
        %c0_i32_22 = arith.constant 0 : i32
        %37 = tile.cursor bulk %arg2[%arg6, %arg5, %arg4, %c0_i32_21, %c0_i32_22] #window2 via %2 : !shared1
        tile.drain %37 from %c0_i32_20
      }
    }
  }
}

