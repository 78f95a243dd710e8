// RUN: conv-opt %s --conv-import --split-input-file --verify-diagnostics
// RUN: conv-opt %s --split-input-file --conv-import-tosa=keep-unsupported \
// RUN:     --conv-import-linalg=keep-unsupported --conv-raise-elementwise=keep-unsupported \
// RUN:   | FileCheck %s --implicit-check-not=conv.

!t = tensor<4x4xf32>
func.func @diagonal(%a: !t) -> !t {
  // CHECK: linalg.generic
  // expected-error @below {{cannot be imported: its indices are not those of an elementwise op, a reduction, a matrix product, or a convolution or pool}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, k)>,
                                        affine_map<(i, j, k) -> (i, j)>],
                       iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %a : !t, !t) outs(%a : !t) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  } -> !t
  return %0 : !t
}

// -----

func.func @product_of_elements(%a: tensor<4xf32>, %b: tensor<f32>) -> tensor<f32> {
  // CHECK: linalg.reduce
  // expected-error @below {{a reduction over whole axes must be arith.addf or arith.maximumf}}
  %0 = linalg.reduce { arith.mulf } ins(%a : tensor<4xf32>) outs(%b : tensor<f32>) dimensions = [0]
  return %0 : tensor<f32>
}

// -----

// With this offset, the first element appears once and the last three times.
func.func @shifted_resize(%x: tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  // CHECK: tosa.resize
  // expected-error @below {{with a constant scale and offset that repeat each element equally often}}
  %0 = tosa.resize %x, %scale, %offset, %border {mode = NEAREST_NEIGHBOR}
      : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}

// -----

!t = tensor<?xf32>
func.func @dynamic(%a: !t) -> !t {
  // expected-error @below {{tensor<?xf32> is not a dense tensor with a static shape}}
  %0 = linalg.conv_1d ins(%a, %a : !t, !t) outs(%a : !t) -> !t
  return %0 : !t
}

// -----

!t = tensor<1xi32>
func.func @wide_integers(%a: !t) -> !t {
  // CHECK: linalg.conv_1d
  // expected-error @below {{the operands must be f16, bf16, f32 or i8, not i32}}
  %0 = linalg.conv_1d ins(%a, %a : !t, !t) outs(%a : !t) -> !t
  return %0 : !t
}

// -----

func.func @buffers(%a: memref<1xf32>) {
  // expected-error @below {{it must give one tensor}}
  linalg.conv_1d ins(%a, %a : memref<1xf32>, memref<1xf32>) outs(%a : memref<1xf32>)
  return
}

// -----

!t = tensor<4xf32>
func.func @scalar_op(%a: !t) -> !t {
  // expected-error @below {{'math.sin' is not supported in a conv.map}}
  %0 = linalg.map { math.sin } ins(%a : !t) outs(%a : !t)
  return %0 : !t
}

// -----

func.func @doubles(%a: tensor<4xf64>) -> tensor<4xf64> {
  // expected-error @below {{the elements of tensor<4xf64> are not f16, bf16, f32, i8 or i32}}
  %0 = arith.negf %a : tensor<4xf64>
  return %0 : tensor<4xf64>
}

// -----

func.func @data() -> tensor<2xf32> {
  // CHECK: tosa.const
  // expected-error @below {{pass this tensor as an argument marked conv.constant}}
  %0 = "tosa.const"() {values = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

!t = tensor<1x2x2x1xf32>
func.func @nan_mode(%x: !t) -> !t {
  // expected-error @below {{its nan_mode must be PROPAGATE}}
  %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>,
                           pad = array<i64: 0, 0, 0, 0>, nan_mode = IGNORE} : (!t) -> !t
  return %0 : !t
}
