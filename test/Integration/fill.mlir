// RUN: conv-runner %s --no-timing | FileCheck %s
// CHECK: verified every element

func.func @fill() -> tensor<1x1x9x8xf32> {
  %0 = conv.map () -> tensor<1x1x9x8xf32> {
    %c = arith.constant 1.0 : f32
    conv.yield %c : f32
  }
  return %0 : tensor<1x1x9x8xf32>
}
