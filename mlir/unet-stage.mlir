// A stage of a U-Net's decoder: upsample, concatenate the skip connection, and
// then twice a 3x3 convolution, an instance norm and a leaky ReLU.

// RUN: conv-runner %s --no-timing

!coarse = tensor<2x8x8x64xf16>
!upsampled = tensor<2x16x16x64xf16>
!joined = tensor<2x16x16x96xf16>
!image = tensor<2x16x16x32xf16>
!statistic = tensor<2x1x1x32xf32>
!filter1 = tensor<32x3x3x96xf16>
!filter2 = tensor<32x3x3x32xf16>

func.func @unet_stage(%x: !coarse, %skip: !image,
                      %w1: !filter1 {conv.constant},
                      %w2: !filter2 {conv.constant}) -> !image {
  %upsampled = conv.upsample nearest %x : !coarse -> !upsampled
  %joined = conv.concat %upsampled, %skip axis 3 : !upsampled, !image -> !joined

  %y1 = conv.conv2d %joined, %w1 layout(NHWC) padding(1, 1) : !joined, !filter1 -> !image
  %mean1 = conv.reduce mean %y1 axes [1, 2] : !image -> !statistic
  %variance1 = conv.reduce variance %y1 axes [1, 2] : !image -> !statistic
  %activated1 = conv.map (%a = %y1 : !image,
                          %mean = %mean1 : !statistic,
                          %variance = %variance1 : !statistic) -> !image {
    %epsilon = arith.constant 1.0e-5 : f32
    %slope = arith.constant 0.01 : f32
    %regularised = arith.addf %variance, %epsilon : f32
    %rstd = math.rsqrt %regularised : f32
    %centred = arith.subf %a, %mean : f32
    %normalised = arith.mulf %centred, %rstd : f32
    %leak = arith.mulf %normalised, %slope : f32
    %leaky_relu = arith.maximumf %normalised, %leak : f32
    conv.yield %leaky_relu : f32
  }

  %y2 = conv.conv2d %activated1, %w2 layout(NHWC) padding(1, 1) : !image, !filter2 -> !image
  %mean2 = conv.reduce mean %y2 axes [1, 2] : !image -> !statistic
  %variance2 = conv.reduce variance %y2 axes [1, 2] : !image -> !statistic
  %activated2 = conv.map (%a = %y2 : !image,
                          %mean = %mean2 : !statistic,
                          %variance = %variance2 : !statistic) -> !image {
    %epsilon = arith.constant 1.0e-5 : f32
    %slope = arith.constant 0.01 : f32
    %regularised = arith.addf %variance, %epsilon : f32
    %rstd = math.rsqrt %regularised : f32
    %centred = arith.subf %a, %mean : f32
    %normalised = arith.mulf %centred, %rstd : f32
    %leak = arith.mulf %normalised, %slope : f32
    %leaky_relu = arith.maximumf %normalised, %leak : f32
    conv.yield %leaky_relu : f32
  }
  return %activated2 : !image
}
