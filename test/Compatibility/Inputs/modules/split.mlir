!image = tensor<2x8x8x32xf16>
!filter = tensor<32x3x3x32xf32>

func.func @split(%x: !image, %dy: !image) -> !filter {
  %dw = conv.conv2d_backward_weights %x, %dy layout(NHWC) padding(1, 1)
      : !image, !image -> !filter
  return %dw : !filter
}
