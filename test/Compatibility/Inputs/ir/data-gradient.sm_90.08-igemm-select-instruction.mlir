#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [4, 4, 32], strides [128, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [32, 3, 3, 32], strides [288, 96, 32, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d3, d4, d6), sizes [4, 2, 4, 2, 32], strides [512, 256, 64, 32, 1]>
#access3 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d1 - d2 * 2 + 1, d4 - d5 * 2 + 1), sizes [3, 3], strides [0, 0]>
module attributes {igemm.source = "module {\0A  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16> -> tensor<1x8x8x32xf16>\0A    return %0 : tensor<1x8x8x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @gradient(%arg0: tensor<1x4x4x32xf16>, %arg1: tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> attributes {igemm.config = "mma=wgmma,m=4x4,n=16,k=1x1x32,cluster=a"} {
    %0 = igemm.contraction "product" "MBKMBKNK" [4, 2, 2, 4, 2, 2, 32, 32] reads [#access, #access1] writes #access2(%arg0, %arg1) {config = "mma=wgmma,m=4x4,n=16,k=1x1x32,cluster=a", domain = #access3, instruction = "f32.f16.f16"} : (tensor<1x4x4x32xf16>, tensor<32x3x3x32xf16>) -> tensor<1x8x8x32xf16> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    return %0 : tensor<1x8x8x32xf16>
  }
}

