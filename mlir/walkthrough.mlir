// The convolution that docs/walkthrough.md follows through the compiler.

// RUN: conv-runner %s --no-timing

!x = tensor<2x16x16x32xf16>
!w = tensor<64x3x3x32xf16>
!y = tensor<2x16x16x64xf16>

func.func @layer(%x: !x, %w: !w) -> !y {
  %sum = conv.conv2d %x, %w layout(NHWC) padding(1, 1) : !x, !w -> !y
  %zero = arith.constant dense<0.0> : !y
  %relu = arith.maximumf %sum, %zero : !y
  return %relu : !y
}
