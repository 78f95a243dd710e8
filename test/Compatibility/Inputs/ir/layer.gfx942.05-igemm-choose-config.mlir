#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d4, d0 + d2 - 1, d1 + d3 - 1), sizes [32, 6, 8], strides [48, 8, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5, d4, d2, d3), sizes [32, 32, 3, 3], strides [288, 9, 3, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5), sizes [32], strides [1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5, d0, d1), sizes [32, 6, 8], strides [48, 8, 1]>
module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> attributes {igemm.config = "mma=mfma_32x32x8,m=4x8,n=32,k=1x1x16,patch=2,pack=ab,split=2"} {
    %0 = igemm.contraction "product" "MMKKKN" [6, 8, 3, 3, 32, 32] reads [#access, #access1, #access2] writes #access3(%arg0, %arg1, %arg2) {config = "mma=mfma_32x32x8,m=4x8,n=32,k=1x1x16,patch=2,pack=ab,split=2"} : (tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {
    ^bb0(%arg3: f32, %arg4: f32):
      %1 = arith.addf %arg3, %arg4 : f32
      igemm.yield %1 : f32
    }
    return %0 : tensor<1x32x6x8xf16>
  }
}

