!shared = !tile.shared<slots = 3, rows = 104, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 3, rows = 64, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 64, columns = 576, bytes = 4, panel = 32, pitch = 32, swizzle = 128>
#access = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d4, d3, d6, d7), sizes [128, 3, 3, 128, 2], strides [1, 128, 384, 1152, 147456]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [3, 1], repeats = [3, 8]>
#window = #tile.window<#access, box = [1, 1, 1, 3, 3, 64, 64, 1, 1], steps = [1, 8, 8, 3, 3, 64, 64, 1, 1], counts = [1, 1, 1, 1, 1, 2, 2, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1, 0, 0], columns = [0, 0, 0, 192, 64, 1, 0, 0, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 10, 10, 1, 1, 64, 1, 1], steps = [1, 8, 8, 3, 3, 64, 64, 1], counts = [32, 4, 4, 1, 1, 2, 1, 1], rows = [100, 10, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0]>
#window2 = #tile.window<#access2, box = [1, 8, 8, 1, 1, 1, 64, 1], steps = [1, 8, 8, 3, 3, 64, 64, 1], counts = [32, 4, 4, 1, 1, 1, 2, 1], rows = [64, 8, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [1, 1, 1, 0, 0, 0, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<32x32x32x128xf16>) -> tensor<128x3x3x128xf16> {\0A    %0 = conv.conv2d_backward_weights %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<32x32x32x128xf16> -> tensor<128x3x3x128xf16>\0A    return %0 : tensor<128x3x3x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<32x32x32x128xf16>) -> tensor<128x3x3x128xf16> attributes {igemm.config = "mma=wgmma,m=3x3x64,n=64,k=1x8x8,waves=3x1,patch=2,stages=3,split=2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {offset = 0 : i64} : (tensor<32x32x32x128xf16>, tensor<32x32x32x128xf16>) -> tensor<294912xf32>
    %1 = tile.launch @direct_1(%0) {output = 0 : i64} : (tensor<294912xf32>) -> tensor<128x3x3x128xf16>
    return %1 : tensor<128x3x3x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 212016 : i64, threads = 512 : i64, workgroups = 8 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc {offset = 0 : i64} : !shared
      %1 = tile.alloc {offset = 39936 : i64} : !shared1
      %2 = tile.alloc {offset = 64512 : i64} : !shared2
      %3 = tile.barriers 3 of 2 {offset = 211968 : i64}
      %4 = tile.barriers 3 of 12 {offset = 211992 : i64}
      tile.order group
      tile.order start
      %5 = tile.id workgroup
      tile.roles attributes {groups = array<i64: 1, 1>, registers = array<i64: 152, 40>, threads = array<i64: 384, 128>} consumers {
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
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %c0_i32_8 = arith.constant 0 : i32
        %c256_i32 = arith.constant 256 : i32
        %10 = arith.muli %9, %c256_i32 : i32
        %c0_i32_9 = arith.constant 0 : i32
        %c0_i32_10 = arith.constant 0 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %c32_i32 = arith.constant 32 : i32
        %c4_i32 = arith.constant 4 : i32
        %c4_i32_12 = arith.constant 4 : i32
        %c256_i32_13 = arith.constant 256 : i32
        %11 = tile.zero #mma
        %c0_i32_14 = arith.constant 0 : i32
        %c0_i32_15 = arith.constant 0 : i32
        %c0_i32_16 = arith.constant 0 : i32
        %c256_i32_17 = arith.constant 256 : i32
        %c1_i32 = arith.constant 1 : i32
        %12:3 = scf.for %arg3 = %c0_i32_16 to %c256_i32_17 step %c1_i32 iter_args(%arg4 = %11, %arg5 = %c0_i32_14, %arg6 = %c0_i32_15) -> (!tile.values, i32, i32)  : i32 {
          %c3_i32 = arith.constant 3 : i32
          %15 = arith.cmpi ult, %arg5, %c3_i32 : i32
          %c-3_i32 = arith.constant -3 : i32
          %16 = arith.addi %arg5, %c-3_i32 : i32
          %17 = arith.select %15, %arg5, %16 : i32
          %c3_i32_23 = arith.constant 3 : i32
          %18 = arith.cmpi ult, %arg5, %c3_i32_23 : i32
          %c0_i32_24 = arith.constant 0 : i32
          %c1_i32_25 = arith.constant 1 : i32
          %19 = arith.select %18, %c0_i32_24, %c1_i32_25 : i32
          tile.wait %3[%17] parity %19
          tile.order begin_mma
          %20 = tile.read #mma side 0 from %0[%17] [0, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %21 = tile.read #mma side 1 from %1[%17] [0, 0] {transposed} : !shared1
          %22 = tile.mma %20, %21, %arg4 by #mma
          %23 = tile.read #mma side 0 from %0[%17] [20, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %24 = tile.read #mma side 1 from %1[%17] [16, 0] {transposed} : !shared1
          %25 = tile.mma %23, %24, %22 by #mma
          %26 = tile.read #mma side 0 from %0[%17] [40, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %27 = tile.read #mma side 1 from %1[%17] [32, 0] {transposed} : !shared1
          %28 = tile.mma %26, %27, %25 by #mma
          %29 = tile.read #mma side 0 from %0[%17] [60, 0] {group_pitch = 10 : i64, panel_rows = array<i64: 0, 1, 2, 10, 11, 12, 20, 21, 22>, transposed} : !shared
          %30 = tile.read #mma side 1 from %1[%17] [48, 0] {transposed} : !shared1
          %31 = tile.mma %29, %30, %28 by #mma
          tile.order commit_mma
          tile.order await_mma {pending = 1 : i64}
          %c0_i32_26 = arith.constant 0 : i32
          %32 = arith.cmpi ult, %c0_i32_26, %arg3 : i32
          tile.arrive wave %4[%arg6] if %32
          %c5_i32 = arith.constant 5 : i32
          %33 = arith.cmpi eq, %arg5, %c5_i32 : i32
          %c0_i32_27 = arith.constant 0 : i32
          %c1_i32_28 = arith.constant 1 : i32
          %34 = arith.addi %arg5, %c1_i32_28 : i32
          %35 = arith.select %33, %c0_i32_27, %34 : i32
          scf.yield %31, %35, %17 : !tile.values, i32, i32
        }
        %13 = tile.settle %12#0
        %true = arith.constant true
        tile.arrive wave %4[%12#2] if %true
        %c0_i32_18 = arith.constant 0 : i32
        tile.order await_drains
        tile.order group
        tile.stage %13 of #mma to %2[%c0_i32_18] with() [] at[] {transposed} : !shared2 {
        ^bb0(%arg3: f32):
          tile.yield %arg3 : f32
        }
        tile.order publish
        tile.order group
        %c0_i32_19 = arith.constant 0 : i32
        %c0_i32_20 = arith.constant 0 : i32
        %c0_i32_21 = arith.constant 0 : i32
        %14 = tile.cursor bulk %arg2[%c0_i32_19, %c0_i32_20, %8, %6, %9, %c0_i32_21] #window via %2 : !shared2
        tile.drain %14 from %c0_i32_18
        %c4_i32_22 = arith.constant 4 : i32
        tile.order await_drains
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
          %c0_i32_7 = arith.constant 0 : i32
          %12 = tile.cursor bulk %arg0[%c0_i32_6, %c0_i32_7, %10, %8, %11] #window1 via %0 : !shared
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %13 = tile.cursor bulk %arg1[%c0_i32_8, %c0_i32_9, %10, %8, %11] #window2 via %1 : !shared1
          %c256_i32 = arith.constant 256 : i32
          %14 = arith.muli %11, %c256_i32 : i32
          %c0_i32_10 = arith.constant 0 : i32
          %c0_i32_11 = arith.constant 0 : i32
          %c0_i32_12 = arith.constant 0 : i32
          %c32_i32 = arith.constant 32 : i32
          %c4_i32 = arith.constant 4 : i32
          %c4_i32_13 = arith.constant 4 : i32
          %c256_i32_14 = arith.constant 256 : i32
          %15 = tile.zero #mma
          %c4_i32_15 = arith.constant 4 : i32
          %16 = arith.remui %14, %c4_i32_15 : i32
          %c4_i32_16 = arith.constant 4 : i32
          %17 = arith.divui %14, %c4_i32_16 : i32
          %c4_i32_17 = arith.constant 4 : i32
          %18 = arith.remui %17, %c4_i32_17 : i32
          %c4_i32_18 = arith.constant 4 : i32
          %19 = arith.divui %17, %c4_i32_18 : i32
          %c32_i32_19 = arith.constant 32 : i32
          %20 = arith.remui %19, %c32_i32_19 : i32
          %c32_i32_20 = arith.constant 32 : i32
          %21 = arith.divui %19, %c32_i32_20 : i32
          %c0_i32_21 = arith.constant 0 : i32
          %c0_i32_22 = arith.constant 0 : i32
          %c256_i32_23 = arith.constant 256 : i32
          %c1_i32 = arith.constant 1 : i32
          %22:4 = scf.for %arg3 = %c0_i32_22 to %c256_i32_23 step %c1_i32 iter_args(%arg4 = %c0_i32_21, %arg5 = %20, %arg6 = %18, %arg7 = %16) -> (i32, i32, i32, i32)  : i32 {
            %c3_i32 = arith.constant 3 : i32
            %23 = arith.cmpi ult, %arg4, %c3_i32 : i32
            %c-3_i32 = arith.constant -3 : i32
            %24 = arith.addi %arg4, %c-3_i32 : i32
            %25 = arith.select %23, %arg4, %24 : i32
            %c3_i32_25 = arith.constant 3 : i32
            %26 = arith.cmpi ult, %arg4, %c3_i32_25 : i32
            %c0_i32_26 = arith.constant 0 : i32
            %c1_i32_27 = arith.constant 1 : i32
            %27 = arith.select %26, %c0_i32_26, %c1_i32_27 : i32
            %c1_i32_28 = arith.constant 1 : i32
            %28 = arith.xori %27, %c1_i32_28 : i32
            tile.wait %4[%25] parity %28
            %true = arith.constant true
            tile.copy %12[%arg5, %arg6, %arg7] to %25 if %true arrives %3[%25]
            %true_29 = arith.constant true
            tile.copy %13[%arg5, %arg6, %arg7] to %25 if %true_29 arrives %3[%25]
            %c1_i32_30 = arith.constant 1 : i32
            %29 = arith.addi %arg7, %c1_i32_30 : i32
            %c4_i32_31 = arith.constant 4 : i32
            %30 = arith.cmpi eq, %29, %c4_i32_31 : i32
            %c0_i32_32 = arith.constant 0 : i32
            %c1_i32_33 = arith.constant 1 : i32
            %31 = arith.addi %arg7, %c1_i32_33 : i32
            %32 = arith.select %30, %c0_i32_32, %31 : i32
            %c1_i32_34 = arith.constant 1 : i32
            %c0_i32_35 = arith.constant 0 : i32
            %33 = arith.select %30, %c1_i32_34, %c0_i32_35 : i32
            %34 = arith.addi %arg6, %33 : i32
            %c4_i32_36 = arith.constant 4 : i32
            %35 = arith.cmpi eq, %34, %c4_i32_36 : i32
            %c0_i32_37 = arith.constant 0 : i32
            %36 = arith.select %35, %c0_i32_37, %34 : i32
            %c1_i32_38 = arith.constant 1 : i32
            %c0_i32_39 = arith.constant 0 : i32
            %37 = arith.select %35, %c1_i32_38, %c0_i32_39 : i32
            %38 = arith.addi %arg5, %37 : i32
            %c32_i32_40 = arith.constant 32 : i32
            %39 = arith.cmpi eq, %38, %c32_i32_40 : i32
            %c0_i32_41 = arith.constant 0 : i32
            %40 = arith.select %39, %c0_i32_41, %38 : i32
            %c5_i32 = arith.constant 5 : i32
            %41 = arith.cmpi eq, %arg4, %c5_i32 : i32
            %c0_i32_42 = arith.constant 0 : i32
            %c1_i32_43 = arith.constant 1 : i32
            %42 = arith.addi %arg4, %c1_i32_43 : i32
            %43 = arith.select %41, %c0_i32_42, %42 : i32
            scf.yield %43, %40, %36, %32 : i32, i32, i32, i32
          }
          %c4_i32_24 = arith.constant 4 : i32
        }
      }
    }
    tile.kernel @direct_1 attributes {shared_bytes = 0 : i64, threads = 128 : i64, workgroups = 576 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory):
      %0 = tile.id workgroup
      %c128_i32 = arith.constant 128 : i32
      %1 = arith.muli %0, %c128_i32 : i32
      %2 = tile.id lane
      %3 = arith.addi %1, %2 : i32
      tile.order start
      %cst = arith.constant 0.000000e+00 : f32
      %c2_i32 = arith.constant 2 : i32
      %4 = arith.muli %3, %c2_i32 : i32
      %cst_0 = arith.constant 0.000000e+00 : f32
      %true = arith.constant true
      %5:2 = tile.load %arg0[%4 + 0] if %true else %cst_0 : i32, f32 -> f32, f32
      %6 = arith.addf %cst, %5#0 : f32
      %7 = arith.addf %cst, %5#1 : f32
      %cst_1 = arith.constant 0.000000e+00 : f32
      %true_2 = arith.constant true
      %8:2 = tile.load %arg0[%4 + 147456] if %true_2 else %cst_1 : i32, f32 -> f32, f32
      %9 = arith.addf %6, %8#0 : f32
      %10 = arith.addf %7, %8#1 : f32
      %c2_i32_3 = arith.constant 2 : i32
      %11 = arith.muli %3, %c2_i32_3 : i32
      %12 = arith.truncf %9 : f32 to f16
      %13 = arith.truncf %10 : f32 to f16
      %true_4 = arith.constant true
      tile.store %12, %13 to %arg1[%11 + 0] if %true_4 : i32, f16, f16
    }
  }
}

