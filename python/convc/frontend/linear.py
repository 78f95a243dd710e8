"""Matrix products, as 1-D convolutions with one tap and their gradients."""

from convc.ir import Value


def remove_transposes(matrix: Value) -> tuple[Value, bool]:
    """Returns the matrix before all shuffles, and whether they transpose it."""
    is_transposed = False
    while matrix.op == "conv.shuffle":
        matrix, is_transposed = matrix.operands[0], not is_transposed
    return matrix, is_transposed


def multiply_matrices(left: Value, right: Value, allow_tf32: bool) -> Value:
    """The operands' transposes select the direction that reads them in place."""
    (row_count, inner_size), (_, column_count) = left.shape, right.shape
    left, is_left_transposed = remove_transposes(left)
    right, is_right_transposed = remove_transposes(right)
    shape = (1, row_count, column_count)
    if is_left_transposed:
        op, shape = "conv.conv1d_backward_weights", (row_count, 1, column_count)
        right = right.permute((1, 0)) if is_right_transposed else right
        operands = [right.expand_rank(3), left.expand_rank(3)]
    elif is_right_transposed:
        op = "conv.conv1d"
        operands = [left.expand_rank(3), right.reshape((column_count, 1, inner_size))]
    else:
        op = "conv.conv1d_backward_data"
        operands = [left.expand_rank(3), right.reshape((inner_size, 1, column_count))]
    clauses = "layout(NWC)" + (" tf32" if allow_tf32 and left.dtype == "f32" else "")
    product = left.function.add_op(op, operands, clauses, left.dtype, shape)
    return product.reshape((row_count, column_count))
