!x = tensor<1x8x8x32xf16>
!w = tensor<32x3x3x32xf16>
!y = tensor<1x4x4x32xf16>

func.func @gradient(%dy: !y, %w: !w) -> !x {
  %dx = conv.conv2d_backward_data %dy, %w layout(NHWC) strides(2, 2) padding(1, 1)
      : !y, !w -> !x
  return %dx : !x
}
