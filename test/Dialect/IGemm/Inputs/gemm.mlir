// A 256x128 product with K = 1024 and the maxima of its rows. The first input is
// contiguous along M.

#a = #igemm.access<f16, (m, k, n) -> (k, m), sizes [1024, 256], strides [256, 1]>
#b = #igemm.access<f16, (m, k, n) -> (n, k), sizes [128, 1024], strides [1024, 1]>
#c = #igemm.access<f16, (m, k, n) -> (m, n), sizes [256, 128], strides [128, 1]>
#rows = #igemm.access<f16, (m, k) -> (m, k), sizes [256, 128], strides [128, 1]>
#maxima = #igemm.access<f16, (m, k) -> (m), sizes [256], strides [1]>

func.func @gemm(%a: tensor<1024x256xf16>, %b: tensor<128x1024xf16>) -> tensor<256xf16> {
  %c = igemm.contraction product <MKN> [256, 1024, 128] reads [#a, #b] writes [#c](%a, %b)
      : (tensor<1024x256xf16>, tensor<128x1024xf16>) -> tensor<256x128xf16> {
  ^bb0(%sum: f32):
    %negated = arith.negf %sum : f32
    igemm.yield %negated : f32
  }
  %maxima = igemm.contraction max <BK> [256, 128] reads [#rows] writes [#maxima](%c)
      : (tensor<256x128xf16>) -> tensor<256xf16> {
  ^bb0(%max: f32):
    igemm.yield %max : f32
  }
  return %maxima : tensor<256xf16>
}
