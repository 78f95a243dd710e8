module {
  func.func @layer(%arg0: tensor<1x32x6x8xf16>, %arg1: tensor<32x32x3x3xf16> {conv.constant}, %arg2: tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {
    %0 = conv.conv2d %arg0, %arg1 padding(1, 1) : tensor<1x32x6x8xf16>, tensor<32x32x3x3xf16> -> tensor<1x32x6x8xf16>
    %1 = conv.map (%arg3 = %0 : tensor<1x32x6x8xf16>, %arg4 = %arg2 : tensor<1x32x1x1xf16>) -> tensor<1x32x6x8xf16> {
      %2 = arith.addf %arg3, %arg4 : f32
      conv.yield %2 : f32
    }
    return %1 : tensor<1x32x6x8xf16>
  }
}

