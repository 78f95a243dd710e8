#access = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d0 + d2, d1 + d3, d4), sizes [6, 6, 16], strides [96, 16, 1]>
#access1 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d5, d2, d3, d4), sizes [16, 3, 3, 16], strides [144, 48, 16, 1]>
#access2 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5) -> (d5), sizes [16], strides [1]>
#access3 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d0, d1, d5), sizes [4, 4, 16], strides [64, 16, 1]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x6x6x16xi8>, %arg1: tensor<16x3x3x16xi8>, %arg2: tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) : tensor<1x6x6x16xi8>, tensor<16x3x3x16xi8> -> tensor<1x4x4x16xi32>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x4x4x16xi32>, %arg4 = %arg2 : tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> {\0A      %2 = arith.sitofp %arg3 : i32 to f32\0A      %3 = arith.mulf %2, %arg4 : f32\0A      conv.yield %3 : f32\0A    }\0A    return %1 : tensor<1x4x4x16xi8>\0A  }\0A}\0A", igemm.target = "gfx906"} {
  func.func @main(%arg0: tensor<1x6x6x16xi8>, %arg1: tensor<16x3x3x16xi8>, %arg2: tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> attributes {igemm.config = "mma=dot,m=4x4,n=16,k=4x4x16,waves=2x2"} {
    %0 = igemm.contraction "product" "MMKKKN" [4, 4, 3, 3, 16, 16] reads [#access, #access1, #access2] writes #access3(%arg0, %arg1, %arg2) {config = "mma=dot,m=4x4,n=16,k=4x4x16,waves=2x2", instruction = "llvm.amdgcn.sdot4"} : (tensor<1x6x6x16xi8>, tensor<16x3x3x16xi8>, tensor<1x1x1x16xf32>) -> tensor<1x4x4x16xi8> {
    ^bb0(%arg3: i32, %arg4: f32):
      %1 = arith.sitofp %arg3 : i32 to f32
      %2 = arith.mulf %1, %arg4 : f32
      igemm.yield %2 : f32
    }
    return %0 : tensor<1x4x4x16xi8>
  }
}

