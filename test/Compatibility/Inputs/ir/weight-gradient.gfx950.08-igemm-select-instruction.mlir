#access = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d3 - 1, d2 + d4 - 1, d5), sizes [2, 8, 8, 32], strides [2048, 256, 32, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d6), sizes [2, 8, 8, 32], strides [2048, 256, 32, 1]>
#access2 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d4, d3, d6, d7), sizes [32, 3, 3, 32, 2], strides [1, 32, 96, 288, 9216]>
#access3 = #igemm.access<f32, (d0, d1) -> (d0, d1), sizes [9216, 2], strides [1, 9216]>
#access4 = #igemm.access<f32, (d0, d1) -> (d0), sizes [9216], strides [1]>
module attributes {igemm.source = "module {\0A  func.func @split(%arg0: tensor<2x8x8x32xf16>, %arg1: tensor<2x8x8x32xf16>) -> tensor<32x3x3x32xf32> {\0A    %0 = conv.conv2d_backward_weights %arg0, %arg1 layout(NHWC) padding(1, 1) : tensor<2x8x8x32xf16>, tensor<2x8x8x32xf16> -> tensor<32x3x3x32xf32>\0A    return %0 : tensor<32x3x3x32xf32>\0A  }\0A}\0A", igemm.target = "gfx950"} {
  func.func @split(%arg0: tensor<2x8x8x32xf16>, %arg1: tensor<2x8x8x32xf16>) -> tensor<32x3x3x32xf32> attributes {igemm.config = "mma=mfma_16x16x32,m=1x1x32,n=32,k=1x8x8,waves=2x2,split=2"} {
    %0 = igemm.contraction "product" "KKKMMMNS" [2, 8, 8, 3, 3, 32, 32, 2] reads [#access, #access1] writes #access2(%arg0, %arg1) {config = "mma=mfma_16x16x32,m=1x1x32,n=32,k=1x8x8,waves=2x2", instruction = "llvm.amdgcn.mfma.f32.16x16x32.f16"} : (tensor<2x8x8x32xf16>, tensor<2x8x8x32xf16>) -> tensor<18432xf32> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    %1 = igemm.contraction "sum" "BK" [9216, 2] reads [#access3] writes #access4(%0) {config = "kernel=direct,box=1x2"} : (tensor<18432xf32>) -> tensor<32x3x3x32xf32> {
    ^bb0(%arg2: f32):
      igemm.yield %arg2 : f32
    }
    return %1 : tensor<32x3x3x32xf32>
  }
}

