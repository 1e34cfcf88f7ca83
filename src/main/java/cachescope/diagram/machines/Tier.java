package cachescope.diagram.machines;

import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.system.cluster.Placement;

/** The machines among which keys are placed: the cache nodes, or else the shards' primaries. */
record Tier(Topology topology, boolean caches) {
  Placement placement() {
    return (caches ? topology.caches() : topology.shards()).placement();
  }

  Machine machine(int index) {
    String node = placement().nodes().get(index);
    return caches ? topology.machine(node) : topology.primary(node);
  }
}
