#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 + d2, d3 + d5, d7), sizes [6, 6, 16], strides [96, 16, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d1 - d2 * 2 + 1, d4 - d5 * 2 + 1, d6), sizes [16, 3, 3, 3], strides [27, 9, 3, 1]>
#access2 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d3, d4, d6), sizes [6, 2, 6, 2, 3], strides [72, 36, 6, 3, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, 0, d3, 0, 0), sizes [6, 2, 6, 2, 3], strides [72, 36, 6, 3, 1]>
#access4 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d1 - d2 * 2 + 1, d4 - d5 * 2 + 1), sizes [3, 3], strides [0, 0]>
module attributes {igemm.source = "module {\0A  func.func @main(%arg0: tensor<1x6x6x16xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x12x12x3xf16> {\0A    %0 = conv.conv2d_backward_data %arg0, %arg1 layout(NHWC) strides(2, 2) padding(1, 1) : tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16> -> tensor<1x12x12x3xf16>\0A    return %0 : tensor<1x12x12x3xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @main(%arg0: tensor<1x6x6x16xf16>, %arg1: tensor<16x3x3x3xf16>) -> tensor<1x12x12x3xf16> attributes {igemm.config = "mma=mfma_16x16x16,m=6x6,n=2x2x3,k=1x2x16,waves=1x4,swap=1,patch=1,merge=2"} {
    %0 = igemm.contraction "product" "MNKMNKNK" [6, 2, 2, 6, 2, 2, 3, 16] reads [#access, #access1] writes #access2(%arg0, %arg1) {config = "mma=mfma_16x16x16,m=6x6,n=2x2x3,k=1x2x16,waves=1x4,swap=1,patch=1", instruction = "llvm.amdgcn.mfma.f32.16x16x16f16"} : (tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16>) -> tensor<1x12x12x3xf16> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    %1 = igemm.contraction "product" "MBKMBKNK" [6, 2, 2, 6, 2, 2, 3, 16] reads [#access, #access1, #access3] writes #access2(%arg0, %arg1, %0) {config = "kernel=direct,box=1x2x1x1x2x1x3x1", domain = #access4, mends} : (tensor<1x6x6x16xf16>, tensor<16x3x3x3xf16>, tensor<1x12x12x3xf16>) -> tensor<1x12x12x3xf16> {
    ^bb0(%arg2: f32, %arg3: f32):
      igemm.yield %arg2 : f32
    }
    return %1 : tensor<1x12x12x3xf16>
  }
}

