!shared = !tile.shared<slots = 2, rows = 184, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared1 = !tile.shared<slots = 4, rows = 576, columns = 32, bytes = 2, panel = 32, pitch = 32, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 128, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d3, d4, d5), sizes [128, 3, 3, 128], strides [1152, 384, 128, 1]>
#mma = #tile.mma<"wgmma", f16, waves = [2, 1], repeats = [1, 8]>
#window = #tile.window<#access, box = [1, 16, 8, 1, 1, 1, 64, 1], steps = [1, 16, 8, 3, 3, 32, 64, 1], counts = [32, 2, 4, 1, 1, 1, 2, 1], rows = [144, 8, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0, 0]>
#window1 = #tile.window<#access1, box = [1, 18, 10, 1, 1, 32, 1], steps = [1, 16, 8, 3, 3, 32, 64], counts = [32, 2, 4, 1, 1, 4, 1], rows = [180, 10, 1, 184, 184, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [1, 1, 1, 3, 3, 32, 64], steps = [1, 16, 8, 3, 3, 32, 64], counts = [1, 1, 1, 1, 1, 4, 2], rows = [0, 0, 0, 192, 64, 0, 1], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 0, 1, 1, 1, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16> -> tensor<32x32x32x128xf16>\0A    return %0 : tensor<32x32x32x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> attributes {igemm.config = "mma=wgmma,m=1x16x8,n=64,k=1x1x32,waves=2x1,patch=2,resident=1"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16>
    return %0 : tensor<32x32x32x128xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 187424 : i64, threads = 288 : i64, workgroups = 132 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.alloc {offset = 0 : i64} : !shared
      %1 = tile.alloc {offset = 23552 : i64} : !shared1
      %2 = tile.alloc {offset = 171008 : i64} : !shared2
      %3 = tile.barriers 2 of 2 {offset = 187392 : i64}
      %4 = tile.barriers 2 of 8 {offset = 187408 : i64}
      tile.order group
      tile.order start
      %5 = tile.id workgroup
      tile.roles attributes {groups = array<i64: 1, 1>, threads = array<i64: 256, 32>} consumers {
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
          %c4_i32 = arith.constant 4 : i32
          %14 = arith.remui %13, %c4_i32 : i32
          %c4_i32_4 = arith.constant 4 : i32
          %15 = arith.divui %13, %c4_i32_4 : i32
          %c2_i32_5 = arith.constant 2 : i32
          %16 = arith.remui %15, %c2_i32_5 : i32
          %c2_i32_6 = arith.constant 2 : i32
          %17 = arith.divui %15, %c2_i32_6 : i32
          %c0_i32_7 = arith.constant 0 : i32
          %c0_i32_8 = arith.constant 0 : i32
          %c0_i32_9 = arith.constant 0 : i32
          %c1_i32_10 = arith.constant 1 : i32
          %c1_i32_11 = arith.constant 1 : i32
          %c4_i32_12 = arith.constant 4 : i32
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
          %21:3 = scf.for %arg5 = %c0_i32_17 to %c4_i32_18 step %c1_i32_19 iter_args(%arg6 = %18, %arg7 = %arg4, %arg8 = %c0_i32_16) -> (!tile.values, i32, i32)  : i32 {
            %c2_i32_24 = arith.constant 2 : i32
            %26 = arith.cmpi ult, %arg7, %c2_i32_24 : i32
            %c-2_i32 = arith.constant -2 : i32
            %27 = arith.addi %arg7, %c-2_i32 : i32
            %28 = arith.select %26, %arg7, %27 : i32
            %c2_i32_25 = arith.constant 2 : i32
            %29 = arith.cmpi ult, %arg7, %c2_i32_25 : i32
            %c0_i32_26 = arith.constant 0 : i32
            %c1_i32_27 = arith.constant 1 : i32
            %30 = arith.select %29, %c0_i32_26, %c1_i32_27 : i32
            tile.wait %3[%28] parity %30
            tile.order begin_mma
            %31 = tile.read #mma side 0 from %0[%28] [0, 0] {group_pitch = 10 : i64} : !shared
            %32 = tile.read #mma side 1 from %1[%arg5] [0, 0] : !shared1
            %33 = tile.mma %31, %32, %arg6 by #mma
            %34 = tile.read #mma side 0 from %0[%28] [0, 16] {group_pitch = 10 : i64} : !shared
            %35 = tile.read #mma side 1 from %1[%arg5] [0, 16] : !shared1
            %36 = tile.mma %34, %35, %33 by #mma
            %37 = tile.read #mma side 0 from %0[%28] [1, 0] {group_pitch = 10 : i64} : !shared
            %38 = tile.read #mma side 1 from %1[%arg5] [64, 0] : !shared1
            %39 = tile.mma %37, %38, %36 by #mma
            %40 = tile.read #mma side 0 from %0[%28] [1, 16] {group_pitch = 10 : i64} : !shared
            %41 = tile.read #mma side 1 from %1[%arg5] [64, 16] : !shared1
            %42 = tile.mma %40, %41, %39 by #mma
            tile.order commit_mma
            tile.order await_mma {pending = 1 : i64}
            %c0_i32_28 = arith.constant 0 : i32
            %43 = arith.cmpi ult, %c0_i32_28, %arg5 : i32
            tile.arrive wave %4[%arg8] if %43
            tile.order begin_mma
            %44 = tile.read #mma side 0 from %0[%28] [2, 0] {group_pitch = 10 : i64} : !shared
            %45 = tile.read #mma side 1 from %1[%arg5] [128, 0] : !shared1
            %46 = tile.mma %44, %45, %42 by #mma
            %47 = tile.read #mma side 0 from %0[%28] [2, 16] {group_pitch = 10 : i64} : !shared
            %48 = tile.read #mma side 1 from %1[%arg5] [128, 16] : !shared1
            %49 = tile.mma %47, %48, %46 by #mma
            %50 = tile.read #mma side 0 from %0[%28] [10, 0] {group_pitch = 10 : i64} : !shared
            %51 = tile.read #mma side 1 from %1[%arg5] [192, 0] : !shared1
            %52 = tile.mma %50, %51, %49 by #mma
            %53 = tile.read #mma side 0 from %0[%28] [10, 16] {group_pitch = 10 : i64} : !shared
            %54 = tile.read #mma side 1 from %1[%arg5] [192, 16] : !shared1
            %55 = tile.mma %53, %54, %52 by #mma
            %56 = tile.read #mma side 0 from %0[%28] [11, 0] {group_pitch = 10 : i64} : !shared
            %57 = tile.read #mma side 1 from %1[%arg5] [256, 0] : !shared1
            %58 = tile.mma %56, %57, %55 by #mma
            %59 = tile.read #mma side 0 from %0[%28] [11, 16] {group_pitch = 10 : i64} : !shared
            %60 = tile.read #mma side 1 from %1[%arg5] [256, 16] : !shared1
            %61 = tile.mma %59, %60, %58 by #mma
            %62 = tile.read #mma side 0 from %0[%28] [12, 0] {group_pitch = 10 : i64} : !shared
            %63 = tile.read #mma side 1 from %1[%arg5] [320, 0] : !shared1
            %64 = tile.mma %62, %63, %61 by #mma
            %65 = tile.read #mma side 0 from %0[%28] [12, 16] {group_pitch = 10 : i64} : !shared
            %66 = tile.read #mma side 1 from %1[%arg5] [320, 16] : !shared1
            %67 = tile.mma %65, %66, %64 by #mma
            %68 = tile.read #mma side 0 from %0[%28] [20, 0] {group_pitch = 10 : i64} : !shared
            %69 = tile.read #mma side 1 from %1[%arg5] [384, 0] : !shared1
            %70 = tile.mma %68, %69, %67 by #mma
            %71 = tile.read #mma side 0 from %0[%28] [20, 16] {group_pitch = 10 : i64} : !shared
            %72 = tile.read #mma side 1 from %1[%arg5] [384, 16] : !shared1
            %73 = tile.mma %71, %72, %70 by #mma
            %74 = tile.read #mma side 0 from %0[%28] [21, 0] {group_pitch = 10 : i64} : !shared
            %75 = tile.read #mma side 1 from %1[%arg5] [448, 0] : !shared1
            %76 = tile.mma %74, %75, %73 by #mma
            %77 = tile.read #mma side 0 from %0[%28] [21, 16] {group_pitch = 10 : i64} : !shared
            %78 = tile.read #mma side 1 from %1[%arg5] [448, 16] : !shared1
            %79 = tile.mma %77, %78, %76 by #mma
            %80 = tile.read #mma side 0 from %0[%28] [22, 0] {group_pitch = 10 : i64} : !shared
            %81 = tile.read #mma side 1 from %1[%arg5] [512, 0] : !shared1
            %82 = tile.mma %80, %81, %79 by #mma
            %83 = tile.read #mma side 0 from %0[%28] [22, 16] {group_pitch = 10 : i64} : !shared
            %84 = tile.read #mma side 1 from %1[%arg5] [512, 16] : !shared1
            %85 = tile.mma %83, %84, %82 by #mma
            tile.order commit_mma
            %c3_i32 = arith.constant 3 : i32
            %86 = arith.cmpi eq, %arg7, %c3_i32 : i32
            %c0_i32_29 = arith.constant 0 : i32
            %c1_i32_30 = arith.constant 1 : i32
            %87 = arith.addi %arg7, %c1_i32_30 : i32
            %88 = arith.select %86, %c0_i32_29, %87 : i32
            scf.yield %85, %88, %28 : !tile.values, i32, i32
          }
          %22 = tile.settle %21#0
          %true = arith.constant true
          tile.arrive wave %4[%21#2] if %true
          %c0_i32_20 = arith.constant 0 : i32
          tile.order await_drains
          tile.order group
          tile.stage %22 of #mma to %2[%c0_i32_20] with() [] at[] : !shared2 {
          ^bb0(%arg5: f32):
            %26 = arith.truncf %arg5 : f32 to f16
            tile.yield %26 : f16
          }
          tile.order publish
          tile.order group
          %c0_i32_21 = arith.constant 0 : i32
          %23 = tile.cursor bulk %arg2[%17, %16, %14, %12, %c0_i32_21] #window via %2 : !shared2
          tile.drain %23 from %c0_i32_20
          %c4_i32_22 = arith.constant 4 : i32
          %24 = arith.addi %arg4, %c4_i32_22 : i32
          %c4_i32_23 = arith.constant 4 : i32
          %25 = arith.remui %24, %c4_i32_23 : i32
          scf.yield %25 : i32
        }
        tile.order await_drains
      } producers {
        %6 = tile.id wave
        %c0_i32 = arith.constant 0 : i32
        %7 = arith.cmpi eq, %6, %c0_i32 : i32
        scf.if %7 {
          %c0_i32_0 = arith.constant 0 : i32
          %8 = arith.subi %c0_i32_0, %5 : i32
          %c643_i32 = arith.constant 643 : i32
          %9 = arith.addi %8, %c643_i32 : i32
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
            %c2_i32_6 = arith.constant 2 : i32
            %18 = arith.remui %17, %c2_i32_6 : i32
            %c2_i32_7 = arith.constant 2 : i32
            %19 = arith.divui %17, %c2_i32_7 : i32
            %20 = tile.cursor bulk %arg0[%19, %18, %16, %14] #window1 via %0 : !shared
            %21 = tile.cursor bulk %arg1[%19, %18, %16, %14] #window2 via %1 : !shared1
            %c0_i32_8 = arith.constant 0 : i32
            %c0_i32_9 = arith.constant 0 : i32
            %c0_i32_10 = arith.constant 0 : i32
            %c1_i32_11 = arith.constant 1 : i32
            %c1_i32_12 = arith.constant 1 : i32
            %c4_i32_13 = arith.constant 4 : i32
            %c0_i32_14 = arith.constant 0 : i32
            %c4_i32_15 = arith.constant 4 : i32
            %22 = tile.zero #mma
            %c1_i32_16 = arith.constant 1 : i32
            %23 = arith.addi %arg3, %c1_i32_16 : i32
            %24 = arith.cmpi ult, %23, %10 : i32
            %c0_i32_17 = arith.constant 0 : i32
            %c0_i32_18 = arith.constant 0 : i32
            %c4_i32_19 = arith.constant 4 : i32
            %c1_i32_20 = arith.constant 1 : i32
            %25:2 = scf.for %arg5 = %c0_i32_18 to %c4_i32_19 step %c1_i32_20 iter_args(%arg6 = %arg4, %arg7 = %c0_i32_17) -> (i32, i32)  : i32 {
              %c2_i32_23 = arith.constant 2 : i32
              %28 = arith.cmpi ult, %arg6, %c2_i32_23 : i32
              %c-2_i32 = arith.constant -2 : i32
              %29 = arith.addi %arg6, %c-2_i32 : i32
              %30 = arith.select %28, %arg6, %29 : i32
              %c0_i32_24 = arith.constant 0 : i32
              %c0_i32_25 = arith.constant 0 : i32
              %c2_i32_26 = arith.constant 2 : i32
              %31 = arith.cmpi ult, %arg6, %c2_i32_26 : i32
              %c0_i32_27 = arith.constant 0 : i32
              %c1_i32_28 = arith.constant 1 : i32
              %32 = arith.select %31, %c0_i32_27, %c1_i32_28 : i32
              %c1_i32_29 = arith.constant 1 : i32
              %33 = arith.xori %32, %c1_i32_29 : i32
              tile.wait %4[%30] parity %33
              %true = arith.constant true
              tile.copy %20[%c0_i32_24, %c0_i32_25, %arg7] to %30 if %true arrives %3[%30]
              %c0_i32_30 = arith.constant 0 : i32
              %34 = arith.cmpi eq, %arg3, %c0_i32_30 : i32
              tile.copy %21[%c0_i32_24, %c0_i32_25, %arg7] to %arg5 if %34 arrives %3[%30] {resident}
              %c1_i32_31 = arith.constant 1 : i32
              %35 = arith.addi %arg7, %c1_i32_31 : i32
              %c4_i32_32 = arith.constant 4 : i32
              %36 = arith.cmpi eq, %35, %c4_i32_32 : i32
              %c0_i32_33 = arith.constant 0 : i32
              %c1_i32_34 = arith.constant 1 : i32
              %37 = arith.addi %arg7, %c1_i32_34 : i32
              %38 = arith.select %36, %c0_i32_33, %37 : i32
              %c3_i32 = arith.constant 3 : i32
              %39 = arith.cmpi eq, %arg6, %c3_i32 : i32
              %c0_i32_35 = arith.constant 0 : i32
              %c1_i32_36 = arith.constant 1 : i32
              %40 = arith.addi %arg6, %c1_i32_36 : i32
              %41 = arith.select %39, %c0_i32_35, %40 : i32
              scf.yield %41, %38 : i32, i32
            }
            %c4_i32_21 = arith.constant 4 : i32
            %26 = arith.addi %arg4, %c4_i32_21 : i32
            %c4_i32_22 = arith.constant 4 : i32
            %27 = arith.remui %26, %c4_i32_22 : i32
            scf.yield %27 : i32
          }
        }
      }
    }
  }
}

