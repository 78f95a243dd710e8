// relu(conv(x, w) + bias + x). Broadcasts are spelt as a conv.map; arithmetic on
// tensors of one shape may be plain arith. It all becomes one epilogue.

// RUN: conv-runner %s --no-timing
// RUN: conv-opt %s --conv-graph | FileCheck %s
// CHECK: conv.conv2d
// CHECK-NEXT: conv.map
// CHECK-NOT: conv.map

!image = tensor<2x14x14x64xf16>
!filter = tensor<64x3x3x64xf16>
!bias = tensor<1x1x1x64xf16>

func.func @fused_block(%x: !image, %w: !filter {conv.constant},
                       %bias: !bias {conv.constant}) -> !image {
  %y = conv.conv2d %x, %w layout(NHWC) padding(1, 1) : !image, !filter -> !image
  %biased = conv.map (%a = %y : !image, %b = %bias : !bias) -> !image {
    %add = arith.addf %a, %b : f32
    conv.yield %add : f32
  }
  %sum = arith.addf %biased, %x : !image
  %zero = arith.constant dense<0.0> : !image
  %relu = arith.maximumf %sum, %zero : !image
  return %relu : !image
}
