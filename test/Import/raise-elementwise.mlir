// RUN: conv-opt %s --conv-raise-elementwise | conv-opt | FileCheck %s

// CHECK-LABEL: @floats
// CHECK-NEXT: conv.map () -> tensor<4xbf16>
// CHECK-NEXT:   arith.constant 5.000000e-01 : f32
// CHECK: conv.map {{.*}} -> tensor<4xi8>
// CHECK-NEXT:   arith.cmpf olt, {{.*}} : f32
// CHECK: conv.map {{.*}} -> tensor<4xbf16>
// CHECK:   arith.select {{.*}} : f32
// CHECK-NOT: unrealized
func.func @floats(%x: tensor<4xbf16>) -> tensor<4xbf16> {
  %half = arith.constant dense<0.5> : tensor<4xbf16>
  %0 = arith.cmpf olt, %x, %half : tensor<4xbf16>
  %1 = arith.select %0, %x, %half : tensor<4xi1>, tensor<4xbf16>
  return %1 : tensor<4xbf16>
}

// CHECK-LABEL: @bytes_wrap
// CHECK: arith.addi {{.*}} : i32
// CHECK: arith.shli {{.*}}, %c24_i32
// CHECK: arith.shrsi {{.*}}, %c24_i32
func.func @bytes_wrap(%x: tensor<4xi8>) -> tensor<4xi8> {
  %0 = arith.addi %x, %x : tensor<4xi8>
  return %0 : tensor<4xi8>
}
