"""Builds conv dialect ops from tensor operations, for any framework's graph.

The functions take and return `convc.ir.Value`s with logical axes, as NumPy's do.
They decide no layout and no fusion.
"""
