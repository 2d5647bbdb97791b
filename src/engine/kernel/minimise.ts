/*
 * Shrinks a network by resubstitution.
 *
 * A gate matters only in the cases where flipping it would change the output. If other nodes can be
 * made to agree with it there, by no more gates than serve it alone, they take its place. Changes that
 * save nothing are made too, in a seeded random order, since they open the way to ones that do.
 */
import { not, type Signal } from "./circuit.ts";
import { maskOf, type Network, type Wiring } from "./network.ts";

/**
 * Effort bounds the time. Its unit is one comparison of a node's truth table with the wanted one. A light
 * effort takes about 20 ms and gives most of the gain, and a full one about twice as long again.
 */
export const EFFORTS = { none: 0, light: 130_000, full: 1_200_000 } as const;
const EFFORT_PER_GATE = 6000;
const MAX_NEW_GATES = 2;
/** How many nodes are tried as the outer input of two new gates, and as an input of one XOR. */
const OUTER_CHOICES = 3;
const XOR_CHOICES = 8;

export interface NetworkInputs {
  /** Each combination of the inputs that can occur, with a bit for each input. */
  readonly cases: readonly number[];
  /** What it costs to read each input, where a gate costs 1. */
  readonly costs: readonly number[];
}

export function minimise(start: Network, { cases, costs }: NetworkInputs, effort: number): Network {
  const words = Math.ceil(cases.length / 32);
  const tables = new Int32Array(start.size * words);
  const flipped = new Int32Array(tables.length);
  const search = new WiringSearch(tables, words);
  const [wanted, care] = [0, 1].map(() => new Int32Array(words));
  for (let place = 0; place < 32 * words; place++) {
    const bits = cases[place % cases.length];
    for (let node = 1; node < start.firstGate; node++) {
      tables[node * words + (place >> 5)] |= ((bits >> (node - 1)) & 1) << place;
    }
  }

  /** Makes one random change that adds no gate, if it finds one. */
  function changeOf(network: Network): Network {
    const target = network.firstGate + search.random(network.size - network.firstGate);
    flipped.set(tables);
    for (let word = 0; word < words; word++) flipped[target * words + word] ^= -1;
    network.simulate(flipped, words, target + 1);
    for (let word = 0, output = (network.output >> 1) * words; word < words; word++) {
      wanted[word] = tables[target * words + word];
      care[word] = tables[output + word] ^ flipped[output + word];
    }
    const { usable, freed } = network.surroundings(target);
    search.effort += (network.size * words) / 2;
    const wiring = search.among(usable, wanted, care, Math.min(freed, MAX_NEW_GATES));
    if (wiring === undefined) return network;
    const changed = network.rewired(target, wiring);
    changed.simulate(tables, words, changed.firstGate);
    return changed;
  }

  let best = { network: start, cost: start.cost(costs) };
  const effortPerAttempt = (start.size - start.firstGate) * EFFORT_PER_GATE;
  // A small network is soon stuck, so the search starts again for as long as effort is left.
  while (search.effort < effort && best.network.size > start.firstGate) {
    const end = Math.min(search.effort + effortPerAttempt, effort);
    let network = start;
    network.simulate(tables, words, network.firstGate);
    while (search.effort < end && network.size > network.firstGate) {
      network = changeOf(network);
      const cost = network.cost(costs);
      if (cost < best.cost) best = { network, cost };
    }
  }
  return best.network;
}

/** Looks for a few gates whose truth table equals `wanted` in every case that is set in `care`. */
class WiringSearch {
  effort = 0;
  private nodes: number[] = [];
  private seed = 1;

  constructor(
    private readonly tables: Int32Array,
    private readonly words: number,
  ) {}

  random(limit: number): number {
    this.seed = (Math.imul(this.seed, 1_664_525) + 1_013_904_223) | 0;
    return ((this.seed >>> 16) * limit) >>> 16;
  }

  among(
    nodes: number[],
    wanted: Int32Array,
    care: Int32Array,
    maxGates: number,
  ): Wiring | undefined {
    for (let index = nodes.length - 1; index > 0; index--) {
      const other = this.random(index + 1);
      const node = nodes[other];
      nodes[other] = nodes[index];
      nodes[index] = node;
    }
    this.nodes = nodes;
    for (let gates = 0; gates <= maxGates; gates++) {
      const wiring = this.find(wanted, care, gates);
      if (wiring !== undefined) return wiring;
    }
    return undefined;
  }

  private find(wanted: Int32Array, care: Int32Array, gates: number): Wiring | undefined {
    if (gates === 0) return this.match(wanted, care);
    const { tables, words } = this;
    const rest = new Int32Array(words);
    let tried = 0;
    for (const node of this.nodes) {
      const seen = this.compare(node, wanted, care);
      // If a signal is true only in cases that want one value, it decides those cases by itself.
      for (let pair = 0; pair < 4; pair++) {
        if (seen & (1 << pair) || !(seen & (1 << (pair ^ 2)))) continue;
        const signal = 2 * node + (pair & 1);
        const settlesTrue = pair >= 2;
        for (let word = 0; word < words; word++) {
          rest[word] = care[word] & ~(tables[node * words + word] ^ maskOf(signal));
        }
        const other = this.find(wanted, rest, gates - 1);
        if (other !== undefined) {
          const second = settlesTrue ? inverse(other) : other;
          return { isXor: false, first: not(signal), second, isInverted: settlesTrue };
        }
        tried++;
      }
      if (gates > 1 && tried >= OUTER_CHOICES) break;
    }
    for (const node of this.nodes.slice(0, gates > 1 ? OUTER_CHOICES : XOR_CHOICES)) {
      for (let word = 0; word < words; word++)
        rest[word] = wanted[word] ^ tables[node * words + word];
      const second = this.find(rest, care, gates - 1);
      if (second !== undefined) return { isXor: true, first: 2 * node, second, isInverted: false };
    }
    return undefined;
  }

  private match(wanted: Int32Array, care: Int32Array): Signal | undefined {
    const { tables, words, nodes } = this;
    this.effort += nodes.length;
    for (let index = -1; index < nodes.length; index++) {
      const node = index < 0 ? 0 : nodes[index];
      let differs = 0;
      let agrees = 0;
      for (let word = 0; word < words && (differs === 0 || agrees === 0); word++) {
        const difference = tables[node * words + word] ^ wanted[word];
        differs |= difference & care[word];
        agrees |= ~difference & care[word];
      }
      if (differs === 0 || agrees === 0) return 2 * node + Number(differs !== 0);
    }
    return undefined;
  }

  /**
   * Returns a bit for each pair of the node's value and the wanted value that occurs. From the
   * lowest bit they are true and true, false and true, true and false, false and false.
   */
  private compare(node: number, wanted: Int32Array, care: Int32Array): number {
    const { tables, words } = this;
    this.effort++;
    let seen = 0;
    for (let word = 0; word < words && seen !== 15; word++) {
      const table = tables[node * words + word];
      const on = wanted[word] & care[word];
      const off = ~wanted[word] & care[word];
      seen |=
        (table & on ? 1 : 0) |
        (~table & on ? 2 : 0) |
        (table & off ? 4 : 0) |
        (~table & off ? 8 : 0);
    }
    return seen;
  }
}

function inverse(wiring: Wiring): Wiring {
  return typeof wiring === "number" ? not(wiring) : { ...wiring, isInverted: !wiring.isInverted };
}
