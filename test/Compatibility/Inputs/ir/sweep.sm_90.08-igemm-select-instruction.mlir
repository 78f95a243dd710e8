#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d3, d4, d5), sizes [128, 3, 3, 128], strides [1152, 384, 128, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16> -> tensor<32x32x32x128xf16>\0A    return %0 : tensor<32x32x32x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> attributes {igemm.config = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,waves=2x1,stages=3,sweep=taps"} {
    %0 = igemm.contraction "product" "MMMKKKN" [32, 32, 32, 3, 3, 128, 128] reads [#access, #access1] writes #access2(%arg0, %arg1) {config = "mma=wgmma,m=1x8x16,n=128,k=1x1x64,waves=2x1,stages=3,sweep=taps", instruction = "f32.f16.f16"} : (tensor<32x32x32x128xf16>, tensor<128x3x3x128xf16>) -> tensor<32x32x32x128xf16> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    return %0 : tensor<32x32x32x128xf16>
  }
}

