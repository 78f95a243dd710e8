!shared = !tile.shared<slots = 3, rows = 128, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 1, rows = 128, columns = 128, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d3 * 12 - 12, d2 + d4 * 12 - 12, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d3, d4, d5), sizes [128, 3, 3, 128], strides [1152, 384, 128, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [2, 1], repeats = [1, 16]>
#window = #tile.window<#access, box = [1, 8, 16, 1, 1, 1, 128, 1], steps = [1, 8, 16, 1, 1, 64, 128, 1], counts = [32, 4, 2, 1, 1, 1, 1, 1], rows = [128, 16, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 8, 16, 1, 1, 64, 1], steps = [1, 8, 16, 1, 1, 64, 128], counts = [32, 4, 2, 3, 3, 2, 1], rows = [128, 16, 1, 0, 0, 0, 0], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [1, 1, 1, 1, 1, 64, 128], steps = [1, 8, 16, 1, 1, 64, 128], counts = [1, 1, 1, 3, 3, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) dilations(12, 12) padding(12, 12) : tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16> -> tensor<32x32x32x128xf16>\0A    return %0 : tensor<32x32x32x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> attributes {igemm.config = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,waves=2x1,stages=3,skip=1"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16>
    return %0 : tensor<32x32x32x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 131120 : i64, threads = 288 : i64, workgroups = 132 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc {offset = 0 : i64} : !shared
      %1 = tile.alloc {offset = 49152 : i64} : !shared
      %2 = tile.alloc {offset = 98304 : i64} : !shared1
      %3 = tile.barriers 3 of 2 {offset = 131072 : i64}
      %4 = tile.barriers 3 of 8 {offset = 131096 : i64}
      tile.order group
      tile.order start
      %5 = tile.id workgroup
      tile.roles attributes {groups = array<i64: 1, 1>, threads = array<i64: 256, 32>} consumers {
        %c0_i32 = arith.constant 0 : i32
        %6 = arith.subi %c0_i32, %5 : i32
        %c387_i32 = arith.constant 387 : i32
        %7 = arith.addi %6, %c387_i32 : i32
        %c132_i32 = arith.constant 132 : i32
        %8 = arith.divui %7, %c132_i32 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %c1_i32 = arith.constant 1 : i32
        %9 = scf.for %arg3 = %c0_i32_1 to %8 step %c1_i32 iter_args(%arg4 = %c0_i32_0) -> (i32)  : i32 {
          %c132_i32_2 = arith.constant 132 : i32
          %10 = arith.muli %arg3, %c132_i32_2 : i32
          %11 = arith.addi %5, %10 : i32
          %c2_i32 = arith.constant 2 : i32
          %12 = arith.remui %11, %c2_i32 : i32
          %c2_i32_3 = arith.constant 2 : i32
          %13 = arith.divui %11, %c2_i32_3 : i32
          %c4_i32 = arith.constant 4 : i32
          %14 = arith.remui %13, %c4_i32 : i32
          %c4_i32_4 = arith.constant 4 : i32
          %15 = arith.divui %13, %c4_i32_4 : i32
          %c0_i32_5 = arith.constant 0 : i32
          %c0_i32_6 = arith.constant 0 : i32
          %c0_i32_7 = arith.constant 0 : i32
          %c8_i32 = arith.constant 8 : i32
          %16 = arith.muli %14, %c8_i32 : i32
          %c0_i32_8 = arith.constant 0 : i32
          %17 = arith.subi %c0_i32_8, %16 : i32
          %c44_i32 = arith.constant 44 : i32
          %18 = arith.addi %17, %c44_i32 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %19 = arith.maxsi %18, %c0_i32_9 : i32
          %c11_i32 = arith.constant 11 : i32
          %20 = arith.addi %19, %c11_i32 : i32
          %c12_i32 = arith.constant 12 : i32
          %21 = arith.divui %20, %c12_i32 : i32
          %c3_i32 = arith.constant 3 : i32
          %22 = arith.minui %21, %c3_i32 : i32
          %c0_i32_10 = arith.constant 0 : i32
          %23 = arith.subi %c0_i32_10, %16 : i32
          %c5_i32 = arith.constant 5 : i32
          %24 = arith.addi %23, %c5_i32 : i32
          %c0_i32_11 = arith.constant 0 : i32
          %25 = arith.maxsi %24, %c0_i32_11 : i32
          %c11_i32_12 = arith.constant 11 : i32
          %26 = arith.addi %25, %c11_i32_12 : i32
          %c12_i32_13 = arith.constant 12 : i32
          %27 = arith.divui %26, %c12_i32_13 : i32
          %28 = arith.minui %27, %22 : i32
          %29 = arith.subi %22, %28 : i32
          %c16_i32 = arith.constant 16 : i32
          %30 = arith.muli %12, %c16_i32 : i32
          %c0_i32_14 = arith.constant 0 : i32
          %31 = arith.subi %c0_i32_14, %30 : i32
          %c44_i32_15 = arith.constant 44 : i32
          %32 = arith.addi %31, %c44_i32_15 : i32
          %c0_i32_16 = arith.constant 0 : i32
          %33 = arith.maxsi %32, %c0_i32_16 : i32
          %c11_i32_17 = arith.constant 11 : i32
          %34 = arith.addi %33, %c11_i32_17 : i32
          %c12_i32_18 = arith.constant 12 : i32
          %35 = arith.divui %34, %c12_i32_18 : i32
          %c3_i32_19 = arith.constant 3 : i32
          %36 = arith.minui %35, %c3_i32_19 : i32
          %c0_i32_20 = arith.constant 0 : i32
          %37 = arith.subi %c0_i32_20, %30 : i32
          %c-3_i32 = arith.constant -3 : i32
          %38 = arith.addi %37, %c-3_i32 : i32
          %c0_i32_21 = arith.constant 0 : i32
          %39 = arith.maxsi %38, %c0_i32_21 : i32
          %c11_i32_22 = arith.constant 11 : i32
          %40 = arith.addi %39, %c11_i32_22 : i32
          %c12_i32_23 = arith.constant 12 : i32
          %41 = arith.divui %40, %c12_i32_23 : i32
          %42 = arith.minui %41, %36 : i32
          %43 = arith.subi %36, %42 : i32
          %44 = arith.muli %29, %43 : i32
          %c2_i32_24 = arith.constant 2 : i32
          %45 = arith.muli %44, %c2_i32_24 : i32
          %c0_i32_25 = arith.constant 0 : i32
          %c2_i32_26 = arith.constant 2 : i32
          %c0_i32_27 = arith.constant 0 : i32
          %46 = tile.zero #mma
          %c1_i32_28 = arith.constant 1 : i32
          %47 = arith.addi %arg3, %c1_i32_28 : i32
          %48 = arith.cmpi ult, %47, %8 : i32
          %c0_i32_29 = arith.constant 0 : i32
          %c0_i32_30 = arith.constant 0 : i32
          %c1_i32_31 = arith.constant 1 : i32
          %49:3 = scf.for %arg5 = %c0_i32_30 to %45 step %c1_i32_31 iter_args(%arg6 = %46, %arg7 = %arg4, %arg8 = %c0_i32_29) -> (!tile.values, i32, i32)  : i32 {
            %c3_i32_36 = arith.constant 3 : i32
            %55 = arith.cmpi ult, %arg7, %c3_i32_36 : i32
            %c-3_i32_37 = arith.constant -3 : i32
            %56 = arith.addi %arg7, %c-3_i32_37 : i32
            %57 = arith.select %55, %arg7, %56 : i32
            %c3_i32_38 = arith.constant 3 : i32
            %58 = arith.cmpi ult, %arg7, %c3_i32_38 : i32
            %c0_i32_39 = arith.constant 0 : i32
            %c1_i32_40 = arith.constant 1 : i32
            %59 = arith.select %58, %c0_i32_39, %c1_i32_40 : i32
            tile.wait %3[%57] parity %59
            tile.order begin_mma
            %60 = tile.read #mma side 0 from %0[%57] [0, 0] : !shared
            %61 = tile.read #mma side 1 from %1[%57] [0, 0] : !shared
            %62 = tile.mma %60, %61, %arg6 by #mma
            %63 = tile.read #mma side 0 from %0[%57] [0, 16] : !shared
            %64 = tile.read #mma side 1 from %1[%57] [0, 16] : !shared
            %65 = tile.mma %63, %64, %62 by #mma
            %66 = tile.read #mma side 0 from %0[%57] [0, 32] : !shared
            %67 = tile.read #mma side 1 from %1[%57] [0, 32] : !shared
            %68 = tile.mma %66, %67, %65 by #mma
            %69 = tile.read #mma side 0 from %0[%57] [0, 48] : !shared
            %70 = tile.read #mma side 1 from %1[%57] [0, 48] : !shared
            %71 = tile.mma %69, %70, %68 by #mma
            tile.order commit_mma
            tile.order await_mma {pending = 1 : i64}
            %c0_i32_41 = arith.constant 0 : i32
            %72 = arith.cmpi ult, %c0_i32_41, %arg5 : i32
            tile.arrive wave %4[%arg8] if %72
            %c5_i32_42 = arith.constant 5 : i32
            %73 = arith.cmpi eq, %arg7, %c5_i32_42 : i32
            %c0_i32_43 = arith.constant 0 : i32
            %c1_i32_44 = arith.constant 1 : i32
            %74 = arith.addi %arg7, %c1_i32_44 : i32
            %75 = arith.select %73, %c0_i32_43, %74 : i32
            scf.yield %71, %75, %57 : !tile.values, i32, i32
          }
          %50 = tile.settle %49#0
          %c0_i32_32 = arith.constant 0 : i32
          %51 = arith.cmpi ult, %c0_i32_32, %45 : i32
          tile.arrive wave %4[%49#2] if %51
          %c0_i32_33 = arith.constant 0 : i32
          tile.order await_drains
          tile.order group
          tile.stage %50 of #mma to %2[%c0_i32_33] with() [] at[] : !shared1 {
          ^bb0(%arg5: f32):
            %55 = arith.truncf %arg5 : f32 to f16
            tile.yield %55 : f16
          }
          tile.order publish
          tile.order group
          %c0_i32_34 = arith.constant 0 : i32
          %c0_i32_35 = arith.constant 0 : i32
          %52 = tile.cursor bulk %arg2[%15, %14, %12, %c0_i32_34, %c0_i32_35] #window via %2 : !shared1
          tile.drain %52 from %c0_i32_33
          %53 = arith.addi %arg4, %45 : i32
          %c6_i32 = arith.constant 6 : i32
          %54 = arith.remui %53, %c6_i32 : i32
          scf.yield %54 : i32
        }
        tile.order await_drains
      } producers {
        %6 = tile.id wave
        %c0_i32 = arith.constant 0 : i32
        %7 = arith.cmpi eq, %6, %c0_i32 : i32
        scf.if %7 {
          %c0_i32_0 = arith.constant 0 : i32
          %8 = arith.subi %c0_i32_0, %5 : i32
          %c387_i32 = arith.constant 387 : i32
          %9 = arith.addi %8, %c387_i32 : i32
          %c132_i32 = arith.constant 132 : i32
          %10 = arith.divui %9, %c132_i32 : i32
          %c0_i32_1 = arith.constant 0 : i32
          %c0_i32_2 = arith.constant 0 : i32
          %c1_i32 = arith.constant 1 : i32
          %11 = scf.for %arg3 = %c0_i32_2 to %10 step %c1_i32 iter_args(%arg4 = %c0_i32_1) -> (i32)  : i32 {
            %c132_i32_3 = arith.constant 132 : i32
            %12 = arith.muli %arg3, %c132_i32_3 : i32
            %13 = arith.addi %5, %12 : i32
            %c2_i32 = arith.constant 2 : i32
            %14 = arith.remui %13, %c2_i32 : i32
            %c2_i32_4 = arith.constant 2 : i32
            %15 = arith.divui %13, %c2_i32_4 : i32
            %c4_i32 = arith.constant 4 : i32
            %16 = arith.remui %15, %c4_i32 : i32
            %c4_i32_5 = arith.constant 4 : i32
            %17 = arith.divui %15, %c4_i32_5 : i32
            %c0_i32_6 = arith.constant 0 : i32
            %c0_i32_7 = arith.constant 0 : i32
            %18 = tile.cursor bulk %arg0[%17, %16, %14, %c0_i32_7] #window1 via %0 : !shared
            %c0_i32_8 = arith.constant 0 : i32
            %19 = tile.cursor bulk %arg1[%17, %16, %14, %c0_i32_8] #window2 via %1 : !shared
            %c8_i32 = arith.constant 8 : i32
            %20 = arith.muli %16, %c8_i32 : i32
            %c0_i32_9 = arith.constant 0 : i32
            %21 = arith.subi %c0_i32_9, %20 : i32
            %c44_i32 = arith.constant 44 : i32
            %22 = arith.addi %21, %c44_i32 : i32
            %c0_i32_10 = arith.constant 0 : i32
            %23 = arith.maxsi %22, %c0_i32_10 : i32
            %c11_i32 = arith.constant 11 : i32
            %24 = arith.addi %23, %c11_i32 : i32
            %c12_i32 = arith.constant 12 : i32
            %25 = arith.divui %24, %c12_i32 : i32
            %c3_i32 = arith.constant 3 : i32
            %26 = arith.minui %25, %c3_i32 : i32
            %c0_i32_11 = arith.constant 0 : i32
            %27 = arith.subi %c0_i32_11, %20 : i32
            %c5_i32 = arith.constant 5 : i32
            %28 = arith.addi %27, %c5_i32 : i32
            %c0_i32_12 = arith.constant 0 : i32
            %29 = arith.maxsi %28, %c0_i32_12 : i32
            %c11_i32_13 = arith.constant 11 : i32
            %30 = arith.addi %29, %c11_i32_13 : i32
            %c12_i32_14 = arith.constant 12 : i32
            %31 = arith.divui %30, %c12_i32_14 : i32
            %32 = arith.minui %31, %26 : i32
            %33 = arith.subi %26, %32 : i32
            %c16_i32 = arith.constant 16 : i32
            %34 = arith.muli %14, %c16_i32 : i32
            %c0_i32_15 = arith.constant 0 : i32
            %35 = arith.subi %c0_i32_15, %34 : i32
            %c44_i32_16 = arith.constant 44 : i32
            %36 = arith.addi %35, %c44_i32_16 : i32
            %c0_i32_17 = arith.constant 0 : i32
            %37 = arith.maxsi %36, %c0_i32_17 : i32
            %c11_i32_18 = arith.constant 11 : i32
            %38 = arith.addi %37, %c11_i32_18 : i32
            %c12_i32_19 = arith.constant 12 : i32
            %39 = arith.divui %38, %c12_i32_19 : i32
            %c3_i32_20 = arith.constant 3 : i32
            %40 = arith.minui %39, %c3_i32_20 : i32
            %c0_i32_21 = arith.constant 0 : i32
            %41 = arith.subi %c0_i32_21, %34 : i32
            %c-3_i32 = arith.constant -3 : i32
            %42 = arith.addi %41, %c-3_i32 : i32
            %c0_i32_22 = arith.constant 0 : i32
            %43 = arith.maxsi %42, %c0_i32_22 : i32
            %c11_i32_23 = arith.constant 11 : i32
            %44 = arith.addi %43, %c11_i32_23 : i32
            %c12_i32_24 = arith.constant 12 : i32
            %45 = arith.divui %44, %c12_i32_24 : i32
            %46 = arith.minui %45, %40 : i32
            %47 = arith.subi %40, %46 : i32
            %48 = arith.muli %33, %47 : i32
            %c2_i32_25 = arith.constant 2 : i32
            %49 = arith.muli %48, %c2_i32_25 : i32
            %c0_i32_26 = arith.constant 0 : i32
            %c2_i32_27 = arith.constant 2 : i32
            %c0_i32_28 = arith.constant 0 : i32
            %50 = tile.zero #mma
            %c1_i32_29 = arith.constant 1 : i32
            %51 = arith.addi %arg3, %c1_i32_29 : i32
            %52 = arith.cmpi ult, %51, %10 : i32
            %c0_i32_30 = arith.constant 0 : i32
            %c0_i32_31 = arith.constant 0 : i32
            %c0_i32_32 = arith.constant 0 : i32
            %c0_i32_33 = arith.constant 0 : i32
            %c1_i32_34 = arith.constant 1 : i32
            %53:4 = scf.for %arg5 = %c0_i32_33 to %49 step %c1_i32_34 iter_args(%arg6 = %arg4, %arg7 = %c0_i32_30, %arg8 = %c0_i32_31, %arg9 = %c0_i32_32) -> (i32, i32, i32, i32)  : i32 {
              %56 = arith.addi %32, %arg7 : i32
              %57 = arith.addi %46, %arg8 : i32
              %c3_i32_35 = arith.constant 3 : i32
              %58 = arith.cmpi ult, %arg6, %c3_i32_35 : i32
              %c-3_i32_36 = arith.constant -3 : i32
              %59 = arith.addi %arg6, %c-3_i32_36 : i32
              %60 = arith.select %58, %arg6, %59 : i32
              %c3_i32_37 = arith.constant 3 : i32
              %61 = arith.cmpi ult, %arg6, %c3_i32_37 : i32
              %c0_i32_38 = arith.constant 0 : i32
              %c1_i32_39 = arith.constant 1 : i32
              %62 = arith.select %61, %c0_i32_38, %c1_i32_39 : i32
              %c1_i32_40 = arith.constant 1 : i32
              %63 = arith.xori %62, %c1_i32_40 : i32
              tile.wait %4[%60] parity %63
              %true = arith.constant true
              tile.copy %18[%56, %57, %arg9] to %60 if %true arrives %3[%60]
              %true_41 = arith.constant true
              tile.copy %19[%56, %57, %arg9] to %60 if %true_41 arrives %3[%60]
              %c1_i32_42 = arith.constant 1 : i32
              %64 = arith.addi %arg9, %c1_i32_42 : i32
              %c2_i32_43 = arith.constant 2 : i32
              %65 = arith.cmpi eq, %64, %c2_i32_43 : i32
              %c0_i32_44 = arith.constant 0 : i32
              %c1_i32_45 = arith.constant 1 : i32
              %66 = arith.addi %arg9, %c1_i32_45 : i32
              %67 = arith.select %65, %c0_i32_44, %66 : i32
              %c1_i32_46 = arith.constant 1 : i32
              %c0_i32_47 = arith.constant 0 : i32
              %68 = arith.select %65, %c1_i32_46, %c0_i32_47 : i32
              %69 = arith.addi %arg8, %68 : i32
              %70 = arith.cmpi eq, %69, %47 : i32
              %c0_i32_48 = arith.constant 0 : i32
              %71 = arith.select %70, %c0_i32_48, %69 : i32
              %c1_i32_49 = arith.constant 1 : i32
              %c0_i32_50 = arith.constant 0 : i32
              %72 = arith.select %70, %c1_i32_49, %c0_i32_50 : i32
              %73 = arith.addi %arg7, %72 : i32
              %74 = arith.cmpi eq, %73, %33 : i32
              %c0_i32_51 = arith.constant 0 : i32
              %75 = arith.select %74, %c0_i32_51, %73 : i32
              %c5_i32_52 = arith.constant 5 : i32
              %76 = arith.cmpi eq, %arg6, %c5_i32_52 : i32
              %c0_i32_53 = arith.constant 0 : i32
              %c1_i32_54 = arith.constant 1 : i32
              %77 = arith.addi %arg6, %c1_i32_54 : i32
              %78 = arith.select %76, %c0_i32_53, %77 : i32
              scf.yield %78, %75, %71, %67 : i32, i32, i32, i32
            }
            %54 = arith.addi %arg4, %49 : i32
            %c6_i32 = arith.constant 6 : i32
            %55 = arith.remui %54, %c6_i32 : i32
            scf.yield %55 : i32
          }
        }
      }
    }
  }
}

