#access = #igemm.access<f16, (d0, d1) -> (d0, d1), sizes [32, 48], strides [48, 1]>
#access1 = #igemm.access<f16, (d0, d1) -> (d0, d1), sizes [32, 48], strides [1, 32]>
#access2 = #igemm.access<f16, (d0, d1, d2) -> (d0, d1, d2), sizes [32, 32, 9], strides [288, 9, 1]>
#access3 = #igemm.access<f16, (d0, d1, d2) -> (d1, d2, d0), sizes [32, 9, 32], strides [1, 32, 288]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d4, d0 + d2 - 1, d1 + d3 - 1), sizes [32, 6, 8], strides [1, 256, 32]>
#access5 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d5, d4, d2, d3), sizes [32, 32, 3, 3], strides [288, 1, 96, 32]>
#access6 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6) -> (d1, d0, d5, d6), sizes [8, 6, 32, 2], strides [1, 8, 48, 1536]>
#access7 = #igemm.access<f32, (d0, d1, d2) -> (d0, d1, d2), sizes [48, 32, 2], strides [1, 48, 1536]>
#access8 = #igemm.access<f16, (d0, d1, d2) -> (d1), sizes [32], strides [1]>
#access9 = #igemm.access<f16, (d0, d1, d2) -> (d1, d0), sizes [32, 48], strides [48, 1]>
module attributes {igemm.source = "module {\0A  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>\0A    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {\0A      %2 = arith.addf %arg3, %arg4 : f32\0A      conv.yield %2 : f32\0A    }\0A    return %1 : tensor<1x32x6x8xf16>\0A  }\0A}\0A", igemm.target = "gfx942"} {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> attributes {igemm.config = "mma=mfma_32x32x8,m=4x8,n=32,k=1x1x16,patch=2,pack=ab,split=2"} {
    %0 = igemm.contraction "none" "BB" [32, 48] reads [#access] writes #access1(%arg0) {config = "kernel=transpose,box=32x48"} : (tensor<1x32x6x8xf16>) -> tensor<1536xf16> {
    ^bb0(%arg3: f32):
      igemm.yield %arg3 : f32
    }
    %1 = igemm.contraction "none" "BBB" [32, 32, 9] reads [#access2] writes #access3(%arg1) {config = "kernel=transpose,box=8x32x9"} : (tensor<32x32x3x3xf16>) -> tensor<9216xf16> {
    ^bb0(%arg3: f32):
      igemm.yield %arg3 : f32
    }
    %2 = igemm.contraction "product" "MMKKKNS" [6, 8, 3, 3, 32, 32, 2] reads [#access4, #access5] writes #access6(%0, %1) {config = "mma=mfma_32x32x8,m=4x8,n=32,k=1x1x16,patch=2", instruction = "llvm.amdgcn.mfma.f32.32x32x8f16"} : (tensor<1536xf16>, tensor<9216xf16>) -> tensor<3072xf32> {
    ^bb0(%arg3: f32):
      igemm.yield %arg3 : f32
    }
    %3 = igemm.contraction "sum" "BBK" [48, 32, 2] reads [#access7, #access8] writes #access9(%2, %arg2) {config = "kernel=direct,box=1x1x2"} : (tensor<3072xf32>, tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {
    ^bb0(%arg3: f32, %arg4: f32):
      %4 = arith.addf %arg3, %arg4 : f32
      igemm.yield %4 : f32
    }
    return %3 : tensor<1x32x6x8xf16>
  }
}

