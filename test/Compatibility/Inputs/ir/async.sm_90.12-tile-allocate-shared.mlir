!shared = !tile.shared<slots = 3, rows = 128, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 1, rows = 128, columns = 128, bytes = 2, panel = 128, pitch = 136, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d3, d4, d5), sizes [128, 3, 3, 128], strides [1152, 384, 128, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [2, 1], repeats = [1, 16]>
#window = #tile.window<#access, box = [1, 8, 16, 1, 1, 1, 128, 1], steps = [1, 8, 16, 1, 1, 64, 128, 1], counts = [32, 4, 2, 1, 1, 1, 1, 1], rows = [128, 16, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 8, 16, 1, 1, 64, 1], steps = [1, 8, 16, 1, 1, 64, 128], counts = [32, 4, 2, 3, 3, 2, 1], rows = [128, 16, 1, 0, 0, 0, 0], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [1, 1, 1, 1, 1, 64, 128], steps = [1, 8, 16, 1, 1, 64, 128], counts = [1, 1, 1, 3, 3, 2, 1], rows = [0, 0, 0, 0, 0, 0, 1], columns = [0, 0, 0, 64, 64, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16> -> tensor<32x32x32x128xf16>\0A    return %0 : tensor<32x32x32x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> attributes {igemm.config = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,waves=2x1,stages=3,copy=async"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16>
    return %0 : tensor<32x32x32x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 133168 : i64, threads = 384 : i64, workgroups = 132 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc {offset = 0 : i64} : !shared
      %1 = tile.alloc {offset = 49152 : i64} : !shared
      %2 = tile.alloc {offset = 98304 : i64} : !shared1
      %3 = tile.barriers 3 of 128 {offset = 133120 : i64}
      %4 = tile.barriers 3 of 8 {offset = 133144 : i64}
      tile.order group
      tile.order start
      %5 = tile.id workgroup
      tile.roles attributes {groups = array<i64: 1, 1>, threads = array<i64: 256, 128>} consumers {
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
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %c0_i32_10 = arith.constant 0 : i32
          %c3_i32 = arith.constant 3 : i32
          %c3_i32_11 = arith.constant 3 : i32
          %c2_i32_12 = arith.constant 2 : i32
          %c0_i32_13 = arith.constant 0 : i32
          %c18_i32 = arith.constant 18 : i32
          %16 = tile.zero #mma
          %c1_i32_14 = arith.constant 1 : i32
          %17 = arith.addi %arg3, %c1_i32_14 : i32
          %18 = arith.cmpi ult, %17, %8 : i32
          %c0_i32_15 = arith.constant 0 : i32
          %c0_i32_16 = arith.constant 0 : i32
          %c18_i32_17 = arith.constant 18 : i32
          %c1_i32_18 = arith.constant 1 : i32
          %19:3 = scf.for %arg5 = %c0_i32_16 to %c18_i32_17 step %c1_i32_18 iter_args(%arg6 = %16, %arg7 = %arg4, %arg8 = %c0_i32_15) -> (!tile.values, i32, i32)  : i32 {
            %c3_i32_23 = arith.constant 3 : i32
            %24 = arith.cmpi ult, %arg7, %c3_i32_23 : i32
            %c-3_i32 = arith.constant -3 : i32
            %25 = arith.addi %arg7, %c-3_i32 : i32
            %26 = arith.select %24, %arg7, %25 : i32
            %c3_i32_24 = arith.constant 3 : i32
            %27 = arith.cmpi ult, %arg7, %c3_i32_24 : i32
            %c0_i32_25 = arith.constant 0 : i32
            %c1_i32_26 = arith.constant 1 : i32
            %28 = arith.select %27, %c0_i32_25, %c1_i32_26 : i32
            tile.wait %3[%26] parity %28
            tile.order publish
            tile.order begin_mma
            %29 = tile.read #mma side 0 from %0[%26] [0, 0] : !shared
            %30 = tile.read #mma side 1 from %1[%26] [0, 0] : !shared
            %31 = tile.mma %29, %30, %arg6 by #mma
            %32 = tile.read #mma side 0 from %0[%26] [0, 16] : !shared
            %33 = tile.read #mma side 1 from %1[%26] [0, 16] : !shared
            %34 = tile.mma %32, %33, %31 by #mma
            %35 = tile.read #mma side 0 from %0[%26] [0, 32] : !shared
            %36 = tile.read #mma side 1 from %1[%26] [0, 32] : !shared
            %37 = tile.mma %35, %36, %34 by #mma
            %38 = tile.read #mma side 0 from %0[%26] [0, 48] : !shared
            %39 = tile.read #mma side 1 from %1[%26] [0, 48] : !shared
            %40 = tile.mma %38, %39, %37 by #mma
            tile.order commit_mma
            tile.order await_mma {pending = 1 : i64}
            %c0_i32_27 = arith.constant 0 : i32
            %41 = arith.cmpi ult, %c0_i32_27, %arg5 : i32
            tile.arrive wave %4[%arg8] if %41
            %c5_i32 = arith.constant 5 : i32
            %42 = arith.cmpi eq, %arg7, %c5_i32 : i32
            %c0_i32_28 = arith.constant 0 : i32
            %c1_i32_29 = arith.constant 1 : i32
            %43 = arith.addi %arg7, %c1_i32_29 : i32
            %44 = arith.select %42, %c0_i32_28, %43 : i32
            scf.yield %40, %44, %26 : !tile.values, i32, i32
          }
          %20 = tile.settle %19#0
          %true = arith.constant true
          tile.arrive wave %4[%19#2] if %true
          %c0_i32_19 = arith.constant 0 : i32
          tile.order group
          tile.stage %20 of #mma to %2[%c0_i32_19] with() [] at[] : !shared1 {
          ^bb0(%arg5: f32):
            %24 = arith.truncf %arg5 : f32 to f16
            tile.yield %24 : f16
          }
          tile.order group
          %c0_i32_20 = arith.constant 0 : i32
          %c0_i32_21 = arith.constant 0 : i32
          %21 = tile.cursor registers %arg2[%15, %14, %12, %c0_i32_20, %c0_i32_21] #window via %2 : !shared1
          tile.drain %21 from %c0_i32_19
          %c18_i32_22 = arith.constant 18 : i32
          %22 = arith.addi %arg4, %c18_i32_22 : i32
          %c6_i32 = arith.constant 6 : i32
          %23 = arith.remui %22, %c6_i32 : i32
          scf.yield %23 : i32
        }
        tile.order await_drains
      } producers {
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
          %16 = tile.cursor async %arg0[%15, %14, %12, %c0_i32_6] #window1 via %0 : !shared
          %c0_i32_7 = arith.constant 0 : i32
          %17 = tile.cursor async %arg1[%15, %14, %12, %c0_i32_7] #window2 via %1 : !shared
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %c0_i32_10 = arith.constant 0 : i32
          %c3_i32 = arith.constant 3 : i32
          %c3_i32_11 = arith.constant 3 : i32
          %c2_i32_12 = arith.constant 2 : i32
          %c0_i32_13 = arith.constant 0 : i32
          %c18_i32 = arith.constant 18 : i32
          %18 = tile.zero #mma
          %c1_i32_14 = arith.constant 1 : i32
          %19 = arith.addi %arg3, %c1_i32_14 : i32
          %20 = arith.cmpi ult, %19, %8 : i32
          %c0_i32_15 = arith.constant 0 : i32
          %c0_i32_16 = arith.constant 0 : i32
          %c0_i32_17 = arith.constant 0 : i32
          %c0_i32_18 = arith.constant 0 : i32
          %c18_i32_19 = arith.constant 18 : i32
          %c1_i32_20 = arith.constant 1 : i32
          %21:4 = scf.for %arg5 = %c0_i32_18 to %c18_i32_19 step %c1_i32_20 iter_args(%arg6 = %arg4, %arg7 = %c0_i32_15, %arg8 = %c0_i32_16, %arg9 = %c0_i32_17) -> (i32, i32, i32, i32)  : i32 {
            %c3_i32_22 = arith.constant 3 : i32
            %24 = arith.cmpi ult, %arg6, %c3_i32_22 : i32
            %c-3_i32 = arith.constant -3 : i32
            %25 = arith.addi %arg6, %c-3_i32 : i32
            %26 = arith.select %24, %arg6, %25 : i32
            %c3_i32_23 = arith.constant 3 : i32
            %27 = arith.cmpi ult, %arg6, %c3_i32_23 : i32
            %c0_i32_24 = arith.constant 0 : i32
            %c1_i32_25 = arith.constant 1 : i32
            %28 = arith.select %27, %c0_i32_24, %c1_i32_25 : i32
            %c1_i32_26 = arith.constant 1 : i32
            %29 = arith.xori %28, %c1_i32_26 : i32
            tile.wait %4[%26] parity %29
            %true = arith.constant true
            tile.copy %16[%arg7, %arg8, %arg9] to %26 if %true
            %true_27 = arith.constant true
            tile.copy %17[%arg7, %arg8, %arg9] to %26 if %true_27
            %true_28 = arith.constant true
            tile.arrive copies %3[%26] if %true_28
            %c1_i32_29 = arith.constant 1 : i32
            %30 = arith.addi %arg9, %c1_i32_29 : i32
            %c2_i32_30 = arith.constant 2 : i32
            %31 = arith.cmpi eq, %30, %c2_i32_30 : i32
            %c0_i32_31 = arith.constant 0 : i32
            %c1_i32_32 = arith.constant 1 : i32
            %32 = arith.addi %arg9, %c1_i32_32 : i32
            %33 = arith.select %31, %c0_i32_31, %32 : i32
            %c1_i32_33 = arith.constant 1 : i32
            %c0_i32_34 = arith.constant 0 : i32
            %34 = arith.select %31, %c1_i32_33, %c0_i32_34 : i32
            %35 = arith.addi %arg8, %34 : i32
            %c3_i32_35 = arith.constant 3 : i32
            %36 = arith.cmpi eq, %35, %c3_i32_35 : i32
            %c0_i32_36 = arith.constant 0 : i32
            %37 = arith.select %36, %c0_i32_36, %35 : i32
            %c1_i32_37 = arith.constant 1 : i32
            %c0_i32_38 = arith.constant 0 : i32
            %38 = arith.select %36, %c1_i32_37, %c0_i32_38 : i32
            %39 = arith.addi %arg7, %38 : i32
            %c3_i32_39 = arith.constant 3 : i32
            %40 = arith.cmpi eq, %39, %c3_i32_39 : i32
            %c0_i32_40 = arith.constant 0 : i32
            %41 = arith.select %40, %c0_i32_40, %39 : i32
            %c5_i32 = arith.constant 5 : i32
            %42 = arith.cmpi eq, %arg6, %c5_i32 : i32
            %c0_i32_41 = arith.constant 0 : i32
            %c1_i32_42 = arith.constant 1 : i32
            %43 = arith.addi %arg6, %c1_i32_42 : i32
            %44 = arith.select %42, %c0_i32_41, %43 : i32
            scf.yield %44, %41, %37, %33 : i32, i32, i32, i32
          }
          %c18_i32_21 = arith.constant 18 : i32
          %22 = arith.addi %arg4, %c18_i32_21 : i32
          %c6_i32 = arith.constant 6 : i32
          %23 = arith.remui %22, %c6_i32 : i32
          scf.yield %23 : i32
        }
        tile.order commit_copies
        tile.order await_copies
      }
    }
  }
}

