!x = tensor<1x4x6x6xf16>
!y = tensor<1x4x3x3xf16>
!flat = tensor<4x36xf16>

func.func @pools(%x: !x) -> (!y, !x, tensor<36x4xf16>) {
  %y = conv.pool2d average %x window(3, 3) strides(2, 2) padding(1, 1) : !x -> !y
  %dx = conv.pool2d_backward max %x, %y window(3, 3) strides(2, 2) padding(1, 1)
      : !x, !y -> !x
  %flat = conv.reshape %x : !x -> !flat
  %turned = conv.shuffle %flat [1, 0] : !flat -> tensor<36x4xf16>
  return %y, %dx, %turned : !y, !x, tensor<36x4xf16>
}
