!shared = !tile.shared<slots = 1, rows = 1, columns = 144, bytes = 2, panel = 144, pitch = 146, swizzle = 0>
#access = #igemm.access<f16, (d0, d1) -> (d1, d0), sizes [4, 36], strides [36, 1]>
#access1 = #igemm.access<f16, (d0, d1) -> (d0, d1), sizes [36, 4], strides [4, 1]>
#window = #tile.window<#access, box = [36, 4], steps = [36, 4], counts = [1, 1], rows = [0, 0], columns = [4, 1], stepped = [0, 0]>
#window1 = #tile.window<#access1, box = [36, 4], steps = [36, 4], counts = [1, 1], rows = [0, 0], columns = [4, 1], stepped = [0, 0]>
module attributes {igemm.source = "module {\0A  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) {\0A    %0 = conv.pool2d average %arg0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16> -> tensor<1x4x3x3xf16>\0A    %1 = conv.pool2d_backward max %arg0, %0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16>, tensor<1x4x3x3xf16> -> tensor<1x4x6x6xf16>\0A    %2 = conv.reshape %1 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>\0A    %3 = conv.shuffle %2 [1, 0] : tensor<4x36xf16> -> tensor<36x4xf16>\0A    return %0, %3 : tensor<1x4x3x3xf16>, tensor<36x4xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) attributes {igemm.config = "kernel=direct,box=1x1x1x3x2/kernel=direct,box=1x1x1x3x1/kernel=direct,box=1x2x1x1x2x1x1/kernel=transpose,box=36x4"} {
    %0 = tile.launch @direct_0(%arg0) {output = 0 : i64} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xf16>
    %1 = tile.launch @direct_1(%arg0) {offset = 0 : i64} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xi32>
    %2 = tile.launch @direct_2(%0, %1) {offset = 256 : i64} : (tensor<1x4x3x3xf16>, tensor<1x4x3x3xi32>) -> tensor<1x4x6x6xf16>
    %3 = conv.reshape %2 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>
    %4 = tile.launch @transpose_3(%3) {output = 1 : i64} : (tensor<4x36xf16>) -> tensor<36x4xf16>
    return %0, %4 : tensor<1x4x3x3xf16>, tensor<36x4xf16>
  }
  gpu.module @kernels {
    tile.kernel @direct_0 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [3, 3, 2] attributes {per_lane} {
      ^bb0(%arg2: i32, %arg3: i32, %arg4: i32):
        %cst = arith.constant 0.000000e+00 : f32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %c3_i32 = arith.constant 3 : i32
        %c1_i32 = arith.constant 1 : i32
        %0:5 = scf.for %arg5 = %c0_i32_1 to %c3_i32 step %c1_i32 iter_args(%arg6 = %cst, %arg7 = %c0_i32, %arg8 = %cst, %arg9 = %c0_i32, %arg10 = %c0_i32_0) -> (f32, i32, f32, i32, i32)  : i32 {
          %c2_i32_6 = arith.constant 2 : i32
          %14 = arith.muli %arg4, %c2_i32_6 : i32
          %c36_i32 = arith.constant 36 : i32
          %15 = arith.muli %14, %c36_i32 : i32
          %c2_i32_7 = arith.constant 2 : i32
          %16 = arith.muli %arg3, %c2_i32_7 : i32
          %17 = arith.addi %16, %arg10 : i32
          %c6_i32 = arith.constant 6 : i32
          %18 = arith.muli %17, %c6_i32 : i32
          %19 = arith.addi %15, %18 : i32
          %c2_i32_8 = arith.constant 2 : i32
          %20 = arith.muli %arg2, %c2_i32_8 : i32
          %21 = arith.addi %19, %20 : i32
          %cst_9 = arith.constant 0.000000e+00 : f16
          %c-1_i32 = arith.constant -1 : i32
          %22 = arith.addi %17, %c-1_i32 : i32
          %c6_i32_10 = arith.constant 6 : i32
          %23 = arith.cmpi ult, %22, %c6_i32_10 : i32
          %c-2_i32 = arith.constant -2 : i32
          %24 = arith.addi %20, %c-2_i32 : i32
          %c6_i32_11 = arith.constant 6 : i32
          %25 = arith.cmpi ult, %24, %c6_i32_11 : i32
          %26 = arith.andi %23, %25 : i1
          %27:2 = tile.load %arg0[%21 + -8] if %26 else %cst_9 : i32, f16 -> f16, f16
          %28 = arith.extf %27#1 : f16 to f32
          %cst_12 = arith.constant 0.000000e+00 : f16
          %29:2 = tile.load %arg0[%21 + -6] if %23 else %cst_12 : i32, f16 -> f16, f16
          %30 = arith.extf %29#0 : f16 to f32
          %31 = arith.addf %28, %30 : f32
          %32 = arith.extf %29#1 : f16 to f32
          %33 = arith.addf %31, %32 : f32
          %34 = arith.addf %arg6, %33 : f32
          %c-1_i32_13 = arith.constant -1 : i32
          %35 = arith.addi %20, %c-1_i32_13 : i32
          %c6_i32_14 = arith.constant 6 : i32
          %36 = arith.cmpi ult, %35, %c6_i32_14 : i32
          %37 = arith.andi %23, %36 : i1
          %c1_i32_15 = arith.constant 1 : i32
          %c0_i32_16 = arith.constant 0 : i32
          %38 = arith.select %37, %c1_i32_15, %c0_i32_16 : i32
          %39 = arith.addi %arg7, %38 : i32
          %c1_i32_17 = arith.constant 1 : i32
          %c0_i32_18 = arith.constant 0 : i32
          %40 = arith.select %23, %c1_i32_17, %c0_i32_18 : i32
          %41 = arith.addi %39, %40 : i32
          %c1_i32_19 = arith.constant 1 : i32
          %c0_i32_20 = arith.constant 0 : i32
          %42 = arith.select %23, %c1_i32_19, %c0_i32_20 : i32
          %43 = arith.addi %41, %42 : i32
          %cst_21 = arith.constant 0.000000e+00 : f16
          %44 = arith.andi %23, %25 : i1
          %45:2 = tile.load %arg0[%21 + 28] if %44 else %cst_21 : i32, f16 -> f16, f16
          %46 = arith.extf %45#1 : f16 to f32
          %cst_22 = arith.constant 0.000000e+00 : f16
          %47:2 = tile.load %arg0[%21 + 30] if %23 else %cst_22 : i32, f16 -> f16, f16
          %48 = arith.extf %47#0 : f16 to f32
          %49 = arith.addf %46, %48 : f32
          %50 = arith.extf %47#1 : f16 to f32
          %51 = arith.addf %49, %50 : f32
          %52 = arith.addf %arg8, %51 : f32
          %53 = arith.andi %23, %36 : i1
          %c1_i32_23 = arith.constant 1 : i32
          %c0_i32_24 = arith.constant 0 : i32
          %54 = arith.select %53, %c1_i32_23, %c0_i32_24 : i32
          %55 = arith.addi %arg9, %54 : i32
          %c1_i32_25 = arith.constant 1 : i32
          %c0_i32_26 = arith.constant 0 : i32
          %56 = arith.select %23, %c1_i32_25, %c0_i32_26 : i32
          %57 = arith.addi %55, %56 : i32
          %c1_i32_27 = arith.constant 1 : i32
          %c0_i32_28 = arith.constant 0 : i32
          %58 = arith.select %23, %c1_i32_27, %c0_i32_28 : i32
          %59 = arith.addi %57, %58 : i32
          %c1_i32_29 = arith.constant 1 : i32
          %60 = arith.addi %arg10, %c1_i32_29 : i32
          %c3_i32_30 = arith.constant 3 : i32
          %61 = arith.cmpi eq, %60, %c3_i32_30 : i32
          %c0_i32_31 = arith.constant 0 : i32
          %c1_i32_32 = arith.constant 1 : i32
          %62 = arith.addi %arg10, %c1_i32_32 : i32
          %63 = arith.select %61, %c0_i32_31, %62 : i32
          scf.yield %34, %43, %52, %59, %63 : f32, i32, f32, i32, i32
        }
        %c2_i32 = arith.constant 2 : i32
        %1 = arith.muli %arg4, %c2_i32 : i32
        %c9_i32 = arith.constant 9 : i32
        %2 = arith.muli %1, %c9_i32 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %3 = arith.muli %arg3, %c3_i32_2 : i32
        %4 = arith.addi %2, %3 : i32
        %5 = arith.addi %4, %arg2 : i32
        %6 = arith.sitofp %0#1 : i32 to f32
        %cst_3 = arith.constant 1.000000e+00 : f32
        %7 = arith.divf %cst_3, %6 : f32
        %8 = arith.mulf %0#0, %7 : f32
        %9 = arith.truncf %8 : f32 to f16
        %10 = arith.sitofp %0#3 : i32 to f32
        %cst_4 = arith.constant 1.000000e+00 : f32
        %11 = arith.divf %cst_4, %10 : f32
        %12 = arith.mulf %0#2, %11 : f32
        %13 = arith.truncf %12 : f32 to f16
        %true = arith.constant true
        tile.store %9 to %arg1[%5 + 0] if %true : i32, f16
        %true_5 = arith.constant true
        tile.store %13 to %arg1[%5 + 9] if %true_5 : i32, f16
      }
    }
    tile.kernel @direct_1 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [3, 3, 4] attributes {per_lane} {
      ^bb0(%arg2: i32, %arg3: i32, %arg4: i32):
        %cst = arith.constant 0xFF800000 : f32
        %c-1_i32 = arith.constant -1 : i32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c3_i32 = arith.constant 3 : i32
        %c1_i32 = arith.constant 1 : i32
        %0:3 = scf.for %arg5 = %c0_i32_0 to %c3_i32 step %c1_i32 iter_args(%arg6 = %cst, %arg7 = %c-1_i32, %arg8 = %c0_i32) -> (f32, i32, i32)  : i32 {
          %c36_i32 = arith.constant 36 : i32
          %5 = arith.muli %arg4, %c36_i32 : i32
          %c2_i32 = arith.constant 2 : i32
          %6 = arith.muli %arg3, %c2_i32 : i32
          %7 = arith.addi %6, %arg8 : i32
          %c6_i32 = arith.constant 6 : i32
          %8 = arith.muli %7, %c6_i32 : i32
          %9 = arith.addi %5, %8 : i32
          %c2_i32_2 = arith.constant 2 : i32
          %10 = arith.muli %arg2, %c2_i32_2 : i32
          %11 = arith.addi %9, %10 : i32
          %c3_i32_3 = arith.constant 3 : i32
          %12 = arith.muli %arg8, %c3_i32_3 : i32
          %cst_4 = arith.constant 0.000000e+00 : f16
          %c-1_i32_5 = arith.constant -1 : i32
          %13 = arith.addi %7, %c-1_i32_5 : i32
          %c6_i32_6 = arith.constant 6 : i32
          %14 = arith.cmpi ult, %13, %c6_i32_6 : i32
          %c-2_i32 = arith.constant -2 : i32
          %15 = arith.addi %10, %c-2_i32 : i32
          %c6_i32_7 = arith.constant 6 : i32
          %16 = arith.cmpi ult, %15, %c6_i32_7 : i32
          %17 = arith.andi %14, %16 : i1
          %18:2 = tile.load %arg0[%11 + -8] if %17 else %cst_4 : i32, f16 -> f16, f16
          %19 = arith.extf %18#1 : f16 to f32
          %20 = arith.cmpf ogt, %19, %arg6 : f32
          %21 = arith.cmpf uno, %19, %19 : f32
          %22 = arith.ori %20, %21 : i1
          %c-1_i32_8 = arith.constant -1 : i32
          %23 = arith.addi %10, %c-1_i32_8 : i32
          %c6_i32_9 = arith.constant 6 : i32
          %24 = arith.cmpi ult, %23, %c6_i32_9 : i32
          %25 = arith.andi %14, %24 : i1
          %c-1_i32_10 = arith.constant -1 : i32
          %26 = arith.cmpi eq, %arg7, %c-1_i32_10 : i32
          %27 = arith.ori %22, %26 : i1
          %28 = arith.andi %25, %27 : i1
          %29 = arith.select %28, %12, %arg7 : i32
          %30 = arith.select %28, %19, %arg6 : f32
          %cst_11 = arith.constant 0.000000e+00 : f16
          %31:2 = tile.load %arg0[%11 + -6] if %14 else %cst_11 : i32, f16 -> f16, f16
          %32 = arith.extf %31#0 : f16 to f32
          %33 = arith.cmpf ogt, %32, %30 : f32
          %34 = arith.cmpf uno, %32, %32 : f32
          %35 = arith.ori %33, %34 : i1
          %c-1_i32_12 = arith.constant -1 : i32
          %36 = arith.cmpi eq, %29, %c-1_i32_12 : i32
          %37 = arith.ori %35, %36 : i1
          %38 = arith.andi %14, %37 : i1
          %c1_i32_13 = arith.constant 1 : i32
          %39 = arith.addi %12, %c1_i32_13 : i32
          %40 = arith.select %38, %39, %29 : i32
          %41 = arith.select %38, %32, %30 : f32
          %42 = arith.extf %31#1 : f16 to f32
          %43 = arith.cmpf ogt, %42, %41 : f32
          %44 = arith.cmpf uno, %42, %42 : f32
          %45 = arith.ori %43, %44 : i1
          %c-1_i32_14 = arith.constant -1 : i32
          %46 = arith.cmpi eq, %40, %c-1_i32_14 : i32
          %47 = arith.ori %45, %46 : i1
          %48 = arith.andi %14, %47 : i1
          %c2_i32_15 = arith.constant 2 : i32
          %49 = arith.addi %12, %c2_i32_15 : i32
          %50 = arith.select %48, %49, %40 : i32
          %51 = arith.select %48, %42, %41 : f32
          %c1_i32_16 = arith.constant 1 : i32
          %52 = arith.addi %arg8, %c1_i32_16 : i32
          %c3_i32_17 = arith.constant 3 : i32
          %53 = arith.cmpi eq, %52, %c3_i32_17 : i32
          %c0_i32_18 = arith.constant 0 : i32
          %c1_i32_19 = arith.constant 1 : i32
          %54 = arith.addi %arg8, %c1_i32_19 : i32
          %55 = arith.select %53, %c0_i32_18, %54 : i32
          scf.yield %51, %50, %55 : f32, i32, i32
        }
        %c9_i32 = arith.constant 9 : i32
        %1 = arith.muli %arg4, %c9_i32 : i32
        %c3_i32_1 = arith.constant 3 : i32
        %2 = arith.muli %arg3, %c3_i32_1 : i32
        %3 = arith.addi %1, %2 : i32
        %4 = arith.addi %3, %arg2 : i32
        %true = arith.constant true
        tile.store %0#1 to %arg1[%4 + 0] if %true : i32, i32
      }
    }
    tile.kernel @direct_2 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      tile.work [1, 3, 1, 3, 4] attributes {per_lane} {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32):
        %cst = arith.constant 0.000000e+00 : f32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %c4_i32 = arith.constant 4 : i32
        %c1_i32 = arith.constant 1 : i32
        %0:6 = scf.for %arg8 = %c0_i32_1 to %c4_i32 step %c1_i32 iter_args(%arg9 = %cst, %arg10 = %cst, %arg11 = %cst, %arg12 = %cst, %arg13 = %c0_i32, %arg14 = %c0_i32_0) -> (f32, f32, f32, f32, i32, i32)  : i32 {
          %c9_i32 = arith.constant 9 : i32
          %10 = arith.muli %arg7, %c9_i32 : i32
          %11 = arith.addi %arg6, %arg13 : i32
          %c3_i32 = arith.constant 3 : i32
          %12 = arith.muli %11, %c3_i32 : i32
          %13 = arith.addi %10, %12 : i32
          %14 = arith.addi %arg4, %arg14 : i32
          %15 = arith.addi %13, %14 : i32
          %c9_i32_3 = arith.constant 9 : i32
          %16 = arith.muli %arg7, %c9_i32_3 : i32
          %17 = arith.addi %arg6, %arg13 : i32
          %c3_i32_4 = arith.constant 3 : i32
          %18 = arith.muli %17, %c3_i32_4 : i32
          %19 = arith.addi %16, %18 : i32
          %20 = arith.addi %arg4, %arg14 : i32
          %21 = arith.addi %19, %20 : i32
          %c-2_i32 = arith.constant -2 : i32
          %22 = arith.muli %arg13, %c-2_i32 : i32
          %c-2_i32_5 = arith.constant -2 : i32
          %23 = arith.muli %arg14, %c-2_i32_5 : i32
          %c-2_i32_6 = arith.constant -2 : i32
          %24 = arith.muli %arg13, %c-2_i32_6 : i32
          %c3_i32_7 = arith.constant 3 : i32
          %25 = arith.muli %24, %c3_i32_7 : i32
          %c-2_i32_8 = arith.constant -2 : i32
          %26 = arith.muli %arg14, %c-2_i32_8 : i32
          %27 = arith.addi %25, %26 : i32
          %c1_i32_9 = arith.constant 1 : i32
          %28 = arith.addi %22, %c1_i32_9 : i32
          %c3_i32_10 = arith.constant 3 : i32
          %29 = arith.cmpi ult, %28, %c3_i32_10 : i32
          %c1_i32_11 = arith.constant 1 : i32
          %30 = arith.addi %23, %c1_i32_11 : i32
          %c3_i32_12 = arith.constant 3 : i32
          %31 = arith.cmpi ult, %30, %c3_i32_12 : i32
          %32 = arith.andi %29, %31 : i1
          %c0_i32_13 = arith.constant 0 : i32
          %c3_i32_14 = arith.constant 3 : i32
          %33 = arith.cmpi ult, %17, %c3_i32_14 : i32
          %c3_i32_15 = arith.constant 3 : i32
          %34 = arith.cmpi ult, %20, %c3_i32_15 : i32
          %35 = arith.andi %33, %34 : i1
          %36 = tile.load %arg1[%21 + 0] if %35 else %c0_i32_13 : i32, i32 -> i32
          %c4_i32_16 = arith.constant 4 : i32
          %37 = arith.addi %27, %c4_i32_16 : i32
          %38 = arith.cmpi eq, %36, %37 : i32
          %39 = arith.andi %32, %38 : i1
          %cst_17 = arith.constant 0.000000e+00 : f16
          %c3_i32_18 = arith.constant 3 : i32
          %40 = arith.cmpi ult, %11, %c3_i32_18 : i32
          %c3_i32_19 = arith.constant 3 : i32
          %41 = arith.cmpi ult, %14, %c3_i32_19 : i32
          %42 = arith.andi %40, %41 : i1
          %43 = tile.load %arg0[%15 + 0] if %42 else %cst_17 : i32, f16 -> f16
          %44 = arith.extf %43 : f16 to f32
          %45 = arith.addf %arg9, %44 : f32
          %46 = arith.select %39, %45, %arg9 : f32
          %c5_i32 = arith.constant 5 : i32
          %47 = arith.addi %27, %c5_i32 : i32
          %48 = arith.cmpi eq, %36, %47 : i32
          %49 = arith.andi %29, %48 : i1
          %50 = arith.addf %arg10, %44 : f32
          %51 = arith.select %49, %50, %arg10 : f32
          %c7_i32 = arith.constant 7 : i32
          %52 = arith.addi %27, %c7_i32 : i32
          %53 = arith.cmpi eq, %36, %52 : i32
          %54 = arith.andi %31, %53 : i1
          %55 = arith.addf %arg11, %44 : f32
          %56 = arith.select %54, %55, %arg11 : f32
          %c8_i32 = arith.constant 8 : i32
          %57 = arith.addi %27, %c8_i32 : i32
          %58 = arith.cmpi eq, %36, %57 : i32
          %59 = arith.addf %arg12, %44 : f32
          %60 = arith.select %58, %59, %arg12 : f32
          %c1_i32_20 = arith.constant 1 : i32
          %61 = arith.addi %arg14, %c1_i32_20 : i32
          %c2_i32_21 = arith.constant 2 : i32
          %62 = arith.cmpi eq, %61, %c2_i32_21 : i32
          %c0_i32_22 = arith.constant 0 : i32
          %c1_i32_23 = arith.constant 1 : i32
          %63 = arith.addi %arg14, %c1_i32_23 : i32
          %64 = arith.select %62, %c0_i32_22, %63 : i32
          %c1_i32_24 = arith.constant 1 : i32
          %c0_i32_25 = arith.constant 0 : i32
          %65 = arith.select %62, %c1_i32_24, %c0_i32_25 : i32
          %66 = arith.addi %arg13, %65 : i32
          %c2_i32_26 = arith.constant 2 : i32
          %67 = arith.cmpi eq, %66, %c2_i32_26 : i32
          %c0_i32_27 = arith.constant 0 : i32
          %68 = arith.select %67, %c0_i32_27, %66 : i32
          scf.yield %46, %51, %56, %60, %68, %64 : f32, f32, f32, f32, i32, i32
        }
        %c36_i32 = arith.constant 36 : i32
        %1 = arith.muli %arg7, %c36_i32 : i32
        %c12_i32 = arith.constant 12 : i32
        %2 = arith.muli %arg6, %c12_i32 : i32
        %3 = arith.addi %1, %2 : i32
        %c2_i32 = arith.constant 2 : i32
        %4 = arith.muli %arg4, %c2_i32 : i32
        %5 = arith.addi %3, %4 : i32
        %6 = arith.truncf %0#0 : f32 to f16
        %7 = arith.truncf %0#1 : f32 to f16
        %8 = arith.truncf %0#2 : f32 to f16
        %9 = arith.truncf %0#3 : f32 to f16
        %true = arith.constant true
        tile.store %6, %7 to %arg2[%5 + 0] if %true : i32, f16, f16
        %true_2 = arith.constant true
        tile.store %8, %9 to %arg2[%5 + 6] if %true_2 : i32, f16, f16
      }
    }
    tile.kernel @transpose_3 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      tile.work [1, 1] {
      ^bb0(%arg2: i32, %arg3: i32):
        %0 = tile.alloc : !shared
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %1 = tile.cursor registers %arg0[%c0_i32_0, %c0_i32_1] #window via %0 : !shared
        tile.copy %1[] to %c0_i32
        tile.order group
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg1[%c0_i32_2, %c0_i32_3] #window1 via %0 {vector_bytes = 4 : i64} : !shared
        tile.drain %2 from %c0_i32
      }
    }
  }
}

