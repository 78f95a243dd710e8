#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d0 + d2, d1 + d3, d4), sizes [8, 8, 3], strides [24, 3, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d5, d2, d3, d4), sizes [16, 3, 3, 3], strides [27, 9, 3, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5) -> (d0, d1, d5), sizes [6, 6, 16], strides [96, 16, 1]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x8x8x3xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 layout(NHWC) : tensor<1x8x8x3xf16>, tensor<16x3x3x3xf16> -> tensor<1x6x6x16xf16>\0A    return %0 : tensor<1x6x6x16xf16>\0A  }\0A}\0A", igemm.target = "gfx908"} {
  func.func @main(%arg0: tensor<1x8x8x3xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16> attributes {igemm.config = "mma=mfma_16x16x16,m=6x6,n=16,k=4x4x4,waves=1x4,swap=1"} {
    %0 = igemm.contraction "product" "MMKKKN" [6, 6, 3, 3, 3, 16] reads [#access, #access1] writes #access2(%arg0, %arg1) {config = "mma=mfma_16x16x16,m=6x6,n=16,k=4x4x4,waves=1x4,swap=1", instruction = "llvm.amdgcn.mfma.f32.16x16x16f16"} : (tensor<1x8x8x3xf16>, tensor<16x3x3x3xf16>) -> tensor<1x6x6x16xf16> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    return %0 : tensor<1x6x6x16xf16>
  }
}

