!shared = !tile.shared<slots = 1, rows = 8, columns = 1152, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 224, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 2, rows = 576, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared3 = !tile.shared<slots = 1, rows = 1, columns = 8696, bytes = 2, panel = 8696, pitch = 8696, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2) -> (d0, d1, d2), sizes [128, 128, 9], strides [1152, 9, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2) -> (d1, d2, d0), sizes [128, 9, 128], strides [1, 128, 1152]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d6, d1, d2), sizes [32, 128, 32, 32], strides [131072, 1024, 32, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d5, d1 + d3 - 1, d2 + d4 - 2), sizes [32, 128, 32, 32], strides [131072, 1024, 32, 1]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d5, d3, d4), sizes [128, 128, 3, 3], strides [1152, 1, 384, 128]>
#mma = #tile.mma<"wgmma", f16, waves = [1, 1], repeats = [1, 18]>
#window = #tile.window<#access, box = [1, 128, 9], steps = [1, 128, 9], counts = [128, 1, 1], rows = [0, 0, 0], columns = [1152, 9, 1], stepped = [0, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 128, 9], steps = [1, 128, 9], counts = [128, 1, 1], rows = [0, 0, 0], columns = [1152, 9, 1], stepped = [0, 0, 0]>
#window2 = #tile.window<#access2, box = [1, 4, 32, 1, 1, 1, 64, 1], steps = [1, 4, 32, 3, 3, 32, 64, 1], counts = [32, 8, 1, 1, 1, 1, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0], columns = [216, 36, 1, 0, 0, 0, 0, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
#window3 = #tile.window<#access2, box = [1, 4, 32, 1, 1, 1, 64, 1], steps = [1, 4, 32, 3, 3, 32, 64, 1], counts = [32, 8, 1, 1, 1, 1, 2, 1], rows = [0, 0, 0, 0, 0, 0, 0, 0], columns = [8704, 32, 1, 8704, 8704, 8704, 136, 8704], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
#window4 = #tile.window<#access3, box = [1, 6, 36, 1, 1, 32, 1], steps = [1, 4, 32, 3, 3, 32, 64], counts = [32, 8, 1, 1, 1, 4, 1], rows = [216, 36, 1, 216, 216, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window5 = #tile.window<#access4, box = [1, 1, 1, 3, 3, 32, 64], steps = [1, 4, 32, 3, 3, 32, 64], counts = [1, 1, 1, 1, 1, 4, 2], rows = [0, 0, 0, 192, 64, 0, 1], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x128x32x32xf16>, %arg1: tensor<128x128x3x3xf16>) -> tensor<32x128x32x32xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<32x128x32x32xf16>, tensor<128x128x3x3xf16> -> tensor<32x128x32x32xf16>\0A    return %0 : tensor<32x128x32x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x128x32x32xf16>, %arg1: tensor<128x128x3x3xf16>) -> tensor<32x128x32x32xf16> attributes {igemm.config = "mma=wgmma,m=1x4x32,n=64,k=1x1x32,swap=1,patch=2,align=2,compact=2,pack=b"} {
    %0 = tile.launch @transpose_0(%arg1) {offset = 0 : i64} : (tensor<128x128x3x3xf16>) -> tensor<147456xf16>
    %1 = tile.launch @matrix_1(%arg0, %0) {output = 0 : i64} : (tensor<32x128x32x32xf16>, tensor<147456xf16>) -> tensor<32x128x32x32xf16>
    return %1 : tensor<32x128x32x32xf16>
  }
  gpu.module @kernels {
    tile.kernel @transpose_0 attributes {shared_bytes = 18432 : i64, threads = 128 : i64, workgroups = 128 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_0 = arith.constant 0 : i32
      %1 = tile.alloc {offset = 0 : i64} : !shared
      %c0_i32_1 = arith.constant 0 : i32
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %2 = tile.cursor registers %arg0[%0, %c0_i32_2, %c0_i32_3] #window via %1 : !shared
      tile.copy %2[] to %c0_i32_1
      tile.order group
      %c0_i32_4 = arith.constant 0 : i32
      %c0_i32_5 = arith.constant 0 : i32
      %3 = tile.cursor registers %arg1[%0, %c0_i32_4, %c0_i32_5] #window1 via %1 {vector_bytes = 4 : i64} : !shared
      tile.drain %3 from %c0_i32_1
    }
    tile.kernel @matrix_1 attributes {shared_bytes = 119824 : i64, threads = 256 : i64, workgroups = 132 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc {offset = 0 : i64} : !shared1
      %1 = tile.alloc {offset = 28672 : i64} : !shared2
      %2 = tile.alloc {offset = 102400 : i64} : !shared3
      %3 = tile.barriers 2 of 129 {offset = 119792 : i64}
      %4 = tile.barriers 2 of 4 {offset = 119808 : i64}
      tile.order group
      %5 = tile.id workgroup
      tile.roles attributes {groups = array<i64: 1, 1>, threads = array<i64: 128, 128>} consumers {
        %c0_i32 = arith.constant 0 : i32
        %6 = arith.subi %c0_i32, %5 : i32
        %c643_i32 = arith.constant 643 : i32
        %7 = arith.addi %6, %c643_i32 : i32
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
          %c8_i32 = arith.constant 8 : i32
          %14 = arith.remui %13, %c8_i32 : i32
          %c8_i32_4 = arith.constant 8 : i32
          %15 = arith.divui %13, %c8_i32_4 : i32
          %c0_i32_5 = arith.constant 0 : i32
          %c0_i32_6 = arith.constant 0 : i32
          %c0_i32_7 = arith.constant 0 : i32
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %c0_i32_10 = arith.constant 0 : i32
          %c1_i32_11 = arith.constant 1 : i32
          %c1_i32_12 = arith.constant 1 : i32
          %c4_i32 = arith.constant 4 : i32
          %c0_i32_13 = arith.constant 0 : i32
          %c4_i32_14 = arith.constant 4 : i32
          %16 = tile.zero #mma
          %c1_i32_15 = arith.constant 1 : i32
          %17 = arith.addi %arg3, %c1_i32_15 : i32
          %18 = arith.cmpi ult, %17, %8 : i32
          %c0_i32_16 = arith.constant 0 : i32
          %c0_i32_17 = arith.constant 0 : i32
          %c4_i32_18 = arith.constant 4 : i32
          %c1_i32_19 = arith.constant 1 : i32
          %19:3 = scf.for %arg5 = %c0_i32_17 to %c4_i32_18 step %c1_i32_19 iter_args(%arg6 = %16, %arg7 = %arg4, %arg8 = %c0_i32_16) -> (!tile.values, i32, i32)  : i32 {
            %c2_i32_25 = arith.constant 2 : i32
            %24 = arith.cmpi ult, %arg7, %c2_i32_25 : i32
            %c-2_i32 = arith.constant -2 : i32
            %25 = arith.addi %arg7, %c-2_i32 : i32
            %26 = arith.select %24, %arg7, %25 : i32
            %c2_i32_26 = arith.constant 2 : i32
            %27 = arith.cmpi ult, %arg7, %c2_i32_26 : i32
            %c0_i32_27 = arith.constant 0 : i32
            %c1_i32_28 = arith.constant 1 : i32
            %28 = arith.select %27, %c0_i32_27, %c1_i32_28 : i32
            tile.wait %3[%26] parity %28
            tile.order begin_mma
            %29 = tile.read #mma side 0 from %1[%26] [0, 0] : !shared2
            %30 = tile.read #mma side 1 from %0[%26] [1, 0] : !shared1
            %31 = tile.mma %29, %30, %arg6 by #mma
            %32 = tile.read #mma side 0 from %1[%26] [0, 16] : !shared2
            %33 = tile.read #mma side 1 from %0[%26] [1, 16] : !shared1
            %34 = tile.mma %32, %33, %31 by #mma
            %35 = tile.read #mma side 0 from %1[%26] [64, 0] : !shared2
            %36 = tile.read #mma side 1 from %0[%26] [2, 0] : !shared1
            %37 = tile.mma %35, %36, %34 by #mma
            %38 = tile.read #mma side 0 from %1[%26] [64, 16] : !shared2
            %39 = tile.read #mma side 1 from %0[%26] [2, 16] : !shared1
            %40 = tile.mma %38, %39, %37 by #mma
            tile.order commit_mma
            tile.order await_mma {pending = 1 : i64}
            %c0_i32_29 = arith.constant 0 : i32
            %41 = arith.cmpi ult, %c0_i32_29, %arg5 : i32
            tile.arrive wave %4[%arg8] if %41
            tile.order begin_mma
            %42 = tile.read #mma side 0 from %1[%26] [128, 0] : !shared2
            %43 = tile.read #mma side 1 from %0[%26] [3, 0] : !shared1
            %44 = tile.mma %42, %43, %40 by #mma
            %45 = tile.read #mma side 0 from %1[%26] [128, 16] : !shared2
            %46 = tile.read #mma side 1 from %0[%26] [3, 16] : !shared1
            %47 = tile.mma %45, %46, %44 by #mma
            %48 = tile.read #mma side 0 from %1[%26] [192, 0] : !shared2
            %49 = tile.read #mma side 1 from %0[%26] [37, 0] : !shared1
            %50 = tile.mma %48, %49, %47 by #mma
            %51 = tile.read #mma side 0 from %1[%26] [192, 16] : !shared2
            %52 = tile.read #mma side 1 from %0[%26] [37, 16] : !shared1
            %53 = tile.mma %51, %52, %50 by #mma
            %54 = tile.read #mma side 0 from %1[%26] [256, 0] : !shared2
            %55 = tile.read #mma side 1 from %0[%26] [38, 0] : !shared1
            %56 = tile.mma %54, %55, %53 by #mma
            %57 = tile.read #mma side 0 from %1[%26] [256, 16] : !shared2
            %58 = tile.read #mma side 1 from %0[%26] [38, 16] : !shared1
            %59 = tile.mma %57, %58, %56 by #mma
            %60 = tile.read #mma side 0 from %1[%26] [320, 0] : !shared2
            %61 = tile.read #mma side 1 from %0[%26] [39, 0] : !shared1
            %62 = tile.mma %60, %61, %59 by #mma
            %63 = tile.read #mma side 0 from %1[%26] [320, 16] : !shared2
            %64 = tile.read #mma side 1 from %0[%26] [39, 16] : !shared1
            %65 = tile.mma %63, %64, %62 by #mma
            %66 = tile.read #mma side 0 from %1[%26] [384, 0] : !shared2
            %67 = tile.read #mma side 1 from %0[%26] [73, 0] : !shared1
            %68 = tile.mma %66, %67, %65 by #mma
            %69 = tile.read #mma side 0 from %1[%26] [384, 16] : !shared2
            %70 = tile.read #mma side 1 from %0[%26] [73, 16] : !shared1
            %71 = tile.mma %69, %70, %68 by #mma
            %72 = tile.read #mma side 0 from %1[%26] [448, 0] : !shared2
            %73 = tile.read #mma side 1 from %0[%26] [74, 0] : !shared1
            %74 = tile.mma %72, %73, %71 by #mma
            %75 = tile.read #mma side 0 from %1[%26] [448, 16] : !shared2
            %76 = tile.read #mma side 1 from %0[%26] [74, 16] : !shared1
            %77 = tile.mma %75, %76, %74 by #mma
            %78 = tile.read #mma side 0 from %1[%26] [512, 0] : !shared2
            %79 = tile.read #mma side 1 from %0[%26] [75, 0] : !shared1
            %80 = tile.mma %78, %79, %77 by #mma
            %81 = tile.read #mma side 0 from %1[%26] [512, 16] : !shared2
            %82 = tile.read #mma side 1 from %0[%26] [75, 16] : !shared1
            %83 = tile.mma %81, %82, %80 by #mma
            tile.order commit_mma
            %c3_i32 = arith.constant 3 : i32
            %84 = arith.cmpi eq, %arg7, %c3_i32 : i32
            %c0_i32_30 = arith.constant 0 : i32
            %c1_i32_31 = arith.constant 1 : i32
            %85 = arith.addi %arg7, %c1_i32_31 : i32
            %86 = arith.select %84, %c0_i32_30, %85 : i32
            scf.yield %83, %86, %26 : !tile.values, i32, i32
          }
          %20 = tile.settle %19#0
          %true = arith.constant true
          tile.arrive wave %4[%19#2] if %true
          %c0_i32_20 = arith.constant 0 : i32
          tile.order await_drains
          tile.order group
          tile.stage %20 of #mma to %2[%c0_i32_20] with() [] at[] {compact = #window2, skewed} : !shared3 {
          ^bb0(%arg5: f32):
            %24 = arith.truncf %arg5 : f32 to f16
            tile.yield %24 : f16
          }
          tile.order publish
          tile.order group
          %c0_i32_21 = arith.constant 0 : i32
          %c0_i32_22 = arith.constant 0 : i32
          %21 = tile.cursor runs %arg2[%15, %14, %c0_i32_21, %12, %c0_i32_22] #window3 via %2 : !shared3
          tile.drain %21 from %c0_i32_20
          %c4_i32_23 = arith.constant 4 : i32
          %22 = arith.addi %arg4, %c4_i32_23 : i32
          %c4_i32_24 = arith.constant 4 : i32
          %23 = arith.remui %22, %c4_i32_24 : i32
          scf.yield %23 : i32
        }
        tile.order await_drains
      } producers {
        %c0_i32 = arith.constant 0 : i32
        %6 = arith.subi %c0_i32, %5 : i32
        %c643_i32 = arith.constant 643 : i32
        %7 = arith.addi %6, %c643_i32 : i32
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
          %c8_i32 = arith.constant 8 : i32
          %14 = arith.remui %13, %c8_i32 : i32
          %c8_i32_4 = arith.constant 8 : i32
          %15 = arith.divui %13, %c8_i32_4 : i32
          %c0_i32_5 = arith.constant 0 : i32
          %c0_i32_6 = arith.constant 0 : i32
          %16 = tile.cursor registers %arg0[%15, %14, %c0_i32_6, %12] #window4 via %0 : !shared1
          %c0_i32_7 = arith.constant 0 : i32
          %17 = tile.cursor bulk %arg1[%15, %14, %c0_i32_7, %12] #window5 via %1 : !shared2
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %c0_i32_10 = arith.constant 0 : i32
          %c1_i32_11 = arith.constant 1 : i32
          %c1_i32_12 = arith.constant 1 : i32
          %c4_i32 = arith.constant 4 : i32
          %c0_i32_13 = arith.constant 0 : i32
          %c4_i32_14 = arith.constant 4 : i32
          %18 = tile.zero #mma
          %c1_i32_15 = arith.constant 1 : i32
          %19 = arith.addi %arg3, %c1_i32_15 : i32
          %20 = arith.cmpi ult, %19, %8 : i32
          %c0_i32_16 = arith.constant 0 : i32
          %c0_i32_17 = arith.constant 0 : i32
          %c4_i32_18 = arith.constant 4 : i32
          %c1_i32_19 = arith.constant 1 : i32
          %21:2 = scf.for %arg5 = %c0_i32_17 to %c4_i32_18 step %c1_i32_19 iter_args(%arg6 = %arg4, %arg7 = %c0_i32_16) -> (i32, i32)  : i32 {
            %c2_i32_22 = arith.constant 2 : i32
            %24 = arith.cmpi ult, %arg6, %c2_i32_22 : i32
            %c-2_i32 = arith.constant -2 : i32
            %25 = arith.addi %arg6, %c-2_i32 : i32
            %26 = arith.select %24, %arg6, %25 : i32
            %c0_i32_23 = arith.constant 0 : i32
            %c0_i32_24 = arith.constant 0 : i32
            %true = arith.constant true
            %27 = tile.fetch %16[%c0_i32_23, %c0_i32_24, %arg7] if %true
            %c2_i32_25 = arith.constant 2 : i32
            %28 = arith.cmpi ult, %arg6, %c2_i32_25 : i32
            %c0_i32_26 = arith.constant 0 : i32
            %c1_i32_27 = arith.constant 1 : i32
            %29 = arith.select %28, %c0_i32_26, %c1_i32_27 : i32
            %c1_i32_28 = arith.constant 1 : i32
            %30 = arith.xori %29, %c1_i32_28 : i32
            tile.wait %4[%26] parity %30
            %c1_i32_29 = arith.constant 1 : i32
            %31 = arith.cmpi ult, %arg3, %c1_i32_29 : i32
            scf.if %31 {
              tile.order start
            }
            %true_30 = arith.constant true
            tile.copy %17[%c0_i32_23, %c0_i32_24, %arg7] to %26 if %true_30 arrives %3[%26] {late}
            tile.commit %27 of %16 to %26
            tile.order publish
            %true_31 = arith.constant true
            tile.arrive lane %3[%26] if %true_31
            %c1_i32_32 = arith.constant 1 : i32
            %32 = arith.addi %arg7, %c1_i32_32 : i32
            %c4_i32_33 = arith.constant 4 : i32
            %33 = arith.cmpi eq, %32, %c4_i32_33 : i32
            %c0_i32_34 = arith.constant 0 : i32
            %c1_i32_35 = arith.constant 1 : i32
            %34 = arith.addi %arg7, %c1_i32_35 : i32
            %35 = arith.select %33, %c0_i32_34, %34 : i32
            %c3_i32 = arith.constant 3 : i32
            %36 = arith.cmpi eq, %arg6, %c3_i32 : i32
            %c0_i32_36 = arith.constant 0 : i32
            %c1_i32_37 = arith.constant 1 : i32
            %37 = arith.addi %arg6, %c1_i32_37 : i32
            %38 = arith.select %36, %c0_i32_36, %37 : i32
            scf.yield %38, %35 : i32, i32
          }
          %c4_i32_20 = arith.constant 4 : i32
          %22 = arith.addi %arg4, %c4_i32_20 : i32
          %c4_i32_21 = arith.constant 4 : i32
          %23 = arith.remui %22, %c4_i32_21 : i32
          scf.yield %23 : i32
        }
      }
    }
  }
}

