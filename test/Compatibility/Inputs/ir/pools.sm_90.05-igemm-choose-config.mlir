#access = #igemm.access<f16, (d0, d1, d2, d3, d4) -> (d4, d0 * 2 + d2 - 1, d1 * 2 + d3 - 1), sizes [4, 6, 6], strides [36, 6, 1]>
#access1 = #igemm.access<f16, (d0, d1, d2, d3, d4) -> (d4, d0, d1), sizes [4, 3, 3], strides [9, 3, 1]>
#access2 = #igemm.access<i32, (d0, d1, d2, d3, d4) -> (d4, d0, d1), sizes [4, 3, 3], strides [9, 3, 1]>
#access3 = #igemm.access<i32, (d0, d1, d2, d3, d4) -> (d2, d3), sizes [3, 3], strides [3, 1]>
#access4 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d0 + d2, d3 + d5), sizes [4, 3, 3], strides [9, 3, 1]>
#access5 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d0 + d2, d3 + d5), sizes [4, 3, 3], strides [9, 3, 1]>
#access6 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6) -> (d6, d0, d1, d3, d4), sizes [4, 3, 2, 3, 2], strides [36, 12, 6, 2, 1]>
#access7 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6) -> (d1 - d2 * 2 + 1, d4 - d5 * 2 + 1), sizes [3, 3], strides [0, 0]>
#access8 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5, d6) -> (d1 - d2 * 2 + 1, d4 - d5 * 2 + 1), sizes [3, 3], strides [3, 1]>
#access9 = #igemm.access<f16, (d0, d1) -> (d1, d0), sizes [4, 36], strides [36, 1]>
#access10 = #igemm.access<f16, (d0, d1) -> (d0, d1), sizes [36, 4], strides [4, 1]>
module attributes {igemm.source = "module {\0A  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) {\0A    %0 = conv.pool2d average %arg0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16> -> tensor<1x4x3x3xf16>\0A    %1 = conv.pool2d_backward max %arg0, %0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16>, tensor<1x4x3x3xf16> -> tensor<1x4x6x6xf16>\0A    %2 = conv.reshape %1 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>\0A    %3 = conv.shuffle %2 [1, 0] : tensor<4x36xf16> -> tensor<36x4xf16>\0A    return %0, %3 : tensor<1x4x3x3xf16>, tensor<36x4xf16>\0A  }\0A}\0A", igemm.target = "sm_90"} {
  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) attributes {igemm.config = "kernel=direct,box=1x1x1x3x2/kernel=direct,box=1x1x1x3x1/kernel=direct,box=1x2x1x1x2x1x1/kernel=transpose,box=36x4"} {
    %0 = igemm.contraction "mean" "BBKKB" [3, 3, 3, 3, 4] reads [#access] writes #access1(%arg0) {config = "kernel=direct,box=1x1x1x3x2"} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xf16> {
    ^bb0(%arg1: f32):
      igemm.yield %arg1 : f32
    }
    %1 = igemm.contraction "argmax" "BBKKB" [3, 3, 3, 3, 4] reads [#access] writes #access2(%arg0) {config = "kernel=direct,box=1x1x1x3x1", position = #access3} : (tensor<1x4x6x6xf16>) -> tensor<1x4x3x3xi32> {
    ^bb0(%arg1: i32):
      igemm.yield %arg1 : i32
    }
    %2 = igemm.contraction "match" "BBKBBKB" [3, 2, 2, 3, 2, 2, 4] reads [#access4, #access5] writes #access6(%0, %1) {config = "kernel=direct,box=1x2x1x1x2x1x1", domain = #access7, position = #access8} : (tensor<1x4x3x3xf16>, tensor<1x4x3x3xi32>) -> tensor<1x4x6x6xf16> {
    ^bb0(%arg1: f32):
      igemm.yield %arg1 : f32
    }
    %3 = conv.reshape %2 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>
    %4 = igemm.contraction "none" "BB" [36, 4] reads [#access9] writes #access10(%3) {config = "kernel=transpose,box=36x4"} : (tensor<4x36xf16>) -> tensor<36x4xf16> {
    ^bb0(%arg1: f32):
      igemm.yield %arg1 : f32
    }
    return %0, %4 : tensor<1x4x3x3xf16>, tensor<36x4xf16>
  }
}

