!shared = !tile.shared<slots = 1, rows = 8, columns = 2304, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 64, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 2, rows = 32, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared3 = !tile.shared<slots = 1, rows = 32, columns = 64, bytes = 2, panel = 64, pitch = 72, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2) -> (d0, d1, d2), sizes [32, 32, 9], strides [288, 9, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2) -> (d1, d2, d0), sizes [32, 9, 32], strides [1, 32, 288]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5), sizes [32], strides [1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d5, d0, d1), sizes [32, 6, 8], strides [48, 8, 1]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d4, d0 + d2 - 1, d1 + d3 - 1), sizes [32, 6, 8], strides [48, 8, 1]>
#access5 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5, d4, d2, d3), sizes [32, 32, 3, 3], strides [288, 1, 96, 32]>
#mma = #tile.mma<"wgmma", f16, waves = [1, 1], repeats = [1, 4]>
#window = #tile.window<#access, box = [8, 32, 9], steps = [8, 32, 9], counts = [4, 1, 1], rows = [0, 0, 0], columns = [288, 9, 1], stepped = [0, 0, 0]>
#window1 = #tile.window<#access1, box = [8, 32, 9], steps = [8, 32, 9], counts = [4, 1, 1], rows = [0, 0, 0], columns = [288, 9, 1], stepped = [0, 0, 0]>
#window2 = #tile.window<#access2, box = [6, 8, 1, 1, 32, 32], steps = [6, 8, 1, 1, 32, 32], counts = [1, 1, 1, 1, 1, 1], rows = [8, 1, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1], stepped = [0, 0, 1, 1, 1, 0]>
#window3 = #tile.window<#access3, box = [6, 8, 1, 1, 1, 32, 1], steps = [6, 8, 1, 1, 32, 32, 1], counts = [1, 1, 1, 1, 1, 1, 1], rows = [0, 0, 0, 0, 0, 1, 0], columns = [8, 1, 0, 0, 0, 0, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
#window4 = #tile.window<#access4, box = [6, 8, 1, 1, 32, 1], steps = [6, 8, 1, 1, 32, 32], counts = [1, 1, 3, 3, 1, 1], rows = [8, 1, 0, 0, 0, 0], columns = [0, 0, 32, 32, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window5 = #tile.window<#access5, box = [1, 1, 1, 1, 32, 32], steps = [6, 8, 1, 1, 32, 32], counts = [1, 1, 3, 3, 1, 1], rows = [0, 0, 0, 0, 0, 1], columns = [0, 0, 32, 32, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> attributes {igemm.config = "mma=wgmma,m=6x8,n=32,k=1x1x32,prefetch=2,pack=b"} {
    %0 = tile.launch @transpose_0(%arg1) {offset = 0 : i64, prepared} : (tensor<32x32x3x3xf16>) -> tensor<9216xf16>
    %1 = tile.launch @matrix_1(%arg0, %0, %arg2) {output = 0 : i64} : (tensor<1x32x6x8xf16>, tensor<9216xf16>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16>
    return %1 : tensor<1x32x6x8xf16>
  }
  gpu.module @kernels {
    tile.kernel @transpose_0 attributes {threads = 128 : i64, workgroups = 4 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_0 = arith.constant 0 : i32
      %1 = tile.alloc : !shared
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
    tile.kernel @matrix_1 attributes {threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory, %arg3: !tile.memory):
      %0 = tile.alloc : !shared1
      %1 = tile.alloc : !shared2
      %2 = tile.alloc : !shared3
      %3 = tile.barriers 2 of 129
      %4 = tile.barriers 2 of 4
      tile.order group
      tile.order start
      %5 = tile.id workgroup
      tile.roles attributes {groups = array<i64: 1, 1>, threads = array<i64: 128, 128>} consumers {
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c0_i32_8 = arith.constant 0 : i32
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %c3_i32 = arith.constant 3 : i32
        %c3_i32_12 = arith.constant 3 : i32
        %c1_i32 = arith.constant 1 : i32
        %c0_i32_13 = arith.constant 0 : i32
        %c9_i32 = arith.constant 9 : i32
        %6 = tile.zero #mma
        %c0_i32_14 = arith.constant 0 : i32
        %c0_i32_15 = arith.constant 0 : i32
        %c0_i32_16 = arith.constant 0 : i32
        %c9_i32_17 = arith.constant 9 : i32
        %c1_i32_18 = arith.constant 1 : i32
        %7:3 = scf.for %arg4 = %c0_i32_16 to %c9_i32_17 step %c1_i32_18 iter_args(%arg5 = %6, %arg6 = %c0_i32_14, %arg7 = %c0_i32_15) -> (!tile.values, i32, i32)  : i32 {
          %c2_i32 = arith.constant 2 : i32
          %10 = arith.cmpi ult, %arg6, %c2_i32 : i32
          %c-2_i32 = arith.constant -2 : i32
          %11 = arith.addi %arg6, %c-2_i32 : i32
          %12 = arith.select %10, %arg6, %11 : i32
          %c2_i32_28 = arith.constant 2 : i32
          %13 = arith.cmpi ult, %arg6, %c2_i32_28 : i32
          %c0_i32_29 = arith.constant 0 : i32
          %c1_i32_30 = arith.constant 1 : i32
          %14 = arith.select %13, %c0_i32_29, %c1_i32_30 : i32
          tile.wait %3[%12] parity %14
          tile.order begin_mma
          %15 = tile.read #mma side 0 from %0[%12] [0, 0] : !shared1
          %16 = tile.read #mma side 1 from %1[%12] [0, 0] : !shared2
          %17 = tile.mma %15, %16, %arg5 by #mma
          %18 = tile.read #mma side 0 from %0[%12] [0, 16] : !shared1
          %19 = tile.read #mma side 1 from %1[%12] [0, 16] : !shared2
          %20 = tile.mma %18, %19, %17 by #mma
          tile.order commit_mma
          tile.order await_mma {pending = 1 : i64}
          %c0_i32_31 = arith.constant 0 : i32
          %21 = arith.cmpi ult, %c0_i32_31, %arg4 : i32
          tile.arrive wave %4[%arg7] if %21
          %c3_i32_32 = arith.constant 3 : i32
          %22 = arith.cmpi eq, %arg6, %c3_i32_32 : i32
          %c0_i32_33 = arith.constant 0 : i32
          %c1_i32_34 = arith.constant 1 : i32
          %23 = arith.addi %arg6, %c1_i32_34 : i32
          %24 = arith.select %22, %c0_i32_33, %23 : i32
          scf.yield %20, %24, %12 : !tile.values, i32, i32
        }
        %8 = tile.settle %7#0
        %true = arith.constant true
        tile.arrive wave %4[%7#2] if %true
        %c0_i32_19 = arith.constant 0 : i32
        tile.order group
        %c0_i32_20 = arith.constant 0 : i32
        %c0_i32_21 = arith.constant 0 : i32
        %c0_i32_22 = arith.constant 0 : i32
        tile.stage %8 of #mma to %2[%c0_i32_19] with(%arg2) [#window2] at[%c0_i32_20, %c0_i32_21, %c0_i32_22] {transposed} : !shared3 {
        ^bb0(%arg4: f32, %arg5: f16):
          %10 = arith.extf %arg5 : f16 to f32
          %11 = arith.addf %arg4, %10 : f32
          %12 = arith.truncf %11 : f32 to f16
          tile.yield %12 : f16
        }
        tile.order group
        %c0_i32_23 = arith.constant 0 : i32
        %c0_i32_24 = arith.constant 0 : i32
        %c0_i32_25 = arith.constant 0 : i32
        %c0_i32_26 = arith.constant 0 : i32
        %9 = tile.cursor registers %arg3[%c0_i32_23, %c0_i32_24, %c0_i32_25, %c0_i32_26] #window3 via %2 : !shared3
        tile.drain %9 from %c0_i32_19
        %c1_i32_27 = arith.constant 1 : i32
        tile.order await_drains
      } producers {
        %c0_i32 = arith.constant 0 : i32
        %c0_i32_0 = arith.constant 0 : i32
        %c0_i32_1 = arith.constant 0 : i32
        %c0_i32_2 = arith.constant 0 : i32
        %c0_i32_3 = arith.constant 0 : i32
        %c0_i32_4 = arith.constant 0 : i32
        %c0_i32_5 = arith.constant 0 : i32
        %6 = tile.cursor registers %arg0[%c0_i32_3, %c0_i32_4, %c0_i32_5] #window4 via %0 : !shared1
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c0_i32_8 = arith.constant 0 : i32
        %7 = tile.cursor bulk %arg1[%c0_i32_6, %c0_i32_7, %c0_i32_8] #window5 via %1 : !shared2
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %c3_i32 = arith.constant 3 : i32
        %c3_i32_12 = arith.constant 3 : i32
        %c1_i32 = arith.constant 1 : i32
        %c0_i32_13 = arith.constant 0 : i32
        %c9_i32 = arith.constant 9 : i32
        %8 = tile.zero #mma
        %c0_i32_14 = arith.constant 0 : i32
        %c0_i32_15 = arith.constant 0 : i32
        %c0_i32_16 = arith.constant 0 : i32
        %c0_i32_17 = arith.constant 0 : i32
        %c9_i32_18 = arith.constant 9 : i32
        %c1_i32_19 = arith.constant 1 : i32
        %9:3 = scf.for %arg4 = %c0_i32_17 to %c9_i32_18 step %c1_i32_19 iter_args(%arg5 = %c0_i32_14, %arg6 = %c0_i32_15, %arg7 = %c0_i32_16) -> (i32, i32, i32)  : i32 {
          %c2_i32 = arith.constant 2 : i32
          %10 = arith.cmpi ult, %arg5, %c2_i32 : i32
          %c-2_i32 = arith.constant -2 : i32
          %11 = arith.addi %arg5, %c-2_i32 : i32
          %12 = arith.select %10, %arg5, %11 : i32
          %c0_i32_21 = arith.constant 0 : i32
          %true = arith.constant true
          %13 = tile.fetch %6[%arg6, %arg7, %c0_i32_21] if %true
          %c2_i32_22 = arith.constant 2 : i32
          %14 = arith.addi %arg4, %c2_i32_22 : i32
          %c9_i32_23 = arith.constant 9 : i32
          %15 = arith.divui %14, %c9_i32_23 : i32
          %16 = arith.addi %5, %15 : i32
          %c0_i32_24 = arith.constant 0 : i32
          %c0_i32_25 = arith.constant 0 : i32
          %c0_i32_26 = arith.constant 0 : i32
          %c0_i32_27 = arith.constant 0 : i32
          %c0_i32_28 = arith.constant 0 : i32
          %c0_i32_29 = arith.constant 0 : i32
          %17 = tile.cursor registers %arg0[%c0_i32_27, %c0_i32_28, %c0_i32_29] #window4 via %0 : !shared1
          %c0_i32_30 = arith.constant 0 : i32
          %c0_i32_31 = arith.constant 0 : i32
          %c0_i32_32 = arith.constant 0 : i32
          %18 = tile.cursor bulk %arg1[%c0_i32_30, %c0_i32_31, %c0_i32_32] #window5 via %1 : !shared2
          %c0_i32_33 = arith.constant 0 : i32
          %c0_i32_34 = arith.constant 0 : i32
          %c0_i32_35 = arith.constant 0 : i32
          %c3_i32_36 = arith.constant 3 : i32
          %c3_i32_37 = arith.constant 3 : i32
          %c1_i32_38 = arith.constant 1 : i32
          %c0_i32_39 = arith.constant 0 : i32
          %c9_i32_40 = arith.constant 9 : i32
          %19 = tile.zero #mma
          %c2_i32_41 = arith.constant 2 : i32
          %20 = arith.addi %arg4, %c2_i32_41 : i32
          %c9_i32_42 = arith.constant 9 : i32
          %21 = arith.remui %20, %c9_i32_42 : i32
          %c3_i32_43 = arith.constant 3 : i32
          %22 = arith.remui %21, %c3_i32_43 : i32
          %c3_i32_44 = arith.constant 3 : i32
          %23 = arith.divui %21, %c3_i32_44 : i32
          %c3_i32_45 = arith.constant 3 : i32
          %24 = arith.remui %23, %c3_i32_45 : i32
          %c3_i32_46 = arith.constant 3 : i32
          %25 = arith.divui %23, %c3_i32_46 : i32
          %c0_i32_47 = arith.constant 0 : i32
          %c1_i32_48 = arith.constant 1 : i32
          %26 = arith.cmpi ult, %16, %c1_i32_48 : i32
          tile.prefetch %17[%24, %22, %c0_i32_47] if %26
          %c2_i32_49 = arith.constant 2 : i32
          %27 = arith.cmpi ult, %arg5, %c2_i32_49 : i32
          %c0_i32_50 = arith.constant 0 : i32
          %c1_i32_51 = arith.constant 1 : i32
          %28 = arith.select %27, %c0_i32_50, %c1_i32_51 : i32
          %c1_i32_52 = arith.constant 1 : i32
          %29 = arith.xori %28, %c1_i32_52 : i32
          tile.wait %4[%12] parity %29
          %true_53 = arith.constant true
          tile.copy %7[%arg6, %arg7, %c0_i32_21] to %12 if %true_53 arrives %3[%12]
          tile.commit %13 of %6 to %12
          tile.order publish
          %true_54 = arith.constant true
          tile.arrive lane %3[%12] if %true_54
          %c1_i32_55 = arith.constant 1 : i32
          %30 = arith.addi %arg7, %c1_i32_55 : i32
          %c3_i32_56 = arith.constant 3 : i32
          %31 = arith.cmpi eq, %30, %c3_i32_56 : i32
          %c0_i32_57 = arith.constant 0 : i32
          %c1_i32_58 = arith.constant 1 : i32
          %32 = arith.addi %arg7, %c1_i32_58 : i32
          %33 = arith.select %31, %c0_i32_57, %32 : i32
          %c1_i32_59 = arith.constant 1 : i32
          %c0_i32_60 = arith.constant 0 : i32
          %34 = arith.select %31, %c1_i32_59, %c0_i32_60 : i32
          %35 = arith.addi %arg6, %34 : i32
          %c3_i32_61 = arith.constant 3 : i32
          %36 = arith.cmpi eq, %35, %c3_i32_61 : i32
          %c0_i32_62 = arith.constant 0 : i32
          %37 = arith.select %36, %c0_i32_62, %35 : i32
          %c3_i32_63 = arith.constant 3 : i32
          %38 = arith.cmpi eq, %arg5, %c3_i32_63 : i32
          %c0_i32_64 = arith.constant 0 : i32
          %c1_i32_65 = arith.constant 1 : i32
          %39 = arith.addi %arg5, %c1_i32_65 : i32
          %40 = arith.select %38, %c0_i32_64, %39 : i32
          scf.yield %40, %37, %33 : i32, i32, i32
        }
        %c1_i32_20 = arith.constant 1 : i32
      }
    }
  }
}

