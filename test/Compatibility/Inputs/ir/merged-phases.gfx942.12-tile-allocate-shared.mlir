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
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16>) -> tensor<1x12x12x3xf16>
    %1 = tile.launch @direct_1(%arg0, %arg1, %0) {in_place, output = 0 : i64} : (tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16>, tensor<1x12x12x3xf16>) -> tensor<1x12x12x3xf16>
    return %1 : tensor<1x12x12x3xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 11776 : i64, threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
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
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %5 = tile.alloc {offset = 0 : i64} : !shared
      %6 = tile.alloc {offset = 6400 : i64} : !shared1
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %c0_i32_7 = arith.constant 0 : i32
      %c0_i32_8 = arith.constant 0 : i32
      %c0_i32_9 = arith.constant 0 : i32
      %7 = tile.cursor registers %arg0[%c0_i32_5, %c0_i32_6, %c0_i32_7, %c0_i32_8, %c0_i32_9] #window via %5 : !shared
      %c0_i32_10 = arith.constant 0 : i32
      %c0_i32_11 = arith.constant 0 : i32
      %c0_i32_12 = arith.constant 0 : i32
      %c0_i32_13 = arith.constant 0 : i32
      %c0_i32_14 = arith.constant 0 : i32
      %8 = tile.cursor registers %arg1[%c0_i32_10, %c0_i32_11, %c0_i32_12, %c0_i32_13, %c0_i32_14] #window1 via %6 : !shared1
      %c0_i32_15 = arith.constant 0 : i32
      %c0_i32_16 = arith.constant 0 : i32
      %c0_i32_17 = arith.constant 0 : i32
      %c1_i32_18 = arith.constant 1 : i32
      %c1_i32_19 = arith.constant 1 : i32
      %c1_i32_20 = arith.constant 1 : i32
      %c0_i32_21 = arith.constant 0 : i32
      %c1_i32_22 = arith.constant 1 : i32
      %9 = tile.zero #mma
      %c0_i32_23 = arith.constant 0 : i32
      %c0_i32_24 = arith.constant 0 : i32
      %c0_i32_25 = arith.constant 0 : i32
      %c0_i32_26 = arith.constant 0 : i32
      %c0_i32_27 = arith.constant 0 : i32
      %true = arith.constant true
      %10 = tile.fetch %7[%c0_i32_25, %c0_i32_26, %c0_i32_27] if %true
      %true_28 = arith.constant true
      %11 = tile.fetch %8[%c0_i32_25, %c0_i32_26, %c0_i32_27] if %true_28
      tile.order interleave
      %c0_i32_29 = arith.constant 0 : i32
      %c0_i32_30 = arith.constant 0 : i32
      %c0_i32_31 = arith.constant 0 : i32
      %c0_i32_32 = arith.constant 0 : i32
      %c0_i32_33 = arith.constant 0 : i32
      tile.commit %10 of %7 to %c0_i32_29
      tile.commit %11 of %8 to %c0_i32_29
      tile.order group
      %c0_i32_34 = arith.constant 0 : i32
      %c0_i32_35 = arith.constant 0 : i32
      %12 = tile.read #mma side 0 from %6[%c0_i32_34] [0, 0] {row_extents = array<i64: 12>, row_pitches = array<i64: 3>} : !shared1
      %13 = tile.read #mma side 1 from %5[%c0_i32_34] [0, 0] {row_extents = array<i64: 6, 6>, row_pitches = array<i64: 1, 6>} : !shared
      tile.order interleave
      %c0_i32_36 = arith.constant 0 : i32
      %c0_i32_37 = arith.constant 0 : i32
      %c0_i32_38 = arith.constant 0 : i32
      %14 = tile.read #mma side 0 from %6[%c0_i32_37] [1, 0] {row_extents = array<i64: 12>, row_pitches = array<i64: 3>} : !shared1
      %15 = tile.read #mma side 1 from %5[%c0_i32_37] [6, 0] {row_extents = array<i64: 6, 6>, row_pitches = array<i64: 1, 6>} : !shared
      %c1_i32_39 = arith.constant 1 : i32
      %c1_i32_40 = arith.constant 1 : i32
      %c0_i32_41 = arith.constant 0 : i32
      %c0_i32_42 = arith.constant 0 : i32
      %c0_i32_43 = arith.constant 0 : i32
      %c1_i32_44 = arith.constant 1 : i32
      %c1_i32_45 = arith.constant 1 : i32
      %c0_i32_46 = arith.constant 0 : i32
      %c0_i32_47 = arith.constant 0 : i32
      %c0_i32_48 = arith.constant 0 : i32
      %16 = tile.mma %12, %13, %9 by #mma
      %17 = tile.mma %14, %15, %16 by #mma
      tile.order interleave
      %18 = tile.alloc {offset = 0 : i64} : !shared2
      %c0_i32_49 = arith.constant 0 : i32
      tile.order group
      tile.stage %17 of #mma to %18[%c0_i32_49] with() [] at[] {transposed} : !shared2 {
      ^bb0(%arg3: f32):
        %20 = arith.truncf %arg3 : f32 to f16
        tile.yield %20 : f16
      }
      tile.order group
      %c0_i32_50 = arith.constant 0 : i32
      %c0_i32_51 = arith.constant 0 : i32
      %c0_i32_52 = arith.constant 0 : i32
      %c0_i32_53 = arith.constant 0 : i32
      %c0_i32_54 = arith.constant 0 : i32
      %c0_i32_55 = arith.constant 0 : i32
      %19 = tile.cursor registers %arg2[%c0_i32_50, %c0_i32_51, %c0_i32_52, %c0_i32_53, %c0_i32_54, %c0_i32_55] #window2 via %18 : !shared2
      tile.drain %19 from %c0_i32_49
    }
    tile.kernel @direct_1 attributes {shared_bytes = 0 : i64, threads = 128 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory, %arg3: !tile.memory):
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
        %c6_i32 = arith.constant 6 : i32
        %9 = arith.remui %7, %c6_i32 : i32
        %c6_i32_1 = arith.constant 6 : i32
        %10 = arith.divui %7, %c6_i32_1 : i32
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c6_i32_4 = arith.constant 6 : i32
        %11 = arith.cmpi ult, %10, %c6_i32_4 : i32
        %12 = arith.extsi %10 : i32 to i64
        %c72_i64 = arith.constant 72 : i64
        %13 = arith.muli %12, %c72_i64 : i64
        %c6_i32_5 = arith.constant 6 : i32
        %14 = arith.cmpi ult, %9, %c6_i32_5 : i32
        %15 = arith.andi %11, %14 : i1
        %16 = arith.extsi %9 : i32 to i64
        %c6_i64 = arith.constant 6 : i64
        %17 = arith.muli %16, %c6_i64 : i64
        %18 = arith.addi %13, %17 : i64
        %cst = arith.constant 0.000000e+00 : f16
        %19 = tile.load %arg3[%18 + 0] if %15 else %cst : i64, f16 -> f16
        %20 = arith.extf %19 : f16 to f32
        %21 = math.absf %20 : f32
        %cst_6 = arith.constant 0x7F800000 : f32
        %22 = arith.cmpf ueq, %21, %cst_6 : f32
        scf.if %22 {
          %cst_7 = arith.constant 0.000000e+00 : f32
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %c0_i32_10 = arith.constant 0 : i32
          %c0_i32_11 = arith.constant 0 : i32
          %c64_i32 = arith.constant 64 : i32
          %c1_i32_12 = arith.constant 1 : i32
          %23:15 = scf.for %arg4 = %c0_i32_11 to %c64_i32 step %c1_i32_12 iter_args(%arg5 = %cst_7, %arg6 = %cst_7, %arg7 = %cst_7, %arg8 = %cst_7, %arg9 = %cst_7, %arg10 = %cst_7, %arg11 = %cst_7, %arg12 = %cst_7, %arg13 = %cst_7, %arg14 = %cst_7, %arg15 = %cst_7, %arg16 = %cst_7, %arg17 = %c0_i32_8, %arg18 = %c0_i32_9, %arg19 = %c0_i32_10) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i32)  : i32 {
            %55 = arith.addi %10, %arg17 : i32
            %c96_i32 = arith.constant 96 : i32
            %56 = arith.muli %55, %c96_i32 : i32
            %57 = arith.addi %9, %arg18 : i32
            %c16_i32 = arith.constant 16 : i32
            %58 = arith.muli %57, %c16_i32 : i32
            %59 = arith.addi %56, %58 : i32
            %60 = arith.addi %59, %arg19 : i32
            %c27_i32 = arith.constant 27 : i32
            %61 = arith.muli %arg19, %c27_i32 : i32
            %c-2_i32 = arith.constant -2 : i32
            %62 = arith.muli %arg17, %c-2_i32 : i32
            %c9_i32 = arith.constant 9 : i32
            %63 = arith.muli %62, %c9_i32 : i32
            %64 = arith.addi %61, %63 : i32
            %c-2_i32_29 = arith.constant -2 : i32
            %65 = arith.muli %arg18, %c-2_i32_29 : i32
            %c3_i32 = arith.constant 3 : i32
            %66 = arith.muli %65, %c3_i32 : i32
            %67 = arith.addi %64, %66 : i32
            %c-2_i32_30 = arith.constant -2 : i32
            %68 = arith.muli %arg17, %c-2_i32_30 : i32
            %c-2_i32_31 = arith.constant -2 : i32
            %69 = arith.muli %arg18, %c-2_i32_31 : i32
            %c1_i32_32 = arith.constant 1 : i32
            %70 = arith.addi %68, %c1_i32_32 : i32
            %c3_i32_33 = arith.constant 3 : i32
            %71 = arith.cmpi ult, %70, %c3_i32_33 : i32
            %c1_i32_34 = arith.constant 1 : i32
            %72 = arith.addi %69, %c1_i32_34 : i32
            %c3_i32_35 = arith.constant 3 : i32
            %73 = arith.cmpi ult, %72, %c3_i32_35 : i32
            %74 = arith.andi %71, %73 : i1
            %cst_36 = arith.constant 0.000000e+00 : f16
            %c6_i32_37 = arith.constant 6 : i32
            %75 = arith.cmpi ult, %55, %c6_i32_37 : i32
            %c6_i32_38 = arith.constant 6 : i32
            %76 = arith.cmpi ult, %57, %c6_i32_38 : i32
            %77 = arith.andi %75, %76 : i1
            %78 = tile.load %arg0[%60 + 0] if %77 else %cst_36 : i32, f16 -> f16
            %79 = arith.extf %78 : f16 to f32
            %cst_39 = arith.constant 0.000000e+00 : f16
            %c1_i32_40 = arith.constant 1 : i32
            %80 = arith.addi %62, %c1_i32_40 : i32
            %c3_i32_41 = arith.constant 3 : i32
            %81 = arith.cmpi ult, %80, %c3_i32_41 : i32
            %c1_i32_42 = arith.constant 1 : i32
            %82 = arith.addi %65, %c1_i32_42 : i32
            %c3_i32_43 = arith.constant 3 : i32
            %83 = arith.cmpi ult, %82, %c3_i32_43 : i32
            %84 = arith.andi %81, %83 : i1
            %85 = tile.load %arg1[%67 + 12] if %84 else %cst_39 : i32, f16 -> f16
            %86 = arith.extf %85 : f16 to f32
            %87 = math.fma %79, %86, %arg5 : f32
            %88 = arith.select %74, %87, %arg5 : f32
            %89 = arith.andi %71, %73 : i1
            %cst_44 = arith.constant 0.000000e+00 : f16
            %90 = arith.andi %81, %83 : i1
            %91 = tile.load %arg1[%67 + 13] if %90 else %cst_44 : i32, f16 -> f16
            %92 = arith.extf %91 : f16 to f32
            %93 = math.fma %79, %92, %arg6 : f32
            %94 = arith.select %89, %93, %arg6 : f32
            %95 = arith.andi %71, %73 : i1
            %cst_45 = arith.constant 0.000000e+00 : f16
            %96 = arith.andi %81, %83 : i1
            %97 = tile.load %arg1[%67 + 14] if %96 else %cst_45 : i32, f16 -> f16
            %98 = arith.extf %97 : f16 to f32
            %99 = math.fma %79, %98, %arg7 : f32
            %100 = arith.select %95, %99, %arg7 : f32
            %cst_46 = arith.constant 0.000000e+00 : f16
            %101 = tile.load %arg1[%67 + 15] if %81 else %cst_46 : i32, f16 -> f16
            %102 = arith.extf %101 : f16 to f32
            %103 = math.fma %79, %102, %arg8 : f32
            %104 = arith.select %71, %103, %arg8 : f32
            %cst_47 = arith.constant 0.000000e+00 : f16
            %105 = tile.load %arg1[%67 + 16] if %81 else %cst_47 : i32, f16 -> f16
            %106 = arith.extf %105 : f16 to f32
            %107 = math.fma %79, %106, %arg9 : f32
            %108 = arith.select %71, %107, %arg9 : f32
            %cst_48 = arith.constant 0.000000e+00 : f16
            %109 = tile.load %arg1[%67 + 17] if %81 else %cst_48 : i32, f16 -> f16
            %110 = arith.extf %109 : f16 to f32
            %111 = math.fma %79, %110, %arg10 : f32
            %112 = arith.select %71, %111, %arg10 : f32
            %cst_49 = arith.constant 0.000000e+00 : f16
            %113 = tile.load %arg1[%67 + 21] if %83 else %cst_49 : i32, f16 -> f16
            %114 = arith.extf %113 : f16 to f32
            %115 = math.fma %79, %114, %arg11 : f32
            %116 = arith.select %73, %115, %arg11 : f32
            %cst_50 = arith.constant 0.000000e+00 : f16
            %117 = tile.load %arg1[%67 + 22] if %83 else %cst_50 : i32, f16 -> f16
            %118 = arith.extf %117 : f16 to f32
            %119 = math.fma %79, %118, %arg12 : f32
            %120 = arith.select %73, %119, %arg12 : f32
            %cst_51 = arith.constant 0.000000e+00 : f16
            %121 = tile.load %arg1[%67 + 23] if %83 else %cst_51 : i32, f16 -> f16
            %122 = arith.extf %121 : f16 to f32
            %123 = math.fma %79, %122, %arg13 : f32
            %124 = arith.select %73, %123, %arg13 : f32
            %cst_52 = arith.constant 0.000000e+00 : f16
            %true_53 = arith.constant true
            %125 = tile.load %arg1[%67 + 24] if %true_53 else %cst_52 : i32, f16 -> f16
            %126 = arith.extf %125 : f16 to f32
            %127 = math.fma %79, %126, %arg14 : f32
            %cst_54 = arith.constant 0.000000e+00 : f16
            %true_55 = arith.constant true
            %128 = tile.load %arg1[%67 + 25] if %true_55 else %cst_54 : i32, f16 -> f16
            %129 = arith.extf %128 : f16 to f32
            %130 = math.fma %79, %129, %arg15 : f32
            %cst_56 = arith.constant 0.000000e+00 : f16
            %true_57 = arith.constant true
            %131 = tile.load %arg1[%67 + 26] if %true_57 else %cst_56 : i32, f16 -> f16
            %132 = arith.extf %131 : f16 to f32
            %133 = math.fma %79, %132, %arg16 : f32
            %c1_i32_58 = arith.constant 1 : i32
            %134 = arith.addi %arg19, %c1_i32_58 : i32
            %c16_i32_59 = arith.constant 16 : i32
            %135 = arith.cmpi eq, %134, %c16_i32_59 : i32
            %c0_i32_60 = arith.constant 0 : i32
            %c1_i32_61 = arith.constant 1 : i32
            %136 = arith.addi %arg19, %c1_i32_61 : i32
            %137 = arith.select %135, %c0_i32_60, %136 : i32
            %c1_i32_62 = arith.constant 1 : i32
            %c0_i32_63 = arith.constant 0 : i32
            %138 = arith.select %135, %c1_i32_62, %c0_i32_63 : i32
            %139 = arith.addi %arg18, %138 : i32
            %c2_i32 = arith.constant 2 : i32
            %140 = arith.cmpi eq, %139, %c2_i32 : i32
            %c0_i32_64 = arith.constant 0 : i32
            %141 = arith.select %140, %c0_i32_64, %139 : i32
            %c1_i32_65 = arith.constant 1 : i32
            %c0_i32_66 = arith.constant 0 : i32
            %142 = arith.select %140, %c1_i32_65, %c0_i32_66 : i32
            %143 = arith.addi %arg17, %142 : i32
            %c2_i32_67 = arith.constant 2 : i32
            %144 = arith.cmpi eq, %143, %c2_i32_67 : i32
            %c0_i32_68 = arith.constant 0 : i32
            %145 = arith.select %144, %c0_i32_68, %143 : i32
            scf.yield %88, %94, %100, %104, %108, %112, %116, %120, %124, %127, %130, %133, %145, %141, %137 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i32
          }
          %c72_i32 = arith.constant 72 : i32
          %24 = arith.muli %10, %c72_i32 : i32
          %c6_i32_13 = arith.constant 6 : i32
          %25 = arith.muli %9, %c6_i32_13 : i32
          %26 = arith.addi %24, %25 : i32
          %c72_i32_14 = arith.constant 72 : i32
          %27 = arith.muli %10, %c72_i32_14 : i32
          %c6_i32_15 = arith.constant 6 : i32
          %28 = arith.muli %9, %c6_i32_15 : i32
          %29 = arith.addi %27, %28 : i32
          %cst_16 = arith.constant 0.000000e+00 : f16
          %true = arith.constant true
          %30 = tile.load %arg2[%26 + 0] if %true else %cst_16 : i32, f16 -> f16
          %31 = arith.extf %30 : f16 to f32
          %32 = arith.truncf %23#0 : f32 to f16
          %33 = arith.extf %30 : f16 to f32
          %34 = arith.truncf %23#1 : f32 to f16
          %35 = arith.extf %30 : f16 to f32
          %36 = arith.truncf %23#2 : f32 to f16
          %37 = arith.extf %30 : f16 to f32
          %38 = arith.truncf %23#3 : f32 to f16
          %39 = arith.extf %30 : f16 to f32
          %40 = arith.truncf %23#4 : f32 to f16
          %41 = arith.extf %30 : f16 to f32
          %42 = arith.truncf %23#5 : f32 to f16
          %43 = arith.extf %30 : f16 to f32
          %44 = arith.truncf %23#6 : f32 to f16
          %45 = arith.extf %30 : f16 to f32
          %46 = arith.truncf %23#7 : f32 to f16
          %47 = arith.extf %30 : f16 to f32
          %48 = arith.truncf %23#8 : f32 to f16
          %49 = arith.extf %30 : f16 to f32
          %50 = arith.truncf %23#9 : f32 to f16
          %51 = arith.extf %30 : f16 to f32
          %52 = arith.truncf %23#10 : f32 to f16
          %53 = arith.extf %30 : f16 to f32
          %54 = arith.truncf %23#11 : f32 to f16
          %true_17 = arith.constant true
          tile.store %32 to %arg3[%29 + 0] if %true_17 : i32, f16
          %true_18 = arith.constant true
          tile.store %34 to %arg3[%29 + 1] if %true_18 : i32, f16
          %true_19 = arith.constant true
          tile.store %36 to %arg3[%29 + 2] if %true_19 : i32, f16
          %true_20 = arith.constant true
          tile.store %38 to %arg3[%29 + 3] if %true_20 : i32, f16
          %true_21 = arith.constant true
          tile.store %40 to %arg3[%29 + 4] if %true_21 : i32, f16
          %true_22 = arith.constant true
          tile.store %42 to %arg3[%29 + 5] if %true_22 : i32, f16
          %true_23 = arith.constant true
          tile.store %44 to %arg3[%29 + 36] if %true_23 : i32, f16
          %true_24 = arith.constant true
          tile.store %46 to %arg3[%29 + 37] if %true_24 : i32, f16
          %true_25 = arith.constant true
          tile.store %48 to %arg3[%29 + 38] if %true_25 : i32, f16
          %true_26 = arith.constant true
          tile.store %50 to %arg3[%29 + 39] if %true_26 : i32, f16
          %true_27 = arith.constant true
          tile.store %52 to %arg3[%29 + 40] if %true_27 : i32, f16
          %true_28 = arith.constant true
          tile.store %54 to %arg3[%29 + 41] if %true_28 : i32, f16
        }
      }
    }
  }
}

