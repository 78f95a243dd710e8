#access = #igemm.access<bf16, (d0, d1, d2, d3, d4, d5) -> (d1, d0 * 2 + d4, d2 * 2 + d3), sizes [1, 4, 6], strides [24, 6, 1]>
#access1 = #igemm.access<bf16, (d0, d1, d2, d3, d4, d5) -> (d0 * 2 + d5, d4, d3), sizes [4, 2, 3], strides [6, 3, 1]>
#access2 = #igemm.access<bf16, (d0, d1, d2, d3, d4, d5) -> (d1, d0 * 2 + d5, d2), sizes [1, 4, 3], strides [12, 3, 1]>
#access3 = #igemm.access<bf16, (d0, d1, d2, d3, d4, d5, d6) -> (d1, d0 * 2 + d6, d2 + d4 - 1), sizes [1, 4, 3], strides [12, 3, 1]>
#access4 = #igemm.access<bf16, (d0, d1, d2, d3, d4, d5, d6) -> (d0 * 2 + d6, d5, d3 - d4 * 2 + 2), sizes [4, 2, 3], strides [6, 3, 1]>
#access5 = #igemm.access<bf16, (d0, d1, d2, d3, d4, d5, d6) -> (d1, d0 * 2 + d5, d2 * 2 + d3), sizes [1, 4, 6], strides [24, 6, 1]>
#access6 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6) -> (d3 - d4 * 2 + 2), sizes [3], strides [0]>
#access7 = #igemm.access<bf16, (d0, d1, d2, d3) -> (d0, d3, d1 * 2 + d2), sizes [1, 4, 6], strides [24, 6, 1]>
#access8 = #igemm.access<bf16, (d0, d1, d2, d3) -> (d0, d3, d1), sizes [1, 4, 3], strides [12, 3, 1]>
#access9 = #igemm.access<f32, (d0, d1, d2, d3) -> (d0, d3, d1), sizes [1, 4, 3], strides [12, 3, 1]>
#access10 = #igemm.access<f32, (d0, d1, d2, d3, d4) -> (d0, d4, d1 + d3 - 1), sizes [1, 4, 3], strides [12, 3, 1]>
#access11 = #igemm.access<bf16, (d0, d1, d2, d3, d4) -> (d0, d4, d1 * 2 + d2), sizes [1, 4, 6], strides [24, 6, 1]>
#access12 = #igemm.access<f32, (d0, d1, d2, d3, d4) -> (d2 - d3 * 2 + 2), sizes [3], strides [0]>
#access13 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d0 * 4 + d6, d2 + d4 * 2 - 1, d3 + d5 * 2 - 1), sizes [1, 4, 6, 6], strides [144, 36, 6, 1]>
#access14 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0 * 4 + d7, d6, d4, d5), sizes [4, 4, 3, 3], strides [36, 9, 3, 1]>
#access15 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d0 * 4 + d7, d2, d3), sizes [1, 4, 4, 4], strides [64, 16, 4, 1]>
#access16 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11) -> (d1, d0 * 4 + d11, d2 + d5 * 2 - 3, d6 + d9 * 2 - 3), sizes [1, 4, 4, 4], strides [64, 16, 4, 1]>
#access17 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11) -> (d0 * 4 + d11, d10, d3 - d5 + 2, d7 - d9 + 2), sizes [4, 4, 3, 3], strides [36, 9, 3, 1]>
#access18 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11) -> (d1, d0 * 4 + d10, d2 + d3 * 2 + d4, d6 + d7 * 2 + d8), sizes [1, 4, 6, 6], strides [144, 36, 6, 1]>
#access19 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5) -> (d0, d5, d1 + d3, d2 + d4), sizes [1, 4, 6, 6], strides [144, 36, 6, 1]>
#access20 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5) -> (d0, d5, d1, d2), sizes [1, 4, 4, 4], strides [64, 16, 4, 1]>
#access21 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5) -> (d1 + d3, d2 + d4), sizes [6, 6], strides [6, 1]>
#access22 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5) -> (d3, d4), sizes [3, 3], strides [3, 1]>
#access23 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 + d3 - 2, d4 + d6 - 2), sizes [1, 4, 4, 4], strides [64, 16, 4, 1]>
#access24 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 + d3 - 2, d4 + d6 - 2), sizes [1, 4, 4, 4], strides [64, 16, 4, 1]>
#access25 = #igemm.access<f32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 + d2, d4 + d5), sizes [1, 4, 6, 6], strides [144, 36, 6, 1]>
#access26 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d2 - d3 + 2, d5 - d6 + 2), sizes [3, 3], strides [3, 1]>
#access27 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) -> (d1, d2 + d5, d3 + d6, d4 + d7, d0 * 4 + d8), sizes [1, 3, 3, 3, 4], strides [108, 36, 12, 4, 1]>
#access28 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) -> (d0 * 4 + d9, d8, d5, d6, d7), sizes [4, 4, 3, 3, 3], strides [108, 27, 9, 3, 1]>
#access29 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) -> (d1, d0 * 4 + d9, d2, d3, d4), sizes [1, 4, 1, 1, 1], strides [4, 1, 1, 1, 1]>
#access30 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12) -> (d1, d0 * 4 + d12, d2 + d4 - 2, d5 + d7 - 2, d8 + d10 - 2), sizes [1, 4, 1, 1, 1], strides [4, 1, 1, 1, 1]>
#access31 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12) -> (d0 * 4 + d12, d11, d3 - d4 + 2, d6 - d7 + 2, d9 - d10 + 2), sizes [4, 4, 3, 3, 3], strides [108, 27, 9, 3, 1]>
#access32 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12) -> (d1, d2 + d3, d5 + d6, d8 + d9, d0 * 4 + d11), sizes [1, 3, 3, 3, 4], strides [108, 36, 12, 4, 1]>
#access33 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d4, d2 + d5, d3 + d6, d7), sizes [1, 3, 3, 3, 4], strides [108, 36, 12, 4, 1]>
#access34 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1, d2, d3), sizes [1, 4, 1, 1, 1], strides [4, 1, 1, 1, 1]>
#access35 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10) -> (d0, d10, d1 + d3 - 2, d4 + d6 - 2, d7 + d9 - 2), sizes [1, 4, 1, 1, 1], strides [4, 1, 1, 1, 1]>
#access36 = #igemm.access<f16, (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10) -> (d0, d1 + d2, d4 + d5, d7 + d8, d10), sizes [1, 3, 3, 3, 4], strides [108, 36, 12, 4, 1]>
#access37 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d1, d0 * 4 + d4, d2 + d3), sizes [1, 4, 6], strides [24, 6, 1]>
#access38 = #igemm.access<i8, (d0, d1, d2, d3, d4, d5) -> (d0 * 4 + d5, d4, d3), sizes [4, 4, 3], strides [12, 3, 1]>
#access39 = #igemm.access<i32, (d0, d1, d2, d3, d4, d5) -> (d1, d0 * 4 + d5, d2), sizes [1, 4, 4], strides [16, 4, 1]>
#access40 = #igemm.access<i8, (d0, d1) -> (d1, d0), sizes [4, 6], strides [6, 1]>
#access41 = #igemm.access<i8, (d0, d1) -> (d0, d1), sizes [6, 4], strides [4, 1]>
#access42 = #igemm.access<bf16, (d0, d1, d2) -> (0, d1, d2), sizes [1, 4, 6], strides [24, 6, 1]>
module attributes {igemm.source = "module {\0A  func.func @all_ops(%arg0: tensor<1x4x6xbf16>, %arg1: tensor<4x2x3xbf16> {conv.constant}, %arg2: tensor<1x4x3xbf16>, %arg3: tensor<1x4x6x6xf32>, %arg4: tensor<4x4x3x3xf32> {conv.constant}, %arg5: tensor<1x4x4x4xf32>, %arg6: tensor<1x3x3x3x4xf16>, %arg7: tensor<4x4x3x3x3xf16> {conv.constant}, %arg8: tensor<1x4x1x1x1xf16>, %arg9: tensor<1x4x6xi8>, %arg10: tensor<4x4x3xi8>) -> (tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<4x2x3xbf16>, tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<1x4x4x4xf32>, tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>, tensor<1x4x4x4xi32>, tensor<1x4x6x6xf32>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<1x4x4xi32>, tensor<6x4xi8>, tensor<1x4x6xbf16>) {\0A    %0 = conv.conv1d %arg0, %arg1 strides(2) padding(low = [0], high = [1]) groups(2) : tensor<1x4x6xbf16>, tensor<4x2x3xbf16> -> tensor<1x4x3xbf16>\0A    %1 = conv.conv1d_backward_data %arg2, %arg1 strides(2) padding(low = [0], high = [1]) groups(2) : tensor<1x4x3xbf16>, tensor<4x2x3xbf16> -> tensor<1x4x6xbf16>\0A    %2 = conv.conv1d_backward_weights %arg0, %arg2 strides(2) padding(low = [0], high = [1]) groups(2) : tensor<1x4x6xbf16>, tensor<1x4x3xbf16> -> tensor<4x2x3xbf16>\0A    %3 = conv.pool1d average_with_padding %arg0 window(3) strides(2) padding(low = [0], high = [1]) : tensor<1x4x6xbf16> -> tensor<1x4x3xbf16>\0A    %4 = conv.pool1d_backward average %arg0, %arg2 window(3) strides(2) padding(low = [0], high = [1]) : tensor<1x4x6xbf16>, tensor<1x4x3xbf16> -> tensor<1x4x6xbf16>\0A    %5 = conv.conv2d %arg3, %arg4 dilations(2, 2) padding(1, 1) tf32 : tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32> -> tensor<1x4x4x4xf32>\0A    %6 = conv.conv2d_backward_data %arg5, %arg4 dilations(2, 2) padding(1, 1) tf32 : tensor<1x4x4x4xf32>, tensor<4x4x3x3xf32> -> tensor<1x4x6x6xf32>\0A    %7 = conv.conv2d_backward_weights %arg3, %arg5 dilations(2, 2) padding(1, 1) tf32 : tensor<1x4x6x6xf32>, tensor<1x4x4x4xf32> -> tensor<4x4x3x3xf32>\0A    %8 = conv.pool2d argmax %arg3 window(3, 3) : tensor<1x4x6x6xf32> -> tensor<1x4x4x4xi32>\0A    %9 = conv.pool2d_backward max %arg3, %arg5 window(3, 3) : tensor<1x4x6x6xf32>, tensor<1x4x4x4xf32> -> tensor<1x4x6x6xf32>\0A    %10 = conv.conv3d %arg6, %arg7 layout(input = NDHWC, filter = NCDHW, output = NCDHW) : tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16> -> tensor<1x4x1x1x1xf16>\0A    %11 = conv.conv3d_backward_data %arg8, %arg7 layout(input = NDHWC, filter = NCDHW, output = NCDHW) : tensor<1x4x1x1x1xf16>, tensor<4x4x3x3x3xf16> -> tensor<1x3x3x3x4xf16>\0A    %12 = conv.conv3d_backward_weights %arg6, %arg8 layout(input = NDHWC, filter = NCDHW, output = NCDHW) : tensor<1x3x3x3x4xf16>, tensor<1x4x1x1x1xf16> -> tensor<4x4x3x3x3xf16>\0A    %13 = conv.pool3d max %arg6 layout(input = NDHWC, output = NCDHW) window(3, 3, 3) : tensor<1x3x3x3x4xf16> -> tensor<1x4x1x1x1xf16>\0A    %14 = conv.pool3d_backward average_with_padding %arg6, %arg8 layout(input = NDHWC, output = NCDHW) window(3, 3, 3) : tensor<1x3x3x3x4xf16>, tensor<1x4x1x1x1xf16> -> tensor<1x3x3x3x4xf16>\0A    %15 = conv.conv1d %arg9, %arg10 : tensor<1x4x6xi8>, tensor<4x4x3xi8> -> tensor<1x4x4xi32>\0A    %16 = conv.reshape %arg9 : tensor<1x4x6xi8> -> tensor<4x6xi8>\0A    %17 = conv.shuffle %16 [1, 0] : tensor<4x6xi8> -> tensor<6x4xi8>\0A    %18 = conv.map (%arg11 = %arg0 : tensor<1x4x6xbf16>) -> tensor<1x4x6xbf16> {\0A      %19 = math.erf %arg11 : f32\0A      %20 = math.tanh %arg11 : f32\0A      %21 = arith.mulf %19, %20 : f32\0A      conv.yield %21 : f32\0A    }\0A    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %17, %18 : tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<4x2x3xbf16>, tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<1x4x4x4xf32>, tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>, tensor<1x4x4x4xi32>, tensor<1x4x6x6xf32>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<1x4x4xi32>, tensor<6x4xi8>, tensor<1x4x6xbf16>\0A  }\0A}\0A"} {
  func.func @all_ops(%arg0: tensor<1x4x6xbf16>, %arg1: tensor<4x2x3xbf16> {conv.constant}, %arg2: tensor<1x4x3xbf16>, %arg3: tensor<1x4x6x6xf32>, %arg4: tensor<4x4x3x3xf32> {conv.constant}, %arg5: tensor<1x4x4x4xf32>, %arg6: tensor<1x3x3x3x4xf16>, %arg7: tensor<4x4x3x3x3xf16> {conv.constant}, %arg8: tensor<1x4x1x1x1xf16>, %arg9: tensor<1x4x6xi8>, %arg10: tensor<4x4x3xi8>) -> (tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<4x2x3xbf16>, tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<1x4x4x4xf32>, tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>, tensor<1x4x4x4xi32>, tensor<1x4x6x6xf32>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<1x4x4xi32>, tensor<6x4xi8>, tensor<1x4x6xbf16>) {
    %0 = igemm.contraction "product" "BMMKKN" [2, 1, 3, 3, 2, 2] reads [#access, #access1] writes #access2(%arg0, %arg1) : (tensor<1x4x6xbf16>, tensor<4x2x3xbf16>) -> tensor<1x4x3xbf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %1 = igemm.contraction "product" "BMMBKNK" [2, 1, 3, 2, 2, 2, 2] reads [#access3, #access4] writes #access5(%arg2, %arg1) {domain = #access6} : (tensor<1x4x3xbf16>, tensor<4x2x3xbf16>) -> tensor<1x4x6xbf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %2 = igemm.contraction "product" "BKKMMN" [2, 1, 3, 3, 2, 2] reads [#access, #access2] writes #access1(%arg0, %arg2) : (tensor<1x4x6xbf16>, tensor<1x4x3xbf16>) -> tensor<4x2x3xbf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %3 = igemm.contraction "sum" "BBKB" [1, 3, 3, 4] reads [#access7] writes #access8(%arg0) : (tensor<1x4x6xbf16>) -> tensor<1x4x3xbf16> {
    ^bb0(%arg11: f32):
      %cst = arith.constant 0.333333343 : f32
      %21 = arith.mulf %arg11, %cst : f32
      igemm.yield %21 : f32
    }
    %4 = igemm.contraction "count" "BBKB" [1, 3, 3, 4] reads [#access7, #access8] writes #access9(%arg0, %arg2) : (tensor<1x4x6xbf16>, tensor<1x4x3xbf16>) -> tensor<1x4x3xf32> {
    ^bb0(%arg11: f32, %arg12: f32):
      %21 = arith.divf %arg12, %arg11 : f32
      igemm.yield %21 : f32
    }
    %5 = igemm.contraction "sum" "BBBKB" [1, 3, 2, 2, 4] reads [#access10] writes #access11(%4) {domain = #access12} : (tensor<1x4x3xf32>) -> tensor<1x4x6xbf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %6 = igemm.contraction "product" "BMMMKKKN" [1, 1, 4, 4, 3, 3, 4, 4] reads [#access13, #access14] writes #access15(%arg3, %arg4) {tf32} : (tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>) -> tensor<1x4x4x4xf32> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %7 = igemm.contraction "product" "BMMNBKMNBKNK" [1, 1, 6, 1, 1, 3, 6, 1, 1, 3, 4, 4] reads [#access16, #access17] writes #access18(%arg5, %arg4) {tf32} : (tensor<1x4x4x4xf32>, tensor<4x4x3x3xf32>) -> tensor<1x4x6x6xf32> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %8 = igemm.contraction "product" "BKKKMMMN" [1, 1, 4, 4, 3, 3, 4, 4] reads [#access13, #access15] writes #access14(%arg3, %arg5) {tf32} : (tensor<1x4x6x6xf32>, tensor<1x4x4x4xf32>) -> tensor<4x4x3x3xf32> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %9 = igemm.contraction "argmax" "BBBKKB" [1, 4, 4, 3, 3, 4] reads [#access19] writes #access20(%arg3) {position = #access21} : (tensor<1x4x6x6xf32>) -> tensor<1x4x4x4xi32> {
    ^bb0(%arg11: i32):
      igemm.yield %arg11 : i32
    }
    %10 = igemm.contraction "argmax" "BBBKKB" [1, 4, 4, 3, 3, 4] reads [#access19] writes #access20(%arg3) {position = #access22} : (tensor<1x4x6x6xf32>) -> tensor<1x4x4x4xi32> {
    ^bb0(%arg11: i32):
      igemm.yield %arg11 : i32
    }
    %11 = igemm.contraction "match" "BBBKBBKB" [1, 6, 1, 3, 6, 1, 3, 4] reads [#access23, #access24] writes #access25(%arg5, %10) {position = #access26} : (tensor<1x4x4x4xf32>, tensor<1x4x4x4xi32>) -> tensor<1x4x6x6xf32> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %12 = igemm.contraction "product" "BMMMMKKKKN" [1, 1, 1, 1, 1, 3, 3, 3, 4, 4] reads [#access27, #access28] writes #access29(%arg6, %arg7) : (tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16>) -> tensor<1x4x1x1x1xf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %13 = igemm.contraction "product" "BMMNKMNKMNKNK" [1, 1, 3, 1, 3, 3, 1, 3, 3, 1, 3, 4, 4] reads [#access30, #access31] writes #access32(%arg8, %arg7) : (tensor<1x4x1x1x1xf16>, tensor<4x4x3x3x3xf16>) -> tensor<1x3x3x3x4xf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %14 = igemm.contraction "product" "BKKKKMMMMN" [1, 1, 1, 1, 1, 3, 3, 3, 4, 4] reads [#access27, #access29] writes #access28(%arg6, %arg8) : (tensor<1x3x3x3x4xf16>, tensor<1x4x1x1x1xf16>) -> tensor<4x4x3x3x3xf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %15 = igemm.contraction "max" "BBBBKKKB" [1, 1, 1, 1, 3, 3, 3, 4] reads [#access33] writes #access34(%arg6) : (tensor<1x3x3x3x4xf16>) -> tensor<1x4x1x1x1xf16> {
    ^bb0(%arg11: f32):
      igemm.yield %arg11 : f32
    }
    %16 = igemm.contraction "sum" "BBBKBBKBBKB" [1, 3, 1, 3, 3, 1, 3, 3, 1, 3, 4] reads [#access35] writes #access36(%arg8) : (tensor<1x4x1x1x1xf16>) -> tensor<1x3x3x3x4xf16> {
    ^bb0(%arg11: f32):
      %cst = arith.constant 0.0370370373 : f32
      %21 = arith.mulf %arg11, %cst : f32
      igemm.yield %21 : f32
    }
    %17 = igemm.contraction "product" "BMMKKN" [1, 1, 4, 3, 4, 4] reads [#access37, #access38] writes #access39(%arg9, %arg10) : (tensor<1x4x6xi8>, tensor<4x4x3xi8>) -> tensor<1x4x4xi32> {
    ^bb0(%arg11: i32):
      igemm.yield %arg11 : i32
    }
    %18 = conv.reshape %arg9 : tensor<1x4x6xi8> -> tensor<4x6xi8>
    %19 = igemm.contraction "none" "BB" [6, 4] reads [#access40] writes #access41(%18) : (tensor<4x6xi8>) -> tensor<6x4xi8> {
    ^bb0(%arg11: i32):
      igemm.yield %arg11 : i32
    }
    %20 = igemm.contraction "none" "BBB" [1, 4, 6] reads [#access42] writes #access42(%arg0) : (tensor<1x4x6xbf16>) -> tensor<1x4x6xbf16> {
    ^bb0(%arg11: f32):
      %21 = math.erf %arg11 : f32
      %22 = math.tanh %arg11 : f32
      %23 = arith.mulf %21, %22 : f32
      igemm.yield %23 : f32
    }
    return %0, %1, %2, %3, %5, %6, %7, %8, %9, %11, %12, %13, %14, %15, %16, %17, %19, %20 : tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<4x2x3xbf16>, tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<1x4x4x4xf32>, tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>, tensor<1x4x4x4xi32>, tensor<1x4x6x6xf32>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<1x4x4xi32>, tensor<6x4xi8>, tensor<1x4x6xbf16>
  }
}

