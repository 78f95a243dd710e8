!shared = !tile.shared<slots = 2, rows = 64, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared1 = !tile.shared<slots = 2, rows = 24, columns = 64, bytes = 2, panel = 64, pitch = 64, swizzle = 128>
!shared2 = !tile.shared<slots = 1, rows = 64, columns = 16, bytes = 2, panel = 16, pitch = 24, swizzle = 0>
#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d0 + d2, d1 + d3, d4, d2, d3), sizes [8, 8, 3, 3, 3], strides [24, 3, 1, 0, 0]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5, d2, d3, d4), sizes [16, 3, 3, 3], strides [27, 9, 3, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d5), sizes [6, 6, 16], strides [96, 16, 1]>
#mma = #tile.mma<"mfma_16x16x16", f16, waves = [1, 4], repeats = [1, 1]>
#window = #tile.window<#access, box = [6, 6, 4, 4, 4, 1], steps = [6, 6, 4, 4, 4, 16], counts = [1, 1, 1, 1, 1, 1], rows = [6, 1, 0, 0, 0, 0], columns = [0, 0, 16, 4, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window1 = #tile.window<#access1, box = [1, 1, 4, 4, 4, 16], steps = [6, 6, 4, 4, 4, 16], counts = [1, 1, 1, 1, 1, 1], rows = [0, 0, 0, 0, 0, 1], columns = [0, 0, 16, 4, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [6, 6, 1, 1, 1, 16, 1], steps = [6, 6, 4, 4, 4, 16, 1], counts = [1, 1, 1, 1, 1, 1, 1], rows = [6, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x8x8x3xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) : tensor<1x8x8x3xf16>, tensor<16x3x3x3xf16> -> tensor<1x6x6x16xf16>\0A    return %0 : tensor<1x6x6x16xf16>\0A  }\0A}\0A", igemm.target = "gfx908"} {
  func.func @main(%arg0: tensor<1x8x8x3xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16> attributes {igemm.config = "mma=mfma_16x16x16,m=6x6,n=16,k=4x4x4,waves=1x4,swap=1"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1) {output = 0 : i64} : (tensor<1x8x8x3xf16>, tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16>
    return %0 : tensor<1x6x6x16xf16>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 22528 : i64, threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory):
      %0 = tile.id workgroup
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_0 = arith.constant 0 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %1 = tile.alloc {offset = 0 : i64, zeroed} : !shared
      %2 = tile.alloc {offset = 16384 : i64} : !shared1
      tile.order group
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %3 = tile.cursor registers %arg0[%c0_i32_2, %c0_i32_3, %c0_i32_4] #window via %1 : !shared
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %c0_i32_7 = arith.constant 0 : i32
      %4 = tile.cursor registers %arg1[%c0_i32_5, %c0_i32_6, %c0_i32_7] #window1 via %2 : !shared1
      %c0_i32_8 = arith.constant 0 : i32
      %c0_i32_9 = arith.constant 0 : i32
      %c0_i32_10 = arith.constant 0 : i32
      %c1_i32 = arith.constant 1 : i32
      %c1_i32_11 = arith.constant 1 : i32
      %c1_i32_12 = arith.constant 1 : i32
      %c0_i32_13 = arith.constant 0 : i32
      %c1_i32_14 = arith.constant 1 : i32
      %5 = tile.zero #mma
      %c0_i32_15 = arith.constant 0 : i32
      %c0_i32_16 = arith.constant 0 : i32
      %c0_i32_17 = arith.constant 0 : i32
      %c0_i32_18 = arith.constant 0 : i32
      %c0_i32_19 = arith.constant 0 : i32
      %true = arith.constant true
      %6 = tile.fetch %3[%c0_i32_17, %c0_i32_18, %c0_i32_19] if %true
      %true_20 = arith.constant true
      %7 = tile.fetch %4[%c0_i32_17, %c0_i32_18, %c0_i32_19] if %true_20
      tile.order interleave
      %c0_i32_21 = arith.constant 0 : i32
      %c0_i32_22 = arith.constant 0 : i32
      %c0_i32_23 = arith.constant 0 : i32
      %c0_i32_24 = arith.constant 0 : i32
      %c0_i32_25 = arith.constant 0 : i32
      tile.commit %6 of %3 to %c0_i32_21
      tile.commit %7 of %4 to %c0_i32_21
      tile.order group
      %c0_i32_26 = arith.constant 0 : i32
      %c0_i32_27 = arith.constant 0 : i32
      %8 = tile.read #mma side 0 from %2[%c0_i32_26] [0, 0] : !shared1
      %9 = tile.read #mma side 1 from %1[%c0_i32_26] [0, 0] : !shared
      tile.order interleave
      %c0_i32_28 = arith.constant 0 : i32
      %c0_i32_29 = arith.constant 0 : i32
      %c0_i32_30 = arith.constant 0 : i32
      %10 = tile.read #mma side 0 from %2[%c0_i32_29] [0, 32] : !shared1
      %11 = tile.read #mma side 1 from %1[%c0_i32_29] [0, 32] : !shared
      %c1_i32_31 = arith.constant 1 : i32
      %c1_i32_32 = arith.constant 1 : i32
      %c0_i32_33 = arith.constant 0 : i32
      %c0_i32_34 = arith.constant 0 : i32
      %c0_i32_35 = arith.constant 0 : i32
      %c1_i32_36 = arith.constant 1 : i32
      %c1_i32_37 = arith.constant 1 : i32
      %c0_i32_38 = arith.constant 0 : i32
      %c0_i32_39 = arith.constant 0 : i32
      %c0_i32_40 = arith.constant 0 : i32
      %12 = tile.mma %8, %9, %5 by #mma
      %13 = tile.mma %10, %11, %12 by #mma
      tile.order interleave
      %14 = tile.settle %13
      %15 = tile.alloc {offset = 0 : i64} : !shared2
      %c0_i32_41 = arith.constant 0 : i32
      tile.order group
      tile.stage %14 of #mma to %15[%c0_i32_41] with() [] at[] {transposed} : !shared2 {
      ^bb0(%arg3: f32):
        %17 = arith.truncf %arg3 : f32 to f16
        tile.yield %17 : f16
      }
      tile.order group
      %c0_i32_42 = arith.constant 0 : i32
      %c0_i32_43 = arith.constant 0 : i32
      %c0_i32_44 = arith.constant 0 : i32
      %c0_i32_45 = arith.constant 0 : i32
      %16 = tile.cursor registers %arg2[%c0_i32_42, %c0_i32_43, %c0_i32_44, %c0_i32_45] #window2 via %15 : !shared2
      tile.drain %16 from %c0_i32_41
    }
  }
}

