// The residual block of a VAE: group norm, SiLU and a 3x3 convolution, twice,
// plus the input. benchmarks/norm_block.py times it at full size.

// RUN: conv-runner %s --no-timing

!image = tensor<1x16x16x128xbf16>
// Images, pixels, 32 groups, and the channels of a group.
!grouped = tensor<1x256x32x4xbf16>
!statistic = tensor<1x1x32x1xf32>
!affine = tensor<1x1x32x4xbf16>
!filter = tensor<128x3x3x128xbf16>
!bias = tensor<1x1x1x128xbf16>

func.func @vae_block(
    %x: !image,
    %gamma1: !affine {conv.constant}, %beta1: !affine {conv.constant},
    %w1: !filter {conv.constant}, %bias1: !bias {conv.constant},
    %gamma2: !affine {conv.constant}, %beta2: !affine {conv.constant},
    %w2: !filter {conv.constant}, %bias2: !bias {conv.constant}) -> !image {
  %grouped1 = conv.reshape %x : !image -> !grouped
  %mean1 = conv.reduce mean %grouped1 axes [1, 3] : !grouped -> !statistic
  %variance1 = conv.reduce variance %grouped1 axes [1, 3] : !grouped -> !statistic
  %activated1 = conv.map (%a = %grouped1 : !grouped,
                          %mean = %mean1 : !statistic,
                          %variance = %variance1 : !statistic,
                          %gamma = %gamma1 : !affine,
                          %beta = %beta1 : !affine) -> !grouped {
    %epsilon = arith.constant 1.0e-6 : f32
    %one = arith.constant 1.0 : f32
    %regularised = arith.addf %variance, %epsilon : f32
    %rstd = math.rsqrt %regularised : f32
    %centred = arith.subf %a, %mean : f32
    %normalised = arith.mulf %centred, %rstd : f32
    %scaled = arith.mulf %normalised, %gamma : f32
    %affine = arith.addf %scaled, %beta : f32
    %negated = arith.negf %affine : f32
    %exp = math.exp %negated : f32
    %denominator = arith.addf %exp, %one : f32
    %silu = arith.divf %affine, %denominator : f32
    conv.yield %silu : f32
  }
  %input1 = conv.reshape %activated1 : !grouped -> !image
  %y1 = conv.conv2d %input1, %w1 layout(NHWC) padding(1, 1) : !image, !filter -> !image
  %hidden = conv.map (%a = %y1 : !image, %b = %bias1 : !bias) -> !image {
    %biased = arith.addf %a, %b : f32
    conv.yield %biased : f32
  }

  %grouped2 = conv.reshape %hidden : !image -> !grouped
  %mean2 = conv.reduce mean %grouped2 axes [1, 3] : !grouped -> !statistic
  %variance2 = conv.reduce variance %grouped2 axes [1, 3] : !grouped -> !statistic
  %activated2 = conv.map (%a = %grouped2 : !grouped,
                          %mean = %mean2 : !statistic,
                          %variance = %variance2 : !statistic,
                          %gamma = %gamma2 : !affine,
                          %beta = %beta2 : !affine) -> !grouped {
    %epsilon = arith.constant 1.0e-6 : f32
    %one = arith.constant 1.0 : f32
    %regularised = arith.addf %variance, %epsilon : f32
    %rstd = math.rsqrt %regularised : f32
    %centred = arith.subf %a, %mean : f32
    %normalised = arith.mulf %centred, %rstd : f32
    %scaled = arith.mulf %normalised, %gamma : f32
    %affine = arith.addf %scaled, %beta : f32
    %negated = arith.negf %affine : f32
    %exp = math.exp %negated : f32
    %denominator = arith.addf %exp, %one : f32
    %silu = arith.divf %affine, %denominator : f32
    conv.yield %silu : f32
  }
  %input2 = conv.reshape %activated2 : !grouped -> !image
  %y2 = conv.conv2d %input2, %w2 layout(NHWC) padding(1, 1) : !image, !filter -> !image
  %result = conv.map (%a = %y2 : !image, %b = %bias2 : !bias, %c = %x : !image) -> !image {
    %biased = arith.addf %a, %b : f32
    %sum = arith.addf %biased, %c : f32
    conv.yield %sum : f32
  }
  return %result : !image
}
