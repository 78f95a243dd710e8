// ResNet-50 v1.5 up to its global pool, with batch norm folded into filters and
// biases. Written by scripts/generate-resnet50.py --batch 2 --size 64

// RUN: conv-opt %s --conv-graph | FileCheck %s --implicit-check-not=conv.shuffle
// CHECK: layout(input = NCHW, filter = NCHW, output = NHWC)
// CHECK-COUNT-52: layout(input = NHWC, filter = NCHW, output = NHWC)
// CHECK: conv.shuffle
// CHECK-NEXT: return

!c3s64 = tensor<2x3x64x64xf16>
!c64s32 = tensor<2x64x32x32xf16>
!bias64 = tensor<1x64x1x1xf16>
!c64s16 = tensor<2x64x16x16xf16>
!c256s16 = tensor<2x256x16x16xf16>
!bias256 = tensor<1x256x1x1xf16>
!c128s16 = tensor<2x128x16x16xf16>
!bias128 = tensor<1x128x1x1xf16>
!c128s8 = tensor<2x128x8x8xf16>
!c512s8 = tensor<2x512x8x8xf16>
!bias512 = tensor<1x512x1x1xf16>
!c256s8 = tensor<2x256x8x8xf16>
!c256s4 = tensor<2x256x4x4xf16>
!c1024s4 = tensor<2x1024x4x4xf16>
!bias1024 = tensor<1x1024x1x1xf16>
!c512s4 = tensor<2x512x4x4xf16>
!c512s2 = tensor<2x512x2x2xf16>
!c2048s2 = tensor<2x2048x2x2xf16>
!bias2048 = tensor<1x2048x1x1xf16>

func.func @resnet50(%image: !c3s64,
    %w0: tensor<64x3x7x7xf16> {conv.constant}, %b0: !bias64 {conv.constant},
    %w1: tensor<64x64x1x1xf16> {conv.constant}, %b1: !bias64 {conv.constant},
    %w2: tensor<64x64x3x3xf16> {conv.constant}, %b2: !bias64 {conv.constant},
    %w3: tensor<256x64x1x1xf16> {conv.constant}, %b3: !bias256 {conv.constant},
    %w4: tensor<256x64x1x1xf16> {conv.constant}, %b4: !bias256 {conv.constant},
    %w5: tensor<64x256x1x1xf16> {conv.constant}, %b5: !bias64 {conv.constant},
    %w6: tensor<64x64x3x3xf16> {conv.constant}, %b6: !bias64 {conv.constant},
    %w7: tensor<256x64x1x1xf16> {conv.constant}, %b7: !bias256 {conv.constant},
    %w8: tensor<64x256x1x1xf16> {conv.constant}, %b8: !bias64 {conv.constant},
    %w9: tensor<64x64x3x3xf16> {conv.constant}, %b9: !bias64 {conv.constant},
    %w10: tensor<256x64x1x1xf16> {conv.constant}, %b10: !bias256 {conv.constant},
    %w11: tensor<128x256x1x1xf16> {conv.constant}, %b11: !bias128 {conv.constant},
    %w12: tensor<128x128x3x3xf16> {conv.constant}, %b12: !bias128 {conv.constant},
    %w13: tensor<512x256x1x1xf16> {conv.constant}, %b13: !bias512 {conv.constant},
    %w14: tensor<512x128x1x1xf16> {conv.constant}, %b14: !bias512 {conv.constant},
    %w15: tensor<128x512x1x1xf16> {conv.constant}, %b15: !bias128 {conv.constant},
    %w16: tensor<128x128x3x3xf16> {conv.constant}, %b16: !bias128 {conv.constant},
    %w17: tensor<512x128x1x1xf16> {conv.constant}, %b17: !bias512 {conv.constant},
    %w18: tensor<128x512x1x1xf16> {conv.constant}, %b18: !bias128 {conv.constant},
    %w19: tensor<128x128x3x3xf16> {conv.constant}, %b19: !bias128 {conv.constant},
    %w20: tensor<512x128x1x1xf16> {conv.constant}, %b20: !bias512 {conv.constant},
    %w21: tensor<128x512x1x1xf16> {conv.constant}, %b21: !bias128 {conv.constant},
    %w22: tensor<128x128x3x3xf16> {conv.constant}, %b22: !bias128 {conv.constant},
    %w23: tensor<512x128x1x1xf16> {conv.constant}, %b23: !bias512 {conv.constant},
    %w24: tensor<256x512x1x1xf16> {conv.constant}, %b24: !bias256 {conv.constant},
    %w25: tensor<256x256x3x3xf16> {conv.constant}, %b25: !bias256 {conv.constant},
    %w26: tensor<1024x512x1x1xf16> {conv.constant}, %b26: !bias1024 {conv.constant},
    %w27: tensor<1024x256x1x1xf16> {conv.constant}, %b27: !bias1024 {conv.constant},
    %w28: tensor<256x1024x1x1xf16> {conv.constant}, %b28: !bias256 {conv.constant},
    %w29: tensor<256x256x3x3xf16> {conv.constant}, %b29: !bias256 {conv.constant},
    %w30: tensor<1024x256x1x1xf16> {conv.constant}, %b30: !bias1024 {conv.constant},
    %w31: tensor<256x1024x1x1xf16> {conv.constant}, %b31: !bias256 {conv.constant},
    %w32: tensor<256x256x3x3xf16> {conv.constant}, %b32: !bias256 {conv.constant},
    %w33: tensor<1024x256x1x1xf16> {conv.constant}, %b33: !bias1024 {conv.constant},
    %w34: tensor<256x1024x1x1xf16> {conv.constant}, %b34: !bias256 {conv.constant},
    %w35: tensor<256x256x3x3xf16> {conv.constant}, %b35: !bias256 {conv.constant},
    %w36: tensor<1024x256x1x1xf16> {conv.constant}, %b36: !bias1024 {conv.constant},
    %w37: tensor<256x1024x1x1xf16> {conv.constant}, %b37: !bias256 {conv.constant},
    %w38: tensor<256x256x3x3xf16> {conv.constant}, %b38: !bias256 {conv.constant},
    %w39: tensor<1024x256x1x1xf16> {conv.constant}, %b39: !bias1024 {conv.constant},
    %w40: tensor<256x1024x1x1xf16> {conv.constant}, %b40: !bias256 {conv.constant},
    %w41: tensor<256x256x3x3xf16> {conv.constant}, %b41: !bias256 {conv.constant},
    %w42: tensor<1024x256x1x1xf16> {conv.constant}, %b42: !bias1024 {conv.constant},
    %w43: tensor<512x1024x1x1xf16> {conv.constant}, %b43: !bias512 {conv.constant},
    %w44: tensor<512x512x3x3xf16> {conv.constant}, %b44: !bias512 {conv.constant},
    %w45: tensor<2048x1024x1x1xf16> {conv.constant}, %b45: !bias2048 {conv.constant},
    %w46: tensor<2048x512x1x1xf16> {conv.constant}, %b46: !bias2048 {conv.constant},
    %w47: tensor<512x2048x1x1xf16> {conv.constant}, %b47: !bias512 {conv.constant},
    %w48: tensor<512x512x3x3xf16> {conv.constant}, %b48: !bias512 {conv.constant},
    %w49: tensor<2048x512x1x1xf16> {conv.constant}, %b49: !bias2048 {conv.constant},
    %w50: tensor<512x2048x1x1xf16> {conv.constant}, %b50: !bias512 {conv.constant},
    %w51: tensor<512x512x3x3xf16> {conv.constant}, %b51: !bias512 {conv.constant},
    %w52: tensor<2048x512x1x1xf16> {conv.constant}, %b52: !bias2048 {conv.constant})
    -> !c2048s2 {
  %c0 = conv.conv2d %image, %w0 strides(2, 2) padding(3, 3) : !c3s64, tensor<64x3x7x7xf16> -> !c64s32
  %y0 = conv.map (%c = %c0 : !c64s32, %b = %b0 : !bias64) -> !c64s32 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %pooled = conv.pool2d max %y0 window(3, 3) strides(2, 2) padding(1, 1) : !c64s32 -> !c64s16

  %c1 = conv.conv2d %pooled, %w1 : !c64s16, tensor<64x64x1x1xf16> -> !c64s16
  %y1 = conv.map (%c = %c1 : !c64s16, %b = %b1 : !bias64) -> !c64s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c2 = conv.conv2d %y1, %w2 padding(1, 1) : !c64s16, tensor<64x64x3x3xf16> -> !c64s16
  %y2 = conv.map (%c = %c2 : !c64s16, %b = %b2 : !bias64) -> !c64s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c3 = conv.conv2d %pooled, %w3 : !c64s16, tensor<256x64x1x1xf16> -> !c256s16
  %y3 = conv.map (%c = %c3 : !c256s16, %b = %b3 : !bias256) -> !c256s16 {
    %0 = arith.addf %c, %b : f32
    conv.yield %0 : f32
  }
  %c4 = conv.conv2d %y2, %w4 : !c64s16, tensor<256x64x1x1xf16> -> !c256s16
  %y4 = conv.map (%c = %c4 : !c256s16, %b = %b4 : !bias256, %r = %y3 : !c256s16) -> !c256s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c5 = conv.conv2d %y4, %w5 : !c256s16, tensor<64x256x1x1xf16> -> !c64s16
  %y5 = conv.map (%c = %c5 : !c64s16, %b = %b5 : !bias64) -> !c64s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c6 = conv.conv2d %y5, %w6 padding(1, 1) : !c64s16, tensor<64x64x3x3xf16> -> !c64s16
  %y6 = conv.map (%c = %c6 : !c64s16, %b = %b6 : !bias64) -> !c64s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c7 = conv.conv2d %y6, %w7 : !c64s16, tensor<256x64x1x1xf16> -> !c256s16
  %y7 = conv.map (%c = %c7 : !c256s16, %b = %b7 : !bias256, %r = %y4 : !c256s16) -> !c256s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c8 = conv.conv2d %y7, %w8 : !c256s16, tensor<64x256x1x1xf16> -> !c64s16
  %y8 = conv.map (%c = %c8 : !c64s16, %b = %b8 : !bias64) -> !c64s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c9 = conv.conv2d %y8, %w9 padding(1, 1) : !c64s16, tensor<64x64x3x3xf16> -> !c64s16
  %y9 = conv.map (%c = %c9 : !c64s16, %b = %b9 : !bias64) -> !c64s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c10 = conv.conv2d %y9, %w10 : !c64s16, tensor<256x64x1x1xf16> -> !c256s16
  %y10 = conv.map (%c = %c10 : !c256s16, %b = %b10 : !bias256, %r = %y7 : !c256s16) -> !c256s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c11 = conv.conv2d %y10, %w11 : !c256s16, tensor<128x256x1x1xf16> -> !c128s16
  %y11 = conv.map (%c = %c11 : !c128s16, %b = %b11 : !bias128) -> !c128s16 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c12 = conv.conv2d %y11, %w12 strides(2, 2) padding(1, 1) : !c128s16, tensor<128x128x3x3xf16> -> !c128s8
  %y12 = conv.map (%c = %c12 : !c128s8, %b = %b12 : !bias128) -> !c128s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c13 = conv.conv2d %y10, %w13 strides(2, 2) : !c256s16, tensor<512x256x1x1xf16> -> !c512s8
  %y13 = conv.map (%c = %c13 : !c512s8, %b = %b13 : !bias512) -> !c512s8 {
    %0 = arith.addf %c, %b : f32
    conv.yield %0 : f32
  }
  %c14 = conv.conv2d %y12, %w14 : !c128s8, tensor<512x128x1x1xf16> -> !c512s8
  %y14 = conv.map (%c = %c14 : !c512s8, %b = %b14 : !bias512, %r = %y13 : !c512s8) -> !c512s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c15 = conv.conv2d %y14, %w15 : !c512s8, tensor<128x512x1x1xf16> -> !c128s8
  %y15 = conv.map (%c = %c15 : !c128s8, %b = %b15 : !bias128) -> !c128s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c16 = conv.conv2d %y15, %w16 padding(1, 1) : !c128s8, tensor<128x128x3x3xf16> -> !c128s8
  %y16 = conv.map (%c = %c16 : !c128s8, %b = %b16 : !bias128) -> !c128s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c17 = conv.conv2d %y16, %w17 : !c128s8, tensor<512x128x1x1xf16> -> !c512s8
  %y17 = conv.map (%c = %c17 : !c512s8, %b = %b17 : !bias512, %r = %y14 : !c512s8) -> !c512s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c18 = conv.conv2d %y17, %w18 : !c512s8, tensor<128x512x1x1xf16> -> !c128s8
  %y18 = conv.map (%c = %c18 : !c128s8, %b = %b18 : !bias128) -> !c128s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c19 = conv.conv2d %y18, %w19 padding(1, 1) : !c128s8, tensor<128x128x3x3xf16> -> !c128s8
  %y19 = conv.map (%c = %c19 : !c128s8, %b = %b19 : !bias128) -> !c128s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c20 = conv.conv2d %y19, %w20 : !c128s8, tensor<512x128x1x1xf16> -> !c512s8
  %y20 = conv.map (%c = %c20 : !c512s8, %b = %b20 : !bias512, %r = %y17 : !c512s8) -> !c512s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c21 = conv.conv2d %y20, %w21 : !c512s8, tensor<128x512x1x1xf16> -> !c128s8
  %y21 = conv.map (%c = %c21 : !c128s8, %b = %b21 : !bias128) -> !c128s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c22 = conv.conv2d %y21, %w22 padding(1, 1) : !c128s8, tensor<128x128x3x3xf16> -> !c128s8
  %y22 = conv.map (%c = %c22 : !c128s8, %b = %b22 : !bias128) -> !c128s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c23 = conv.conv2d %y22, %w23 : !c128s8, tensor<512x128x1x1xf16> -> !c512s8
  %y23 = conv.map (%c = %c23 : !c512s8, %b = %b23 : !bias512, %r = %y20 : !c512s8) -> !c512s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c24 = conv.conv2d %y23, %w24 : !c512s8, tensor<256x512x1x1xf16> -> !c256s8
  %y24 = conv.map (%c = %c24 : !c256s8, %b = %b24 : !bias256) -> !c256s8 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c25 = conv.conv2d %y24, %w25 strides(2, 2) padding(1, 1) : !c256s8, tensor<256x256x3x3xf16> -> !c256s4
  %y25 = conv.map (%c = %c25 : !c256s4, %b = %b25 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c26 = conv.conv2d %y23, %w26 strides(2, 2) : !c512s8, tensor<1024x512x1x1xf16> -> !c1024s4
  %y26 = conv.map (%c = %c26 : !c1024s4, %b = %b26 : !bias1024) -> !c1024s4 {
    %0 = arith.addf %c, %b : f32
    conv.yield %0 : f32
  }
  %c27 = conv.conv2d %y25, %w27 : !c256s4, tensor<1024x256x1x1xf16> -> !c1024s4
  %y27 = conv.map (%c = %c27 : !c1024s4, %b = %b27 : !bias1024, %r = %y26 : !c1024s4) -> !c1024s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c28 = conv.conv2d %y27, %w28 : !c1024s4, tensor<256x1024x1x1xf16> -> !c256s4
  %y28 = conv.map (%c = %c28 : !c256s4, %b = %b28 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c29 = conv.conv2d %y28, %w29 padding(1, 1) : !c256s4, tensor<256x256x3x3xf16> -> !c256s4
  %y29 = conv.map (%c = %c29 : !c256s4, %b = %b29 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c30 = conv.conv2d %y29, %w30 : !c256s4, tensor<1024x256x1x1xf16> -> !c1024s4
  %y30 = conv.map (%c = %c30 : !c1024s4, %b = %b30 : !bias1024, %r = %y27 : !c1024s4) -> !c1024s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c31 = conv.conv2d %y30, %w31 : !c1024s4, tensor<256x1024x1x1xf16> -> !c256s4
  %y31 = conv.map (%c = %c31 : !c256s4, %b = %b31 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c32 = conv.conv2d %y31, %w32 padding(1, 1) : !c256s4, tensor<256x256x3x3xf16> -> !c256s4
  %y32 = conv.map (%c = %c32 : !c256s4, %b = %b32 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c33 = conv.conv2d %y32, %w33 : !c256s4, tensor<1024x256x1x1xf16> -> !c1024s4
  %y33 = conv.map (%c = %c33 : !c1024s4, %b = %b33 : !bias1024, %r = %y30 : !c1024s4) -> !c1024s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c34 = conv.conv2d %y33, %w34 : !c1024s4, tensor<256x1024x1x1xf16> -> !c256s4
  %y34 = conv.map (%c = %c34 : !c256s4, %b = %b34 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c35 = conv.conv2d %y34, %w35 padding(1, 1) : !c256s4, tensor<256x256x3x3xf16> -> !c256s4
  %y35 = conv.map (%c = %c35 : !c256s4, %b = %b35 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c36 = conv.conv2d %y35, %w36 : !c256s4, tensor<1024x256x1x1xf16> -> !c1024s4
  %y36 = conv.map (%c = %c36 : !c1024s4, %b = %b36 : !bias1024, %r = %y33 : !c1024s4) -> !c1024s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c37 = conv.conv2d %y36, %w37 : !c1024s4, tensor<256x1024x1x1xf16> -> !c256s4
  %y37 = conv.map (%c = %c37 : !c256s4, %b = %b37 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c38 = conv.conv2d %y37, %w38 padding(1, 1) : !c256s4, tensor<256x256x3x3xf16> -> !c256s4
  %y38 = conv.map (%c = %c38 : !c256s4, %b = %b38 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c39 = conv.conv2d %y38, %w39 : !c256s4, tensor<1024x256x1x1xf16> -> !c1024s4
  %y39 = conv.map (%c = %c39 : !c1024s4, %b = %b39 : !bias1024, %r = %y36 : !c1024s4) -> !c1024s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c40 = conv.conv2d %y39, %w40 : !c1024s4, tensor<256x1024x1x1xf16> -> !c256s4
  %y40 = conv.map (%c = %c40 : !c256s4, %b = %b40 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c41 = conv.conv2d %y40, %w41 padding(1, 1) : !c256s4, tensor<256x256x3x3xf16> -> !c256s4
  %y41 = conv.map (%c = %c41 : !c256s4, %b = %b41 : !bias256) -> !c256s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c42 = conv.conv2d %y41, %w42 : !c256s4, tensor<1024x256x1x1xf16> -> !c1024s4
  %y42 = conv.map (%c = %c42 : !c1024s4, %b = %b42 : !bias1024, %r = %y39 : !c1024s4) -> !c1024s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c43 = conv.conv2d %y42, %w43 : !c1024s4, tensor<512x1024x1x1xf16> -> !c512s4
  %y43 = conv.map (%c = %c43 : !c512s4, %b = %b43 : !bias512) -> !c512s4 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c44 = conv.conv2d %y43, %w44 strides(2, 2) padding(1, 1) : !c512s4, tensor<512x512x3x3xf16> -> !c512s2
  %y44 = conv.map (%c = %c44 : !c512s2, %b = %b44 : !bias512) -> !c512s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c45 = conv.conv2d %y42, %w45 strides(2, 2) : !c1024s4, tensor<2048x1024x1x1xf16> -> !c2048s2
  %y45 = conv.map (%c = %c45 : !c2048s2, %b = %b45 : !bias2048) -> !c2048s2 {
    %0 = arith.addf %c, %b : f32
    conv.yield %0 : f32
  }
  %c46 = conv.conv2d %y44, %w46 : !c512s2, tensor<2048x512x1x1xf16> -> !c2048s2
  %y46 = conv.map (%c = %c46 : !c2048s2, %b = %b46 : !bias2048, %r = %y45 : !c2048s2) -> !c2048s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c47 = conv.conv2d %y46, %w47 : !c2048s2, tensor<512x2048x1x1xf16> -> !c512s2
  %y47 = conv.map (%c = %c47 : !c512s2, %b = %b47 : !bias512) -> !c512s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c48 = conv.conv2d %y47, %w48 padding(1, 1) : !c512s2, tensor<512x512x3x3xf16> -> !c512s2
  %y48 = conv.map (%c = %c48 : !c512s2, %b = %b48 : !bias512) -> !c512s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c49 = conv.conv2d %y48, %w49 : !c512s2, tensor<2048x512x1x1xf16> -> !c2048s2
  %y49 = conv.map (%c = %c49 : !c2048s2, %b = %b49 : !bias2048, %r = %y46 : !c2048s2) -> !c2048s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }

  %c50 = conv.conv2d %y49, %w50 : !c2048s2, tensor<512x2048x1x1xf16> -> !c512s2
  %y50 = conv.map (%c = %c50 : !c512s2, %b = %b50 : !bias512) -> !c512s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c51 = conv.conv2d %y50, %w51 padding(1, 1) : !c512s2, tensor<512x512x3x3xf16> -> !c512s2
  %y51 = conv.map (%c = %c51 : !c512s2, %b = %b51 : !bias512) -> !c512s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.maximumf %0, %zero : f32
    conv.yield %1 : f32
  }
  %c52 = conv.conv2d %y51, %w52 : !c512s2, tensor<2048x512x1x1xf16> -> !c2048s2
  %y52 = conv.map (%c = %c52 : !c2048s2, %b = %b52 : !bias2048, %r = %y49 : !c2048s2) -> !c2048s2 {
    %zero = arith.constant 0.0 : f32
    %0 = arith.addf %c, %b : f32
    %1 = arith.addf %0, %r : f32
    %2 = arith.maximumf %1, %zero : f32
    conv.yield %2 : f32
  }
  return %y52 : !c2048s2
}
