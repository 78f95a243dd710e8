"""Compares a step's results with eager PyTorch's in a wider type.

The tolerance is a multiple of eager's own error in the row's type, so it follows
each model's conditioning.
"""

import math
from typing import Any

import torch
from torch import Tensor

from suite.steps import Results

# Multiples of eager's error: over all tensors of a group, and for one tensor, whose
# error varies more because it has fewer elements.
GROUP_ERROR_FACTOR = 2
TENSOR_ERROR_FACTOR = 8
# Eager's relative error counts as at least this. Even in f32, one ReLU whose input
# rounds to the other sign changes the gradients by up to 1%.
MIN_EAGER_ERRORS = {"outputs": 5e-6, "gradients": 5e-3}
# Zeros have a relative error of 1, and must fail however inexact eager is.
MAX_RELATIVE_ERROR = 0.9

# For "outputs" and "gradients": the "expected" tensors and their "eager_distances".
Reference = dict[str, dict[str, Any]]


def compute_distances(
    actual: dict[str, Tensor], expected: dict[str, Tensor]
) -> dict[str, float]:
    distances = {}
    for name, tensor in expected.items():
        if actual[name].shape != tensor.shape:
            raise ValueError(
                f"{name} has shape {actual[name].shape}; expected {tensor.shape}"
            )
        distances[name] = compute_norm(actual[name] - tensor)
    return distances


def compute_norm(tensor: Tensor) -> float:
    return float(torch.linalg.vector_norm(tensor, dtype=torch.float64))


def make_reference(expected: Results, eager: Results) -> Reference:
    reference = {}
    for group, tensors in expected.items():
        norm = math.hypot(*map(compute_norm, tensors.values()))
        distances = compute_distances(eager[group], tensors)
        if not 0 < norm < math.inf:
            raise ValueError(f"the expected {group} have norm {norm}")
        if not all(map(math.isfinite, distances.values())):
            raise ValueError(f"eager's {group} are not finite")
        reference[group] = {"expected": tensors, "eager_distances": distances}
    return reference


def verify_results(results: Results, reference: Reference) -> dict[str, Any]:
    """Returns the keys `verified`, `relative_errors` and, on a mismatch, `error`."""
    relative_errors, mismatches = {}, []
    for group, entry in reference.items():
        distances = compute_distances(results[group], entry["expected"])
        if not all(map(math.isfinite, distances.values())):
            mismatches.append(f"the {group} are not finite")
            continue
        norms = {name: compute_norm(x) for name, x in entry["expected"].items()}
        error, eager_error = (
            math.hypot(*values.values()) / math.hypot(*norms.values())
            for values in (distances, entry["eager_distances"])
        )
        relative_errors[group] = {"actual": error, "eager": eager_error}

        eager_error = max(eager_error, MIN_EAGER_ERRORS[group])
        limit = min(GROUP_ERROR_FACTOR * eager_error, MAX_RELATIVE_ERROR)
        if error > limit:
            mismatches.append(
                f"the {group} have relative error {error:.2g}; the limit is {limit:.2g}"
            )
        # The norm over all gradients would hide a wrong gradient that is small.
        for name, distance in distances.items():
            limit = TENSOR_ERROR_FACTOR * max(
                entry["eager_distances"][name], eager_error * norms[name]
            )
            if distance > limit:
                mismatches.append(
                    f"{name} is at distance {distance:.2g}; the limit is {limit:.2g}"
                )
    record = {"verified": not mismatches, "relative_errors": relative_errors}
    return record | ({"error": "; ".join(mismatches[:3])} if mismatches else {})
