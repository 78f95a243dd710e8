!x = tensor<1x32x6x8xf16>
!w = tensor<32x32x3x3xf16>
!bias = tensor<1x32x1x1xf16>

func.func @layer(%x: !x, %w: !w {conv.constant}, %bias: !bias) -> !x {
  %y = conv.conv2d %x, %w padding(1, 1) : !x, !w -> !x
  %z = conv.map (%a = %y : !x, %b = %bias : !bias) -> !x {
    %sum = arith.addf %a, %b : f32
    conv.yield %sum : f32
  }
  return %z : !x
}
