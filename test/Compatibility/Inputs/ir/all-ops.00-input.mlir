module {
  func.func @all_ops(%arg0: tensor<1x4x6xbf16>, %arg1: tensor<4x2x3xbf16> {conv.constant}, %arg2: tensor<1x4x3xbf16>, %arg3: tensor<1x4x6x6xf32>, %arg4: tensor<4x4x3x3xf32> {conv.constant}, %arg5: tensor<1x4x4x4xf32>, %arg6: tensor<1x3x3x3x4xf16>, %arg7: tensor<4x4x3x3x3xf16> {conv.constant}, %arg8: tensor<1x4x1x1x1xf16>, %arg9: tensor<1x4x6xi8>, %arg10: tensor<4x4x3xi8>) -> (tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<4x2x3xbf16>, tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<1x4x4x4xf32>, tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>, tensor<1x4x4x4xi32>, tensor<1x4x6x6xf32>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<1x4x4xi32>, tensor<6x4xi8>, tensor<1x4x6xbf16>) {
    %0 = conv.conv1d %arg0, %arg1 strides(2) padding(low = [0], high = [1]) groups(2) : tensor<1x4x6xbf16>, tensor<4x2x3xbf16> -> tensor<1x4x3xbf16>
    %1 = conv.conv1d_backward_data %arg2, %arg1 strides(2) padding(low = [0], high = [1]) groups(2) : tensor<1x4x3xbf16>, tensor<4x2x3xbf16> -> tensor<1x4x6xbf16>
    %2 = conv.conv1d_backward_weights %arg0, %arg2 strides(2) padding(low = [0], high = [1]) groups(2) : tensor<1x4x6xbf16>, tensor<1x4x3xbf16> -> tensor<4x2x3xbf16>
    %3 = conv.pool1d average_with_padding %arg0 window(3) strides(2) padding(low = [0], high = [1]) : tensor<1x4x6xbf16> -> tensor<1x4x3xbf16>
    %4 = conv.pool1d_backward average %arg0, %arg2 window(3) strides(2) padding(low = [0], high = [1]) : tensor<1x4x6xbf16>, tensor<1x4x3xbf16> -> tensor<1x4x6xbf16>
    %5 = conv.conv2d %arg3, %arg4 dilations(2, 2) padding(1, 1) tf32 : tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32> -> tensor<1x4x4x4xf32>
    %6 = conv.conv2d_backward_data %arg5, %arg4 dilations(2, 2) padding(1, 1) tf32 : tensor<1x4x4x4xf32>, tensor<4x4x3x3xf32> -> tensor<1x4x6x6xf32>
    %7 = conv.conv2d_backward_weights %arg3, %arg5 dilations(2, 2) padding(1, 1) tf32 : tensor<1x4x6x6xf32>, tensor<1x4x4x4xf32> -> tensor<4x4x3x3xf32>
    %8 = conv.pool2d argmax %arg3 window(3, 3) : tensor<1x4x6x6xf32> -> tensor<1x4x4x4xi32>
    %9 = conv.pool2d_backward max %arg3, %arg5 window(3, 3) : tensor<1x4x6x6xf32>, tensor<1x4x4x4xf32> -> tensor<1x4x6x6xf32>
    %10 = conv.conv3d %arg6, %arg7 layout(input = NDHWC, filter = NCDHW, output = NCDHW) : tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16> -> tensor<1x4x1x1x1xf16>
    %11 = conv.conv3d_backward_data %arg8, %arg7 layout(input = NDHWC, filter = NCDHW, output = NCDHW) : tensor<1x4x1x1x1xf16>, tensor<4x4x3x3x3xf16> -> tensor<1x3x3x3x4xf16>
    %12 = conv.conv3d_backward_weights %arg6, %arg8 layout(input = NDHWC, filter = NCDHW, output = NCDHW) : tensor<1x3x3x3x4xf16>, tensor<1x4x1x1x1xf16> -> tensor<4x4x3x3x3xf16>
    %13 = conv.pool3d max %arg6 layout(input = NDHWC, output = NCDHW) window(3, 3, 3) : tensor<1x3x3x3x4xf16> -> tensor<1x4x1x1x1xf16>
    %14 = conv.pool3d_backward average_with_padding %arg6, %arg8 layout(input = NDHWC, output = NCDHW) window(3, 3, 3) : tensor<1x3x3x3x4xf16>, tensor<1x4x1x1x1xf16> -> tensor<1x3x3x3x4xf16>
    %15 = conv.conv1d %arg9, %arg10 : tensor<1x4x6xi8>, tensor<4x4x3xi8> -> tensor<1x4x4xi32>
    %16 = conv.reshape %arg9 : tensor<1x4x6xi8> -> tensor<4x6xi8>
    %17 = conv.shuffle %16 [1, 0] : tensor<4x6xi8> -> tensor<6x4xi8>
    %18 = conv.map (%arg11 = %arg0 : tensor<1x4x6xbf16>) -> tensor<1x4x6xbf16> {
      %19 = math.erf %arg11 : f32
      %20 = math.tanh %arg11 : f32
      %21 = arith.mulf %19, %20 : f32
      conv.yield %21 : f32
    }
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %17, %18 : tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<4x2x3xbf16>, tensor<1x4x3xbf16>, tensor<1x4x6xbf16>, tensor<1x4x4x4xf32>, tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>, tensor<1x4x4x4xi32>, tensor<1x4x6x6xf32>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<4x4x3x3x3xf16>, tensor<1x4x1x1x1xf16>, tensor<1x3x3x3x4xf16>, tensor<1x4x4xi32>, tensor<6x4xi8>, tensor<1x4x6xbf16>
  }
}

