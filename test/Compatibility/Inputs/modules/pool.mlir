func.func @pool(%x: tensor<2x9x9x8xf16>) -> tensor<2x5x5x8xf16> {
  %y = conv.pool2d max %x layout(NHWC) window(3, 3) strides(2, 2) padding(1, 1)
      : tensor<2x9x9x8xf16> -> tensor<2x5x5x8xf16>
  return %y : tensor<2x5x5x8xf16>
}
