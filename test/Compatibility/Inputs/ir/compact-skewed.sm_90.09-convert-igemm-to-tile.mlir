!shared = !tile.shared<slots = 1, rows = 8, columns = 1152, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 224, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 2, rows = 576, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared3 = !tile.shared<slots = 1, rows = 1, columns = 8696, bytes = 2, panel = 8696, pitch = 8696, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2) -> (d0, d1, d2), sizes [128, 128, 9], strides [1152, 9, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2) -> (d1, d2, d0), sizes [128, 9, 128], strides [1, 128, 1152]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d5, d1 + d3 - 1, d2 + d4 - 2), sizes [32, 128, 32, 32], strides [131072, 1024, 32, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d5, d3, d4), sizes [128, 128, 3, 3], strides [1152, 1, 384, 128]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d6, d1, d2), sizes [32, 128, 32, 32], strides [131072, 1024, 32, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [1, 1], repeats = [1, 18]>
#window = #tile.window<#access, box = [1, 128, 9], steps = [1, 128, 9], counts = [128, 1, 1], rows = [0, 0, 0], columns = [1152, 9, 1], stepped = [0, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 128, 9], steps = [1, 128, 9], counts = [128, 1, 1], rows = [0, 0, 0], columns = [1152, 9, 1], stepped = [0, 0, 0]>
#window2 = #tile.window<#access2, box = [1, 6, 36, 1, 1, 32, 1], steps = [1, 4, 32, 3, 3, 32, 64], counts = [32, 8, 1, 1, 1, 4, 1], rows = [216, 36, 1, 216, 216, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window3 = #tile.window<#access3, box = [1, 1, 1, 3, 3, 32, 64], steps = [1, 4, 32, 3, 3, 32, 64], counts = [1, 1, 1, 1, 1, 4, 2], rows = [0, 0, 0, 192, 64, 0, 1], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window4 = #tile.window<#access4, box = [1, 4, 32, 1, 1, 1, 64, 1], steps = [1, 4, 32, 3, 3, 32, 64, 1], counts = [32, 8, 1, 1, 1, 1, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0], columns = [216, 36, 1, 0, 0, 0, 0, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
#window5 = #tile.window<#access4, box = [1, 4, 32, 1, 1, 1, 64, 1], steps = [1, 4, 32, 3, 3, 32, 64, 1], counts = [32, 8, 1, 1, 1, 1, 2, 1], rows = [0, 0, 0, 0, 0, 0, 0, 0], columns = [8704, 32, 1, 8704, 8704, 8704, 136, 8704], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x128x32x32xf16>, %arg1: tensor<128x128x3x3xf16>) -> tensor<32x128x32x32xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<32x128x32x32xf16>, tensor<128x128x3x3xf16> -> tensor<32x128x32x32xf16>\0A    return %0 : tensor<32x128x32x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x128x32x32xf16>, %arg1: tensor<128x128x3x3xf16>) -> tensor<32x128x32x32xf16> attributes {igemm.config = "mma=wgmma,m=1x4x32,n=64,k=1x1x32,swap=1,patch=2,align=2,compact=2,pack=b"} {
    %0 = tile.launch @transpose_0(%arg1) : (tensor<128x128x3x3xf16>) -> tensor<147456xf16>
    %1 = tile.launch @matrix_1(%arg0, %0) : (tensor<32x128x32x32xf16>, tensor<147456xf16>) -> tensor<32x128x32x32xf16>
    return %1 : tensor<32x128x32x32xf16>
  }
  gpu.module @kernels {
    tile.kernel @transpose_0 attributes {threads = 128 : i64, workgroups = 128 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [1, 1, 128] {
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
    tile.kernel @matrix_1 attributes {threads = 256 : i64, workgroups = 132 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc : !shared1
      %1 = tile.alloc : !shared2
      %2 = tile.alloc : !shared3
      tile.work [2, 1, 8, 32] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32):
        %c0_i32 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg0[%arg6, %arg5, %c0_i32, %arg3] #window2 via %0 : !shared1
        %c0_i32_0 = arith.constant 0 : i32
        %4 = tile.cursor bulk %arg1[%arg6, %arg5, %c0_i32_0, %arg3] #window3 via %1 : !shared2
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c1_i32 = arith.constant 1 : i32
        %c1_i32_4 = arith.constant 1 : i32
        %c4_i32 = arith.constant 4 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c4_i32_6 = arith.constant 4 : i32
        %5 = tile.zero #mma
        %6 = tile.ring[%c0_i32_1, %c0_i32_2, %c0_i32_3] counts[%c1_i32, %c1_i32_4, %c4_i32] from %c0_i32_5 for %c4_i32_6 into %5 attributes {producer_threads = 128 : i64, producers = 1 : i64, stages = 2 : i64} produce {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32):
          tile.copy %3[%arg9, %arg10, %arg11] to %arg7
          tile.copy %4[%arg9, %arg10, %arg11] to %arg7 {late}
          tile.yield
        } consume {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: !tile.values):
          %8 = tile.read #mma side 0 from %1[%arg7] [0, 0] : !shared2
          %9 = tile.read #mma side 1 from %0[%arg7] [1, 0] : !shared1
          %10 = tile.mma %8, %9, %arg9 by #mma
          %11 = tile.read #mma side 0 from %1[%arg7] [0, 16] : !shared2
          %12 = tile.read #mma side 1 from %0[%arg7] [1, 16] : !shared1
          %13 = tile.mma %11, %12, %10 by #mma
          %14 = tile.read #mma side 0 from %1[%arg7] [64, 0] : !shared2
          %15 = tile.read #mma side 1 from %0[%arg7] [2, 0] : !shared1
          %16 = tile.mma %14, %15, %13 by #mma
          %17 = tile.read #mma side 0 from %1[%arg7] [64, 16] : !shared2
          %18 = tile.read #mma side 1 from %0[%arg7] [2, 16] : !shared1
          %19 = tile.mma %17, %18, %16 by #mma
          %20 = tile.read #mma side 0 from %1[%arg7] [128, 0] : !shared2
          %21 = tile.read #mma side 1 from %0[%arg7] [3, 0] : !shared1
          %22 = tile.mma %20, %21, %19 by #mma
          %23 = tile.read #mma side 0 from %1[%arg7] [128, 16] : !shared2
          %24 = tile.read #mma side 1 from %0[%arg7] [3, 16] : !shared1
          %25 = tile.mma %23, %24, %22 by #mma
          %26 = tile.read #mma side 0 from %1[%arg7] [192, 0] : !shared2
          %27 = tile.read #mma side 1 from %0[%arg7] [37, 0] : !shared1
          %28 = tile.mma %26, %27, %25 by #mma
          %29 = tile.read #mma side 0 from %1[%arg7] [192, 16] : !shared2
          %30 = tile.read #mma side 1 from %0[%arg7] [37, 16] : !shared1
          %31 = tile.mma %29, %30, %28 by #mma
          %32 = tile.read #mma side 0 from %1[%arg7] [256, 0] : !shared2
          %33 = tile.read #mma side 1 from %0[%arg7] [38, 0] : !shared1
          %34 = tile.mma %32, %33, %31 by #mma
          %35 = tile.read #mma side 0 from %1[%arg7] [256, 16] : !shared2
          %36 = tile.read #mma side 1 from %0[%arg7] [38, 16] : !shared1
          %37 = tile.mma %35, %36, %34 by #mma
          %38 = tile.read #mma side 0 from %1[%arg7] [320, 0] : !shared2
          %39 = tile.read #mma side 1 from %0[%arg7] [39, 0] : !shared1
          %40 = tile.mma %38, %39, %37 by #mma
          %41 = tile.read #mma side 0 from %1[%arg7] [320, 16] : !shared2
          %42 = tile.read #mma side 1 from %0[%arg7] [39, 16] : !shared1
          %43 = tile.mma %41, %42, %40 by #mma
          %44 = tile.read #mma side 0 from %1[%arg7] [384, 0] : !shared2
          %45 = tile.read #mma side 1 from %0[%arg7] [73, 0] : !shared1
          %46 = tile.mma %44, %45, %43 by #mma
          %47 = tile.read #mma side 0 from %1[%arg7] [384, 16] : !shared2
          %48 = tile.read #mma side 1 from %0[%arg7] [73, 16] : !shared1
          %49 = tile.mma %47, %48, %46 by #mma
          %50 = tile.read #mma side 0 from %1[%arg7] [448, 0] : !shared2
          %51 = tile.read #mma side 1 from %0[%arg7] [74, 0] : !shared1
          %52 = tile.mma %50, %51, %49 by #mma
          %53 = tile.read #mma side 0 from %1[%arg7] [448, 16] : !shared2
          %54 = tile.read #mma side 1 from %0[%arg7] [74, 16] : !shared1
          %55 = tile.mma %53, %54, %52 by #mma
          %56 = tile.read #mma side 0 from %1[%arg7] [512, 0] : !shared2
          %57 = tile.read #mma side 1 from %0[%arg7] [75, 0] : !shared1
          %58 = tile.mma %56, %57, %55 by #mma
          %59 = tile.read #mma side 0 from %1[%arg7] [512, 16] : !shared2
          %60 = tile.read #mma side 1 from %0[%arg7] [75, 16] : !shared1
          %61 = tile.mma %59, %60, %58 by #mma
          tile.yield %61 : !tile.values
        }
        %c0_i32_7 = arith.constant 0 : i32
        tile.order await_drains
        tile.order group
        tile.stage %6 of #mma to %2[%c0_i32_7] with() [] at[] {compact = #window4, skewed} : !shared3 {
        ^bb0(%arg7: f32):
          %8 = arith.truncf %arg7 : f32 to f16
          tile.yield %8 : f16
        }
        tile.order publish
        tile.order group
        %c0_i32_8 = arith.constant 0 : i32
        %c0_i32_9 = arith.constant 0 : i32
        %7 = tile.cursor runs %arg2[%arg6, %arg5, %c0_i32_8, %arg3, %c0_i32_9] #window5 via %2 : !shared3
        tile.drain %7 from %c0_i32_7
      }
    }
  }
}

