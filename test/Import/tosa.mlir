// RUN: conv-opt %S/Inputs/tosa.mlir --conv-import-tosa | conv-opt | FileCheck %s --implicit-check-not=tosa.

// CHECK-LABEL: @conv2d(
// CHECK-NEXT: conv.conv2d %arg0, %arg1 layout(NHWC) strides(2, 1) dilations(1, 2) padding(low = [1, 2], high = [0, 1])
// CHECK-NEXT: conv.reshape %arg2
// CHECK-NEXT: conv.map

// CHECK-LABEL: @depthwise(
// CHECK: conv.conv2d {{.*}} groups(3)

// CHECK-LABEL: @transposed(
// CHECK-NEXT: conv.conv2d_backward_data %arg0, %arg1 layout(input = NHWC, filter = CHWN, output = NHWC) strides(2, 3) padding(low = [1, 0], high = [0, 0])

// CHECK-LABEL: @average_f32(
// CHECK-NEXT: conv.pool2d average %arg0 layout(NHWC) window(3, 2)
