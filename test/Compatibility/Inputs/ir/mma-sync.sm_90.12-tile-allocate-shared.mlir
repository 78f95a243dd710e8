!shared = !tile.shared<slots = 3, rows = 16, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared1 = !tile.shared<slots = 3, rows = 32, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 16, columns = 32, bytes = 2, panel = 32, pitch = 40, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [4, 4, 32], strides [128, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [32, 3, 3, 32], strides [288, 96, 32, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d3, d4, d6), sizes [4, 2, 4, 2, 32], strides [512, 256, 64, 32, 1]>
#mma = #tile.mma<"mma_sync", f16, waves = [1, 1], repeats = [1, 2]>
#window = #tile.window<#access, box = [4, 1, 1, 4, 1, 1, 1, 32], steps = [4, 1, 1, 4, 1, 1, 32, 32], counts = [1, 1, 2, 1, 1, 2, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window1 = #tile.window<#access1, box = [1, 1, 1, 1, 1, 1, 32, 32], steps = [4, 1, 1, 4, 1, 1, 32, 32], counts = [1, 2, 2, 1, 2, 2, 1, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window2 = #tile.window<#access2, box = [4, 1, 1, 4, 1, 1, 32, 1, 1], steps = [4, 1, 1, 4, 1, 1, 32, 32, 1], counts = [1, 2, 1, 1, 2, 1, 1, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16> -> tensor<1x8x8x32xf16>\0A    return %0 : tensor<1x8x8x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> attributes {igemm.config = "mma=mma_sync,m=4x4,n=32,k=1x1x32,stages=3"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16>
    return %0 : tensor<1x8x8x32xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 9216 : i64, threads = 32 : i64, workgroups = 4 : i64} {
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
      %4 = tile.alloc {offset = 3072 : i64} : !shared1
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %c0_i32_5 = arith.constant 0 : i32
      %5 = tile.cursor async %arg0[%c0_i32_3, %2, %c0_i32_4, %1, %c0_i32_5] #window via %3 : !shared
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
      %38 = tile.fetch %6[%19, %33, %c0_i32_36] if %37
      %c1_i32_38 = arith.constant 1 : i32
      %39 = arith.cmpi eq, %c1_i32_38, %34 : i32
      %c0_i32_39 = arith.constant 0 : i32
      %c1_i32_40 = arith.constant 1 : i32
      %40 = arith.select %39, %c0_i32_39, %c1_i32_40 : i32
      %c1_i32_41 = arith.constant 1 : i32
      %c0_i32_42 = arith.constant 0 : i32
      %41 = arith.select %39, %c1_i32_41, %c0_i32_42 : i32
      %42 = arith.cmpi eq, %41, %20 : i32
      %c0_i32_43 = arith.constant 0 : i32
      %43 = arith.select %42, %c0_i32_43, %41 : i32
      tile.order interleave
      %c0_i32_44 = arith.constant 0 : i32
      %44 = arith.cmpi ult, %c0_i32_44, %35 : i32
      %c0_i32_45 = arith.constant 0 : i32
      %c0_i32_46 = arith.constant 0 : i32
      %c0_i32_47 = arith.constant 0 : i32
      tile.copy %5[%19, %33, %c0_i32_47] to %c0_i32_45 if %44
      tile.order commit_copies
      %c1_i32_48 = arith.constant 1 : i32
      %45 = arith.cmpi eq, %c1_i32_48, %34 : i32
      %c0_i32_49 = arith.constant 0 : i32
      %c1_i32_50 = arith.constant 1 : i32
      %46 = arith.select %45, %c0_i32_49, %c1_i32_50 : i32
      %c1_i32_51 = arith.constant 1 : i32
      %c0_i32_52 = arith.constant 0 : i32
      %47 = arith.select %45, %c1_i32_51, %c0_i32_52 : i32
      %48 = arith.cmpi eq, %47, %20 : i32
      %c0_i32_53 = arith.constant 0 : i32
      %49 = arith.select %48, %c0_i32_53, %47 : i32
      %c1_i32_54 = arith.constant 1 : i32
      %50 = arith.cmpi ult, %c1_i32_54, %35 : i32
      %51 = arith.addi %19, %49 : i32
      %52 = arith.addi %33, %46 : i32
      %c1_i32_55 = arith.constant 1 : i32
      %c1_i32_56 = arith.constant 1 : i32
      %c0_i32_57 = arith.constant 0 : i32
      tile.copy %5[%51, %52, %c0_i32_57] to %c1_i32_55 if %50
      tile.order commit_copies
      %c1_i32_58 = arith.constant 1 : i32
      %53 = arith.addi %46, %c1_i32_58 : i32
      %54 = arith.cmpi eq, %53, %34 : i32
      %c0_i32_59 = arith.constant 0 : i32
      %c1_i32_60 = arith.constant 1 : i32
      %55 = arith.addi %46, %c1_i32_60 : i32
      %56 = arith.select %54, %c0_i32_59, %55 : i32
      %c1_i32_61 = arith.constant 1 : i32
      %c0_i32_62 = arith.constant 0 : i32
      %57 = arith.select %54, %c1_i32_61, %c0_i32_62 : i32
      %58 = arith.addi %49, %57 : i32
      %59 = arith.cmpi eq, %58, %20 : i32
      %c0_i32_63 = arith.constant 0 : i32
      %60 = arith.select %59, %c0_i32_63, %58 : i32
      %61 = arith.addi %19, %43 : i32
      %62 = arith.addi %33, %40 : i32
      %c0_i32_64 = arith.constant 0 : i32
      %c0_i32_65 = arith.constant 0 : i32
      %c0_i32_66 = arith.constant 0 : i32
      %c0_i32_67 = arith.constant 0 : i32
      %63 = arith.cmpi ult, %c0_i32_67, %35 : i32
      tile.commit %38 of %6 to %c0_i32_64
      %c1_i32_68 = arith.constant 1 : i32
      %64 = arith.cmpi ult, %c1_i32_68, %35 : i32
      %65 = tile.fetch %6[%61, %62, %c0_i32_66] if %64
      %c1_i32_69 = arith.constant 1 : i32
      %66 = arith.addi %40, %c1_i32_69 : i32
      %67 = arith.cmpi eq, %66, %34 : i32
      %c0_i32_70 = arith.constant 0 : i32
      %c1_i32_71 = arith.constant 1 : i32
      %68 = arith.addi %40, %c1_i32_71 : i32
      %69 = arith.select %67, %c0_i32_70, %68 : i32
      %c1_i32_72 = arith.constant 1 : i32
      %c0_i32_73 = arith.constant 0 : i32
      %70 = arith.select %67, %c1_i32_72, %c0_i32_73 : i32
      %71 = arith.addi %43, %70 : i32
      %72 = arith.cmpi eq, %71, %20 : i32
      %c0_i32_74 = arith.constant 0 : i32
      %73 = arith.select %72, %c0_i32_74, %71 : i32
      tile.order await_copies {pending = 1 : i64}
      tile.order group
      %c0_i32_75 = arith.constant 0 : i32
      %c0_i32_76 = arith.constant 0 : i32
      %74 = tile.read #mma side 0 from %3[%c0_i32_75] [0, 0] : !shared
      %75 = tile.read #mma side 1 from %4[%c0_i32_75] [0, 0] : !shared1
      tile.order interleave
      %c0_i32_77 = arith.constant 0 : i32
      %c0_i32_78 = arith.constant 0 : i32
      %c1_i32_79 = arith.constant 1 : i32
      %76:9 = scf.for %arg3 = %c0_i32_78 to %35 step %c1_i32_79 iter_args(%arg4 = %36, %arg5 = %74, %arg6 = %75, %arg7 = %c0_i32_77, %arg8 = %65, %arg9 = %73, %arg10 = %69, %arg11 = %60, %arg12 = %56) -> (!tile.values, !tile.values, !tile.values, i32, !tile.values, i32, i32, i32, i32)  : i32 {
        %c2_i32_85 = arith.constant 2 : i32
        %79 = arith.cmpi eq, %arg7, %c2_i32_85 : i32
        %c0_i32_86 = arith.constant 0 : i32
        %c1_i32_87 = arith.constant 1 : i32
        %80 = arith.addi %arg7, %c1_i32_87 : i32
        %81 = arith.select %79, %c0_i32_86, %80 : i32
        %c0_i32_88 = arith.constant 0 : i32
        %82 = arith.cmpi eq, %arg7, %c0_i32_88 : i32
        %c2_i32_89 = arith.constant 2 : i32
        %c-1_i32_90 = arith.constant -1 : i32
        %83 = arith.addi %arg7, %c-1_i32_90 : i32
        %84 = arith.select %82, %c2_i32_89, %83 : i32
        %85 = tile.read #mma side 0 from %3[%arg7] [0, 16] : !shared
        %86 = tile.read #mma side 1 from %4[%arg7] [0, 16] : !shared1
        %c2_i32_91 = arith.constant 2 : i32
        %87 = arith.addi %arg3, %c2_i32_91 : i32
        %88 = arith.cmpi ult, %87, %35 : i32
        %89 = arith.addi %19, %arg11 : i32
        %90 = arith.addi %33, %arg12 : i32
        %c2_i32_92 = arith.constant 2 : i32
        %91 = arith.addi %arg3, %c2_i32_92 : i32
        %c0_i32_93 = arith.constant 0 : i32
        tile.copy %5[%89, %90, %c0_i32_93] to %84 if %88
        tile.order commit_copies
        %c1_i32_94 = arith.constant 1 : i32
        %92 = arith.addi %arg12, %c1_i32_94 : i32
        %93 = arith.cmpi eq, %92, %34 : i32
        %c0_i32_95 = arith.constant 0 : i32
        %c1_i32_96 = arith.constant 1 : i32
        %94 = arith.addi %arg12, %c1_i32_96 : i32
        %95 = arith.select %93, %c0_i32_95, %94 : i32
        %c1_i32_97 = arith.constant 1 : i32
        %c0_i32_98 = arith.constant 0 : i32
        %96 = arith.select %93, %c1_i32_97, %c0_i32_98 : i32
        %97 = arith.addi %arg11, %96 : i32
        %98 = arith.cmpi eq, %97, %20 : i32
        %c0_i32_99 = arith.constant 0 : i32
        %99 = arith.select %98, %c0_i32_99, %97 : i32
        %100 = arith.addi %19, %arg9 : i32
        %101 = arith.addi %33, %arg10 : i32
        %c1_i32_100 = arith.constant 1 : i32
        %102 = arith.addi %arg3, %c1_i32_100 : i32
        %c0_i32_101 = arith.constant 0 : i32
        %c1_i32_102 = arith.constant 1 : i32
        %103 = arith.addi %arg3, %c1_i32_102 : i32
        %104 = arith.cmpi ult, %103, %35 : i32
        tile.commit %arg8 of %6 to %81
        %c2_i32_103 = arith.constant 2 : i32
        %105 = arith.addi %arg3, %c2_i32_103 : i32
        %106 = arith.cmpi ult, %105, %35 : i32
        %107 = tile.fetch %6[%100, %101, %c0_i32_101] if %106
        %108 = tile.mma %arg5, %arg6, %arg4 by #mma
        %c1_i32_104 = arith.constant 1 : i32
        %109 = arith.addi %arg3, %c1_i32_104 : i32
        %110 = arith.cmpi ult, %109, %35 : i32
        tile.order await_copies {pending = 1 : i64}
        tile.order group
        %c0_i32_105 = arith.constant 0 : i32
        %111 = tile.read #mma side 0 from %3[%81] [0, 0] : !shared
        %112 = tile.read #mma side 1 from %4[%81] [0, 0] : !shared1
        %c1_i32_106 = arith.constant 1 : i32
        %113 = arith.addi %arg10, %c1_i32_106 : i32
        %114 = arith.cmpi eq, %113, %34 : i32
        %c0_i32_107 = arith.constant 0 : i32
        %c1_i32_108 = arith.constant 1 : i32
        %115 = arith.addi %arg10, %c1_i32_108 : i32
        %116 = arith.select %114, %c0_i32_107, %115 : i32
        %c1_i32_109 = arith.constant 1 : i32
        %c0_i32_110 = arith.constant 0 : i32
        %117 = arith.select %114, %c1_i32_109, %c0_i32_110 : i32
        %118 = arith.addi %arg9, %117 : i32
        %119 = arith.cmpi eq, %118, %20 : i32
        %c0_i32_111 = arith.constant 0 : i32
        %120 = arith.select %119, %c0_i32_111, %118 : i32
        %121 = tile.mma %85, %86, %108 by #mma
        tile.order interleave
        scf.yield %121, %111, %112, %81, %107, %120, %116, %99, %95 : !tile.values, !tile.values, !tile.values, i32, !tile.values, i32, i32, i32, i32
      }
      tile.order await_copies
      %77 = tile.alloc {offset = 0 : i64} : !shared2
      %c0_i32_80 = arith.constant 0 : i32
      tile.order group
      tile.stage %76#0 of #mma to %77[%c0_i32_80] with() [] at[] : !shared2 {
      ^bb0(%arg3: f32):
        %79 = arith.truncf %arg3 : f32 to f16
        tile.yield %79 : f16
      }
      tile.order group
      %c0_i32_81 = arith.constant 0 : i32
      %c0_i32_82 = arith.constant 0 : i32
      %c0_i32_83 = arith.constant 0 : i32
      %c0_i32_84 = arith.constant 0 : i32
      %78 = tile.cursor registers %arg2[%c0_i32_81, %2, %c0_i32_82, %1, %c0_i32_83, %c0_i32_84] #window2 via %77 : !shared2
      tile.drain %78 from %c0_i32_80
    }
  }
}

