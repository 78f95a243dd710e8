!image = tensor<1x8x8x32xf16>
!filter = tensor<32x3x3x32xf16>
!bias = tensor<1x1x1x32xf16>

func.func @epilogue(%x: !image, %w: !filter, %bias: !bias) -> !image {
  %y = conv.conv2d %x, %w layout(NHWC) padding(1, 1) : !image, !filter -> !image
  %z = conv.map (%a = %y : !image, %b = %bias : !bias, %c = %x : !image) -> !image {
    %zero = arith.constant 0.0 : f32
    %biased = arith.addf %a, %b : f32
    %sum = arith.addf %biased, %c : f32
    %relu = arith.maximumf %sum, %zero : f32
    conv.yield %relu : f32
  }
  return %z : !image
}
