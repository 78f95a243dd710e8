// RUN: conv-opt %s --conv-simplify-reductions | conv-opt | FileCheck %s

!x = tensor<4x8xf16>
!wide = tensor<4x8xf32>
!rows = tensor<4x1xf32>
!columns = tensor<1x8xf32>

// Only the deviation from the mean over the same axes gives a variance.
// CHECK-LABEL: @variance
// CHECK: conv.reduce mean %arg0 axes [1]
// CHECK: %[[VARIANCE:.*]] = conv.reduce variance %arg0 axes [1]
// CHECK: %[[MEAN:.*]] = conv.reduce mean %{{.*}} axes [0]
// CHECK: return %[[VARIANCE]], %[[MEAN]]
func.func @variance(%x: !x) -> (!rows, !columns) {
  %0 = conv.map (%a = %x : !x) -> !wide {
    conv.yield %a : f32
  }
  %1 = conv.reduce mean %0 axes [1] : !wide -> !rows
  %2 = conv.map (%a = %0 : !wide, %b = %1 : !rows) -> !wide {
    %r = arith.subf %a, %b : f32
    conv.yield %r : f32
  }
  %3 = conv.map (%a = %2 : !wide, %b = %2 : !wide) -> !wide {
    %r = arith.mulf %a, %b : f32
    conv.yield %r : f32
  }
  %4 = conv.reduce mean %3 axes [1] : !wide -> !rows
  %5 = conv.reduce mean %3 axes [0] : !wide -> !columns
  return %4, %5 : !rows, !columns
}

// CHECK-LABEL: @concatenation
// CHECK-DAG: %[[FIRST:.*]] = conv.reduce variance %arg0 axes [0]
// CHECK-DAG: %[[SECOND:.*]] = conv.reduce variance %arg1 axes [0]
// CHECK: conv.concat %[[FIRST]], %[[SECOND]] axis 1
// CHECK: conv.reduce variance %0 axes [1]
func.func @concatenation(%x: tensor<4x3xf16>, %y: tensor<4x5xf16>) -> (!columns, !rows) {
  %0 = conv.concat %x, %y axis 1 : tensor<4x3xf16>, tensor<4x5xf16> -> !x
  %1 = conv.reduce variance %0 axes [0] : !x -> !columns
  %2 = conv.reduce variance %0 axes [1] : !x -> !rows
  return %1, %2 : !columns, !rows
}
