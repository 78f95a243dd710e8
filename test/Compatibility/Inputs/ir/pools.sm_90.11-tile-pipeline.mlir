!shared = !tile.shared<slots = 1, rows = 1, columns = 144, bytes = 2, panel = 144, pitch = 146, swizzle = 0>
#access = #igemm.access<f16, (d0, d1) -> (d1, d0), sizes [4, 36], strides [36, 1]>
#access1 = #igemm.access<f16, (d0, d1) -> (d0, d1), sizes [36, 4], strides [4, 1]>
#window = #tile.window<#access, box = [36, 4], steps = [36, 4], counts = [1, 1], rows = [0, 0], columns = [4, 1], stepped = [0, 0]>
#window1 = #tile.window<#access1, box = [36, 4], steps = [36, 4], counts = [1, 1], rows = [0, 0], columns = [4, 1], stepped = [0, 0]>
module attributes {igemm.source = "module {\0A  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) {\0A    %0 = conv.pool2d average %arg0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16> -> tensor<1x4x3x3xf16>\0A    %1 = conv.pool2d_backward max %arg0, %0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16>, tensor<1x4x3x3xf16> -> tensor<1x4x6x6xf16>\0A    %2 = conv.reshape %1 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>\0A    %3 = conv.shuffle %2 [1, 0] : tensor<4x36xf16> -> tensor<36x4xf16>\0A    return %0, %3 : tensor<1x4x3x3xf16>, tensor<36x4xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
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
      %0 = tile.id workgroup
      %c128_i32 = arith.constant 128 : i32
      %1 = arith.muli %0, %c128_i32 : i32
      %2 = tile.id lane
      %3 = arith.addi %1, %2 : i32
      %c18_i32 = arith.constant 18 : i32
      %4 = arith.cmpi ult, %3, %c18_i32 : i32
      tile.order start
      scf.if %4 {
        %c3_i32 = arith.constant 3 : i32
        %5 = arith.remui %3, %c3_i32 : i32
        %c3_i32_0 = arith.constant 3 : i32
        %6 = arith.divui %3, %c3_i32_0 : i32
        %c3_i32_1 = arith.constant 3 : i32
        %7 = arith.remui %6, %c3_i32_1 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %8 = arith.divui %6, %c3_i32_2 : i32
        %cst = arith.constant 0.000000e+00 : f32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c3_i32_5 = arith.constant 3 : i32
        %c1_i32 = arith.constant 1 : i32
        %9:5 = scf.for %arg2 = %c0_i32_4 to %c3_i32_5 step %c1_i32 iter_args(%arg3 = %cst, %arg4 = %c0_i32, %arg5 = %cst, %arg6 = %c0_i32, %arg7 = %c0_i32_3) -> (f32, i32, f32, i32, i32)  : i32 {
          %c2_i32_10 = arith.constant 2 : i32
          %23 = arith.muli %8, %c2_i32_10 : i32
          %c36_i32 = arith.constant 36 : i32
          %24 = arith.muli %23, %c36_i32 : i32
          %c2_i32_11 = arith.constant 2 : i32
          %25 = arith.muli %7, %c2_i32_11 : i32
          %26 = arith.addi %25, %arg7 : i32
          %c6_i32 = arith.constant 6 : i32
          %27 = arith.muli %26, %c6_i32 : i32
          %28 = arith.addi %24, %27 : i32
          %c2_i32_12 = arith.constant 2 : i32
          %29 = arith.muli %5, %c2_i32_12 : i32
          %30 = arith.addi %28, %29 : i32
          %cst_13 = arith.constant 0.000000e+00 : f16
          %c-1_i32 = arith.constant -1 : i32
          %31 = arith.addi %26, %c-1_i32 : i32
          %c6_i32_14 = arith.constant 6 : i32
          %32 = arith.cmpi ult, %31, %c6_i32_14 : i32
          %c-2_i32 = arith.constant -2 : i32
          %33 = arith.addi %29, %c-2_i32 : i32
          %c6_i32_15 = arith.constant 6 : i32
          %34 = arith.cmpi ult, %33, %c6_i32_15 : i32
          %35 = arith.andi %32, %34 : i1
          %36:2 = tile.load %arg0[%30 + -8] if %35 else %cst_13 : i32, f16 -> f16, f16
          %37 = arith.extf %36#1 : f16 to f32
          %cst_16 = arith.constant 0.000000e+00 : f16
          %38:2 = tile.load %arg0[%30 + -6] if %32 else %cst_16 : i32, f16 -> f16, f16
          %39 = arith.extf %38#0 : f16 to f32
          %40 = arith.addf %37, %39 : f32
          %41 = arith.extf %38#1 : f16 to f32
          %42 = arith.addf %40, %41 : f32
          %43 = arith.addf %arg3, %42 : f32
          %c-1_i32_17 = arith.constant -1 : i32
          %44 = arith.addi %29, %c-1_i32_17 : i32
          %c6_i32_18 = arith.constant 6 : i32
          %45 = arith.cmpi ult, %44, %c6_i32_18 : i32
          %46 = arith.andi %32, %45 : i1
          %c1_i32_19 = arith.constant 1 : i32
          %c0_i32_20 = arith.constant 0 : i32
          %47 = arith.select %46, %c1_i32_19, %c0_i32_20 : i32
          %48 = arith.addi %arg4, %47 : i32
          %c1_i32_21 = arith.constant 1 : i32
          %c0_i32_22 = arith.constant 0 : i32
          %49 = arith.select %32, %c1_i32_21, %c0_i32_22 : i32
          %50 = arith.addi %48, %49 : i32
          %c1_i32_23 = arith.constant 1 : i32
          %c0_i32_24 = arith.constant 0 : i32
          %51 = arith.select %32, %c1_i32_23, %c0_i32_24 : i32
          %52 = arith.addi %50, %51 : i32
          %cst_25 = arith.constant 0.000000e+00 : f16
          %53 = arith.andi %32, %34 : i1
          %54:2 = tile.load %arg0[%30 + 28] if %53 else %cst_25 : i32, f16 -> f16, f16
          %55 = arith.extf %54#1 : f16 to f32
          %cst_26 = arith.constant 0.000000e+00 : f16
          %56:2 = tile.load %arg0[%30 + 30] if %32 else %cst_26 : i32, f16 -> f16, f16
          %57 = arith.extf %56#0 : f16 to f32
          %58 = arith.addf %55, %57 : f32
          %59 = arith.extf %56#1 : f16 to f32
          %60 = arith.addf %58, %59 : f32
          %61 = arith.addf %arg5, %60 : f32
          %62 = arith.andi %32, %45 : i1
          %c1_i32_27 = arith.constant 1 : i32
          %c0_i32_28 = arith.constant 0 : i32
          %63 = arith.select %62, %c1_i32_27, %c0_i32_28 : i32
          %64 = arith.addi %arg6, %63 : i32
          %c1_i32_29 = arith.constant 1 : i32
          %c0_i32_30 = arith.constant 0 : i32
          %65 = arith.select %32, %c1_i32_29, %c0_i32_30 : i32
          %66 = arith.addi %64, %65 : i32
          %c1_i32_31 = arith.constant 1 : i32
          %c0_i32_32 = arith.constant 0 : i32
          %67 = arith.select %32, %c1_i32_31, %c0_i32_32 : i32
          %68 = arith.addi %66, %67 : i32
          %c1_i32_33 = arith.constant 1 : i32
          %69 = arith.addi %arg7, %c1_i32_33 : i32
          %c3_i32_34 = arith.constant 3 : i32
          %70 = arith.cmpi eq, %69, %c3_i32_34 : i32
          %c0_i32_35 = arith.constant 0 : i32
          %c1_i32_36 = arith.constant 1 : i32
          %71 = arith.addi %arg7, %c1_i32_36 : i32
          %72 = arith.select %70, %c0_i32_35, %71 : i32
          scf.yield %43, %52, %61, %68, %72 : f32, i32, f32, i32, i32
        }
        %c2_i32 = arith.constant 2 : i32
        %10 = arith.muli %8, %c2_i32 : i32
        %c9_i32 = arith.constant 9 : i32
        %11 = arith.muli %10, %c9_i32 : i32
        %c3_i32_6 = arith.constant 3 : i32
        %12 = arith.muli %7, %c3_i32_6 : i32
        %13 = arith.addi %11, %12 : i32
        %14 = arith.addi %13, %5 : i32
        %15 = arith.sitofp %9#1 : i32 to f32
        %cst_7 = arith.constant 1.000000e+00 : f32
        %16 = arith.divf %cst_7, %15 : f32
        %17 = arith.mulf %9#0, %16 : f32
        %18 = arith.truncf %17 : f32 to f16
        %19 = arith.sitofp %9#3 : i32 to f32
        %cst_8 = arith.constant 1.000000e+00 : f32
        %20 = arith.divf %cst_8, %19 : f32
        %21 = arith.mulf %9#2, %20 : f32
        %22 = arith.truncf %21 : f32 to f16
        %true = arith.constant true
        tile.store %18 to %arg1[%14 + 0] if %true : i32, f16
        %true_9 = arith.constant true
        tile.store %22 to %arg1[%14 + 9] if %true_9 : i32, f16
      }
    }
    tile.kernel @direct_1 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c128_i32 = arith.constant 128 : i32
      %1 = arith.muli %0, %c128_i32 : i32
      %2 = tile.id lane
      %3 = arith.addi %1, %2 : i32
      %c36_i32 = arith.constant 36 : i32
      %4 = arith.cmpi ult, %3, %c36_i32 : i32
      tile.order start
      scf.if %4 {
        %c3_i32 = arith.constant 3 : i32
        %5 = arith.remui %3, %c3_i32 : i32
        %c3_i32_0 = arith.constant 3 : i32
        %6 = arith.divui %3, %c3_i32_0 : i32
        %c3_i32_1 = arith.constant 3 : i32
        %7 = arith.remui %6, %c3_i32_1 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %8 = arith.divui %6, %c3_i32_2 : i32
        %cst = arith.constant 0xFF800000 : f32
        %c-1_i32 = arith.constant -1 : i32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c3_i32_4 = arith.constant 3 : i32
        %c1_i32 = arith.constant 1 : i32
        %9:3 = scf.for %arg2 = %c0_i32_3 to %c3_i32_4 step %c1_i32 iter_args(%arg3 = %cst, %arg4 = %c-1_i32, %arg5 = %c0_i32) -> (f32, i32, i32)  : i32 {
          %c36_i32_6 = arith.constant 36 : i32
          %14 = arith.muli %8, %c36_i32_6 : i32
          %c2_i32 = arith.constant 2 : i32
          %15 = arith.muli %7, %c2_i32 : i32
          %16 = arith.addi %15, %arg5 : i32
          %c6_i32 = arith.constant 6 : i32
          %17 = arith.muli %16, %c6_i32 : i32
          %18 = arith.addi %14, %17 : i32
          %c2_i32_7 = arith.constant 2 : i32
          %19 = arith.muli %5, %c2_i32_7 : i32
          %20 = arith.addi %18, %19 : i32
          %c3_i32_8 = arith.constant 3 : i32
          %21 = arith.muli %arg5, %c3_i32_8 : i32
          %cst_9 = arith.constant 0.000000e+00 : f16
          %c-1_i32_10 = arith.constant -1 : i32
          %22 = arith.addi %16, %c-1_i32_10 : i32
          %c6_i32_11 = arith.constant 6 : i32
          %23 = arith.cmpi ult, %22, %c6_i32_11 : i32
          %c-2_i32 = arith.constant -2 : i32
          %24 = arith.addi %19, %c-2_i32 : i32
          %c6_i32_12 = arith.constant 6 : i32
          %25 = arith.cmpi ult, %24, %c6_i32_12 : i32
          %26 = arith.andi %23, %25 : i1
          %27:2 = tile.load %arg0[%20 + -8] if %26 else %cst_9 : i32, f16 -> f16, f16
          %28 = arith.extf %27#1 : f16 to f32
          %29 = arith.cmpf ogt, %28, %arg3 : f32
          %30 = arith.cmpf uno, %28, %28 : f32
          %31 = arith.ori %29, %30 : i1
          %c-1_i32_13 = arith.constant -1 : i32
          %32 = arith.addi %19, %c-1_i32_13 : i32
          %c6_i32_14 = arith.constant 6 : i32
          %33 = arith.cmpi ult, %32, %c6_i32_14 : i32
          %34 = arith.andi %23, %33 : i1
          %c-1_i32_15 = arith.constant -1 : i32
          %35 = arith.cmpi eq, %arg4, %c-1_i32_15 : i32
          %36 = arith.ori %31, %35 : i1
          %37 = arith.andi %34, %36 : i1
          %38 = arith.select %37, %21, %arg4 : i32
          %39 = arith.select %37, %28, %arg3 : f32
          %cst_16 = arith.constant 0.000000e+00 : f16
          %40:2 = tile.load %arg0[%20 + -6] if %23 else %cst_16 : i32, f16 -> f16, f16
          %41 = arith.extf %40#0 : f16 to f32
          %42 = arith.cmpf ogt, %41, %39 : f32
          %43 = arith.cmpf uno, %41, %41 : f32
          %44 = arith.ori %42, %43 : i1
          %c-1_i32_17 = arith.constant -1 : i32
          %45 = arith.cmpi eq, %38, %c-1_i32_17 : i32
          %46 = arith.ori %44, %45 : i1
          %47 = arith.andi %23, %46 : i1
          %c1_i32_18 = arith.constant 1 : i32
          %48 = arith.addi %21, %c1_i32_18 : i32
          %49 = arith.select %47, %48, %38 : i32
          %50 = arith.select %47, %41, %39 : f32
          %51 = arith.extf %40#1 : f16 to f32
          %52 = arith.cmpf ogt, %51, %50 : f32
          %53 = arith.cmpf uno, %51, %51 : f32
          %54 = arith.ori %52, %53 : i1
          %c-1_i32_19 = arith.constant -1 : i32
          %55 = arith.cmpi eq, %49, %c-1_i32_19 : i32
          %56 = arith.ori %54, %55 : i1
          %57 = arith.andi %23, %56 : i1
          %c2_i32_20 = arith.constant 2 : i32
          %58 = arith.addi %21, %c2_i32_20 : i32
          %59 = arith.select %57, %58, %49 : i32
          %60 = arith.select %57, %51, %50 : f32
          %c1_i32_21 = arith.constant 1 : i32
          %61 = arith.addi %arg5, %c1_i32_21 : i32
          %c3_i32_22 = arith.constant 3 : i32
          %62 = arith.cmpi eq, %61, %c3_i32_22 : i32
          %c0_i32_23 = arith.constant 0 : i32
          %c1_i32_24 = arith.constant 1 : i32
          %63 = arith.addi %arg5, %c1_i32_24 : i32
          %64 = arith.select %62, %c0_i32_23, %63 : i32
          scf.yield %60, %59, %64 : f32, i32, i32
        }
        %c9_i32 = arith.constant 9 : i32
        %10 = arith.muli %8, %c9_i32 : i32
        %c3_i32_5 = arith.constant 3 : i32
        %11 = arith.muli %7, %c3_i32_5 : i32
        %12 = arith.addi %10, %11 : i32
        %13 = arith.addi %12, %5 : i32
        %true = arith.constant true
        tile.store %9#1 to %arg1[%13 + 0] if %true : i32, i32
      }
    }
    tile.kernel @direct_2 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.id workgroup
      %c128_i32 = arith.constant 128 : i32
      %1 = arith.muli %0, %c128_i32 : i32
      %2 = tile.id lane
      %3 = arith.addi %1, %2 : i32
      %c36_i32 = arith.constant 36 : i32
      %4 = arith.cmpi ult, %3, %c36_i32 : i32
      tile.order start
      scf.if %4 {
        %c3_i32 = arith.constant 3 : i32
        %5 = arith.remui %3, %c3_i32 : i32
        %c3_i32_0 = arith.constant 3 : i32
        %6 = arith.divui %3, %c3_i32_0 : i32
        %c3_i32_1 = arith.constant 3 : i32
        %7 = arith.remui %6, %c3_i32_1 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %8 = arith.divui %6, %c3_i32_2 : i32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %cst = arith.constant 0.000000e+00 : f32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %c4_i32 = arith.constant 4 : i32
        %c1_i32 = arith.constant 1 : i32
        %9:6 = scf.for %arg3 = %c0_i32_6 to %c4_i32 step %c1_i32 iter_args(%arg4 = %cst, %arg5 = %cst, %arg6 = %cst, %arg7 = %cst, %arg8 = %c0_i32_4, %arg9 = %c0_i32_5) -> (f32, f32, f32, f32, i32, i32)  : i32 {
          %c9_i32 = arith.constant 9 : i32
          %19 = arith.muli %8, %c9_i32 : i32
          %20 = arith.addi %7, %arg8 : i32
          %c3_i32_9 = arith.constant 3 : i32
          %21 = arith.muli %20, %c3_i32_9 : i32
          %22 = arith.addi %19, %21 : i32
          %23 = arith.addi %5, %arg9 : i32
          %24 = arith.addi %22, %23 : i32
          %c9_i32_10 = arith.constant 9 : i32
          %25 = arith.muli %8, %c9_i32_10 : i32
          %26 = arith.addi %7, %arg8 : i32
          %c3_i32_11 = arith.constant 3 : i32
          %27 = arith.muli %26, %c3_i32_11 : i32
          %28 = arith.addi %25, %27 : i32
          %29 = arith.addi %5, %arg9 : i32
          %30 = arith.addi %28, %29 : i32
          %c-2_i32 = arith.constant -2 : i32
          %31 = arith.muli %arg8, %c-2_i32 : i32
          %c-2_i32_12 = arith.constant -2 : i32
          %32 = arith.muli %arg9, %c-2_i32_12 : i32
          %c-2_i32_13 = arith.constant -2 : i32
          %33 = arith.muli %arg8, %c-2_i32_13 : i32
          %c3_i32_14 = arith.constant 3 : i32
          %34 = arith.muli %33, %c3_i32_14 : i32
          %c-2_i32_15 = arith.constant -2 : i32
          %35 = arith.muli %arg9, %c-2_i32_15 : i32
          %36 = arith.addi %34, %35 : i32
          %c1_i32_16 = arith.constant 1 : i32
          %37 = arith.addi %31, %c1_i32_16 : i32
          %c3_i32_17 = arith.constant 3 : i32
          %38 = arith.cmpi ult, %37, %c3_i32_17 : i32
          %c1_i32_18 = arith.constant 1 : i32
          %39 = arith.addi %32, %c1_i32_18 : i32
          %c3_i32_19 = arith.constant 3 : i32
          %40 = arith.cmpi ult, %39, %c3_i32_19 : i32
          %41 = arith.andi %38, %40 : i1
          %c0_i32_20 = arith.constant 0 : i32
          %c3_i32_21 = arith.constant 3 : i32
          %42 = arith.cmpi ult, %26, %c3_i32_21 : i32
          %c3_i32_22 = arith.constant 3 : i32
          %43 = arith.cmpi ult, %29, %c3_i32_22 : i32
          %44 = arith.andi %42, %43 : i1
          %45 = tile.load %arg1[%30 + 0] if %44 else %c0_i32_20 : i32, i32 -> i32
          %c4_i32_23 = arith.constant 4 : i32
          %46 = arith.addi %36, %c4_i32_23 : i32
          %47 = arith.cmpi eq, %45, %46 : i32
          %48 = arith.andi %41, %47 : i1
          %cst_24 = arith.constant 0.000000e+00 : f16
          %c3_i32_25 = arith.constant 3 : i32
          %49 = arith.cmpi ult, %20, %c3_i32_25 : i32
          %c3_i32_26 = arith.constant 3 : i32
          %50 = arith.cmpi ult, %23, %c3_i32_26 : i32
          %51 = arith.andi %49, %50 : i1
          %52 = tile.load %arg0[%24 + 0] if %51 else %cst_24 : i32, f16 -> f16
          %53 = arith.extf %52 : f16 to f32
          %54 = arith.addf %arg4, %53 : f32
          %55 = arith.select %48, %54, %arg4 : f32
          %c5_i32 = arith.constant 5 : i32
          %56 = arith.addi %36, %c5_i32 : i32
          %57 = arith.cmpi eq, %45, %56 : i32
          %58 = arith.andi %38, %57 : i1
          %59 = arith.addf %arg5, %53 : f32
          %60 = arith.select %58, %59, %arg5 : f32
          %c7_i32 = arith.constant 7 : i32
          %61 = arith.addi %36, %c7_i32 : i32
          %62 = arith.cmpi eq, %45, %61 : i32
          %63 = arith.andi %40, %62 : i1
          %64 = arith.addf %arg6, %53 : f32
          %65 = arith.select %63, %64, %arg6 : f32
          %c8_i32 = arith.constant 8 : i32
          %66 = arith.addi %36, %c8_i32 : i32
          %67 = arith.cmpi eq, %45, %66 : i32
          %68 = arith.addf %arg7, %53 : f32
          %69 = arith.select %67, %68, %arg7 : f32
          %c1_i32_27 = arith.constant 1 : i32
          %70 = arith.addi %arg9, %c1_i32_27 : i32
          %c2_i32_28 = arith.constant 2 : i32
          %71 = arith.cmpi eq, %70, %c2_i32_28 : i32
          %c0_i32_29 = arith.constant 0 : i32
          %c1_i32_30 = arith.constant 1 : i32
          %72 = arith.addi %arg9, %c1_i32_30 : i32
          %73 = arith.select %71, %c0_i32_29, %72 : i32
          %c1_i32_31 = arith.constant 1 : i32
          %c0_i32_32 = arith.constant 0 : i32
          %74 = arith.select %71, %c1_i32_31, %c0_i32_32 : i32
          %75 = arith.addi %arg8, %74 : i32
          %c2_i32_33 = arith.constant 2 : i32
          %76 = arith.cmpi eq, %75, %c2_i32_33 : i32
          %c0_i32_34 = arith.constant 0 : i32
          %77 = arith.select %76, %c0_i32_34, %75 : i32
          scf.yield %55, %60, %65, %69, %77, %73 : f32, f32, f32, f32, i32, i32
        }
        %c36_i32_7 = arith.constant 36 : i32
        %10 = arith.muli %8, %c36_i32_7 : i32
        %c12_i32 = arith.constant 12 : i32
        %11 = arith.muli %7, %c12_i32 : i32
        %12 = arith.addi %10, %11 : i32
        %c2_i32 = arith.constant 2 : i32
        %13 = arith.muli %5, %c2_i32 : i32
        %14 = arith.addi %12, %13 : i32
        %15 = arith.truncf %9#0 : f32 to f16
        %16 = arith.truncf %9#1 : f32 to f16
        %17 = arith.truncf %9#2 : f32 to f16
        %18 = arith.truncf %9#3 : f32 to f16
        %true = arith.constant true
        tile.store %15, %16 to %arg2[%14 + 0] if %true : i32, f16, f16
        %true_8 = arith.constant true
        tile.store %17, %18 to %arg2[%14 + 6] if %true_8 : i32, f16, f16
      }
    }
    tile.kernel @transpose_3 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_0 = arith.constant 0 : i32
      %1 = tile.alloc : !shared
      %c0_i32_1 = arith.constant 0 : i32
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %2 = tile.cursor registers %arg0[%c0_i32_2, %c0_i32_3] #window via %1 : !shared
      tile.copy %2[] to %c0_i32_1
      tile.order group
      %c0_i32_4 = arith.constant 0 : i32
      %c0_i32_5 = arith.constant 0 : i32
      %3 = tile.cursor registers %arg1[%c0_i32_4, %c0_i32_5] #window1 via %1 {vector_bytes = 4 : i64} : !shared
      tile.drain %3 from %c0_i32_1
    }
  }
}

