!shared = !tile.shared<slots = 2, rows = 16, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 32, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 16, columns = 16, bytes = 2, panel = 16, pitch = 24, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [4, 4, 32], strides [128, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [32, 3, 3, 32], strides [288, 96, 32, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d3, d4, d6 + d8 * 16), sizes [4, 2, 4, 2, 32], strides [512, 256, 64, 32, 1]>
#mma = #tile.mma<"mfma_16x16x16", f16, waves = [1, 1], repeats = [1, 2]>
#window = #tile.window<#access, box = [4, 1, 1, 4, 1, 1, 1, 32], steps = [4, 1, 1, 4, 1, 1, 32, 32], counts = [1, 1, 2, 1, 1, 2, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window1 = #tile.window<#access1, box = [1, 1, 1, 1, 1, 1, 32, 32], steps = [4, 1, 1, 4, 1, 1, 32, 32], counts = [1, 2, 2, 1, 2, 2, 1, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window2 = #tile.window<#access2, box = [4, 1, 1, 4, 1, 1, 16, 1, 1], steps = [4, 1, 1, 4, 1, 1, 32, 32, 1], counts = [1, 2, 1, 1, 2, 1, 1, 1, 2], rows = [4, 0, 0, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16> -> tensor<1x8x8x32xf16>\0A    return %0 : tensor<1x8x8x32xf16>\0A  }\0A}\0A", igemm.target = "gfx90a"} {
  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> attributes {igemm.config = "mma=mfma_16x16x16,m=4x4,n=32,k=1x1x32,rounds=2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16>
    return %0 : tensor<1x8x8x32xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 6144 : i64, threads = 64 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.id workgroup
      tile.order start
      %c2_i32 = arith.constant 2 : i32
      %1 = arith.remui %0, %c2_i32 : i32
      %c2_i32_0 = arith.constant 2 : i32
      %2 = arith.divui %0, %c2_i32_0 : i32
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %c0_i32_2 = arith.constant 0 : i32
      %3 = tile.alloc {offset = 0 : i64} : !shared
      %4 = tile.alloc {offset = 2048 : i64} : !shared1
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %c0_i32_5 = arith.constant 0 : i32
      %5 = tile.cursor registers %arg0[%c0_i32_3, %2, %c0_i32_4, %1, %c0_i32_5] #window via %3 : !shared
      %c0_i32_6 = arith.constant 0 : i32
      %c0_i32_7 = arith.constant 0 : i32
      %c0_i32_8 = arith.constant 0 : i32
      %6 = tile.cursor registers %arg1[%c0_i32_6, %2, %c0_i32_7, %1, %c0_i32_8] #window1 via %4 : !shared1
      %c0_i32_9 = arith.constant 0 : i32
      %7 = arith.subi %c0_i32_9, %2 : i32
      %c0_i32_10 = arith.constant 0 : i32
      %8 = arith.subi %c0_i32_10, %7 : i32
      %c2_i32_11 = arith.constant 2 : i32
      %9 = arith.addi %8, %c2_i32_11 : i32
      %c0_i32_12 = arith.constant 0 : i32
      %10 = arith.maxsi %9, %c0_i32_12 : i32
      %c1_i32 = arith.constant 1 : i32
      %11 = arith.addi %10, %c1_i32 : i32
      %c2_i32_13 = arith.constant 2 : i32
      %12 = arith.divui %11, %c2_i32_13 : i32
      %c2_i32_14 = arith.constant 2 : i32
      %13 = arith.minui %12, %c2_i32_14 : i32
      %c0_i32_15 = arith.constant 0 : i32
      %14 = arith.subi %c0_i32_15, %7 : i32
      %c-1_i32 = arith.constant -1 : i32
      %15 = arith.addi %14, %c-1_i32 : i32
      %c0_i32_16 = arith.constant 0 : i32
      %16 = arith.maxsi %15, %c0_i32_16 : i32
      %c1_i32_17 = arith.constant 1 : i32
      %17 = arith.addi %16, %c1_i32_17 : i32
      %c2_i32_18 = arith.constant 2 : i32
      %18 = arith.divui %17, %c2_i32_18 : i32
      %19 = arith.minui %18, %13 : i32
      %20 = arith.subi %13, %19 : i32
      %c0_i32_19 = arith.constant 0 : i32
      %21 = arith.subi %c0_i32_19, %1 : i32
      %c0_i32_20 = arith.constant 0 : i32
      %22 = arith.subi %c0_i32_20, %21 : i32
      %c2_i32_21 = arith.constant 2 : i32
      %23 = arith.addi %22, %c2_i32_21 : i32
      %c0_i32_22 = arith.constant 0 : i32
      %24 = arith.maxsi %23, %c0_i32_22 : i32
      %c1_i32_23 = arith.constant 1 : i32
      %25 = arith.addi %24, %c1_i32_23 : i32
      %c2_i32_24 = arith.constant 2 : i32
      %26 = arith.divui %25, %c2_i32_24 : i32
      %c2_i32_25 = arith.constant 2 : i32
      %27 = arith.minui %26, %c2_i32_25 : i32
      %c0_i32_26 = arith.constant 0 : i32
      %28 = arith.subi %c0_i32_26, %21 : i32
      %c-1_i32_27 = arith.constant -1 : i32
      %29 = arith.addi %28, %c-1_i32_27 : i32
      %c0_i32_28 = arith.constant 0 : i32
      %30 = arith.maxsi %29, %c0_i32_28 : i32
      %c1_i32_29 = arith.constant 1 : i32
      %31 = arith.addi %30, %c1_i32_29 : i32
      %c2_i32_30 = arith.constant 2 : i32
      %32 = arith.divui %31, %c2_i32_30 : i32
      %33 = arith.minui %32, %27 : i32
      %34 = arith.subi %27, %33 : i32
      %35 = arith.muli %20, %34 : i32
      %c0_i32_31 = arith.constant 0 : i32
      %c1_i32_32 = arith.constant 1 : i32
      %c0_i32_33 = arith.constant 0 : i32
      %36 = tile.zero #mma
      %c0_i32_34 = arith.constant 0 : i32
      %c0_i32_35 = arith.constant 0 : i32
      %c0_i32_36 = arith.constant 0 : i32
      %c0_i32_37 = arith.constant 0 : i32
      %37 = arith.cmpi ult, %c0_i32_37, %35 : i32
      %38 = tile.fetch %5[%19, %33, %c0_i32_36] if %37
      %c0_i32_38 = arith.constant 0 : i32
      %39 = arith.cmpi ult, %c0_i32_38, %35 : i32
      %40 = tile.fetch %6[%19, %33, %c0_i32_36] if %39
      %c1_i32_39 = arith.constant 1 : i32
      %41 = arith.cmpi eq, %c1_i32_39, %34 : i32
      %c0_i32_40 = arith.constant 0 : i32
      %c1_i32_41 = arith.constant 1 : i32
      %42 = arith.select %41, %c0_i32_40, %c1_i32_41 : i32
      %c1_i32_42 = arith.constant 1 : i32
      %c0_i32_43 = arith.constant 0 : i32
      %43 = arith.select %41, %c1_i32_42, %c0_i32_43 : i32
      %44 = arith.cmpi eq, %43, %20 : i32
      %c0_i32_44 = arith.constant 0 : i32
      %45 = arith.select %44, %c0_i32_44, %43 : i32
      tile.order interleave
      %46 = arith.addi %19, %45 : i32
      %47 = arith.addi %33, %42 : i32
      %c0_i32_45 = arith.constant 0 : i32
      %c1_i32_46 = arith.constant 1 : i32
      %c0_i32_47 = arith.constant 0 : i32
      %c1_i32_48 = arith.constant 1 : i32
      %48 = arith.cmpi ult, %c1_i32_48, %35 : i32
      %49 = tile.fetch %5[%46, %47, %c0_i32_47] if %48
      %c1_i32_49 = arith.constant 1 : i32
      %50 = arith.cmpi ult, %c1_i32_49, %35 : i32
      %51 = tile.fetch %6[%46, %47, %c0_i32_47] if %50
      %c1_i32_50 = arith.constant 1 : i32
      %52 = arith.addi %42, %c1_i32_50 : i32
      %53 = arith.cmpi eq, %52, %34 : i32
      %c0_i32_51 = arith.constant 0 : i32
      %c1_i32_52 = arith.constant 1 : i32
      %54 = arith.addi %42, %c1_i32_52 : i32
      %55 = arith.select %53, %c0_i32_51, %54 : i32
      %c1_i32_53 = arith.constant 1 : i32
      %c0_i32_54 = arith.constant 0 : i32
      %56 = arith.select %53, %c1_i32_53, %c0_i32_54 : i32
      %57 = arith.addi %45, %56 : i32
      %58 = arith.cmpi eq, %57, %20 : i32
      %c0_i32_55 = arith.constant 0 : i32
      %59 = arith.select %58, %c0_i32_55, %57 : i32
      tile.order interleave
      %60 = arith.addi %19, %59 : i32
      %61 = arith.addi %33, %55 : i32
      %c0_i32_56 = arith.constant 0 : i32
      %c0_i32_57 = arith.constant 0 : i32
      %c0_i32_58 = arith.constant 0 : i32
      %c0_i32_59 = arith.constant 0 : i32
      %62 = arith.cmpi ult, %c0_i32_59, %35 : i32
      tile.commit %38 of %5 to %c0_i32_56
      %c2_i32_60 = arith.constant 2 : i32
      %63 = arith.cmpi ult, %c2_i32_60, %35 : i32
      %64 = tile.fetch %5[%60, %61, %c0_i32_58] if %63
      %c0_i32_61 = arith.constant 0 : i32
      %65 = arith.cmpi ult, %c0_i32_61, %35 : i32
      tile.commit %40 of %6 to %c0_i32_56
      %c2_i32_62 = arith.constant 2 : i32
      %66 = arith.cmpi ult, %c2_i32_62, %35 : i32
      %67 = tile.fetch %6[%60, %61, %c0_i32_58] if %66
      %c1_i32_63 = arith.constant 1 : i32
      %68 = arith.addi %55, %c1_i32_63 : i32
      %69 = arith.cmpi eq, %68, %34 : i32
      %c0_i32_64 = arith.constant 0 : i32
      %c1_i32_65 = arith.constant 1 : i32
      %70 = arith.addi %55, %c1_i32_65 : i32
      %71 = arith.select %69, %c0_i32_64, %70 : i32
      %c1_i32_66 = arith.constant 1 : i32
      %c0_i32_67 = arith.constant 0 : i32
      %72 = arith.select %69, %c1_i32_66, %c0_i32_67 : i32
      %73 = arith.addi %59, %72 : i32
      %74 = arith.cmpi eq, %73, %20 : i32
      %c0_i32_68 = arith.constant 0 : i32
      %75 = arith.select %74, %c0_i32_68, %73 : i32
      tile.order group
      %c0_i32_69 = arith.constant 0 : i32
      %c0_i32_70 = arith.constant 0 : i32
      %76 = tile.read #mma side 0 from %3[%c0_i32_69] [0, 0] : !shared
      %77 = tile.read #mma side 1 from %4[%c0_i32_69] [0, 0] : !shared1
      tile.order interleave
      %c2_i32_71 = arith.constant 2 : i32
      %78 = arith.divui %35, %c2_i32_71 : i32
      %c0_i32_72 = arith.constant 0 : i32
      %c0_i32_73 = arith.constant 0 : i32
      %c0_i32_74 = arith.constant 0 : i32
      %c0_i32_75 = arith.constant 0 : i32
      %c1_i32_76 = arith.constant 1 : i32
      %79:12 = scf.for %arg3 = %c0_i32_75 to %78 step %c1_i32_76 iter_args(%arg4 = %36, %arg5 = %76, %arg6 = %77, %arg7 = %c0_i32_72, %arg8 = %49, %arg9 = %64, %arg10 = %51, %arg11 = %67, %arg12 = %75, %arg13 = %71, %arg14 = %c0_i32_73, %arg15 = %c0_i32_74) -> (!tile.values, !tile.values, !tile.values, i32, !tile.values, !tile.values, !tile.values, !tile.values, i32, i32, i32, i32)  : i32 {
        %c2_i32_90 = arith.constant 2 : i32
        %86 = arith.muli %arg3, %c2_i32_90 : i32
        %87 = arith.addi %19, %arg12 : i32
        %88 = arith.addi %33, %arg13 : i32
        %c1_i32_91 = arith.constant 1 : i32
        %c1_i32_92 = arith.constant 1 : i32
        %89 = arith.addi %86, %c1_i32_92 : i32
        %c0_i32_93 = arith.constant 0 : i32
        %c1_i32_94 = arith.constant 1 : i32
        %90 = arith.addi %86, %c1_i32_94 : i32
        %91 = arith.cmpi ult, %90, %35 : i32
        tile.commit %arg8 of %5 to %c1_i32_91
        %c3_i32 = arith.constant 3 : i32
        %92 = arith.addi %86, %c3_i32 : i32
        %93 = arith.cmpi ult, %92, %35 : i32
        %94 = tile.fetch %5[%87, %88, %c0_i32_93] if %93
        %95 = arith.addi %19, %arg12 : i32
        %96 = arith.addi %33, %arg13 : i32
        %c1_i32_95 = arith.constant 1 : i32
        %c1_i32_96 = arith.constant 1 : i32
        %97 = arith.addi %86, %c1_i32_96 : i32
        %c0_i32_97 = arith.constant 0 : i32
        %c1_i32_98 = arith.constant 1 : i32
        %98 = arith.addi %86, %c1_i32_98 : i32
        %99 = arith.cmpi ult, %98, %35 : i32
        tile.commit %arg10 of %6 to %c1_i32_95
        %c3_i32_99 = arith.constant 3 : i32
        %100 = arith.addi %86, %c3_i32_99 : i32
        %101 = arith.cmpi ult, %100, %35 : i32
        %102 = tile.fetch %6[%95, %96, %c0_i32_97] if %101
        %c1_i32_100 = arith.constant 1 : i32
        %103 = arith.addi %86, %c1_i32_100 : i32
        %104 = arith.cmpi ult, %103, %35 : i32
        tile.order group
        %c1_i32_101 = arith.constant 1 : i32
        %c0_i32_102 = arith.constant 0 : i32
        %105 = tile.read #mma side 0 from %3[%c1_i32_101] [0, 0] : !shared
        %106 = tile.read #mma side 1 from %4[%c1_i32_101] [0, 0] : !shared1
        %c1_i32_103 = arith.constant 1 : i32
        %107 = arith.addi %arg13, %c1_i32_103 : i32
        %108 = arith.cmpi eq, %107, %34 : i32
        %c0_i32_104 = arith.constant 0 : i32
        %c1_i32_105 = arith.constant 1 : i32
        %109 = arith.addi %arg13, %c1_i32_105 : i32
        %110 = arith.select %108, %c0_i32_104, %109 : i32
        %c1_i32_106 = arith.constant 1 : i32
        %c0_i32_107 = arith.constant 0 : i32
        %111 = arith.select %108, %c1_i32_106, %c0_i32_107 : i32
        %112 = arith.addi %arg12, %111 : i32
        %113 = arith.cmpi eq, %112, %20 : i32
        %c0_i32_108 = arith.constant 0 : i32
        %114 = arith.select %113, %c0_i32_108, %112 : i32
        %115 = tile.mma %arg5, %arg6, %arg4 by #mma
        tile.order interleave
        %c2_i32_109 = arith.constant 2 : i32
        %116 = arith.muli %arg3, %c2_i32_109 : i32
        %117 = arith.addi %19, %114 : i32
        %118 = arith.addi %33, %110 : i32
        %c0_i32_110 = arith.constant 0 : i32
        %c2_i32_111 = arith.constant 2 : i32
        %119 = arith.addi %116, %c2_i32_111 : i32
        %c0_i32_112 = arith.constant 0 : i32
        %c2_i32_113 = arith.constant 2 : i32
        %120 = arith.addi %116, %c2_i32_113 : i32
        %121 = arith.cmpi ult, %120, %35 : i32
        tile.commit %arg9 of %5 to %c0_i32_110
        %c4_i32 = arith.constant 4 : i32
        %122 = arith.addi %116, %c4_i32 : i32
        %123 = arith.cmpi ult, %122, %35 : i32
        %124 = tile.fetch %5[%117, %118, %c0_i32_112] if %123
        %125 = arith.addi %19, %114 : i32
        %126 = arith.addi %33, %110 : i32
        %c0_i32_114 = arith.constant 0 : i32
        %c2_i32_115 = arith.constant 2 : i32
        %127 = arith.addi %116, %c2_i32_115 : i32
        %c0_i32_116 = arith.constant 0 : i32
        %c2_i32_117 = arith.constant 2 : i32
        %128 = arith.addi %116, %c2_i32_117 : i32
        %129 = arith.cmpi ult, %128, %35 : i32
        tile.commit %arg11 of %6 to %c0_i32_114
        %c4_i32_118 = arith.constant 4 : i32
        %130 = arith.addi %116, %c4_i32_118 : i32
        %131 = arith.cmpi ult, %130, %35 : i32
        %132 = tile.fetch %6[%125, %126, %c0_i32_116] if %131
        %c2_i32_119 = arith.constant 2 : i32
        %133 = arith.addi %116, %c2_i32_119 : i32
        %134 = arith.cmpi ult, %133, %35 : i32
        tile.order group
        %c0_i32_120 = arith.constant 0 : i32
        %c0_i32_121 = arith.constant 0 : i32
        %135 = tile.read #mma side 0 from %3[%c0_i32_120] [0, 0] : !shared
        %136 = tile.read #mma side 1 from %4[%c0_i32_120] [0, 0] : !shared1
        %c1_i32_122 = arith.constant 1 : i32
        %137 = arith.addi %110, %c1_i32_122 : i32
        %138 = arith.cmpi eq, %137, %34 : i32
        %c0_i32_123 = arith.constant 0 : i32
        %c1_i32_124 = arith.constant 1 : i32
        %139 = arith.addi %110, %c1_i32_124 : i32
        %140 = arith.select %138, %c0_i32_123, %139 : i32
        %c1_i32_125 = arith.constant 1 : i32
        %c0_i32_126 = arith.constant 0 : i32
        %141 = arith.select %138, %c1_i32_125, %c0_i32_126 : i32
        %142 = arith.addi %114, %141 : i32
        %143 = arith.cmpi eq, %142, %20 : i32
        %c0_i32_127 = arith.constant 0 : i32
        %144 = arith.select %143, %c0_i32_127, %142 : i32
        %145 = tile.mma %105, %106, %115 by #mma
        tile.order interleave
        %c0_i32_128 = arith.constant 0 : i32
        scf.yield %145, %135, %136, %c0_i32_128, %94, %124, %102, %132, %144, %140, %arg14, %arg15 : !tile.values, !tile.values, !tile.values, i32, !tile.values, !tile.values, !tile.values, !tile.values, i32, i32, i32, i32
      }
      %c2_i32_77 = arith.constant 2 : i32
      %80 = arith.muli %78, %c2_i32_77 : i32
      %c2_i32_78 = arith.constant 2 : i32
      %81 = arith.remui %35, %c2_i32_78 : i32
      %c0_i32_79 = arith.constant 0 : i32
      %c1_i32_80 = arith.constant 1 : i32
      %82:12 = scf.for %arg3 = %c0_i32_79 to %81 step %c1_i32_80 iter_args(%arg4 = %79#0, %arg5 = %79#1, %arg6 = %79#2, %arg7 = %79#3, %arg8 = %79#4, %arg9 = %79#5, %arg10 = %79#6, %arg11 = %79#7, %arg12 = %79#8, %arg13 = %79#9, %arg14 = %79#10, %arg15 = %79#11) -> (!tile.values, !tile.values, !tile.values, i32, !tile.values, !tile.values, !tile.values, !tile.values, i32, i32, i32, i32)  : i32 {
        %86 = arith.addi %80, %arg3 : i32
        %c1_i32_90 = arith.constant 1 : i32
        %87 = arith.cmpi eq, %arg7, %c1_i32_90 : i32
        %c0_i32_91 = arith.constant 0 : i32
        %c1_i32_92 = arith.constant 1 : i32
        %88 = arith.addi %arg7, %c1_i32_92 : i32
        %89 = arith.select %87, %c0_i32_91, %88 : i32
        %c0_i32_93 = arith.constant 0 : i32
        %90 = arith.cmpi eq, %arg7, %c0_i32_93 : i32
        %c1_i32_94 = arith.constant 1 : i32
        %c-1_i32_95 = arith.constant -1 : i32
        %91 = arith.addi %arg7, %c-1_i32_95 : i32
        %92 = arith.select %90, %c1_i32_94, %91 : i32
        %93 = arith.addi %19, %arg12 : i32
        %94 = arith.addi %33, %arg13 : i32
        %c1_i32_96 = arith.constant 1 : i32
        %95 = arith.addi %86, %c1_i32_96 : i32
        %c0_i32_97 = arith.constant 0 : i32
        %c1_i32_98 = arith.constant 1 : i32
        %96 = arith.addi %86, %c1_i32_98 : i32
        %97 = arith.cmpi ult, %96, %35 : i32
        tile.commit %arg8 of %5 to %89
        %c3_i32 = arith.constant 3 : i32
        %98 = arith.addi %86, %c3_i32 : i32
        %99 = arith.cmpi ult, %98, %35 : i32
        %100 = tile.fetch %5[%93, %94, %c0_i32_97] if %99
        %101 = arith.addi %19, %arg12 : i32
        %102 = arith.addi %33, %arg13 : i32
        %c1_i32_99 = arith.constant 1 : i32
        %103 = arith.addi %86, %c1_i32_99 : i32
        %c0_i32_100 = arith.constant 0 : i32
        %c1_i32_101 = arith.constant 1 : i32
        %104 = arith.addi %86, %c1_i32_101 : i32
        %105 = arith.cmpi ult, %104, %35 : i32
        tile.commit %arg10 of %6 to %89
        %c3_i32_102 = arith.constant 3 : i32
        %106 = arith.addi %86, %c3_i32_102 : i32
        %107 = arith.cmpi ult, %106, %35 : i32
        %108 = tile.fetch %6[%101, %102, %c0_i32_100] if %107
        %c1_i32_103 = arith.constant 1 : i32
        %109 = arith.addi %86, %c1_i32_103 : i32
        %110 = arith.cmpi ult, %109, %35 : i32
        tile.order group
        %c0_i32_104 = arith.constant 0 : i32
        %111 = tile.read #mma side 0 from %3[%89] [0, 0] : !shared
        %112 = tile.read #mma side 1 from %4[%89] [0, 0] : !shared1
        %c1_i32_105 = arith.constant 1 : i32
        %113 = arith.addi %arg13, %c1_i32_105 : i32
        %114 = arith.cmpi eq, %113, %34 : i32
        %c0_i32_106 = arith.constant 0 : i32
        %c1_i32_107 = arith.constant 1 : i32
        %115 = arith.addi %arg13, %c1_i32_107 : i32
        %116 = arith.select %114, %c0_i32_106, %115 : i32
        %c1_i32_108 = arith.constant 1 : i32
        %c0_i32_109 = arith.constant 0 : i32
        %117 = arith.select %114, %c1_i32_108, %c0_i32_109 : i32
        %118 = arith.addi %arg12, %117 : i32
        %119 = arith.cmpi eq, %118, %20 : i32
        %c0_i32_110 = arith.constant 0 : i32
        %120 = arith.select %119, %c0_i32_110, %118 : i32
        %121 = tile.mma %arg5, %arg6, %arg4 by #mma
        tile.order interleave
        scf.yield %121, %111, %112, %89, %arg9, %100, %arg11, %108, %120, %116, %arg14, %arg15 : !tile.values, !tile.values, !tile.values, i32, !tile.values, !tile.values, !tile.values, !tile.values, i32, i32, i32, i32
      }
      %83 = tile.alloc {offset = 0 : i64} : !shared2
      %c0_i32_81 = arith.constant 0 : i32
      tile.order group
      tile.stage %82#0 of #mma to %83[%c0_i32_81] with() [] at[] {round_side = 1 : i64, rounds = 2 : i64} : !shared2 {
      ^bb0(%arg3: f32):
        %86 = arith.truncf %arg3 : f32 to f16
        tile.yield %86 : f16
      }
      tile.order group
      %c0_i32_82 = arith.constant 0 : i32
      %c0_i32_83 = arith.constant 0 : i32
      %c0_i32_84 = arith.constant 0 : i32
      %c0_i32_85 = arith.constant 0 : i32
      %84 = tile.cursor registers %arg2[%c0_i32_82, %2, %c0_i32_83, %1, %c0_i32_84, %c0_i32_85] #window2 via %83 : !shared2
      tile.drain %84 from %c0_i32_81
      tile.order group
      tile.stage %82#0 of #mma to %83[%c0_i32_81] with() [] at[] {round = 1 : i64, round_side = 1 : i64, rounds = 2 : i64} : !shared2 {
      ^bb0(%arg3: f32):
        %86 = arith.truncf %arg3 : f32 to f16
        tile.yield %86 : f16
      }
      tile.order group
      %c0_i32_86 = arith.constant 0 : i32
      %c0_i32_87 = arith.constant 0 : i32
      %c0_i32_88 = arith.constant 0 : i32
      %c1_i32_89 = arith.constant 1 : i32
      %85 = tile.cursor registers %arg2[%c0_i32_86, %2, %c0_i32_87, %1, %c0_i32_88, %c1_i32_89] #window2 via %83 : !shared2
      tile.drain %85 from %c0_i32_81
    }
  }
}

