// RUN: conv-opt %s --split-input-file --verify-diagnostics

func.func @output_shape(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{needs its NCHW output to be 2x6x8x8xf16, not 2x6x6x6xf16}}
  %0 = conv.conv2d %x, %w padding(1, 1) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @channels(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{has 4 input channels in 2 group(s), but its NCHW filter takes 4 for each group}}
  %0 = conv.conv2d %x, %w groups(2) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @groups(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{4 input channels cannot be split into 3 groups}}
  %0 = conv.conv2d %x, %w groups(3) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @no_groups(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the number of groups must be at least 1, not 0}}
  %0 = conv.conv2d %x, %w groups(0) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @stride(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the stride along W must be at least 1, not 0}}
  %0 = conv.conv2d %x, %w strides(1, 0) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @huge_dilation(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the dilation along H must be at most 2147483647}}
  %0 = conv.conv2d %x, %w dilations(9223372036854775807, 1) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @negative_padding(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the padding along H must be at least 0, not -1}}
  %0 = conv.conv2d %x, %w padding(-1, 0) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @wide_window(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the window spans 9 elements along W, but the padded input has only 8}}
  %0 = conv.conv2d %x, %w dilations(1, 4) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @list_length(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{needs one number for each of its 2 spatial axes, not 1}}
  %0 = conv.conv2d %x, %w strides(2) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @unknown_clause(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{has no 'stride'; it takes layout, strides, dilations, padding, groups, tf32}}
  %0 = conv.conv2d %x, %w stride(2, 2) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @repeated_clause(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{has 'groups' twice}}
  %0 = conv.conv2d %x, %w groups(1) groups(1) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @clause_as_attribute(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{has no attribute "strides"}}
  %0 = conv.conv2d %x, %w {strides = [2, 2]} : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @layout(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the filter layout 'OIHW' is not a permutation of NCHW}}
  %0 = conv.conv2d %x, %w layout(filter = OIHW) : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @rank(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{needs 5 axes in its input, not 4}}
  %0 = conv.conv3d %x, %w : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @mixed_operands(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xbf16>) {
  // expected-error @below {{needs its NCHW filter to be 6x4x3x3xf16, not 6x4x3x3xbf16}}
  %0 = conv.conv2d %x, %w : tensor<2x4x8x8xf16>, tensor<6x4x3x3xbf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @result_type(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the result of f16 operands must be f16 or f32, not bf16}}
  %0 = conv.conv2d %x, %w : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xbf16>
  return
}

// -----

func.func @tf32(%x: tensor<2x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{tf32 needs f32 operands, not f16}}
  %0 = conv.conv2d %x, %w tf32 : tensor<2x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @dynamic(%x: tensor<?x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{must be statically shaped}}
  %0 = conv.conv2d %x, %w : tensor<?x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @empty(%x: tensor<0x4x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{the sizes of a 0x4x8x8xf16 tensor must be positive}}
  %0 = conv.conv2d %x, %w : tensor<0x4x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @overflow(%x: tensor<4294967296x4294967296x8x8xf16>, %w: tensor<6x4x3x3xf16>) {
  // expected-error @below {{passes the limit of 2^40 elements}}
  %0 = conv.conv2d %x, %w : tensor<4294967296x4294967296x8x8xf16>, tensor<6x4x3x3xf16> -> tensor<2x6x6x6xf16>
  return
}

// -----

func.func @pool_mode(%x: tensor<2x4x8x8xf16>) {
  // expected-error @below {{has no mode 'min'}}
  %0 = conv.pool2d min %x window(1, 1) : tensor<2x4x8x8xf16> -> tensor<2x4x8x8xf16>
  return
}

// -----

func.func @pool_window(%x: tensor<2x4x8x8xf16>) {
  // expected-error @below {{needs a window(...) clause}}
  %0 = conv.pool2d max %x : tensor<2x4x8x8xf16> -> tensor<2x4x8x8xf16>
  return
}

// -----

func.func @pool_type(%x: tensor<2x4x8x8xf16>) {
  // expected-error @below {{needs its NCHW output to be 2x4x8x8xf16, not 2x4x8x8xf32}}
  %0 = conv.pool2d max %x window(1, 1) : tensor<2x4x8x8xf16> -> tensor<2x4x8x8xf32>
  return
}

// -----

func.func @integer_average(%x: tensor<1x1x1xi8>) {
  // expected-error @below {{i8 pools can only be forward max or sum pools}}
  %0 = conv.pool1d average %x window(1) : tensor<1x1x1xi8> -> tensor<1x1x1xi8>
  return
}

// -----

func.func @permutation(%x: tensor<2x4x8x8xf16>) {
  // expected-error @below {{[0, 1, 1, 3] is not a permutation of the input's 4 axes}}
  %0 = conv.shuffle %x [0, 1, 1, 3] : tensor<2x4x8x8xf16> -> tensor<2x4x8x8xf16>
  return
}

// -----

func.func @shuffle_result(%x: tensor<2x4x8x8xf16>) {
  // expected-error @below {{gives 2x8x8x4xf16, not 2x4x8x8xf16}}
  %0 = conv.shuffle %x [0, 2, 3, 1] : tensor<2x4x8x8xf16> -> tensor<2x4x8x8xf16>
  return
}

// -----

func.func @reshape(%x: tensor<2x4x8x8xf16>) {
  // expected-error @below {{turns 2x4x8x8xf16 into 7xf16}}
  %0 = conv.reshape %x : tensor<2x4x8x8xf16> -> tensor<7xf16>
  return
}

// -----

func.func @broadcast(%x: tensor<3xf32>) {
  // expected-error @below {{cannot broadcast 3xf32 to 2x3xf32}}
  %0 = conv.map (%a = %x : tensor<3xf32>) -> tensor<2x3xf32> {
    conv.yield %a : f32
  }
  return
}

// -----

func.func @scalar_op(%x: tensor<3xf32>) {
  %0 = conv.map (%a = %x : tensor<3xf32>) -> tensor<3xf32> {
    // expected-error @below {{'math.sin' op is not supported in a conv.map}}
    %sine = math.sin %a : f32
    conv.yield %sine : f32
  }
  return
}

// -----

func.func @scalar_type() {
  %0 = conv.map () -> tensor<3xf32> {
    // expected-error @below {{must work on f32 or i32 in a conv.map}}
    %wide = arith.constant 1 : i64
    %float = arith.sitofp %wide : i64 to f32
    conv.yield %float : f32
  }
  return
}

// -----

// expected-error @below {{did you mean conv.constant?}}
func.func @argument_attribute(%x: tensor<3xf32> {conv.const}) {
  return
}

// -----

func.func @reduce_integers(%x: tensor<2x4xi32>) {
  // expected-error @below {{needs a float input, not 2x4xi32}}
  %0 = conv.reduce sum %x axes [0] : tensor<2x4xi32> -> tensor<1x4xi32>
  return
}

// -----

func.func @reduce_no_axes(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs at least one entry in axes}}
  %0 = conv.reduce sum %x axes [] : tensor<2x4xf16> -> tensor<2x4xf16>
  return
}

// -----

func.func @reduce_repeated_axis(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs increasing axes in [0, 2), not [1, 1]}}
  %0 = conv.reduce sum %x axes [1, 1] : tensor<2x4xf16> -> tensor<2x1xf16>
  return
}

// -----

func.func @reduce_axis_range(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs increasing axes in [0, 2), not [2]}}
  %0 = conv.reduce sum %x axes [2] : tensor<2x4xf16> -> tensor<2x1xf16>
  return
}

// -----

func.func @reduce_result(%x: tensor<2x4xf16>) {
  // expected-error @below {{gives 2x1xf16, not 2x1xbf16}}
  %0 = conv.reduce sum %x axes [1] : tensor<2x4xf16> -> tensor<2x1xbf16>
  return
}

// -----

func.func @pad_entry_count(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs 2 entries in high, one for each axis, not 1}}
  %0 = conv.pad zero %x low [0, 0] high [1] : tensor<2x4xf16> -> tensor<2x5xf16>
  return
}

// -----

func.func @pad_negative(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs zero padding in [0, 1099511627776] along axis 1, not -1}}
  %0 = conv.pad zero %x low [0, -1] high [0, 0] : tensor<2x4xf16> -> tensor<2x3xf16>
  return
}

// -----

func.func @pad_reflect_limit(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs reflect padding in [0, 3] along axis 1, not 4}}
  %0 = conv.pad reflect %x low [0, 0] high [0, 4] : tensor<2x4xf16> -> tensor<2x8xf16>
  return
}

// -----

func.func @pad_circular_limit(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs circular padding in [0, 2] along axis 0, not 3}}
  %0 = conv.pad circular %x low [3, 0] high [0, 0] : tensor<2x4xf16> -> tensor<5x4xf16>
  return
}

// -----

func.func @pad_result(%x: tensor<2x4xf16>) {
  // expected-error @below {{gives 3x4xf16, not 2x5xf16}}
  %0 = conv.pad zero %x low [1, 0] high [0, 0] : tensor<2x4xf16> -> tensor<2x5xf16>
  return
}

// -----

func.func @slice_element_type(%x: tensor<2x4xf16>) {
  // expected-error @below {{must keep the element type and the rank, but turns 2x4xf16 into 2x4xf32}}
  %0 = conv.slice %x offsets [0, 0] strides [1, 1] : tensor<2x4xf16> -> tensor<2x4xf32>
  return
}

// -----

func.func @slice_zero_stride(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs a stride of magnitude 1 to 2^40 along axis 0, not 0}}
  %0 = conv.slice %x offsets [0, 0] strides [0, 1] : tensor<2x4xf16> -> tensor<2x4xf16>
  return
}

// -----

func.func @slice_past_end(%x: tensor<2x4xf16>) {
  // expected-error @below {{is out of bounds along axis 1 of size 4: it takes 2 element(s) from offset 2 with stride 2}}
  %0 = conv.slice %x offsets [0, 2] strides [1, 2] : tensor<2x4xf16> -> tensor<2x2xf16>
  return
}

// -----

func.func @slice_before_start(%x: tensor<2x4xf16>) {
  // expected-error @below {{is out of bounds along axis 1 of size 4: it takes 4 element(s) from offset 2 with stride -1}}
  %0 = conv.slice %x offsets [0, 2] strides [1, -1] : tensor<2x4xf16> -> tensor<2x4xf16>
  return
}

// -----

func.func @concat_axis(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs an axis in [0, 2), not -1}}
  %0 = conv.concat %x axis -1 : tensor<2x4xf16> -> tensor<2x4xf16>
  return
}

// -----

func.func @concat_result(%x: tensor<2x4xf16>) {
  // expected-error @below {{gives 2x4xf16, not 2x8xf16}}
  %0 = conv.concat %x axis 1 : tensor<2x4xf16> -> tensor<2x8xf16>
  return
}

// -----

func.func @upsample_factor(%x: tensor<2x4xf16>) {
  // expected-error @below {{needs a whole factor along axis 1, but turns size 4 into 6}}
  %0 = conv.upsample nearest %x : tensor<2x4xf16> -> tensor<2x6xf16>
  return
}

// -----

func.func @concat_sizes(%x: tensor<2x4xf16>, %y: tensor<3x4xf16>) {
  // expected-error @below {{needs operands of one size along axis 0, not 2 and 3}}
  %0 = conv.concat %x, %y axis 1 : tensor<2x4xf16>, tensor<3x4xf16> -> tensor<2x8xf16>
  return
}
