#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [32, 32, 32, 128], strides [131072, 4096, 128, 1]>
#access2 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d4, d3, d6, d7), sizes [128, 3, 3, 128, 2], strides [1, 128, 384, 1152, 147456]>
#access3 = #igemm.access<f32, (d0, d1) -> (d0, d1), sizes [147456, 2], strides [1, 147456]>
#access4 = #igemm.access<f16, (d0, d1) -> (d0), sizes [147456], strides [1]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<32x32x32x128xf16>) -> tensor<128x3x3x128xf16> {\0A    %0 = conv.conv2d_backward_weights %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<32x32x32x128xf16>, tensor<32x32x32x128xf16> -> tensor<128x3x3x128xf16>\0A    return %0 : tensor<128x3x3x128xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x32x32x128xf16>, %arg1: tensor<32x32x32x128xf16>) -> tensor<128x3x3x128xf16> attributes {igemm.config = "mma=wgmma,m=3x3x64,n=64,k=1x8x8,waves=3x1,patch=2,stages=3,split=2"} {
    %0 = igemm.contraction "product" "KKKMMMNS" [32, 32, 32, 3, 3, 128, 128, 2] reads [#access, #access1] writes #access2(%arg0, %arg1) {config = "mma=wgmma,m=3x3x64,n=64,k=1x8x8,waves=3x1,patch=2,stages=3", instruction = "f32.f16.f16"} : (tensor<32x32x32x128xf16>, tensor<32x32x32x128xf16>) -> tensor<294912xf32> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    %1 = igemm.contraction "sum" "BK" [147456, 2] reads [#access3] writes #access4(%0) {config = "kernel=direct,box=2x2"} : (tensor<294912xf32>) -> tensor<128x3x3x128xf16> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    return %1 : tensor<128x3x3x128xf16>
  }
}

