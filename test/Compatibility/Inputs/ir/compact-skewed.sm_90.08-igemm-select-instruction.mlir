#access = #igemm.access<f16, (d0, d1, d2) -> (d0, d1, d2), sizes [128, 128, 9], strides [1152, 9, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2) -> (d1, d2, d0), sizes [128, 9, 128], strides [1, 128, 1152]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d5, d1 + d3 - 1, d2 + d4 - 1), sizes [32, 128, 32, 32], strides [131072, 1024, 32, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d5, d3, d4), sizes [128, 128, 3, 3], strides [1152, 1, 384, 128]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d0, d6, d1, d2), sizes [32, 128, 32, 32], strides [131072, 1024, 32, 1]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<32x128x32x32xf16>, %arg1: tensor<128x128x3x3xf16>) -> tensor<32x128x32x32xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<32x128x32x32xf16>, tensor<128x128x3x3xf16> -> tensor<32x128x32x32xf16>\0A    return %0 : tensor<32x128x32x32xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @main(%arg0: tensor<32x128x32x32xf16>, %arg1: tensor<128x128x3x3xf16>) -> tensor<32x128x32x32xf16> attributes {igemm.config = "mma=wgmma,m=1x4x32,n=64,k=1x1x32,swap=1,patch=2,align=2,compact=2,pack=b"} {
    %0 = igemm.contraction "none" "BBB" [128, 128, 9] reads [#access] writes #access1(%arg1) {config = "kernel=transpose,box=1x128x9"} : (tensor<128x128x3x3xf16>) -> tensor<147456xf16> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    %1 = igemm.contraction "product" "MMMKKKN" [32, 32, 32, 3, 3, 128, 128] reads [#access2, #access3] writes #access4(%arg0, %0) {config = "mma=wgmma,m=1x4x32,n=64,k=1x1x32,swap=1,patch=2,align=2,compact=2", instruction = "f32.f16.f16"} : (tensor<32x128x32x32xf16>, tensor<147456xf16>) -> tensor<32x128x32x32xf16> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    return %1 : tensor<32x128x32x32xf16>
  }
}

