/** The one place that imports `@xstate/graph`, whose code is moving to `xstate/graph`. */
export {
  type DirectedGraphEdge,
  type DirectedGraphNode,
  getAdjacencyMap,
  getShortestPaths,
  getSimplePaths,
  toDirectedGraph,
} from '@xstate/graph';
