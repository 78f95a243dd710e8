module {
  func.func @pools(%arg0: tensor<1x4x6x6xf16>) -> (tensor<1x4x3x3xf16>, tensor<36x4xf16>) {
    %0 = conv.pool2d average %arg0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16> -> tensor<1x4x3x3xf16>
    %1 = conv.pool2d_backward max %arg0, %0 window(3, 3) strides(2, 2) padding(1, 1) : tensor<1x4x6x6xf16>, tensor<1x4x3x3xf16> -> tensor<1x4x6x6xf16>
    %2 = conv.reshape %1 : tensor<1x4x6x6xf16> -> tensor<4x36xf16>
    %3 = conv.shuffle %2 [1, 0] : tensor<4x36xf16> -> tensor<36x4xf16>
    return %0, %3 : tensor<1x4x3x3xf16>, tensor<36x4xf16>
  }
}

