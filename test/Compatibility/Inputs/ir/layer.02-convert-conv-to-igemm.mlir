#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d0 * 32 + d6, d2 + d4 - 1, d3 + d5 - 1), sizes [1, 32, 6, 8], strides [1536, 48, 8, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 * 32 + d7, d6, d4, d5), sizes [32, 32, 3, 3], strides [288, 9, 3, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d0 * 32 + d7, d2, d3), sizes [1, 32, 6, 8], strides [1536, 48, 8, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3) -> (0, d1, d2, d3), sizes [1, 32, 6, 8], strides [1536, 48, 8, 1]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3) -> (0, d1, 0, 0), sizes [1, 32, 1, 1], strides [32, 1, 1, 1]>
module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {
    %0 = igemm.contraction "product" "BMMMKKKN" [1, 1, 6, 8, 3, 3, 32, 32] reads [#access, #access1] writes #access2(%arg0, %arg1) : (tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16>) -> tensor<1x32x6x8xf16> {
    ^bb0(%arg3: f32):
      igemm.yield %arg3 : f32
    }
    %1 = igemm.contraction "none" "BBBB" [1, 32, 6, 8] reads [#access3, #access4] writes #access3(%0, %arg2) : (tensor<1x32x6x8xf16>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {
    ^bb0(%arg3: f32, %arg4: f32):
      %2 = arith.addf %arg3, %arg4 : f32
      igemm.yield %2 : f32
    }
    return %1 : tensor<1x32x6x8xf16>
  }
}

