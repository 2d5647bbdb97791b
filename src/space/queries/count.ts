import { EMPTY, type NodeId, POPULATION, SLOT_SHIFT } from "../nodes/node-layout.ts";
import type { Tree } from "../tree.ts";

/** A node's population, exact below 2^53 and rounded above. Each branch is counted only once. */
export function approximatePopulation(tree: Tree, node: NodeId, level: number): number {
  if (node === EMPTY) return 0;
  const { words, floats } = tree.space.store;
  if (level === tree.leaves.level) return tree.leaves.population(words, node);
  let total = floats[(node + POPULATION) >> 1];
  if (total === 0) {
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      total += approximatePopulation(tree, words[node + quadrant], level - 1);
    }
    floats[(node + POPULATION) >> 1] = total;
  }
  return total;
}

/** The number of cells that are not dead. */
export function populationOf(tree: Tree): bigint {
  const { words } = tree.space.store;
  const large = new Map<NodeId, bigint>();

  function count(node: NodeId, level: number): bigint {
    const rough = approximatePopulation(tree, node, level);
    if (rough <= Number.MAX_SAFE_INTEGER) return BigInt(rough);
    let total = large.get(node);
    if (total === undefined) {
      total = 0n;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        total += count(words[node + quadrant], level - 1);
      }
      large.set(node, total);
    }
    return total;
  }

  return count(tree.node, tree.level);
}

/**
 * How many blocks of side 2^blockLevel hold cells, repeats included. Counting stops early once
 * the answer is known to be above `limit`, and then the result is only some number above it.
 */
export function countBlocks(tree: Tree, blockLevel: number, limit: number): number {
  const { words } = tree.space.store;
  const counted = new Map<NodeId, number>();
  const cheaperToRecount = blockLevel + 3;

  function count(node: NodeId, level: number, room: number): number {
    if (node === EMPTY) return 0;
    if (level === blockLevel) return 1;
    let total = level > cheaperToRecount ? counted.get(node) : undefined;
    if (total !== undefined) return total;
    total = 0;
    for (let quadrant = 0; quadrant < 4 && total <= room; quadrant++) {
      total += count(words[node + quadrant], level - 1, room - total);
    }
    if (level > cheaperToRecount) counted.set(node, total);
    return total;
  }

  return count(tree.node, tree.level, limit);
}

/** How many different blocks of side 2^blockLevel hold cells. */
export function countDistinctBlocks(tree: Tree, blockLevel: number): number {
  const { words, used } = tree.space.store;
  const isSeen = new Uint8Array(used);

  function count(node: NodeId, level: number): number {
    if (node === EMPTY || isSeen[node >> SLOT_SHIFT]) return 0;
    isSeen[node >> SLOT_SHIFT] = 1;
    if (level <= blockLevel) return 1;
    let total = 0;
    for (let quadrant = 0; quadrant < 4; quadrant++)
      total += count(words[node + quadrant], level - 1);
    return total;
  }

  return count(tree.node, tree.level);
}
