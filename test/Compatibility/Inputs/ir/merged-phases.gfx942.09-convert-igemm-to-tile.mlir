!shared = !tile.shared<slots = 2, rows = 50, columns = 32, bytes = 2, panel = 16, pitch = 16, swizzle = 0>
!shared1 = !tile.shared<slots = 2, rows = 42, columns = 32, bytes = 2, panel = 16, pitch = 16, swizzle = 0>
!shared2 = !tile.shared<slots = 1, rows = 64, columns = 16, bytes = 2, panel = 16, pitch = 24, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [6, 6, 16], strides [96, 16, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [16, 3, 3, 3], strides [27, 9, 3, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d3, d4, d6), sizes [6, 2, 6, 2, 3], strides [72, 36, 6, 3, 1]>
#mma = #tile.mma<"mfma_16x16x16", f16, waves = [1, 4], repeats = [1, 1]>
#window = #tile.window<#access, box = [7, 1, 1, 6, 1, 2, 1, 16], steps = [6, 2, 2, 6, 2, 2, 3, 16], counts = [1, 1, 1, 1, 1, 1, 1, 1], rows = [6, 0, 48, 1, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 16, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window1 = #tile.window<#access1, box = [1, 2, 2, 1, 2, 2, 3, 16], steps = [6, 2, 2, 6, 2, 2, 3, 16], counts = [1, 1, 1, 1, 1, 1, 1, 1], rows = [0, 18, 1, 0, 9, 0, 3, 0], columns = [0, 0, 0, 0, 0, 16, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window2 = #tile.window<#access2, box = [6, 2, 1, 6, 2, 1, 3, 1, 1], steps = [6, 2, 2, 6, 2, 2, 3, 16, 1], counts = [1, 1, 1, 1, 1, 1, 1, 1, 1], rows = [6, 0, 0, 1, 0, 0, 0, 0, 0], columns = [0, 6, 0, 0, 3, 0, 1, 0, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x6x6x16xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x12x12x3xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16> -> tensor<1x12x12x3xf16>\0A    return %0 : tensor<1x12x12x3xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @main(%arg0: tensor<1x6x6x16xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x12x12x3xf16> attributes {igemm.config = "mma=mfma_16x16x16,m=6x6,n=2x2x3,k=1x2x16,waves=1x4,swap=1,patch=1,merge=2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) : (tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16>) -> tensor<1x12x12x3xf16>
    %1 = tile.launch @direct_1(%arg0, %arg1, %0) {in_place} : (tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16>, tensor<1x12x12x3xf16>) -> tensor<1x12x12x3xf16>
    return %1 : tensor<1x12x12x3xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      tile.work [1, 1, 1, 1, 1] {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32):
        %0 = tile.alloc : !shared
        %1 = tile.alloc : !shared1
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %2 = tile.cursor registers %arg0[%c0_i32, %c0_i32_0, %c0_i32_1, %c0_i32_2, %c0_i32_3] #window via %0 : !shared
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c0_i32_8 = arith.constant 0 : i32
        %3 = tile.cursor registers %arg1[%c0_i32_4, %c0_i32_5, %c0_i32_6, %c0_i32_7, %c0_i32_8] #window1 via %1 : !shared1
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %c1_i32 = arith.constant 1 : i32
        %c1_i32_12 = arith.constant 1 : i32
        %c1_i32_13 = arith.constant 1 : i32
        %c0_i32_14 = arith.constant 0 : i32
        %c1_i32_15 = arith.constant 1 : i32
        %4 = tile.zero #mma
        %5 = tile.ring[%c0_i32_9, %c0_i32_10, %c0_i32_11] counts[%c1_i32, %c1_i32_12, %c1_i32_13] from %c0_i32_14 for %c1_i32_15 into %4 attributes {stages = 2 : i64} produce {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: i32, %arg11: i32, %arg12: i32):
          tile.copy %2[%arg10, %arg11, %arg12] to %arg8
          tile.copy %3[%arg10, %arg11, %arg12] to %arg8
          tile.yield
        } consume {
        ^bb0(%arg8: i32, %arg9: i32, %arg10: !tile.values):
          %8 = tile.read #mma side 0 from %1[%arg8] [0, 0] {row_extents = array<i64: 12>, row_pitches = array<i64: 3>} : !shared1
          %9 = tile.read #mma side 1 from %0[%arg8] [0, 0] {row_extents = array<i64: 6, 6>, row_pitches = array<i64: 1, 6>} : !shared
          %10 = tile.mma %8, %9, %arg10 by #mma
          %11 = tile.read #mma side 0 from %1[%arg8] [1, 0] {row_extents = array<i64: 12>, row_pitches = array<i64: 3>} : !shared1
          %12 = tile.read #mma side 1 from %0[%arg8] [6, 0] {row_extents = array<i64: 6, 6>, row_pitches = array<i64: 1, 6>} : !shared
          %13 = tile.mma %11, %12, %10 by #mma
          tile.yield %13 : !tile.values
        }
        %6 = tile.alloc : !shared2
        %c0_i32_16 = arith.constant 0 : i32
        tile.order group
        tile.stage %5 of #mma to %6[%c0_i32_16] with() [] at[] {transposed} : !shared2 {
        ^bb0(%arg8: f32):
          %8 = arith.truncf %arg8 : f32 to f16
          tile.yield %8 : f16
        }
        tile.order group
        %c0_i32_17 = arith.constant 0 : i32
        %c0_i32_18 = arith.constant 0 : i32
        %c0_i32_19 = arith.constant 0 : i32
        %c0_i32_20 = arith.constant 0 : i32
        %c0_i32_21 = arith.constant 0 : i32
        %c0_i32_22 = arith.constant 0 : i32
        %7 = tile.cursor registers %arg2[%c0_i32_17, %c0_i32_18, %c0_i32_19, %c0_i32_20, %c0_i32_21, %c0_i32_22] #window2 via %6 : !shared2
        tile.drain %7 from %c0_i32_16
      }
    }
    tile.kernel @direct_1 attributes {threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory, %arg3: !tile.memory):
      tile.work [1, 1, 6, 1, 6] attributes {per_lane} {
      ^bb0(%arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: i32):
        %c6_i32 = arith.constant 6 : i32
        %0 = arith.cmpi ult, %arg8, %c6_i32 : i32
        %1 = arith.extsi %arg8 : i32 to i64
        %c72_i64 = arith.constant 72 : i64
        %2 = arith.muli %1, %c72_i64 : i64
        %c6_i32_0 = arith.constant 6 : i32
        %3 = arith.cmpi ult, %arg6, %c6_i32_0 : i32
        %4 = arith.andi %0, %3 : i1
        %5 = arith.extsi %arg6 : i32 to i64
        %c6_i64 = arith.constant 6 : i64
        %6 = arith.muli %5, %c6_i64 : i64
        %7 = arith.addi %2, %6 : i64
        %cst = arith.constant 0.000000e+00 : f16
        %8 = tile.load %arg3[%7 + 0] if %4 else %cst : i64, f16 -> f16
        %9 = arith.extf %8 : f16 to f32
        %10 = math.absf %9 : f32
        %cst_1 = arith.constant 0x7F800000 : f32
        %11 = arith.cmpf ueq, %10, %cst_1 : f32
        scf.if %11 {
          %cst_2 = arith.constant 0.000000e+00 : f32
          %c0_i32 = arith.constant 0 : i32
          %c0_i32_3 = arith.constant 0 : i32
          %c0_i32_4 = arith.constant 0 : i32
          %c0_i32_5 = arith.constant 0 : i32
          %c64_i32 = arith.constant 64 : i32
          %c1_i32 = arith.constant 1 : i32
          %12:15 = scf.for %arg9 = %c0_i32_5 to %c64_i32 step %c1_i32 iter_args(%arg10 = %cst_2, %arg11 = %cst_2, %arg12 = %cst_2, %arg13 = %cst_2, %arg14 = %cst_2, %arg15 = %cst_2, %arg16 = %cst_2, %arg17 = %cst_2, %arg18 = %cst_2, %arg19 = %cst_2, %arg20 = %cst_2, %arg21 = %cst_2, %arg22 = %c0_i32, %arg23 = %c0_i32_3, %arg24 = %c0_i32_4) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i32)  : i32 {
            %44 = arith.addi %arg8, %arg22 : i32
            %c96_i32 = arith.constant 96 : i32
            %45 = arith.muli %44, %c96_i32 : i32
            %46 = arith.addi %arg6, %arg23 : i32
            %c16_i32 = arith.constant 16 : i32
            %47 = arith.muli %46, %c16_i32 : i32
            %48 = arith.addi %45, %47 : i32
            %49 = arith.addi %48, %arg24 : i32
            %c27_i32 = arith.constant 27 : i32
            %50 = arith.muli %arg24, %c27_i32 : i32
            %c-2_i32 = arith.constant -2 : i32
            %51 = arith.muli %arg22, %c-2_i32 : i32
            %c9_i32 = arith.constant 9 : i32
            %52 = arith.muli %51, %c9_i32 : i32
            %53 = arith.addi %50, %52 : i32
            %c-2_i32_22 = arith.constant -2 : i32
            %54 = arith.muli %arg23, %c-2_i32_22 : i32
            %c3_i32 = arith.constant 3 : i32
            %55 = arith.muli %54, %c3_i32 : i32
            %56 = arith.addi %53, %55 : i32
            %c-2_i32_23 = arith.constant -2 : i32
            %57 = arith.muli %arg22, %c-2_i32_23 : i32
            %c-2_i32_24 = arith.constant -2 : i32
            %58 = arith.muli %arg23, %c-2_i32_24 : i32
            %c1_i32_25 = arith.constant 1 : i32
            %59 = arith.addi %57, %c1_i32_25 : i32
            %c3_i32_26 = arith.constant 3 : i32
            %60 = arith.cmpi ult, %59, %c3_i32_26 : i32
            %c1_i32_27 = arith.constant 1 : i32
            %61 = arith.addi %58, %c1_i32_27 : i32
            %c3_i32_28 = arith.constant 3 : i32
            %62 = arith.cmpi ult, %61, %c3_i32_28 : i32
            %63 = arith.andi %60, %62 : i1
            %cst_29 = arith.constant 0.000000e+00 : f16
            %c6_i32_30 = arith.constant 6 : i32
            %64 = arith.cmpi ult, %44, %c6_i32_30 : i32
            %c6_i32_31 = arith.constant 6 : i32
            %65 = arith.cmpi ult, %46, %c6_i32_31 : i32
            %66 = arith.andi %64, %65 : i1
            %67 = tile.load %arg0[%49 + 0] if %66 else %cst_29 : i32, f16 -> f16
            %68 = arith.extf %67 : f16 to f32
            %cst_32 = arith.constant 0.000000e+00 : f16
            %c1_i32_33 = arith.constant 1 : i32
            %69 = arith.addi %51, %c1_i32_33 : i32
            %c3_i32_34 = arith.constant 3 : i32
            %70 = arith.cmpi ult, %69, %c3_i32_34 : i32
            %c1_i32_35 = arith.constant 1 : i32
            %71 = arith.addi %54, %c1_i32_35 : i32
            %c3_i32_36 = arith.constant 3 : i32
            %72 = arith.cmpi ult, %71, %c3_i32_36 : i32
            %73 = arith.andi %70, %72 : i1
            %74 = tile.load %arg1[%56 + 12] if %73 else %cst_32 : i32, f16 -> f16
            %75 = arith.extf %74 : f16 to f32
            %76 = math.fma %68, %75, %arg10 : f32
            %77 = arith.select %63, %76, %arg10 : f32
            %78 = arith.andi %60, %62 : i1
            %cst_37 = arith.constant 0.000000e+00 : f16
            %79 = arith.andi %70, %72 : i1
            %80 = tile.load %arg1[%56 + 13] if %79 else %cst_37 : i32, f16 -> f16
            %81 = arith.extf %80 : f16 to f32
            %82 = math.fma %68, %81, %arg11 : f32
            %83 = arith.select %78, %82, %arg11 : f32
            %84 = arith.andi %60, %62 : i1
            %cst_38 = arith.constant 0.000000e+00 : f16
            %85 = arith.andi %70, %72 : i1
            %86 = tile.load %arg1[%56 + 14] if %85 else %cst_38 : i32, f16 -> f16
            %87 = arith.extf %86 : f16 to f32
            %88 = math.fma %68, %87, %arg12 : f32
            %89 = arith.select %84, %88, %arg12 : f32
            %cst_39 = arith.constant 0.000000e+00 : f16
            %90 = tile.load %arg1[%56 + 15] if %70 else %cst_39 : i32, f16 -> f16
            %91 = arith.extf %90 : f16 to f32
            %92 = math.fma %68, %91, %arg13 : f32
            %93 = arith.select %60, %92, %arg13 : f32
            %cst_40 = arith.constant 0.000000e+00 : f16
            %94 = tile.load %arg1[%56 + 16] if %70 else %cst_40 : i32, f16 -> f16
            %95 = arith.extf %94 : f16 to f32
            %96 = math.fma %68, %95, %arg14 : f32
            %97 = arith.select %60, %96, %arg14 : f32
            %cst_41 = arith.constant 0.000000e+00 : f16
            %98 = tile.load %arg1[%56 + 17] if %70 else %cst_41 : i32, f16 -> f16
            %99 = arith.extf %98 : f16 to f32
            %100 = math.fma %68, %99, %arg15 : f32
            %101 = arith.select %60, %100, %arg15 : f32
            %cst_42 = arith.constant 0.000000e+00 : f16
            %102 = tile.load %arg1[%56 + 21] if %72 else %cst_42 : i32, f16 -> f16
            %103 = arith.extf %102 : f16 to f32
            %104 = math.fma %68, %103, %arg16 : f32
            %105 = arith.select %62, %104, %arg16 : f32
            %cst_43 = arith.constant 0.000000e+00 : f16
            %106 = tile.load %arg1[%56 + 22] if %72 else %cst_43 : i32, f16 -> f16
            %107 = arith.extf %106 : f16 to f32
            %108 = math.fma %68, %107, %arg17 : f32
            %109 = arith.select %62, %108, %arg17 : f32
            %cst_44 = arith.constant 0.000000e+00 : f16
            %110 = tile.load %arg1[%56 + 23] if %72 else %cst_44 : i32, f16 -> f16
            %111 = arith.extf %110 : f16 to f32
            %112 = math.fma %68, %111, %arg18 : f32
            %113 = arith.select %62, %112, %arg18 : f32
            %cst_45 = arith.constant 0.000000e+00 : f16
            %true_46 = arith.constant true
            %114 = tile.load %arg1[%56 + 24] if %true_46 else %cst_45 : i32, f16 -> f16
            %115 = arith.extf %114 : f16 to f32
            %116 = math.fma %68, %115, %arg19 : f32
            %cst_47 = arith.constant 0.000000e+00 : f16
            %true_48 = arith.constant true
            %117 = tile.load %arg1[%56 + 25] if %true_48 else %cst_47 : i32, f16 -> f16
            %118 = arith.extf %117 : f16 to f32
            %119 = math.fma %68, %118, %arg20 : f32
            %cst_49 = arith.constant 0.000000e+00 : f16
            %true_50 = arith.constant true
            %120 = tile.load %arg1[%56 + 26] if %true_50 else %cst_49 : i32, f16 -> f16
            %121 = arith.extf %120 : f16 to f32
            %122 = math.fma %68, %121, %arg21 : f32
            %c1_i32_51 = arith.constant 1 : i32
            %123 = arith.addi %arg24, %c1_i32_51 : i32
            %c16_i32_52 = arith.constant 16 : i32
            %124 = arith.cmpi eq, %123, %c16_i32_52 : i32
            %c0_i32_53 = arith.constant 0 : i32
            %c1_i32_54 = arith.constant 1 : i32
            %125 = arith.addi %arg24, %c1_i32_54 : i32
            %126 = arith.select %124, %c0_i32_53, %125 : i32
            %c1_i32_55 = arith.constant 1 : i32
            %c0_i32_56 = arith.constant 0 : i32
            %127 = arith.select %124, %c1_i32_55, %c0_i32_56 : i32
            %128 = arith.addi %arg23, %127 : i32
            %c2_i32 = arith.constant 2 : i32
            %129 = arith.cmpi eq, %128, %c2_i32 : i32
            %c0_i32_57 = arith.constant 0 : i32
            %130 = arith.select %129, %c0_i32_57, %128 : i32
            %c1_i32_58 = arith.constant 1 : i32
            %c0_i32_59 = arith.constant 0 : i32
            %131 = arith.select %129, %c1_i32_58, %c0_i32_59 : i32
            %132 = arith.addi %arg22, %131 : i32
            %c2_i32_60 = arith.constant 2 : i32
            %133 = arith.cmpi eq, %132, %c2_i32_60 : i32
            %c0_i32_61 = arith.constant 0 : i32
            %134 = arith.select %133, %c0_i32_61, %132 : i32
            scf.yield %77, %83, %89, %93, %97, %101, %105, %109, %113, %116, %119, %122, %134, %130, %126 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i32
          }
          %c72_i32 = arith.constant 72 : i32
          %13 = arith.muli %arg8, %c72_i32 : i32
          %c6_i32_6 = arith.constant 6 : i32
          %14 = arith.muli %arg6, %c6_i32_6 : i32
          %15 = arith.addi %13, %14 : i32
          %c72_i32_7 = arith.constant 72 : i32
          %16 = arith.muli %arg8, %c72_i32_7 : i32
          %c6_i32_8 = arith.constant 6 : i32
          %17 = arith.muli %arg6, %c6_i32_8 : i32
          %18 = arith.addi %16, %17 : i32
          %cst_9 = arith.constant 0.000000e+00 : f16
          %true = arith.constant true
          %19 = tile.load %arg2[%15 + 0] if %true else %cst_9 : i32, f16 -> f16
          %20 = arith.extf %19 : f16 to f32
          %21 = arith.truncf %12#0 : f32 to f16
          %22 = arith.extf %19 : f16 to f32
          %23 = arith.truncf %12#1 : f32 to f16
          %24 = arith.extf %19 : f16 to f32
          %25 = arith.truncf %12#2 : f32 to f16
          %26 = arith.extf %19 : f16 to f32
          %27 = arith.truncf %12#3 : f32 to f16
          %28 = arith.extf %19 : f16 to f32
          %29 = arith.truncf %12#4 : f32 to f16
          %30 = arith.extf %19 : f16 to f32
          %31 = arith.truncf %12#5 : f32 to f16
          %32 = arith.extf %19 : f16 to f32
          %33 = arith.truncf %12#6 : f32 to f16
          %34 = arith.extf %19 : f16 to f32
          %35 = arith.truncf %12#7 : f32 to f16
          %36 = arith.extf %19 : f16 to f32
          %37 = arith.truncf %12#8 : f32 to f16
          %38 = arith.extf %19 : f16 to f32
          %39 = arith.truncf %12#9 : f32 to f16
          %40 = arith.extf %19 : f16 to f32
          %41 = arith.truncf %12#10 : f32 to f16
          %42 = arith.extf %19 : f16 to f32
          %43 = arith.truncf %12#11 : f32 to f16
          %true_10 = arith.constant true
          tile.store %21 to %arg3[%18 + 0] if %true_10 : i32, f16
          %true_11 = arith.constant true
          tile.store %23 to %arg3[%18 + 1] if %true_11 : i32, f16
          %true_12 = arith.constant true
          tile.store %25 to %arg3[%18 + 2] if %true_12 : i32, f16
          %true_13 = arith.constant true
          tile.store %27 to %arg3[%18 + 3] if %true_13 : i32, f16
          %true_14 = arith.constant true
          tile.store %29 to %arg3[%18 + 4] if %true_14 : i32, f16
          %true_15 = arith.constant true
          tile.store %31 to %arg3[%18 + 5] if %true_15 : i32, f16
          %true_16 = arith.constant true
          tile.store %33 to %arg3[%18 + 36] if %true_16 : i32, f16
          %true_17 = arith.constant true
          tile.store %35 to %arg3[%18 + 37] if %true_17 : i32, f16
          %true_18 = arith.constant true
          tile.store %37 to %arg3[%18 + 38] if %true_18 : i32, f16
          %true_19 = arith.constant true
          tile.store %39 to %arg3[%18 + 39] if %true_19 : i32, f16
          %true_20 = arith.constant true
          tile.store %41 to %arg3[%18 + 40] if %true_20 : i32, f16
          %true_21 = arith.constant true
          tile.store %43 to %arg3[%18 + 41] if %true_21 : i32, f16
        }
      }
    }
  }
}

