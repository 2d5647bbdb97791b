import type { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import { type Vector, v128 } from "../../platform/wasm/instructions.ts";

/** Twice a gate's index, plus 1 if its output is inverted. Inverting is free until emission. */
export type Signal = number;

export const FALSE: Signal = 0;
export const TRUE: Signal = 1;

export function not(signal: Signal): Signal {
  return signal ^ 1;
}

type Emit = (...operands: Vector[]) => Vector;

const LOGIC_NAMES = ["and", "andNot", "or", "xor"] as const;
type LogicName = (typeof LOGIC_NAMES)[number];

interface Gate {
  readonly name: string;
  readonly inputs: readonly Signal[];
  readonly emit: Emit;
}

/**
 * A graph of bitwise operations on vectors. Constants fold and equal gates are shared as it is
 * built, and only the gates that an output needs are ever emitted.
 */
export class Circuit {
  private readonly gates: Gate[] = [{ name: "false", inputs: [], emit: v128.zero }];
  private readonly known = new Map<string, Signal>();
  /** By first input, and then by second input and operation. */
  private readonly logicGates: Map<number, Signal>[] = [];

  /** Any operation. Gates with the same name and inputs must compute the same thing. */
  gate(name: string, inputs: readonly Signal[], emit: Emit): Signal {
    const key = `${name} ${inputs.join(" ")}`;
    let signal = this.known.get(key);
    if (signal === undefined) {
      signal = 2 * (this.gates.push({ name, inputs, emit }) - 1);
      this.known.set(key, signal);
    }
    return signal;
  }

  /** An operation that only moves bits, so that it gives zeros for zeros. */
  move(name: string, inputs: readonly Signal[], emit: Emit): Signal {
    return inputs.every((input) => input === FALSE) ? FALSE : this.gate(name, inputs, emit);
  }

  and(first: Signal, second: Signal): Signal {
    const low = Math.min(first, second);
    const high = Math.max(first, second);
    if (low === FALSE || low === not(high)) return FALSE;
    if (low === TRUE || low === high) return high;
    if (low & high & 1) return not(this.logicGate("or", not(low), not(high)));
    if (low & 1) return this.logicGate("andNot", high, not(low));
    if (high & 1) return this.logicGate("andNot", low, not(high));
    return this.logicGate("and", low, high);
  }

  or(first: Signal, second: Signal): Signal {
    return not(this.and(not(first), not(second)));
  }

  xor(first: Signal, second: Signal): Signal {
    const inverted = (first ^ second) & 1;
    const low = Math.min(first, second) & ~1;
    const high = Math.max(first, second) & ~1;
    if (low === high) return FALSE ^ inverted;
    if (low === FALSE) return high ^ inverted;
    return this.logicGate("xor", low, high) ^ inverted;
  }

  /** The two bits of a sum of three. Sums that start with the same pair share its gates. */
  add(first: Signal, second: Signal, third: Signal): { sum: Signal; carry: Signal } {
    const either = this.xor(first, second);
    return {
      sum: this.xor(either, third),
      carry: this.or(this.and(first, second), this.and(either, third)),
    };
  }

  /** A placeholder for an unknown value, in a circuit that will be measured but never emitted. */
  input(index: number): Signal {
    return this.gate(`input ${index}`, [], v128.zero);
  }

  gateAt(index: number): Pick<Gate, "name" | "inputs"> {
    return this.gates[index];
  }

  /** The indices of the gates that a signal depends on. */
  gatesBehind(signal: Signal): Set<number> {
    const seen = new Set([signal >> 1]);
    for (const index of seen) {
      for (const input of this.gates[index].inputs) seen.add(input >> 1);
    }
    return seen;
  }

  /** Gives a function that writes out what a signal needs, and returns the local that holds it. */
  emitter(code: FunctionBuilder): (signal: Signal) => Vector {
    const locals = new Map<Signal, Vector>();
    const emit = (signal: Signal): Vector => {
      let local = locals.get(signal);
      if (local === undefined) {
        const gate = this.gates[signal >> 1];
        const value =
          signal & 1 ? v128.not(emit(not(signal))) : gate.emit(...gate.inputs.map(emit));
        local = code.keep(value);
        locals.set(signal, local);
      }
      return local;
    };
    return emit;
  }

  /** Nearly every gate is one of these, so they are found by number, which is quicker than by text. */
  private logicGate(name: LogicName, first: Signal, second: Signal): Signal {
    this.logicGates[first] ??= new Map();
    const known = this.logicGates[first];
    const key = LOGIC_NAMES.length * second + LOGIC_NAMES.indexOf(name);
    let signal = known.get(key);
    if (signal === undefined) {
      signal = 2 * (this.gates.push({ name, inputs: [first, second], emit: v128[name] }) - 1);
      known.set(key, signal);
    }
    return signal;
  }
}
