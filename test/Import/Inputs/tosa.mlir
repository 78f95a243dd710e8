// TOSA functions, for against-upstream.py.

func.func @conv2d(%x: tensor<2x8x7x3xf32>, %w: tensor<4x3x2x3xf32>, %b: tensor<4xf32>) -> tensor<2x4x8x4xf32> {
  %xz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %wz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %y = tosa.conv2d %x, %w, %b, %xz, %wz
      {acc_type = f32, pad = array<i64: 1, 0, 2, 1>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>}
      : (tensor<2x8x7x3xf32>, tensor<4x3x2x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x8x4xf32>
  return %y : tensor<2x4x8x4xf32>
}

func.func @conv2d_i8(%x: tensor<2x8x7x3xi8>, %w: tensor<4x3x2x3xi8>, %b: tensor<4xi32>) -> tensor<2x4x8x4xi32> {
  %xz = "tosa.const"() {values = dense<-128> : tensor<1xi8>} : () -> tensor<1xi8>
  %wz = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %y = tosa.conv2d %x, %w, %b, %xz, %wz
      {acc_type = i32, pad = array<i64: 1, 0, 2, 1>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>}
      : (tensor<2x8x7x3xi8>, tensor<4x3x2x3xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x8x4xi32>
  return %y : tensor<2x4x8x4xi32>
}

func.func @conv3d(%x: tensor<1x4x5x6x2xf32>, %w: tensor<3x2x3x1x2xf32>, %b: tensor<1xf32>) -> tensor<1x4x3x7x3xf32> {
  %xz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %wz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %y = tosa.conv3d %x, %w, %b, %xz, %wz
      {acc_type = f32, pad = array<i64: 0, 1, 1, 1, 1, 0>, stride = array<i64: 1, 2, 1>, dilation = array<i64: 1, 1, 1>}
      : (tensor<1x4x5x6x2xf32>, tensor<3x2x3x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x3x7x3xf32>
  return %y : tensor<1x4x3x7x3xf32>
}

func.func @depthwise(%x: tensor<2x8x7x3xf32>, %w: tensor<3x2x3x2xf32>, %b: tensor<6xf32>) -> tensor<2x4x8x6xf32> {
  %xz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %wz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %y = tosa.depthwise_conv2d %x, %w, %b, %xz, %wz
      {acc_type = f32, pad = array<i64: 1, 0, 2, 1>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>}
      : (tensor<2x8x7x3xf32>, tensor<3x2x3x2xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x8x6xf32>
  return %y : tensor<2x4x8x6xf32>
}

func.func @depthwise_i8(%x: tensor<2x8x7x3xi8>, %w: tensor<3x2x3x2xi8>, %b: tensor<6xi32>) -> tensor<2x4x8x6xi32> {
  %xz = "tosa.const"() {values = dense<7> : tensor<1xi8>} : () -> tensor<1xi8>
  %wz = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %y = tosa.depthwise_conv2d %x, %w, %b, %xz, %wz
      {acc_type = i32, pad = array<i64: 1, 0, 2, 1>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>}
      : (tensor<2x8x7x3xi8>, tensor<3x2x3x2xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x8x6xi32>
  return %y : tensor<2x4x8x6xi32>
}

func.func @transposed(%x: tensor<2x4x5x3xf32>, %w: tensor<4x3x3x3xf32>, %b: tensor<4xf32>) -> tensor<2x8x15x4xf32> {
  %xz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %wz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %y = tosa.transpose_conv2d %x, %w, %b, %xz, %wz
      {acc_type = f32, out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 2, 3>}
      : (tensor<2x4x5x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x8x15x4xf32>
  return %y : tensor<2x8x15x4xf32>
}

func.func @transposed_border(%x: tensor<2x4x5x3xf32>, %w: tensor<4x3x2x3xf32>, %b: tensor<4xf32>) -> tensor<2x9x6x4xf32> {
  %xz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %wz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %y = tosa.transpose_conv2d %x, %w, %b, %xz, %wz
      {acc_type = f32, out_pad = array<i64: 1, 2, -1, 1>, stride = array<i64: 1, 1>}
      : (tensor<2x4x5x3xf32>, tensor<4x3x2x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x9x6x4xf32>
  return %y : tensor<2x9x6x4xf32>
}

func.func @max_f32(%x: tensor<2x8x7x3xf32>) -> tensor<2x4x8x3xf32> {
  %y = tosa.max_pool2d %x {kernel = array<i64: 3, 2>, stride = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>}
      : (tensor<2x8x7x3xf32>) -> tensor<2x4x8x3xf32>
  return %y : tensor<2x4x8x3xf32>
}

func.func @average_f32(%x: tensor<2x8x7x3xf32>) -> tensor<2x4x8x3xf32> {
  %xz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %yz = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %y = tosa.avg_pool2d %x, %xz, %yz
      {acc_type = f32, kernel = array<i64: 3, 2>, stride = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>}
      : (tensor<2x8x7x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x8x3xf32>
  return %y : tensor<2x4x8x3xf32>
}

func.func @max_i8(%x: tensor<2x8x7x3xi8>) -> tensor<2x4x8x3xi8> {
  %y = tosa.max_pool2d %x {kernel = array<i64: 3, 2>, stride = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>}
      : (tensor<2x8x7x3xi8>) -> tensor<2x4x8x3xi8>
  return %y : tensor<2x4x8x3xi8>
}

func.func @average_i8(%x: tensor<2x8x7x3xi8>) -> tensor<2x4x8x3xi8> {
  %xz = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %yz = "tosa.const"() {values = dense<-5> : tensor<1xi8>} : () -> tensor<1xi8>
  %y = tosa.avg_pool2d %x, %xz, %yz
      {acc_type = i32, kernel = array<i64: 3, 2>, stride = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>}
      : (tensor<2x8x7x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x8x3xi8>
  return %y : tensor<2x4x8x3xi8>
}

!t = tensor<4x6xf32>

func.func @elementwise(%x: !t, %row: tensor<1x6xf32>) -> !t {
  %shift = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = tosa.add %x, %row : (!t, tensor<1x6xf32>) -> !t
  %1 = tosa.clamp %0 {min_val = -1.0 : f32, max_val = 2.5 : f32} : (!t) -> !t
  %2 = tosa.sigmoid %1 : (!t) -> !t
  %3 = tosa.rsqrt %2 : (!t) -> !t
  %4 = tosa.log %3 : (!t) -> !t
  %5 = tosa.tanh %x : (!t) -> !t
  %6 = tosa.mul %4, %5, %shift : (!t, !t, tensor<1xi8>) -> !t
  %7 = tosa.erf %6 : (!t) -> !t
  %8 = tosa.exp %7 : (!t) -> !t
  %9 = tosa.reciprocal %8 : (!t) -> !t
  %10 = tosa.floor %x : (!t) -> !t
  %11 = tosa.abs %10 : (!t) -> !t
  %12 = tosa.ceil %0 : (!t) -> !t
  %13 = tosa.negate %12, %zero, %zero : (!t, tensor<1xf32>, tensor<1xf32>) -> !t
  %14 = tosa.maximum %11, %13 : (!t, !t) -> !t
  %15 = tosa.minimum %14, %row {nan_mode = IGNORE} : (!t, tensor<1x6xf32>) -> !t
  %16 = tosa.sub %9, %15 : (!t, !t) -> !t
  return %16 : !t
}

func.func @casts(%x: !t, %n: tensor<4x6xi32>) -> tensor<4x6xf16> {
  %0 = tosa.cast %x : (!t) -> tensor<4x6xi32>
  %1 = tosa.add %0, %n : (tensor<4x6xi32>, tensor<4x6xi32>) -> tensor<4x6xi32>
  %2 = tosa.cast %1 : (tensor<4x6xi32>) -> tensor<4x6xi8>
  %3 = tosa.cast %2 : (tensor<4x6xi8>) -> tensor<4x6xf16>
  return %3 : tensor<4x6xf16>
}

func.func @movement(%x: !t) -> tensor<5x4x4xf32> {
  %shape = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %sides = tosa.const_shape {values = dense<[1, 0, 0, 2, 1, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %value = "tosa.const"() {values = dense<1.5> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = tosa.reshape %x, %shape : (!t, !tosa.shape<3>) -> tensor<2x3x4xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  %2 = tosa.pad %1, %sides, %value : (tensor<4x2x3xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<5x4x4xf32>
  return %2 : tensor<5x4x4xf32>
}

func.func @views(%x: !t) -> tensor<1x4x27x1xf32> {
  %start = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape = tosa.const_shape {values = dense<[1, 2, 9, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %scale = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %x, %start, %size : (!t, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.concat %0, %1, %1 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x9xf32>
  %3 = tosa.reshape %2, %shape : (tensor<2x9xf32>, !tosa.shape<4>) -> tensor<1x2x9x1xf32>
  %4 = tosa.resize %3, %scale, %offset, %border {mode = NEAREST_NEIGHBOR}
      : (tensor<1x2x9x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x27x1xf32>
  return %4 : tensor<1x4x27x1xf32>
}

func.func @reductions(%x: !t) -> tensor<1x1xf32> {
  %0 = tosa.reduce_sum %x {axis = 1 : i32} : (!t) -> tensor<4x1xf32>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<4x1xf32>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}
