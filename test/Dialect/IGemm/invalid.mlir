// RUN: conv-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{cannot access elements of type 'f64'}}
#access = #igemm.access<f64, (i) -> (i), sizes [4], strides [1]>

// -----

// expected-error @+1 {{needs a size and a stride for each coordinate}}
#access = #igemm.access<f32, (i) -> (i, i), sizes [4], strides [1]>

// -----

// expected-error @+1 {{coordinates must be linear}}
#access = #igemm.access<f32, (i) -> (i floordiv 2), sizes [4], strides [1]>

// -----

// expected-error @+1 {{sizes must be positive and strides not negative}}
#access = #igemm.access<f32, (i) -> (i), sizes [4], strides [-1]>

// -----

// expected-error @+1 {{exceeds the limit of}}
#access = #igemm.access<f32, (i) -> (i), sizes [4], strides [4611686018427387904]>

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @combiner(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{expected one of none, product}}
  %y = igemm.contraction min <BK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @letter(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{expected roles out of BMNKS}}
  %y = igemm.contraction sum <BX> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @empty(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{needs positive extents}}
  %y = igemm.contraction sum <BK> [4, 0] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @huge(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{too large a loop nest}}
  %y = igemm.contraction sum <BK> [4, 4611686018427387904] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @one_factor(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{needs its combiner's inputs}}
  %y = igemm.contraction product <BK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @rank(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{has 3 dimensions, unlike}}
  %y = igemm.contraction sum <BKK> [4, 8, 2] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 9], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @past_the_end(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{cannot access 'tensor<4x8xf32>'}}
  %y = igemm.contraction sum <BK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<i32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @integer_mean(%x: tensor<4x8xi32>) {
  // expected-error @+1 {{types do not suit its combiner}}
  %y = igemm.contraction mean <BK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xi32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @reduced_result(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{d0 of role K, which needs a combiner, and may index only its inputs}}
  %y = igemm.contraction sum <KK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @race(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{d1 of role B, which must index the result}}
  %y = igemm.contraction sum <BB> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @shared_row(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{d0 of role M, which may index only its own input}}
  %y = igemm.contraction product <MK> [4, 8] reads [#x, #x] writes [#y](%x, %x)
      : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @split(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{d0 of role S, which must come last}}
  %y = igemm.contraction sum <SK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    igemm.yield %sum : f32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @arguments(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{needs an epilogue that takes ('f32')}}
  %y = igemm.contraction sum <BK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: i32):
    igemm.yield %sum : i32
  }
  return
}

// -----

#x = #igemm.access<f32, (i, k) -> (i, k), sizes [4, 8], strides [8, 1]>
#y = #igemm.access<f32, (i, k) -> (i), sizes [4], strides [1]>
func.func @sine(%x: tensor<4x8xf32>) {
  // expected-error @+4 {{is not supported}}
  %y = igemm.contraction sum <BK> [4, 8] reads [#x] writes [#y](%x)
      : (tensor<4x8xf32>) -> tensor<4xf32> {
  ^bb0(%sum: f32):
    %sine = math.sin %sum : f32
    igemm.yield %sine : f32
  }
  return
}
