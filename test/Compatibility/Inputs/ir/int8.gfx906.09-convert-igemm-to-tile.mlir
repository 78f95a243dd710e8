!shared = !tile.shared<slots = 2, rows = 16, columns = 256, bytes = 1, panel = 128, pitch = 128, swizzle = 128>
!shared1 = !tile.shared<slots = 1, rows = 16, columns = 16, bytes = 1, panel = 16, pitch = 32, swizzle = 0>
#access = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d0 + d2, d1 + d3, d4, d2, d3), sizes [6, 6, 16, 3, 3], strides [96, 16, 1, 0, 0]>
#access1 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d5, d2, d3, d4), sizes [16, 3, 3, 16], strides [144, 48, 16, 1]>
#access2 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5) -> (d5), sizes [16], strides [1]>
#access3 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d5), sizes [4, 4, 16], strides [64, 16, 1]>
#mma = #tile.mma<"dot", i8, waves = [2, 2], repeats = [1, 1]>
#window = #tile.window<#access, box = [4, 4, 4, 4, 16, 1], steps = [4, 4, 4, 4, 16, 16], counts = [1, 1, 1, 1, 1, 1], rows = [4, 1, 0, 0, 0, 0], columns = [0, 0, 64, 16, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window1 = #tile.window<#access1, box = [1, 1, 4, 4, 16, 16], steps = [4, 4, 4, 4, 16, 16], counts = [1, 1, 1, 1, 1, 1], rows = [0, 0, 0, 0, 0, 1], columns = [0, 0, 64, 16, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [4, 4, 4, 4, 16, 16], steps = [4, 4, 4, 4, 16, 16], counts = [1, 1, 1, 1, 1, 1], rows = [4, 1, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1], stepped = [0, 0, 1, 1, 1, 0]>
#window3 = #tile.window<#access3, box = [4, 4, 1, 1, 1, 16, 1], steps = [4, 4, 4, 4, 16, 16, 1], counts = [1, 1, 1, 1, 1, 1, 1], rows = [4, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x6x6x16xi8>, %arg1: tensor<16x3x3x16xi8>, %arg2: tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) : tensor<1x6x6x16xi8>, tensor<16x3x3x16xi8> -> tensor<1x4x4x16xi32>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x4x4x16xi32>, %arg4 = %arg2 : tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> {\0A      %2 = arith.sitofp %arg3 : i32 to f32\0A      %3 = arith.mulf %2, %arg4 : f32\0A      conv.yield %3 : f32\0A    }\0A    return %1 : tensor<1x4x4x16xi8>\0A  }\0A}\0A", igemm.target = "gfx906"} {
  func.func @main(%arg0: tensor<1x6x6x16xi8>, %arg1: tensor<16x3x3x16xi8>, %arg2: tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> attributes {igemm.config = "mma=dot,m=4x4,n=16,k=4x4x16,waves=2x2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1, %arg2) : (tensor<1x6x6x16xi8>, tensor<16x3x3x16xi8>, tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8>
    return %0 : tensor<1x4x4x16xi8>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory, %arg3: !tile.memory):
      tile.work [1, 1, 1] {
      ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
        %0 = tile.alloc : !shared
        %1 = tile.alloc : !shared
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg0[%c0_i32, %c0_i32_0, %c0_i32_1] #window via %0 : !shared
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg1[%c0_i32_2, %c0_i32_3, %c0_i32_4] #window1 via %1 : !shared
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
        ^bb0(%arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32):
          tile.copy %2[%arg9, %arg10, %arg11] to %arg7
          tile.copy %3[%arg9, %arg10, %arg11] to %arg7
          tile.yield
        } consume {
        ^bb0(%arg7: i32, %arg8: i32, %arg9: !tile.values):
          %8 = tile.read #mma side 0 from %0[%arg7] [0, 0] : !shared
          %9 = tile.read #mma side 1 from %1[%arg7] [0, 0] : !shared
          %10 = tile.mma %8, %9, %arg9 by #mma
          %11 = tile.read #mma side 0 from %0[%arg7] [0, 16] : !shared
          %12 = tile.read #mma side 1 from %1[%arg7] [0, 16] : !shared
          %13 = tile.mma %11, %12, %10 by #mma
          %14 = tile.read #mma side 0 from %0[%arg7] [0, 32] : !shared
          %15 = tile.read #mma side 1 from %1[%arg7] [0, 32] : !shared
          %16 = tile.mma %14, %15, %13 by #mma
          %17 = tile.read #mma side 0 from %0[%arg7] [0, 48] : !shared
          %18 = tile.read #mma side 1 from %1[%arg7] [0, 48] : !shared
          %19 = tile.mma %17, %18, %16 by #mma
          %20 = tile.read #mma side 0 from %0[%arg7] [0, 64] : !shared
          %21 = tile.read #mma side 1 from %1[%arg7] [0, 64] : !shared
          %22 = tile.mma %20, %21, %19 by #mma
          %23 = tile.read #mma side 0 from %0[%arg7] [0, 80] : !shared
          %24 = tile.read #mma side 1 from %1[%arg7] [0, 80] : !shared
          %25 = tile.mma %23, %24, %22 by #mma
          %26 = tile.read #mma side 0 from %0[%arg7] [0, 96] : !shared
          %27 = tile.read #mma side 1 from %1[%arg7] [0, 96] : !shared
          %28 = tile.mma %26, %27, %25 by #mma
          %29 = tile.read #mma side 0 from %0[%arg7] [0, 112] : !shared
          %30 = tile.read #mma side 1 from %1[%arg7] [0, 112] : !shared
          %31 = tile.mma %29, %30, %28 by #mma
          %32 = tile.read #mma side 0 from %0[%arg7] [0, 128] : !shared
          %33 = tile.read #mma side 1 from %1[%arg7] [0, 128] : !shared
          %34 = tile.mma %32, %33, %31 by #mma
          %35 = tile.read #mma side 0 from %0[%arg7] [0, 144] : !shared
          %36 = tile.read #mma side 1 from %1[%arg7] [0, 144] : !shared
          %37 = tile.mma %35, %36, %34 by #mma
          %38 = tile.read #mma side 0 from %0[%arg7] [0, 160] : !shared
          %39 = tile.read #mma side 1 from %1[%arg7] [0, 160] : !shared
          %40 = tile.mma %38, %39, %37 by #mma
          %41 = tile.read #mma side 0 from %0[%arg7] [0, 176] : !shared
          %42 = tile.read #mma side 1 from %1[%arg7] [0, 176] : !shared
          %43 = tile.mma %41, %42, %40 by #mma
          %44 = tile.read #mma side 0 from %0[%arg7] [0, 192] : !shared
          %45 = tile.read #mma side 1 from %1[%arg7] [0, 192] : !shared
          %46 = tile.mma %44, %45, %43 by #mma
          %47 = tile.read #mma side 0 from %0[%arg7] [0, 208] : !shared
          %48 = tile.read #mma side 1 from %1[%arg7] [0, 208] : !shared
          %49 = tile.mma %47, %48, %46 by #mma
          %50 = tile.read #mma side 0 from %0[%arg7] [0, 224] : !shared
          %51 = tile.read #mma side 1 from %1[%arg7] [0, 224] : !shared
          %52 = tile.mma %50, %51, %49 by #mma
          %53 = tile.read #mma side 0 from %0[%arg7] [0, 240] : !shared
          %54 = tile.read #mma side 1 from %1[%arg7] [0, 240] : !shared
          %55 = tile.mma %53, %54, %52 by #mma
          tile.yield %55 : !tile.values
        }
        %6 = tile.alloc : !shared1
        %c0_i32_12 = arith.constant 0 : i32
        tile.order group
        %c0_i32_13 = arith.constant 0 : i32
        %c0_i32_14 = arith.constant 0 : i32
        %c0_i32_15 = arith.constant 0 : i32
        tile.stage %5 of #mma to %6[%c0_i32_12] with(%arg2) [#window2] at[%c0_i32_13, %c0_i32_14, %c0_i32_15] : !shared1 {
        ^bb0(%arg7: i32, %arg8: f32):
          %8 = arith.sitofp %arg7 : i32 to f32
          %9 = arith.mulf %8, %arg8 : f32
          %10 = math.roundeven %9 : f32
          %11 = arith.fptosi %10 : f32 to i32
          %cst = arith.constant 2.14748365E+9 : f32
          %12 = arith.cmpf oge, %9, %cst : f32
          %c2147483647_i32 = arith.constant 2147483647 : i32
          %13 = arith.select %12, %c2147483647_i32, %11 : i32
          %cst_20 = arith.constant -2.14748365E+9 : f32
          %14 = arith.cmpf ole, %9, %cst_20 : f32
          %c-2147483648_i32 = arith.constant -2147483648 : i32
          %15 = arith.select %14, %c-2147483648_i32, %13 : i32
          %16 = arith.cmpf uno, %9, %9 : f32
          %c0_i32_21 = arith.constant 0 : i32
          %17 = arith.select %16, %c0_i32_21, %15 : i32
          %c127_i32 = arith.constant 127 : i32
          %18 = arith.minsi %17, %c127_i32 : i32
          %c-128_i32 = arith.constant -128 : i32
          %19 = arith.maxsi %18, %c-128_i32 : i32
          %20 = arith.trunci %19 : i32 to i8
          tile.yield %20 : i8
        }
        tile.order group
        %c0_i32_16 = arith.constant 0 : i32
        %c0_i32_17 = arith.constant 0 : i32
        %c0_i32_18 = arith.constant 0 : i32
        %c0_i32_19 = arith.constant 0 : i32
        %7 = tile.cursor registers %arg3[%c0_i32_16, %c0_i32_17, %c0_i32_18, %c0_i32_19] #window3 via %6 : !shared1
        tile.drain %7 from %c0_i32_12
      }
    }
  }
}

