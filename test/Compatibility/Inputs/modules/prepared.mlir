!image = tensor<1x16x4x8xf16>
!filter = tensor<16x16x3x3xf16>

func.func @prepared(%x: !image, %w: !filter {conv.constant}) -> !image {
  %y = conv.conv2d %x, %w padding(1, 1) : !image, !filter -> !image
  return %y : !image
}
