"""Partitions an ATen graph into regions, each of which becomes one function."""

from collections.abc import Hashable, Iterable

import networkx
from networkx.algorithms.flow import boykov_kolmogorov
from torch.fx import Graph, Node

from convc.pytorch import aten
from convc.pytorch.nodes import estimate_bytes, get_results, get_tensor, is_getitem
from convc.pytorch.support import find_unsupported_nodes


class FlowNetwork:
    """A directed graph with the vertices "source" and "sink"."""

    def __init__(self) -> None:
        self.graph = networkx.DiGraph()
        self.graph.add_nodes_from(["source", "sink"])

    def add_edge(
        self, start: Hashable, end: Hashable, capacity: int | None = None
    ) -> None:
        """The default capacity is unlimited."""
        attributes = {} if capacity is None else {"capacity": capacity}
        self.graph.add_edge(start, end, **attributes)

    def find_sink_side(self) -> set[Hashable]:
        """Returns the vertices behind the minimum cut that is closest to the sink."""
        _, (_, vertices) = networkx.minimum_cut(
            self.graph, "source", "sink", flow_func=boykov_kolmogorov
        )
        return set(vertices)


class Partition:
    """The maximal acyclic regions around the convolutions and pools of `graph`.

    Aliases, constants and arithmetic on floats are free: they belong to no region, and
    each region that uses one gets a copy. So Inductor takes the views of a region's
    results, at no cost, and a region those of its inputs.
    """

    def __init__(self, graph: Graph) -> None:
        # Why Inductor keeps a node.
        self.reasons = find_unsupported_nodes(graph)
        self.free_nodes: set[Node] = set()
        # The nodes whose values a node reads, directly or through free nodes.
        self.producers: dict[Node, list[Node]] = {}
        # The inverse relation, with a key for each node that is not free.
        self.consumers: dict[Node, list[Node]] = {}
        for node in graph.nodes:
            self.add_node(node)
        # The nodes of all regions, in the graph's order.
        self.members = {
            node: None
            for node in self.consumers
            if node.op == "call_function" and node not in self.reasons
        }
        self.regions: list[list[Node]] = []
        if any(node.target in aten.WINDOW_OPS for node in self.members):
            self.remove_members(
                self.find_boundary_nodes(), "Inductor fuses it with an unsupported op"
            )
        self.group_members()

    def add_node(self, node: Node) -> None:
        inputs = node.all_input_nodes
        lists = (self.producers[x] if x in self.free_nodes else [x] for x in inputs)
        self.producers[node] = list({x: None for nodes in lists for x in nodes})
        if node not in self.reasons and (
            node.target in aten.ALIASES
            or node.target in aten.CONSTANTS
            or node.target in aten.NUMBER_OPS
            or (is_getitem(node) and inputs[0] in self.free_nodes)
        ):
            self.free_nodes.add(node)
            return
        self.consumers[node] = []
        for producer in self.producers[node]:
            self.consumers[producer].append(node)

    def remove_members(self, nodes: Iterable[Node], reason: str) -> None:
        for node in nodes:
            del self.members[node]
            self.reasons[node] = reason

    def find_boundary_nodes(self) -> list[Node]:
        """Returns the members to leave out so that the fewest bytes cross the boundary.

        For example, Inductor computes a dropout mask from its random numbers.
        """

        def get_vertex(node: Node) -> Hashable:
            if node not in self.members:
                return "sink"
            is_product = (
                node.target in aten.WINDOW_OPS or node.target in aten.LINEAR_OPS
            )
            return "source" if is_product else node

        network = FlowNetwork()
        for node, consumers in self.consumers.items():
            capacity = estimate_bytes(node)
            # The graph's inputs are in memory anyway. Only a tuple has no capacity.
            if node in self.members or (node in self.reasons and capacity):
                network.add_edge((node, "in"), (node, "out"), capacity)
                for endpoint in (node, *(x for x in consumers if x.op != "output")):
                    network.add_edge(get_vertex(endpoint), (node, "in"))
                    network.add_edge((node, "out"), get_vertex(endpoint))
        sink_side = network.find_sink_side()
        return [node for node in self.members if node in sink_side]

    def assign_stages(self) -> dict[Node, int]:
        """No path through other nodes connects two members of one stage."""
        members = self.members
        # The most transitions from other nodes to members on any path, minus 1.
        stages: dict[Node, int] = {}
        # The members that depend on a convolution or pool of their own stage.
        successors: set[Node] = set()
        for node in self.consumers:
            producers = self.producers[node]
            is_member = node in members
            bounds = (stages[x] + (is_member and x not in members) for x in producers)
            stage = stages[node] = max(bounds, default=is_member - 1)
            if is_member and (
                node.target in aten.WINDOW_OPS
                or any(x in successors and stages[x] == stage for x in producers)
            ):
                successors.add(node)

        # The other members, and those that enlarge a tensor, join their first consumer.
        for node in reversed(members):
            consumers = [x for x in self.consumers[node] if x.op != "output"]
            if consumers and (node not in successors or self.is_expansion(node)):
                stages[node] = min(stages[x] for x in consumers)
        for node in filter(is_getitem, members):
            stages[node] = stages[self.producers[node][0]]
        return stages

    def is_expansion(self, node: Node) -> bool:
        input_bytes = sum(estimate_bytes(x) or 0 for x in self.producers[node])
        return node.target in aten.COPIES and (estimate_bytes(node) or 0) > input_bytes

    def has_anchor(self, nodes: list[Node]) -> bool:
        """Whether `nodes` have a convolution or pool, and a tensor as an input."""
        inputs = {x for node in nodes for x in self.producers[node]}.difference(nodes)
        return any(node.target in aten.WINDOW_OPS for node in nodes) and any(
            get_tensor(x) is not None for x in inputs
        )

    def group_members(self) -> None:
        stages = self.assign_stages()
        # Members of one stage are connected by each tensor that both write or read.
        sets = networkx.utils.UnionFind()
        for node in self.members:
            tensors = filter(get_results, self.producers[node])
            sets.union(*((x, stages[node]) for x in (node, *tensors)))
        groups: dict[Hashable, list[Node]] = {}
        for node in self.members:
            groups.setdefault(sets[node, stages[node]], []).append(node)
        self.regions = list(groups.values())
        if rejected := [x for y in self.regions if not self.has_anchor(y) for x in y]:
            self.remove_members(rejected, "its region has no convolution or pool")
            # Fewer members may need fewer stages.
            self.group_members()

    def find_outputs(self, region: list[Node]) -> list[Node]:
        nodes = set(region)
        return [node for node in region if not nodes.issuperset(self.consumers[node])]
