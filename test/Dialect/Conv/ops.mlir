// Stored files must keep opening: add to this file, and change nothing in it.
// RUN: conv-opt %s | conv-opt | FileCheck %s
// RUN: conv-opt %s --mlir-print-op-generic | conv-opt | FileCheck %s
// RUN: conv-opt %s --emit-bytecode | conv-opt | FileCheck %s

// CHECK-LABEL: @defaults(
// CHECK-SAME: {conv.constant}
// CHECK: conv.conv1d %arg0, %arg1 : tensor<2x4x9xf32>, tensor<6x4x3xf32> -> tensor<2x6x7xf32>
// CHECK: conv.conv1d %arg0, %arg1 tf32 {my.note} :
func.func @defaults(%x: tensor<2x4x9xf32>, %w: tensor<6x4x3xf32> {conv.constant}) {
  %0 = conv.conv1d %x, %w layout(NCW) strides(1) dilations(1) padding(0) groups(1)
      : tensor<2x4x9xf32>, tensor<6x4x3xf32> -> tensor<2x6x7xf32>
  %1 = conv.conv1d %x, %w tf32 {my.note}
      : tensor<2x4x9xf32>, tensor<6x4x3xf32> -> tensor<2x6x7xf32>
  return
}

// CHECK-LABEL: @clauses_in_any_order
// CHECK: conv.conv2d %arg0, %arg1 layout(NHWC) strides(2, 1) dilations(1, 2) padding(low = [0, 2], high = [1, 0]) groups(2) :
func.func @clauses_in_any_order(%x: tensor<2x8x8x4xf16>, %w: tensor<6x3x3x2xf16>) {
  %0 = conv.conv2d %x, %w groups(2) padding(low = [0, 2], high = [1, 0])
      dilations(1, 2) strides(2, 1) layout(NHWC)
      : tensor<2x8x8x4xf16>, tensor<6x3x3x2xf16> -> tensor<2x4x6x6xf32>
  return
}

// CHECK-LABEL: @a_layout_each
// CHECK: conv.conv3d %arg0, %arg1 layout(input = NCDHW, filter = DHWCN, output = NDHWC) padding(1, 0, 0) :
func.func @a_layout_each(%x: tensor<1x4x5x6x7xi8>, %w: tensor<3x2x1x4x8xi8>) {
  %0 = conv.conv3d %x, %w layout(output = NDHWC, filter = DHWCN) padding(1, 0, 0)
      : tensor<1x4x5x6x7xi8>, tensor<3x2x1x4x8xi8> -> tensor<1x5x5x7x8xi32>
  return
}

// CHECK-LABEL: @gradients
// CHECK: conv.conv2d_backward_data %arg2, %arg1 strides(2, 2) padding(1, 1) : {{.*}} -> tensor<2x4x8x8xbf16>
// CHECK: conv.conv2d_backward_data %arg2, %arg1 padding(low = [-1, 0], high = [0, -2]) :
// CHECK: conv.conv2d_backward_weights %arg0, %arg2 strides(2, 2) padding(1, 1) : {{.*}} -> tensor<6x4x3x3xf32>
func.func @gradients(%x: tensor<2x4x8x8xbf16>, %w: tensor<6x4x3x3xbf16>, %dy: tensor<2x6x4x4xbf16>) {
  %0 = conv.conv2d_backward_data %dy, %w strides(2, 2) padding(1, 1)
      : tensor<2x6x4x4xbf16>, tensor<6x4x3x3xbf16> -> tensor<2x4x8x8xbf16>
  %1 = conv.conv2d_backward_data %dy, %w padding(low = [-1, 0], high = [0, -2])
      : tensor<2x6x4x4xbf16>, tensor<6x4x3x3xbf16> -> tensor<2x4x7x8xbf16>
  %2 = conv.conv2d_backward_weights %x, %dy strides(2, 2) padding(1, 1)
      : tensor<2x4x8x8xbf16>, tensor<2x6x4x4xbf16> -> tensor<6x4x3x3xf32>
  return
}

// CHECK-LABEL: @pools
// CHECK: conv.pool2d max %arg0 window(3, 3) strides(2, 2) padding(1, 1) :
// CHECK: conv.pool2d average_with_padding %arg0 layout(input = NCHW, output = NHWC) window(8, 8) :
// CHECK: conv.pool2d_backward average %arg0, %0 window(2, 2) strides(2, 2) :
func.func @pools(%x: tensor<2x4x8x8xf16>) {
  %0 = conv.pool2d max %x window(3, 3) strides(2, 2) padding(1, 1)
      : tensor<2x4x8x8xf16> -> tensor<2x4x4x4xf16>
  %1 = conv.pool2d average_with_padding %x window(8, 8) layout(output = NHWC)
      : tensor<2x4x8x8xf16> -> tensor<2x1x1x4xf16>
  %2 = conv.pool2d_backward average %x, %0 window(2, 2) strides(2, 2)
      : tensor<2x4x8x8xf16>, tensor<2x4x4x4xf16> -> tensor<2x4x8x8xf16>
  return
}

// CHECK-LABEL: @movement
// CHECK: conv.shuffle %arg0 [2, 0, 1] : tensor<2x3x4xi8> -> tensor<4x2x3xi8>
// CHECK: conv.reshape %0 : tensor<4x2x3xi8> -> tensor<24xi8>
func.func @movement(%x: tensor<2x3x4xi8>) {
  %0 = conv.shuffle %x [2, 0, 1] : tensor<2x3x4xi8> -> tensor<4x2x3xi8>
  %1 = conv.reshape %0 : tensor<4x2x3xi8> -> tensor<24xi8>
  return
}

// CHECK-LABEL: @maps
// CHECK: conv.map (%[[A:.*]] = %arg0 : tensor<2x3xi32>, %[[B:.*]] = %arg1 : tensor<1x3xf16>) -> tensor<2x3xi8> {
// CHECK:   %[[F:.*]] = arith.sitofp %[[A]]
// CHECK:   %[[P:.*]] = arith.mulf %[[F]], %[[B]]
// CHECK:   conv.yield %[[P]] : f32
// CHECK: conv.map () -> tensor<5xf16> {
func.func @maps(%x: tensor<2x3xi32>, %scale: tensor<1x3xf16>) {
  %0 = conv.map (%a = %x : tensor<2x3xi32>, %b = %scale : tensor<1x3xf16>) -> tensor<2x3xi8> {
    %float = arith.sitofp %a : i32 to f32
    %product = arith.mulf %float, %b : f32
    conv.yield %product : f32
  }
  %1 = conv.map () -> tensor<5xf16> {
    %one = arith.constant 1.0 : f32
    conv.yield %one : f32
  }
  return
}

// CHECK-LABEL: @views
// CHECK: conv.pad zero %arg0 low [0, 7] high [1, 0] : tensor<2x4xi8> -> tensor<3x11xi8>
// CHECK: conv.pad reflect %arg0 low [0, 3] high [1, 0] : tensor<2x4xi8> -> tensor<3x7xi8>
// CHECK: conv.pad replicate %arg0 low [0, 7] high [1, 0] : tensor<2x4xi8> -> tensor<3x11xi8>
// CHECK: conv.pad circular %arg0 low [0, 4] high [1, 0] : tensor<2x4xi8> -> tensor<3x8xi8>
// CHECK: conv.slice %arg0 offsets [1, 1] strides [-1, 2] : tensor<2x4xi8> -> tensor<2x2xi8>
// CHECK: conv.concat %arg0, %4 axis 1 : tensor<2x4xi8>, tensor<2x2xi8> -> tensor<2x6xi8>
// CHECK: conv.upsample nearest %arg0 : tensor<2x4xi8> -> tensor<2x12xi8>
func.func @views(%x: tensor<2x4xi8>) {
  %0 = conv.pad zero %x low [0, 7] high [1, 0] : tensor<2x4xi8> -> tensor<3x11xi8>
  %1 = conv.pad reflect %x low [0, 3] high [1, 0] : tensor<2x4xi8> -> tensor<3x7xi8>
  %2 = conv.pad replicate %x low [0, 7] high [1, 0] : tensor<2x4xi8> -> tensor<3x11xi8>
  %3 = conv.pad circular %x low [0, 4] high [1, 0] : tensor<2x4xi8> -> tensor<3x8xi8>
  %4 = conv.slice %x offsets [1, 1] strides [-1, 2] : tensor<2x4xi8> -> tensor<2x2xi8>
  %5 = conv.concat %x, %4 axis 1 : tensor<2x4xi8>, tensor<2x2xi8> -> tensor<2x6xi8>
  %6 = conv.upsample nearest %x : tensor<2x4xi8> -> tensor<2x12xi8>
  return
}

// CHECK-LABEL: @reductions
// CHECK: conv.reduce sum %arg0 axes [0] : tensor<2x3x4xf16> -> tensor<1x3x4xf16>
// CHECK: conv.reduce mean %arg0 axes [0, 2] : tensor<2x3x4xf16> -> tensor<1x3x1xf32>
// CHECK: conv.reduce variance %arg0 axes [1] : tensor<2x3x4xf16> -> tensor<2x1x4xf32>
// CHECK: conv.reduce max %arg0 axes [0, 1, 2] : tensor<2x3x4xf16> -> tensor<1x1x1xf16>
func.func @reductions(%x: tensor<2x3x4xf16>) {
  %0 = conv.reduce sum %x axes [0] : tensor<2x3x4xf16> -> tensor<1x3x4xf16>
  %1 = conv.reduce mean %x axes [0, 2] : tensor<2x3x4xf16> -> tensor<1x3x1xf32>
  %2 = conv.reduce variance %x axes [1] : tensor<2x3x4xf16> -> tensor<2x1x4xf32>
  %3 = conv.reduce max %x axes [0, 1, 2] : tensor<2x3x4xf16> -> tensor<1x1x1xf16>
  return
}
