/*
 * A small circuit with one output, in a form that can be rewired: every gate is an AND or an XOR of
 * two signals (see circuit.ts), and has a truth table of the cases that can occur, a bit for each.
 * Node 0 is false, the given signals follow, and each gate comes after its inputs.
 */
import { type Circuit, FALSE, not, type Signal } from "./circuit.ts";

/** On x86, V8 often has to copy a register before this instruction. */
const EXTRA_COST_OF_AND_NOT = 0.5;

export interface NetworkGate {
  readonly isXor: boolean;
  readonly first: Wiring;
  readonly second: Wiring;
  readonly isInverted: boolean;
}

/** A signal of a network, or new gates over such signals. */
export type Wiring = Signal | NetworkGate;

export class Network {
  /** The index of the first gate. The nodes before it are the constant and the inputs. */
  readonly firstGate: number;
  /** This and the two arrays of inputs are indexed by node. */
  readonly isXor: boolean[];
  readonly firsts: Signal[];
  readonly seconds: Signal[];
  readonly output: Signal;

  /**
   * Copies the gates that `output` depends on. `wiringOf` defines each gate, in a numbering that
   * need not be in order.
   */
  constructor(givenCount: number, output: Wiring, wiringOf: (node: number) => Wiring) {
    this.firstGate = givenCount + 1;
    this.isXor = new Array<boolean>(this.firstGate).fill(false);
    this.firsts = new Array<Signal>(this.firstGate).fill(FALSE);
    this.seconds = [...this.firsts];
    const placed: Signal[] = [];
    const place = (wiring: Wiring): Signal => {
      if (typeof wiring === "number") {
        const node = wiring >> 1;
        if (node < this.firstGate) return wiring;
        placed[node] ??= place(wiringOf(node));
        return placed[node] ^ (wiring & 1);
      }
      const first = place(wiring.first);
      this.seconds.push(place(wiring.second));
      this.firsts.push(first);
      return 2 * (this.isXor.push(wiring.isXor) - 1) + Number(wiring.isInverted);
    };
    this.output = place(output);
  }

  /** The gates of a circuit that lie between some of its signals and an output. */
  static of(circuit: Circuit, given: readonly Signal[], output: Signal): Network {
    const firstGate = given.length + 1;
    const renumber = (signal: Signal): Signal => {
      if (signal <= not(FALSE)) return signal;
      const place = given.indexOf(signal & ~1);
      return place < 0 ? signal + 2 * firstGate : 2 * (place + 1) + (signal & 1);
    };
    return new Network(given.length, renumber(output), (node) => {
      const { name, inputs } = circuit.gateAt(node - firstGate);
      const [first, second] = inputs.map(renumber);
      const isOr = name === "or";
      return {
        isXor: name === "xor",
        first: isOr ? not(first) : first,
        second: isOr || name === "andNot" ? not(second) : second,
        isInverted: isOr,
      };
    });
  }

  buildInto(circuit: Circuit, given: readonly Signal[]): Signal {
    const built = [FALSE, ...given];
    const signalFor = (signal: Signal): Signal => built[signal >> 1] ^ (signal & 1);
    for (let node = this.firstGate; node < this.size; node++) {
      const [first, second] = [this.firsts[node], this.seconds[node]].map(signalFor);
      built.push(this.isXor[node] ? circuit.xor(first, second) : circuit.and(first, second));
    }
    return signalFor(this.output);
  }

  get size(): number {
    return this.isXor.length;
  }

  /** About how many instructions the gates become, plus the costs of the inputs that they read. */
  cost(inputCosts: readonly number[]): number {
    const { firsts, seconds, firstGate, size } = this;
    // A circuit leaves an inversion to the gates that read it, so some nodes are emitted inverted.
    const inversions = new Uint8Array(size);
    const isRead = new Uint8Array(size);
    const inversionOf = (signal: Signal): number => (signal & 1) ^ inversions[signal >> 1];
    let cost = size - firstGate;
    for (let node = firstGate; node < size; node++) {
      const inverted = inversionOf(firsts[node]) + inversionOf(seconds[node]);
      inversions[node] = this.isXor[node] ? inverted & 1 : inverted >> 1;
      if (!this.isXor[node] && inverted === 1) cost += EXTRA_COST_OF_AND_NOT;
      isRead[firsts[node] >> 1] = isRead[seconds[node] >> 1] = 1;
    }
    for (let node = 1; node < firstGate; node++) cost += isRead[node] * inputCosts[node - 1];
    return cost + inversionOf(this.output);
  }

  rewired(target: number, wiring: Wiring): Network {
    const { isXor, firsts, seconds } = this;
    return new Network(this.firstGate - 1, this.output, (node) =>
      node === target
        ? wiring
        : { isXor: isXor[node], first: firsts[node], second: seconds[node], isInverted: false },
    );
  }

  /** Fills in the truth tables, each `words` long, of the gates from `start` on. */
  simulate(tables: Int32Array, words: number, start: number): void {
    for (let node = start; node < this.size; node++) {
      const first = this.firsts[node];
      const second = this.seconds[node];
      const isXor = this.isXor[node];
      for (let word = 0; word < words; word++) {
        const left = tables[(first >> 1) * words + word] ^ maskOf(first);
        const right = tables[(second >> 1) * words + word] ^ maskOf(second);
        tables[node * words + word] = isXor ? left ^ right : left & right;
      }
    }
  }

  /**
   * Returns the nodes from which a replacement for a gate could be made, and how many gates
   * replacing it would free, itself included.
   */
  surroundings(target: number): { usable: number[]; freed: number } {
    const { firsts, seconds, size, firstGate } = this;
    const [NEEDED, DOWNSTREAM] = [1, 2];
    const marks = new Uint8Array(size).fill(NEEDED, 0, firstGate);
    marks[this.output >> 1] = NEEDED;
    for (let node = size - 1; node >= firstGate; node--) {
      if (marks[node] !== 0 && node !== target)
        marks[firsts[node] >> 1] = marks[seconds[node] >> 1] = NEEDED;
    }
    marks[target] = DOWNSTREAM;
    const usable: number[] = [];
    let freed = 1;
    for (let node = 1; node < size; node++) {
      if (marks[node] === 0) freed++;
      else if ((marks[firsts[node] >> 1] | marks[seconds[node] >> 1]) & DOWNSTREAM)
        marks[node] = DOWNSTREAM;
      else if (node !== target) usable.push(node);
    }
    return { usable, freed };
  }
}

/** All ones if a signal is inverted. */
export function maskOf(signal: Signal): number {
  return (signal << 31) >> 31;
}
