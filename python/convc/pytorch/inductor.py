"""Compiles a Dynamo graph with Inductor, after extracting convc's regions."""

import functools
import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch._inductor import compile_fx, list_mode_options
from torch._inductor import config as inductor_config
from torch._inductor.custom_graph_pass import CustomPartitionerFn
from torch.fx import GraphModule

from convc.errors import InputError
from convc.pytorch.composites import REPLACEMENTS, replace_composites
from convc.pytorch.decompositions import get_decompositions
from convc.pytorch.manifest import apply_manifests, record_unpickled_manifests


@functools.cache
def hash_package() -> str:
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


class AtenCompiler:
    """Compiles the forward and backward graphs of one Dynamo graph."""

    def __init__(self, constant_weights: bool) -> None:
        self.constant_weights = constant_weights
        self.was_called = False
        # AOTAutograd's cache key does not identify the compiler or its decompositions.
        self.cache_key_tag = repr(
            (torch.compiler.config.cache_key_tag, hash_package(), constant_weights)
        )

    def tag_cache_keys(self) -> Any:
        """Returns a context manager."""
        config: Any = torch.compiler.config
        return config.patch(cache_key_tag=self.cache_key_tag)

    def compile_graph(
        self, module: GraphModule, inputs: Sequence[Any], **options: Any
    ) -> Any:
        # This imports Inductor's lowerings, which a cache hit does not need.
        from convc.pytorch.extraction import extract_regions

        self.was_called = True
        is_backward = options.get("is_backward", False)
        manifest = extract_regions(module, inputs, self.constant_weights, is_backward)
        apply_manifests([manifest])
        # `options` are part of the cache key, so they must be picklable. The table
        # of decompositions is not, and has been applied already.
        options.pop("get_decomp_fn", None)
        options["convc_manifest"] = manifest
        # A backward graph is compiled after `compile_dynamo_graph` has returned.
        with self.tag_cache_keys():
            return compile_fx.compile_fx_inner(module, inputs, **options)


class JointPartitioner(CustomPartitionerFn):
    def __call__(
        self, gm: GraphModule, joint_inputs: Sequence[object], **kwargs: Any
    ) -> tuple[GraphModule, GraphModule]:
        # This imports NetworkX, which a cache hit does not need.
        from convc.pytorch.recomputation import partition_joint_graph

        return partition_joint_graph(gm, joint_inputs, **kwargs)

    def uuid(self) -> str:
        return hash_package()


def compile_dynamo_graph(
    module: GraphModule,
    inputs: Sequence[Any],
    mode: str | None,
    options: dict[str, Any],
) -> Callable[..., Any]:
    # A region would have to copy each input that has padded strides.
    patches: dict[str, Any] = {"comprehensive_padding": False}
    # AOTAutograd may cache graphs that call these, since `hash_package` covers them.
    patches["unsafe_marked_cacheable_functions"] = {
        f"{function.__module__}.{function.__name__}": ""
        for function in REPLACEMENTS.values()
    } | inductor_config.unsafe_marked_cacheable_functions
    if inductor_config.custom_partitioner_fn is None:
        patches["custom_partitioner_fn"] = JointPartitioner()
    patches |= list_mode_options(mode or "default")
    patches |= {name.replace("-", "_"): value for name, value in options.items()}
    constant_weights = bool(patches.pop("constant_weights", False))
    if unknown := patches.keys() - inductor_config.get_config_copy().keys():
        raise InputError(f"neither convc nor Inductor has the option {min(unknown)!r}")
    if constant_weights and patches.get(
        "triton.cudagraphs", inductor_config.triton.cudagraphs
    ):
        raise InputError(
            "constant_weights cannot be combined with Inductor's CUDA graphs, "
            "which retain no buffer between calls; use torch.cuda.graph instead"
        )
    compiler = AtenCompiler(constant_weights)
    replace_composites(module)
    with (
        compiler.tag_cache_keys(),
        record_unpickled_manifests() as manifests,
    ):
        compiled: Any = compile_fx.compile_fx(
            module,
            inputs,
            inner_compile=compiler.compile_graph,
            config_patches=patches,
            decompositions=get_decompositions(),
        )
    if not compiler.was_called:
        # A cache hit. The lookup may unpickle several entries of one graph, which
        # differ in their guards.
        apply_manifests(dict.fromkeys(manifests))
    return compiled  # type: ignore[no-any-return]
