!shared = !tile.shared<slots = 2, rows = 64, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 32, columns = 16, bytes = 2, panel = 16, pitch = 16, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 64, columns = 16, bytes = 2, panel = 16, pitch = 16, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d3, d4, d6), sizes [4, 2, 4, 2, 32], strides [512, 256, 64, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [4, 4, 32], strides [128, 32, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [32, 3, 3, 32], strides [288, 96, 32, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [1, 1], repeats = [1, 2]>
#window = #tile.window<#access, box = [4, 1, 1, 4, 1, 1, 16, 1, 1], steps = [4, 1, 1, 4, 1, 1, 16, 32, 1], counts = [1, 2, 1, 1, 2, 1, 2, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1, 0]>
#window1 = #tile.window<#access1, box = [4, 1, 1, 4, 1, 1, 1, 32], steps = [4, 1, 1, 4, 1, 1, 16, 32], counts = [1, 1, 2, 1, 1, 2, 1, 1], rows = [4, 0, 0, 1, 0, 0, 0, 0], columns = [0, 0, 32, 0, 0, 32, 0, 1], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
#window2 = #tile.window<#access2, box = [1, 1, 1, 1, 1, 1, 16, 32], steps = [4, 1, 1, 4, 1, 1, 16, 32], counts = [1, 2, 2, 1, 2, 2, 2, 1], rows = [0, 0, 32, 0, 0, 32, 0, 1], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 1, 0, 0, 1, 0, 1]>
module attributes {igemm.source = "module {\0A  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16> -> tensor<1x8x8x32xf16>\0A    return %0 : tensor<1x8x8x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> attributes {igemm.config = "mma=wgmma,m=4x4,n=16,k=1x1x32,cluster=a"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16>
    return %0 : tensor<1x8x8x32xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {cluster = 2 : i64, shared_bytes = 12320 : i64, threads = 160 : i64, workgroups = 8 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc {offset = 0 : i64} : !shared
      %1 = tile.alloc {offset = 8192 : i64} : !shared1
      %2 = tile.alloc {offset = 10240 : i64} : !shared2
      %3 = tile.barriers 2 of 2 {offset = 12288 : i64}
      %4 = tile.barriers 2 of 8 {offset = 12304 : i64}
      tile.order cluster
      tile.order start
      %5 = tile.id workgroup
      tile.roles attributes {groups = array<i64: 1, 1>, threads = array<i64: 128, 32>} consumers {
        %c0_i32 = arith.constant 0 : i32
        %c2_i32 = arith.constant 2 : i32
        %6 = arith.remui %5, %c2_i32 : i32
        %c2_i32_0 = arith.constant 2 : i32
        %7 = arith.divui %5, %c2_i32_0 : i32
        %c2_i32_1 = arith.constant 2 : i32
        %8 = arith.remui %7, %c2_i32_1 : i32
        %c2_i32_2 = arith.constant 2 : i32
        %9 = arith.divui %7, %c2_i32_2 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c2_i32_6 = arith.constant 2 : i32
        %10 = arith.muli %c0_i32_3, %c2_i32_6 : i32
        %11 = arith.addi %10, %6 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c0_i32_8 = arith.constant 0 : i32
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %12 = arith.subi %c0_i32_11, %9 : i32
        %c0_i32_12 = arith.constant 0 : i32
        %13 = arith.subi %c0_i32_12, %12 : i32
        %c2_i32_13 = arith.constant 2 : i32
        %14 = arith.addi %13, %c2_i32_13 : i32
        %c0_i32_14 = arith.constant 0 : i32
        %15 = arith.maxsi %14, %c0_i32_14 : i32
        %c1_i32 = arith.constant 1 : i32
        %16 = arith.addi %15, %c1_i32 : i32
        %c2_i32_15 = arith.constant 2 : i32
        %17 = arith.divui %16, %c2_i32_15 : i32
        %c2_i32_16 = arith.constant 2 : i32
        %18 = arith.minui %17, %c2_i32_16 : i32
        %c0_i32_17 = arith.constant 0 : i32
        %19 = arith.subi %c0_i32_17, %12 : i32
        %c-1_i32 = arith.constant -1 : i32
        %20 = arith.addi %19, %c-1_i32 : i32
        %c0_i32_18 = arith.constant 0 : i32
        %21 = arith.maxsi %20, %c0_i32_18 : i32
        %c1_i32_19 = arith.constant 1 : i32
        %22 = arith.addi %21, %c1_i32_19 : i32
        %c2_i32_20 = arith.constant 2 : i32
        %23 = arith.divui %22, %c2_i32_20 : i32
        %24 = arith.minui %23, %18 : i32
        %25 = arith.subi %18, %24 : i32
        %c0_i32_21 = arith.constant 0 : i32
        %26 = arith.subi %c0_i32_21, %8 : i32
        %c0_i32_22 = arith.constant 0 : i32
        %27 = arith.subi %c0_i32_22, %26 : i32
        %c2_i32_23 = arith.constant 2 : i32
        %28 = arith.addi %27, %c2_i32_23 : i32
        %c0_i32_24 = arith.constant 0 : i32
        %29 = arith.maxsi %28, %c0_i32_24 : i32
        %c1_i32_25 = arith.constant 1 : i32
        %30 = arith.addi %29, %c1_i32_25 : i32
        %c2_i32_26 = arith.constant 2 : i32
        %31 = arith.divui %30, %c2_i32_26 : i32
        %c2_i32_27 = arith.constant 2 : i32
        %32 = arith.minui %31, %c2_i32_27 : i32
        %c0_i32_28 = arith.constant 0 : i32
        %33 = arith.subi %c0_i32_28, %26 : i32
        %c-1_i32_29 = arith.constant -1 : i32
        %34 = arith.addi %33, %c-1_i32_29 : i32
        %c0_i32_30 = arith.constant 0 : i32
        %35 = arith.maxsi %34, %c0_i32_30 : i32
        %c1_i32_31 = arith.constant 1 : i32
        %36 = arith.addi %35, %c1_i32_31 : i32
        %c2_i32_32 = arith.constant 2 : i32
        %37 = arith.divui %36, %c2_i32_32 : i32
        %38 = arith.minui %37, %32 : i32
        %39 = arith.subi %32, %38 : i32
        %40 = arith.muli %25, %39 : i32
        %c0_i32_33 = arith.constant 0 : i32
        %c1_i32_34 = arith.constant 1 : i32
        %c0_i32_35 = arith.constant 0 : i32
        %41 = tile.zero #mma
        %c0_i32_36 = arith.constant 0 : i32
        %c0_i32_37 = arith.constant 0 : i32
        %c0_i32_38 = arith.constant 0 : i32
        %c1_i32_39 = arith.constant 1 : i32
        %42:3 = scf.for %arg3 = %c0_i32_38 to %40 step %c1_i32_39 iter_args(%arg4 = %41, %arg5 = %c0_i32_36, %arg6 = %c0_i32_37) -> (!tile.values, i32, i32)  : i32 {
          %c2_i32_45 = arith.constant 2 : i32
          %47 = arith.cmpi ult, %arg5, %c2_i32_45 : i32
          %c-2_i32 = arith.constant -2 : i32
          %48 = arith.addi %arg5, %c-2_i32 : i32
          %49 = arith.select %47, %arg5, %48 : i32
          %c2_i32_46 = arith.constant 2 : i32
          %50 = arith.cmpi ult, %arg5, %c2_i32_46 : i32
          %c0_i32_47 = arith.constant 0 : i32
          %c1_i32_48 = arith.constant 1 : i32
          %51 = arith.select %50, %c0_i32_47, %c1_i32_48 : i32
          tile.wait %3[%49] parity %51
          tile.order begin_mma
          %52 = tile.read #mma side 0 from %0[%49] [0, 0] : !shared
          %53 = tile.read #mma side 1 from %1[%49] [0, 0] {transposed} : !shared1
          %54 = tile.mma %52, %53, %arg4 by #mma
          %55 = tile.read #mma side 0 from %0[%49] [0, 16] : !shared
          %56 = tile.read #mma side 1 from %1[%49] [16, 0] {transposed} : !shared1
          %57 = tile.mma %55, %56, %54 by #mma
          tile.order commit_mma
          tile.order await_mma {pending = 1 : i64}
          %c0_i32_49 = arith.constant 0 : i32
          %58 = arith.cmpi ult, %c0_i32_49, %arg3 : i32
          tile.arrive cluster %4[%arg6] if %58
          %c3_i32 = arith.constant 3 : i32
          %59 = arith.cmpi eq, %arg5, %c3_i32 : i32
          %c0_i32_50 = arith.constant 0 : i32
          %c1_i32_51 = arith.constant 1 : i32
          %60 = arith.addi %arg5, %c1_i32_51 : i32
          %61 = arith.select %59, %c0_i32_50, %60 : i32
          scf.yield %57, %61, %49 : !tile.values, i32, i32
        }
        %43 = tile.settle %42#0
        %c0_i32_40 = arith.constant 0 : i32
        %44 = arith.cmpi ult, %c0_i32_40, %40 : i32
        tile.arrive cluster %4[%42#2] if %44
        %c0_i32_41 = arith.constant 0 : i32
        tile.order await_drains
        tile.order group
        tile.stage %43 of #mma to %2[%c0_i32_41] with() [] at[] : !shared2 {
        ^bb0(%arg3: f32):
          %47 = arith.truncf %arg3 : f32 to f16
          tile.yield %47 : f16
        }
        tile.order publish
        tile.order group
        %c0_i32_42 = arith.constant 0 : i32
        %c0_i32_43 = arith.constant 0 : i32
        %c0_i32_44 = arith.constant 0 : i32
        %45 = tile.cursor bulk %arg2[%c0_i32_42, %9, %c0_i32_43, %8, %11, %c0_i32_44] #window via %2 : !shared2
        tile.drain %45 from %c0_i32_41
        %c4_i32 = arith.constant 4 : i32
        %46 = arith.remui %40, %c4_i32 : i32
        tile.order await_drains
        tile.order cluster
      } producers {
        %6 = tile.id wave
        %c0_i32 = arith.constant 0 : i32
        %7 = arith.cmpi eq, %6, %c0_i32 : i32
        scf.if %7 {
          %c0_i32_0 = arith.constant 0 : i32
          %c2_i32 = arith.constant 2 : i32
          %8 = arith.remui %5, %c2_i32 : i32
          %c2_i32_1 = arith.constant 2 : i32
          %9 = arith.divui %5, %c2_i32_1 : i32
          %c2_i32_2 = arith.constant 2 : i32
          %10 = arith.remui %9, %c2_i32_2 : i32
          %c2_i32_3 = arith.constant 2 : i32
          %11 = arith.divui %9, %c2_i32_3 : i32
          %c0_i32_4 = arith.constant 0 : i32
          %c0_i32_5 = arith.constant 0 : i32
          %c0_i32_6 = arith.constant 0 : i32
          %c2_i32_7 = arith.constant 2 : i32
          %12 = arith.muli %c0_i32_4, %c2_i32_7 : i32
          %13 = arith.addi %12, %8 : i32
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %14 = tile.cursor bulk %arg0[%c0_i32_8, %11, %c0_i32_9, %10, %13] #window1 via %0 : !shared
          %c0_i32_10 = arith.constant 0 : i32
          %c0_i32_11 = arith.constant 0 : i32
          %15 = tile.cursor bulk %arg1[%c0_i32_10, %11, %c0_i32_11, %10, %13] #window2 via %1 : !shared1
          %c0_i32_12 = arith.constant 0 : i32
          %16 = arith.subi %c0_i32_12, %11 : i32
          %c0_i32_13 = arith.constant 0 : i32
          %17 = arith.subi %c0_i32_13, %16 : i32
          %c2_i32_14 = arith.constant 2 : i32
          %18 = arith.addi %17, %c2_i32_14 : i32
          %c0_i32_15 = arith.constant 0 : i32
          %19 = arith.maxsi %18, %c0_i32_15 : i32
          %c1_i32 = arith.constant 1 : i32
          %20 = arith.addi %19, %c1_i32 : i32
          %c2_i32_16 = arith.constant 2 : i32
          %21 = arith.divui %20, %c2_i32_16 : i32
          %c2_i32_17 = arith.constant 2 : i32
          %22 = arith.minui %21, %c2_i32_17 : i32
          %c0_i32_18 = arith.constant 0 : i32
          %23 = arith.subi %c0_i32_18, %16 : i32
          %c-1_i32 = arith.constant -1 : i32
          %24 = arith.addi %23, %c-1_i32 : i32
          %c0_i32_19 = arith.constant 0 : i32
          %25 = arith.maxsi %24, %c0_i32_19 : i32
          %c1_i32_20 = arith.constant 1 : i32
          %26 = arith.addi %25, %c1_i32_20 : i32
          %c2_i32_21 = arith.constant 2 : i32
          %27 = arith.divui %26, %c2_i32_21 : i32
          %28 = arith.minui %27, %22 : i32
          %29 = arith.subi %22, %28 : i32
          %c0_i32_22 = arith.constant 0 : i32
          %30 = arith.subi %c0_i32_22, %10 : i32
          %c0_i32_23 = arith.constant 0 : i32
          %31 = arith.subi %c0_i32_23, %30 : i32
          %c2_i32_24 = arith.constant 2 : i32
          %32 = arith.addi %31, %c2_i32_24 : i32
          %c0_i32_25 = arith.constant 0 : i32
          %33 = arith.maxsi %32, %c0_i32_25 : i32
          %c1_i32_26 = arith.constant 1 : i32
          %34 = arith.addi %33, %c1_i32_26 : i32
          %c2_i32_27 = arith.constant 2 : i32
          %35 = arith.divui %34, %c2_i32_27 : i32
          %c2_i32_28 = arith.constant 2 : i32
          %36 = arith.minui %35, %c2_i32_28 : i32
          %c0_i32_29 = arith.constant 0 : i32
          %37 = arith.subi %c0_i32_29, %30 : i32
          %c-1_i32_30 = arith.constant -1 : i32
          %38 = arith.addi %37, %c-1_i32_30 : i32
          %c0_i32_31 = arith.constant 0 : i32
          %39 = arith.maxsi %38, %c0_i32_31 : i32
          %c1_i32_32 = arith.constant 1 : i32
          %40 = arith.addi %39, %c1_i32_32 : i32
          %c2_i32_33 = arith.constant 2 : i32
          %41 = arith.divui %40, %c2_i32_33 : i32
          %42 = arith.minui %41, %36 : i32
          %43 = arith.subi %36, %42 : i32
          %44 = arith.muli %29, %43 : i32
          %c0_i32_34 = arith.constant 0 : i32
          %c1_i32_35 = arith.constant 1 : i32
          %c0_i32_36 = arith.constant 0 : i32
          %45 = tile.zero #mma
          %c0_i32_37 = arith.constant 0 : i32
          %c0_i32_38 = arith.constant 0 : i32
          %c0_i32_39 = arith.constant 0 : i32
          %c0_i32_40 = arith.constant 0 : i32
          %c1_i32_41 = arith.constant 1 : i32
          %46:3 = scf.for %arg3 = %c0_i32_40 to %44 step %c1_i32_41 iter_args(%arg4 = %c0_i32_37, %arg5 = %c0_i32_38, %arg6 = %c0_i32_39) -> (i32, i32, i32)  : i32 {
            %48 = arith.addi %28, %arg5 : i32
            %49 = arith.addi %42, %arg6 : i32
            %c2_i32_42 = arith.constant 2 : i32
            %50 = arith.cmpi ult, %arg4, %c2_i32_42 : i32
            %c-2_i32 = arith.constant -2 : i32
            %51 = arith.addi %arg4, %c-2_i32 : i32
            %52 = arith.select %50, %arg4, %51 : i32
            %c0_i32_43 = arith.constant 0 : i32
            %c2_i32_44 = arith.constant 2 : i32
            %53 = arith.cmpi ult, %arg4, %c2_i32_44 : i32
            %c0_i32_45 = arith.constant 0 : i32
            %c1_i32_46 = arith.constant 1 : i32
            %54 = arith.select %53, %c0_i32_45, %c1_i32_46 : i32
            %c1_i32_47 = arith.constant 1 : i32
            %55 = arith.xori %54, %c1_i32_47 : i32
            tile.wait %4[%52] parity %55
            %c2_i32_48 = arith.constant 2 : i32
            %56 = arith.remui %arg4, %c2_i32_48 : i32
            %c2_i32_49 = arith.constant 2 : i32
            %57 = arith.remui %5, %c2_i32_49 : i32
            %58 = arith.cmpi eq, %56, %57 : i32
            %true = arith.constant true
            tile.copy %14[%48, %49, %c0_i32_43] to %52 if %true arrives %3[%52] issues %58 {multicast}
            %true_50 = arith.constant true
            tile.copy %15[%48, %49, %c0_i32_43] to %52 if %true_50 arrives %3[%52]
            %c1_i32_51 = arith.constant 1 : i32
            %59 = arith.addi %arg6, %c1_i32_51 : i32
            %60 = arith.cmpi eq, %59, %43 : i32
            %c0_i32_52 = arith.constant 0 : i32
            %c1_i32_53 = arith.constant 1 : i32
            %61 = arith.addi %arg6, %c1_i32_53 : i32
            %62 = arith.select %60, %c0_i32_52, %61 : i32
            %c1_i32_54 = arith.constant 1 : i32
            %c0_i32_55 = arith.constant 0 : i32
            %63 = arith.select %60, %c1_i32_54, %c0_i32_55 : i32
            %64 = arith.addi %arg5, %63 : i32
            %65 = arith.cmpi eq, %64, %29 : i32
            %c0_i32_56 = arith.constant 0 : i32
            %66 = arith.select %65, %c0_i32_56, %64 : i32
            %c3_i32 = arith.constant 3 : i32
            %67 = arith.cmpi eq, %arg4, %c3_i32 : i32
            %c0_i32_57 = arith.constant 0 : i32
            %c1_i32_58 = arith.constant 1 : i32
            %68 = arith.addi %arg4, %c1_i32_58 : i32
            %69 = arith.select %67, %c0_i32_57, %68 : i32
            scf.yield %69, %66, %62 : i32, i32, i32
          }
          %c4_i32 = arith.constant 4 : i32
          %47 = arith.remui %44, %c4_i32 : i32
        }
      }
    }
  }
}

