!shared = !tile.shared<slots = 2, rows = 16, columns = 256, bytes = 1, panel = 128, pitch = 128, swizzle = 128>
!shared1 = !tile.shared<slots = 1, rows = 16, columns = 16, bytes = 1, panel = 16, pitch = 32, swizzle = 0>
#access = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d0 + d2, d1 + d3, d4, d2, d3), sizes [6, 6, 16, 3, 3], strides [96, 16, 1, 0, 0]>
#access1 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d5, d2, d3, d4), sizes [16, 3, 3, 16], strides [144, 48, 16, 1]>
#access2 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5) -> (d5), sizes [16], strides [1]>
#access3 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d5), sizes [4, 4, 16], strides [64, 16, 1]>
#mma = #tile.mma<"dot", i8, waves = [2, 2], repeats = [1, 1]>
#window = #tile.window<#access, box = [4, 4, 4, 4, 16, 1], steps = [4, 4, 4, 4, 16, 16], counts = [1, 1, 1, 1, 1, 1], rows = [4, 1, 0, 0, 0, 0], columns = [0, 0, 64, 16, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window1 = #tile.window<#access1, box = [1, 1, 4, 4, 16, 16], steps = [4, 4, 4, 4, 16, 16], counts = [1, 1, 1, 1, 1, 1], rows = [0, 0, 0, 0, 0, 1], columns = [0, 0, 64, 16, 1, 0], stepped = [0, 0, 1, 1, 1, 0]>
#window2 = #tile.window<#access2, box = [4, 4, 4, 4, 16, 16], steps = [4, 4, 4, 4, 16, 16], counts = [1, 1, 1, 1, 1, 1], rows = [4, 1, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1], stepped = [0, 0, 1, 1, 1, 0]>
#window3 = #tile.window<#access3, box = [4, 4, 1, 1, 1, 16, 1], steps = [4, 4, 4, 4, 16, 16, 1], counts = [1, 1, 1, 1, 1, 1, 1], rows = [4, 1, 0, 0, 0, 0, 0], columns = [0, 0, 0, 0, 0, 1, 0], stepped = [0, 0, 1, 1, 1, 0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x6x6x16xi8>, %arg1: tensor<16x3x3x16xi8>, %arg2: tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) : tensor<1x6x6x16xi8>, tensor<16x3x3x16xi8> -> tensor<1x4x4x16xi32>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x4x4x16xi32>, %arg4 = %arg2 : tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> {\0A      %2 = arith.sitofp %arg3 : i32 to f32\0A      %3 = arith.mulf %2, %arg4 : f32\0A      conv.yield %3 : f32\0A    }\0A    return %1 : tensor<1x4x4x16xi8>\0A  }\0A}\0A", igemm.target = "gfx906"} {
  func.func @main(%arg0: tensor<1x6x6x16xi8>, %arg1: tensor<16x3x3x16xi8>, %arg2: tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> attributes {igemm.config = "mma=dot,m=4x4,n=16,k=4x4x16,waves=2x2"} {
    %0 = tile.launch @matrix_0(%arg0, %arg1, %arg2) {output = 0 : i64} : (tensor<1x6x6x16xi8>, tensor<16x3x3x16xi8>, tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8>
    return %0 : tensor<1x4x4x16xi8>
  }
  gpu.module @kernels {
    tile.kernel @matrix_0 attributes {shared_bytes = 16384 : i64, threads = 256 : i64, workgroups = 1 : i64} {
    ^bb0(%arg0: !tile.memory, %arg1: !tile.memory, %arg2: !tile.memory, %arg3: !tile.memory):
      %0 = tile.id workgroup
      tile.order start
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_0 = arith.constant 0 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %1 = tile.alloc {offset = 0 : i64} : !shared
      %2 = tile.alloc {offset = 8192 : i64} : !shared
      %c0_i32_2 = arith.constant 0 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %3 = tile.cursor registers %arg0[%c0_i32_2, %c0_i32_3, %c0_i32_4] #window via %1 : !shared
      %c0_i32_5 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %c0_i32_7 = arith.constant 0 : i32
      %4 = tile.cursor registers %arg1[%c0_i32_5, %c0_i32_6, %c0_i32_7] #window1 via %2 : !shared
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
      %8 = tile.read #mma side 0 from %1[%c0_i32_26] [0, 0] : !shared
      %9 = tile.read #mma side 1 from %2[%c0_i32_26] [0, 0] : !shared
      tile.order interleave
      %c0_i32_28 = arith.constant 0 : i32
      %c0_i32_29 = arith.constant 0 : i32
      %c0_i32_30 = arith.constant 0 : i32
      %10 = tile.read #mma side 0 from %1[%c0_i32_29] [0, 16] : !shared
      %11 = tile.read #mma side 1 from %2[%c0_i32_29] [0, 16] : !shared
      %c1_i32_31 = arith.constant 1 : i32
      %c1_i32_32 = arith.constant 1 : i32
      %c0_i32_33 = arith.constant 0 : i32
      %c0_i32_34 = arith.constant 0 : i32
      %c0_i32_35 = arith.constant 0 : i32
      %12 = tile.mma %8, %9, %5 by #mma
      tile.order interleave
      %c0_i32_36 = arith.constant 0 : i32
      %c0_i32_37 = arith.constant 0 : i32
      %13 = tile.read #mma side 0 from %1[%c0_i32_36] [0, 32] : !shared
      %14 = tile.read #mma side 1 from %2[%c0_i32_36] [0, 32] : !shared
      %c1_i32_38 = arith.constant 1 : i32
      %c1_i32_39 = arith.constant 1 : i32
      %c0_i32_40 = arith.constant 0 : i32
      %c0_i32_41 = arith.constant 0 : i32
      %c0_i32_42 = arith.constant 0 : i32
      %15 = tile.mma %10, %11, %12 by #mma
      tile.order interleave
      %c0_i32_43 = arith.constant 0 : i32
      %c0_i32_44 = arith.constant 0 : i32
      %16 = tile.read #mma side 0 from %1[%c0_i32_43] [0, 48] : !shared
      %17 = tile.read #mma side 1 from %2[%c0_i32_43] [0, 48] : !shared
      %18 = tile.mma %13, %14, %15 by #mma
      tile.order interleave
      %c0_i32_45 = arith.constant 0 : i32
      %c0_i32_46 = arith.constant 0 : i32
      %19 = tile.read #mma side 0 from %1[%c0_i32_45] [0, 64] : !shared
      %20 = tile.read #mma side 1 from %2[%c0_i32_45] [0, 64] : !shared
      %21 = tile.mma %16, %17, %18 by #mma
      tile.order interleave
      %c0_i32_47 = arith.constant 0 : i32
      %c0_i32_48 = arith.constant 0 : i32
      %22 = tile.read #mma side 0 from %1[%c0_i32_47] [0, 80] : !shared
      %23 = tile.read #mma side 1 from %2[%c0_i32_47] [0, 80] : !shared
      %24 = tile.mma %19, %20, %21 by #mma
      tile.order interleave
      %c0_i32_49 = arith.constant 0 : i32
      %c0_i32_50 = arith.constant 0 : i32
      %25 = tile.read #mma side 0 from %1[%c0_i32_49] [0, 96] : !shared
      %26 = tile.read #mma side 1 from %2[%c0_i32_49] [0, 96] : !shared
      %27 = tile.mma %22, %23, %24 by #mma
      tile.order interleave
      %c0_i32_51 = arith.constant 0 : i32
      %c0_i32_52 = arith.constant 0 : i32
      %28 = tile.read #mma side 0 from %1[%c0_i32_51] [0, 112] : !shared
      %29 = tile.read #mma side 1 from %2[%c0_i32_51] [0, 112] : !shared
      %30 = tile.mma %25, %26, %27 by #mma
      tile.order interleave
      %c0_i32_53 = arith.constant 0 : i32
      %c0_i32_54 = arith.constant 0 : i32
      %31 = tile.read #mma side 0 from %1[%c0_i32_53] [0, 128] : !shared
      %32 = tile.read #mma side 1 from %2[%c0_i32_53] [0, 128] : !shared
      %33 = tile.mma %28, %29, %30 by #mma
      tile.order interleave
      %c0_i32_55 = arith.constant 0 : i32
      %c0_i32_56 = arith.constant 0 : i32
      %34 = tile.read #mma side 0 from %1[%c0_i32_55] [0, 144] : !shared
      %35 = tile.read #mma side 1 from %2[%c0_i32_55] [0, 144] : !shared
      %36 = tile.mma %31, %32, %33 by #mma
      tile.order interleave
      %c0_i32_57 = arith.constant 0 : i32
      %c0_i32_58 = arith.constant 0 : i32
      %37 = tile.read #mma side 0 from %1[%c0_i32_57] [0, 160] : !shared
      %38 = tile.read #mma side 1 from %2[%c0_i32_57] [0, 160] : !shared
      %39 = tile.mma %34, %35, %36 by #mma
      tile.order interleave
      %c0_i32_59 = arith.constant 0 : i32
      %c0_i32_60 = arith.constant 0 : i32
      %40 = tile.read #mma side 0 from %1[%c0_i32_59] [0, 176] : !shared
      %41 = tile.read #mma side 1 from %2[%c0_i32_59] [0, 176] : !shared
      %42 = tile.mma %37, %38, %39 by #mma
      tile.order interleave
      %c0_i32_61 = arith.constant 0 : i32
      %c0_i32_62 = arith.constant 0 : i32
      %43 = tile.read #mma side 0 from %1[%c0_i32_61] [0, 192] : !shared
      %44 = tile.read #mma side 1 from %2[%c0_i32_61] [0, 192] : !shared
      %45 = tile.mma %40, %41, %42 by #mma
      tile.order interleave
      %c0_i32_63 = arith.constant 0 : i32
      %c0_i32_64 = arith.constant 0 : i32
      %46 = tile.read #mma side 0 from %1[%c0_i32_63] [0, 208] : !shared
      %47 = tile.read #mma side 1 from %2[%c0_i32_63] [0, 208] : !shared
      %48 = tile.mma %43, %44, %45 by #mma
      tile.order interleave
      %c0_i32_65 = arith.constant 0 : i32
      %c0_i32_66 = arith.constant 0 : i32
      %49 = tile.read #mma side 0 from %1[%c0_i32_65] [0, 224] : !shared
      %50 = tile.read #mma side 1 from %2[%c0_i32_65] [0, 224] : !shared
      %51 = tile.mma %46, %47, %48 by #mma
      tile.order interleave
      %c0_i32_67 = arith.constant 0 : i32
      %c0_i32_68 = arith.constant 0 : i32
      %52 = tile.read #mma side 0 from %1[%c0_i32_67] [0, 240] : !shared
      %53 = tile.read #mma side 1 from %2[%c0_i32_67] [0, 240] : !shared
      %54 = tile.mma %49, %50, %51 by #mma
      %55 = tile.mma %52, %53, %54 by #mma
      tile.order interleave
      %56 = tile.alloc {offset = 0 : i64} : !shared1
      %c0_i32_69 = arith.constant 0 : i32
      tile.order group
      %c0_i32_70 = arith.constant 0 : i32
      %c0_i32_71 = arith.constant 0 : i32
      %c0_i32_72 = arith.constant 0 : i32
      tile.stage %55 of #mma to %56[%c0_i32_69] with(%arg2) [#window2] at[%c0_i32_70, %c0_i32_71, %c0_i32_72] : !shared1 {
      ^bb0(%arg4: i32, %arg5: f32):
        %58 = arith.sitofp %arg4 : i32 to f32
        %59 = arith.mulf %58, %arg5 : f32
        %60 = math.roundeven %59 : f32
        %61 = arith.fptosi %60 : f32 to i32
        %cst = arith.constant 2.14748365E+9 : f32
        %62 = arith.cmpf oge, %59, %cst : f32
        %c2147483647_i32 = arith.constant 2147483647 : i32
        %63 = arith.select %62, %c2147483647_i32, %61 : i32
        %cst_77 = arith.constant -2.14748365E+9 : f32
        %64 = arith.cmpf ole, %59, %cst_77 : f32
        %c-2147483648_i32 = arith.constant -2147483648 : i32
        %65 = arith.select %64, %c-2147483648_i32, %63 : i32
        %66 = arith.cmpf uno, %59, %59 : f32
        %c0_i32_78 = arith.constant 0 : i32
        %67 = arith.select %66, %c0_i32_78, %65 : i32
        %c127_i32 = arith.constant 127 : i32
        %68 = arith.minsi %67, %c127_i32 : i32
        %c-128_i32 = arith.constant -128 : i32
        %69 = arith.maxsi %68, %c-128_i32 : i32
        %70 = arith.trunci %69 : i32 to i8
        tile.yield %70 : i8
      }
      tile.order group
      %c0_i32_73 = arith.constant 0 : i32
      %c0_i32_74 = arith.constant 0 : i32
      %c0_i32_75 = arith.constant 0 : i32
      %c0_i32_76 = arith.constant 0 : i32
      %57 = tile.cursor registers %arg3[%c0_i32_73, %c0_i32_74, %c0_i32_75, %c0_i32_76] #window3 via %56 : !shared1
      tile.drain %57 from %c0_i32_69
    }
  }
}

