func.func @convolve(%x: tensor<1x9x9x16xf16>, %w: tensor<16x3x3x16xf16>)
    -> tensor<1x7x7x16xf16> {
  %y = conv.conv2d %x, %w layout(NHWC)
      : tensor<1x9x9x16xf16>, tensor<16x3x3x16xf16> -> tensor<1x7x7x16xf16>
  return %y : tensor<1x7x7x16xf16>
}
