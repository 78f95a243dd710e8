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
    tile.kernel @direct_0 attributes {shared_bytes = 0 : i64, threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c1_i32 = arith.constant 1 : i32
      %2 = arith.minui %1, %c1_i32 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %3 = arith.divui %0, %c8_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      %c128_i32 = arith.constant 128 : i32
      %5 = arith.muli %4, %c128_i32 : i32
      %6 = tile.id lane
      %7 = arith.addi %5, %6 : i32
      %c18_i32 = arith.constant 18 : i32
      %8 = arith.cmpi ult, %7, %c18_i32 : i32
      tile.order start
      scf.if %8 {
        %c3_i32 = arith.constant 3 : i32
        %9 = arith.remui %7, %c3_i32 : i32
        %c3_i32_1 = arith.constant 3 : i32
        %10 = arith.divui %7, %c3_i32_1 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %11 = arith.remui %10, %c3_i32_2 : i32
        %c3_i32_3 = arith.constant 3 : i32
        %12 = arith.divui %10, %c3_i32_3 : i32
        %cst = arith.constant 0.000000e+00 : f32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c3_i32_6 = arith.constant 3 : i32
        %c1_i32_7 = arith.constant 1 : i32
        %13:5 = scf.for %arg2 = %c0_i32_5 to %c3_i32_6 step %c1_i32_7 iter_args(%arg3 = %cst, %arg4 = %c0_i32, %arg5 = %cst, %arg6 = %c0_i32, %arg7 = %c0_i32_4) -> (f32, i32, f32, i32, i32)  : i32 {
          %c2_i32_12 = arith.constant 2 : i32
          %27 = arith.muli %12, %c2_i32_12 : i32
          %c36_i32 = arith.constant 36 : i32
          %28 = arith.muli %27, %c36_i32 : i32
          %c2_i32_13 = arith.constant 2 : i32
          %29 = arith.muli %11, %c2_i32_13 : i32
          %30 = arith.addi %29, %arg7 : i32
          %c6_i32 = arith.constant 6 : i32
          %31 = arith.muli %30, %c6_i32 : i32
          %32 = arith.addi %28, %31 : i32
          %c2_i32_14 = arith.constant 2 : i32
          %33 = arith.muli %9, %c2_i32_14 : i32
          %34 = arith.addi %32, %33 : i32
          %cst_15 = arith.constant 0.000000e+00 : f16
          %c-1_i32 = arith.constant -1 : i32
          %35 = arith.addi %30, %c-1_i32 : i32
          %c6_i32_16 = arith.constant 6 : i32
          %36 = arith.cmpi ult, %35, %c6_i32_16 : i32
          %c-2_i32 = arith.constant -2 : i32
          %37 = arith.addi %33, %c-2_i32 : i32
          %c6_i32_17 = arith.constant 6 : i32
          %38 = arith.cmpi ult, %37, %c6_i32_17 : i32
          %39 = arith.andi %36, %38 : i1
          %40:2 = tile.load %arg0[%34 + -8] if %39 else %cst_15 : i32, f16 -> f16, f16
          %41 = arith.extf %40#1 : f16 to f32
          %cst_18 = arith.constant 0.000000e+00 : f16
          %42:2 = tile.load %arg0[%34 + -6] if %36 else %cst_18 : i32, f16 -> f16, f16
          %43 = arith.extf %42#0 : f16 to f32
          %44 = arith.addf %41, %43 : f32
          %45 = arith.extf %42#1 : f16 to f32
          %46 = arith.addf %44, %45 : f32
          %47 = arith.addf %arg3, %46 : f32
          %c-1_i32_19 = arith.constant -1 : i32
          %48 = arith.addi %33, %c-1_i32_19 : i32
          %c6_i32_20 = arith.constant 6 : i32
          %49 = arith.cmpi ult, %48, %c6_i32_20 : i32
          %50 = arith.andi %36, %49 : i1
          %c1_i32_21 = arith.constant 1 : i32
          %c0_i32_22 = arith.constant 0 : i32
          %51 = arith.select %50, %c1_i32_21, %c0_i32_22 : i32
          %52 = arith.addi %arg4, %51 : i32
          %c1_i32_23 = arith.constant 1 : i32
          %c0_i32_24 = arith.constant 0 : i32
          %53 = arith.select %36, %c1_i32_23, %c0_i32_24 : i32
          %54 = arith.addi %52, %53 : i32
          %c1_i32_25 = arith.constant 1 : i32
          %c0_i32_26 = arith.constant 0 : i32
          %55 = arith.select %36, %c1_i32_25, %c0_i32_26 : i32
          %56 = arith.addi %54, %55 : i32
          %cst_27 = arith.constant 0.000000e+00 : f16
          %57 = arith.andi %36, %38 : i1
          %58:2 = tile.load %arg0[%34 + 28] if %57 else %cst_27 : i32, f16 -> f16, f16
          %59 = arith.extf %58#1 : f16 to f32
          %cst_28 = arith.constant 0.000000e+00 : f16
          %60:2 = tile.load %arg0[%34 + 30] if %36 else %cst_28 : i32, f16 -> f16, f16
          %61 = arith.extf %60#0 : f16 to f32
          %62 = arith.addf %59, %61 : f32
          %63 = arith.extf %60#1 : f16 to f32
          %64 = arith.addf %62, %63 : f32
          %65 = arith.addf %arg5, %64 : f32
          %66 = arith.andi %36, %49 : i1
          %c1_i32_29 = arith.constant 1 : i32
          %c0_i32_30 = arith.constant 0 : i32
          %67 = arith.select %66, %c1_i32_29, %c0_i32_30 : i32
          %68 = arith.addi %arg6, %67 : i32
          %c1_i32_31 = arith.constant 1 : i32
          %c0_i32_32 = arith.constant 0 : i32
          %69 = arith.select %36, %c1_i32_31, %c0_i32_32 : i32
          %70 = arith.addi %68, %69 : i32
          %c1_i32_33 = arith.constant 1 : i32
          %c0_i32_34 = arith.constant 0 : i32
          %71 = arith.select %36, %c1_i32_33, %c0_i32_34 : i32
          %72 = arith.addi %70, %71 : i32
          %c1_i32_35 = arith.constant 1 : i32
          %73 = arith.addi %arg7, %c1_i32_35 : i32
          %c3_i32_36 = arith.constant 3 : i32
          %74 = arith.cmpi eq, %73, %c3_i32_36 : i32
          %c0_i32_37 = arith.constant 0 : i32
          %c1_i32_38 = arith.constant 1 : i32
          %75 = arith.addi %arg7, %c1_i32_38 : i32
          %76 = arith.select %74, %c0_i32_37, %75 : i32
          scf.yield %47, %56, %65, %72, %76 : f32, i32, f32, i32, i32
        }
        %c2_i32 = arith.constant 2 : i32
        %14 = arith.muli %12, %c2_i32 : i32
        %c9_i32 = arith.constant 9 : i32
        %15 = arith.muli %14, %c9_i32 : i32
        %c3_i32_8 = arith.constant 3 : i32
        %16 = arith.muli %11, %c3_i32_8 : i32
        %17 = arith.addi %15, %16 : i32
        %18 = arith.addi %17, %9 : i32
        %19 = arith.sitofp %13#1 : i32 to f32
        %cst_9 = arith.constant 1.000000e+00 : f32
        %20 = arith.divf %cst_9, %19 : f32
        %21 = arith.mulf %13#0, %20 : f32
        %22 = arith.truncf %21 : f32 to f16
        %23 = arith.sitofp %13#3 : i32 to f32
        %cst_10 = arith.constant 1.000000e+00 : f32
        %24 = arith.divf %cst_10, %23 : f32
        %25 = arith.mulf %13#2, %24 : f32
        %26 = arith.truncf %25 : f32 to f16
        %true = arith.constant true
        tile.store %22 to %arg1[%18 + 0] if %true : i32, f16
        %true_11 = arith.constant true
        tile.store %26 to %arg1[%18 + 9] if %true_11 : i32, f16
      }
    }
    tile.kernel @direct_1 attributes {shared_bytes = 0 : i64, threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c1_i32 = arith.constant 1 : i32
      %2 = arith.minui %1, %c1_i32 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %3 = arith.divui %0, %c8_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      %c128_i32 = arith.constant 128 : i32
      %5 = arith.muli %4, %c128_i32 : i32
      %6 = tile.id lane
      %7 = arith.addi %5, %6 : i32
      %c36_i32 = arith.constant 36 : i32
      %8 = arith.cmpi ult, %7, %c36_i32 : i32
      tile.order start
      scf.if %8 {
        %c3_i32 = arith.constant 3 : i32
        %9 = arith.remui %7, %c3_i32 : i32
        %c3_i32_1 = arith.constant 3 : i32
        %10 = arith.divui %7, %c3_i32_1 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %11 = arith.remui %10, %c3_i32_2 : i32
        %c3_i32_3 = arith.constant 3 : i32
        %12 = arith.divui %10, %c3_i32_3 : i32
        %cst = arith.constant 0xFF800000 : f32
        %c-1_i32 = arith.constant -1 : i32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c3_i32_5 = arith.constant 3 : i32
        %c1_i32_6 = arith.constant 1 : i32
        %13:3 = scf.for %arg2 = %c0_i32_4 to %c3_i32_5 step %c1_i32_6 iter_args(%arg3 = %cst, %arg4 = %c-1_i32, %arg5 = %c0_i32) -> (f32, i32, i32)  : i32 {
          %c36_i32_8 = arith.constant 36 : i32
          %18 = arith.muli %12, %c36_i32_8 : i32
          %c2_i32 = arith.constant 2 : i32
          %19 = arith.muli %11, %c2_i32 : i32
          %20 = arith.addi %19, %arg5 : i32
          %c6_i32 = arith.constant 6 : i32
          %21 = arith.muli %20, %c6_i32 : i32
          %22 = arith.addi %18, %21 : i32
          %c2_i32_9 = arith.constant 2 : i32
          %23 = arith.muli %9, %c2_i32_9 : i32
          %24 = arith.addi %22, %23 : i32
          %c3_i32_10 = arith.constant 3 : i32
          %25 = arith.muli %arg5, %c3_i32_10 : i32
          %cst_11 = arith.constant 0.000000e+00 : f16
          %c-1_i32_12 = arith.constant -1 : i32
          %26 = arith.addi %20, %c-1_i32_12 : i32
          %c6_i32_13 = arith.constant 6 : i32
          %27 = arith.cmpi ult, %26, %c6_i32_13 : i32
          %c-2_i32 = arith.constant -2 : i32
          %28 = arith.addi %23, %c-2_i32 : i32
          %c6_i32_14 = arith.constant 6 : i32
          %29 = arith.cmpi ult, %28, %c6_i32_14 : i32
          %30 = arith.andi %27, %29 : i1
          %31:2 = tile.load %arg0[%24 + -8] if %30 else %cst_11 : i32, f16 -> f16, f16
          %32 = arith.extf %31#1 : f16 to f32
          %33 = arith.cmpf ogt, %32, %arg3 : f32
          %34 = arith.cmpf uno, %32, %32 : f32
          %35 = arith.ori %33, %34 : i1
          %c-1_i32_15 = arith.constant -1 : i32
          %36 = arith.addi %23, %c-1_i32_15 : i32
          %c6_i32_16 = arith.constant 6 : i32
          %37 = arith.cmpi ult, %36, %c6_i32_16 : i32
          %38 = arith.andi %27, %37 : i1
          %c-1_i32_17 = arith.constant -1 : i32
          %39 = arith.cmpi eq, %arg4, %c-1_i32_17 : i32
          %40 = arith.ori %35, %39 : i1
          %41 = arith.andi %38, %40 : i1
          %42 = arith.select %41, %25, %arg4 : i32
          %43 = arith.select %41, %32, %arg3 : f32
          %cst_18 = arith.constant 0.000000e+00 : f16
          %44:2 = tile.load %arg0[%24 + -6] if %27 else %cst_18 : i32, f16 -> f16, f16
          %45 = arith.extf %44#0 : f16 to f32
          %46 = arith.cmpf ogt, %45, %43 : f32
          %47 = arith.cmpf uno, %45, %45 : f32
          %48 = arith.ori %46, %47 : i1
          %c-1_i32_19 = arith.constant -1 : i32
          %49 = arith.cmpi eq, %42, %c-1_i32_19 : i32
          %50 = arith.ori %48, %49 : i1
          %51 = arith.andi %27, %50 : i1
          %c1_i32_20 = arith.constant 1 : i32
          %52 = arith.addi %25, %c1_i32_20 : i32
          %53 = arith.select %51, %52, %42 : i32
          %54 = arith.select %51, %45, %43 : f32
          %55 = arith.extf %44#1 : f16 to f32
          %56 = arith.cmpf ogt, %55, %54 : f32
          %57 = arith.cmpf uno, %55, %55 : f32
          %58 = arith.ori %56, %57 : i1
          %c-1_i32_21 = arith.constant -1 : i32
          %59 = arith.cmpi eq, %53, %c-1_i32_21 : i32
          %60 = arith.ori %58, %59 : i1
          %61 = arith.andi %27, %60 : i1
          %c2_i32_22 = arith.constant 2 : i32
          %62 = arith.addi %25, %c2_i32_22 : i32
          %63 = arith.select %61, %62, %53 : i32
          %64 = arith.select %61, %55, %54 : f32
          %c1_i32_23 = arith.constant 1 : i32
          %65 = arith.addi %arg5, %c1_i32_23 : i32
          %c3_i32_24 = arith.constant 3 : i32
          %66 = arith.cmpi eq, %65, %c3_i32_24 : i32
          %c0_i32_25 = arith.constant 0 : i32
          %c1_i32_26 = arith.constant 1 : i32
          %67 = arith.addi %arg5, %c1_i32_26 : i32
          %68 = arith.select %66, %c0_i32_25, %67 : i32
          scf.yield %64, %63, %68 : f32, i32, i32
        }
        %c9_i32 = arith.constant 9 : i32
        %14 = arith.muli %12, %c9_i32 : i32
        %c3_i32_7 = arith.constant 3 : i32
        %15 = arith.muli %11, %c3_i32_7 : i32
        %16 = arith.addi %14, %15 : i32
        %17 = arith.addi %16, %9 : i32
        %true = arith.constant true
        tile.store %13#1 to %arg1[%17 + 0] if %true : i32, i32
      }
    }
    tile.kernel @direct_2 attributes {shared_bytes = 0 : i64, threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c1_i32 = arith.constant 1 : i32
      %2 = arith.minui %1, %c1_i32 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %3 = arith.divui %0, %c8_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      %c128_i32 = arith.constant 128 : i32
      %5 = arith.muli %4, %c128_i32 : i32
      %6 = tile.id lane
      %7 = arith.addi %5, %6 : i32
      %c36_i32 = arith.constant 36 : i32
      %8 = arith.cmpi ult, %7, %c36_i32 : i32
      tile.order start
      scf.if %8 {
        %c3_i32 = arith.constant 3 : i32
        %9 = arith.remui %7, %c3_i32 : i32
        %c3_i32_1 = arith.constant 3 : i32
        %10 = arith.divui %7, %c3_i32_1 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %11 = arith.remui %10, %c3_i32_2 : i32
        %c3_i32_3 = arith.constant 3 : i32
        %12 = arith.divui %10, %c3_i32_3 : i32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %cst = arith.constant 0.000000e+00 : f32
        %c0_i32_5 = arith.constant 0 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c4_i32 = arith.constant 4 : i32
        %c1_i32_8 = arith.constant 1 : i32
        %13:6 = scf.for %arg3 = %c0_i32_7 to %c4_i32 step %c1_i32_8 iter_args(%arg4 = %cst, %arg5 = %cst, %arg6 = %cst, %arg7 = %cst, %arg8 = %c0_i32_5, %arg9 = %c0_i32_6) -> (f32, f32, f32, f32, i32, i32)  : i32 {
          %c9_i32 = arith.constant 9 : i32
          %23 = arith.muli %12, %c9_i32 : i32
          %24 = arith.addi %11, %arg8 : i32
          %c3_i32_11 = arith.constant 3 : i32
          %25 = arith.muli %24, %c3_i32_11 : i32
          %26 = arith.addi %23, %25 : i32
          %27 = arith.addi %9, %arg9 : i32
          %28 = arith.addi %26, %27 : i32
          %c9_i32_12 = arith.constant 9 : i32
          %29 = arith.muli %12, %c9_i32_12 : i32
          %30 = arith.addi %11, %arg8 : i32
          %c3_i32_13 = arith.constant 3 : i32
          %31 = arith.muli %30, %c3_i32_13 : i32
          %32 = arith.addi %29, %31 : i32
          %33 = arith.addi %9, %arg9 : i32
          %34 = arith.addi %32, %33 : i32
          %c-2_i32 = arith.constant -2 : i32
          %35 = arith.muli %arg8, %c-2_i32 : i32
          %c-2_i32_14 = arith.constant -2 : i32
          %36 = arith.muli %arg9, %c-2_i32_14 : i32
          %c-2_i32_15 = arith.constant -2 : i32
          %37 = arith.muli %arg8, %c-2_i32_15 : i32
          %c3_i32_16 = arith.constant 3 : i32
          %38 = arith.muli %37, %c3_i32_16 : i32
          %c-2_i32_17 = arith.constant -2 : i32
          %39 = arith.muli %arg9, %c-2_i32_17 : i32
          %40 = arith.addi %38, %39 : i32
          %c1_i32_18 = arith.constant 1 : i32
          %41 = arith.addi %35, %c1_i32_18 : i32
          %c3_i32_19 = arith.constant 3 : i32
          %42 = arith.cmpi ult, %41, %c3_i32_19 : i32
          %c1_i32_20 = arith.constant 1 : i32
          %43 = arith.addi %36, %c1_i32_20 : i32
          %c3_i32_21 = arith.constant 3 : i32
          %44 = arith.cmpi ult, %43, %c3_i32_21 : i32
          %45 = arith.andi %42, %44 : i1
          %c0_i32_22 = arith.constant 0 : i32
          %c3_i32_23 = arith.constant 3 : i32
          %46 = arith.cmpi ult, %30, %c3_i32_23 : i32
          %c3_i32_24 = arith.constant 3 : i32
          %47 = arith.cmpi ult, %33, %c3_i32_24 : i32
          %48 = arith.andi %46, %47 : i1
          %49 = tile.load %arg1[%34 + 0] if %48 else %c0_i32_22 : i32, i32 -> i32
          %c4_i32_25 = arith.constant 4 : i32
          %50 = arith.addi %40, %c4_i32_25 : i32
          %51 = arith.cmpi eq, %49, %50 : i32
          %52 = arith.andi %45, %51 : i1
          %cst_26 = arith.constant 0.000000e+00 : f16
          %c3_i32_27 = arith.constant 3 : i32
          %53 = arith.cmpi ult, %24, %c3_i32_27 : i32
          %c3_i32_28 = arith.constant 3 : i32
          %54 = arith.cmpi ult, %27, %c3_i32_28 : i32
          %55 = arith.andi %53, %54 : i1
          %56 = tile.load %arg0[%28 + 0] if %55 else %cst_26 : i32, f16 -> f16
          %57 = arith.extf %56 : f16 to f32
          %58 = arith.addf %arg4, %57 : f32
          %59 = arith.select %52, %58, %arg4 : f32
          %c5_i32 = arith.constant 5 : i32
          %60 = arith.addi %40, %c5_i32 : i32
          %61 = arith.cmpi eq, %49, %60 : i32
          %62 = arith.andi %42, %61 : i1
          %63 = arith.addf %arg5, %57 : f32
          %64 = arith.select %62, %63, %arg5 : f32
          %c7_i32 = arith.constant 7 : i32
          %65 = arith.addi %40, %c7_i32 : i32
          %66 = arith.cmpi eq, %49, %65 : i32
          %67 = arith.andi %44, %66 : i1
          %68 = arith.addf %arg6, %57 : f32
          %69 = arith.select %67, %68, %arg6 : f32
          %c8_i32_29 = arith.constant 8 : i32
          %70 = arith.addi %40, %c8_i32_29 : i32
          %71 = arith.cmpi eq, %49, %70 : i32
          %72 = arith.addf %arg7, %57 : f32
          %73 = arith.select %71, %72, %arg7 : f32
          %c1_i32_30 = arith.constant 1 : i32
          %74 = arith.addi %arg9, %c1_i32_30 : i32
          %c2_i32_31 = arith.constant 2 : i32
          %75 = arith.cmpi eq, %74, %c2_i32_31 : i32
          %c0_i32_32 = arith.constant 0 : i32
          %c1_i32_33 = arith.constant 1 : i32
          %76 = arith.addi %arg9, %c1_i32_33 : i32
          %77 = arith.select %75, %c0_i32_32, %76 : i32
          %c1_i32_34 = arith.constant 1 : i32
          %c0_i32_35 = arith.constant 0 : i32
          %78 = arith.select %75, %c1_i32_34, %c0_i32_35 : i32
          %79 = arith.addi %arg8, %78 : i32
          %c2_i32_36 = arith.constant 2 : i32
          %80 = arith.cmpi eq, %79, %c2_i32_36 : i32
          %c0_i32_37 = arith.constant 0 : i32
          %81 = arith.select %80, %c0_i32_37, %79 : i32
          scf.yield %59, %64, %69, %73, %81, %77 : f32, f32, f32, f32, i32, i32
        }
        %c36_i32_9 = arith.constant 36 : i32
        %14 = arith.muli %12, %c36_i32_9 : i32
        %c12_i32 = arith.constant 12 : i32
        %15 = arith.muli %11, %c12_i32 : i32
        %16 = arith.addi %14, %15 : i32
        %c2_i32 = arith.constant 2 : i32
        %17 = arith.muli %9, %c2_i32 : i32
        %18 = arith.addi %16, %17 : i32
        %19 = arith.truncf %13#0 : f32 to f16
        %20 = arith.truncf %13#1 : f32 to f16
        %21 = arith.truncf %13#2 : f32 to f16
        %22 = arith.truncf %13#3 : f32 to f16
        %true = arith.constant true
        tile.store %19, %20 to %arg2[%18 + 0] if %true : i32, f16, f16
        %true_10 = arith.constant true
        tile.store %21, %22 to %arg2[%18 + 6] if %true_10 : i32, f16, f16
      }
    }
    tile.kernel @transpose_3 attributes {shared_bytes = 304 : i64, threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c8_i32 = arith.constant 8 : i32
      %1 = arith.remui %0, %c8_i32 : i32
      %c1_i32 = arith.constant 1 : i32
      %2 = arith.minui %1, %c1_i32 : i32
      %c8_i32_0 = arith.constant 8 : i32
      %3 = arith.divui %0, %c8_i32_0 : i32
      %4 = arith.addi %2, %3 : i32
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %5 = tile.alloc {offset = 0 : i64} : !shared
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %6 = tile.cursor registers %arg0[%c0_i32_3, %c0_i32_4] #window via %5 : !shared
      tile.copy %6[] to %c0_i32_2
      tile.order group
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %7 = tile.cursor registers %arg1[%c0_i32_5, %c0_i32_6] #window1 via %5 {vector_bytes = 4 : i64} : !shared
      tile.drain %7 from %c0_i32_2
    }
  }
}

