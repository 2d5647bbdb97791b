import { countNeighbours } from "../../rules/transitions.ts";
import { type Circuit, FALSE, not, type Signal, TRUE } from "./circuit.ts";
import { cheapest, type Example, type Formula, ordersNear, synthesise } from "./synthesis.ts";

/* A rule's inputs: the four bits of the count of neighbours, lowest first, then the cells in reading order. */
const COUNT = [0, 1, 2, 3];
const CELLS = [4, 5, 6, 7, 8, 9, 10, 11, 12];
const CENTRE = 8;
const SIDES = [5, 9, 11, 7];
const CORNERS = [4, 6, 12, 10];
/** The neighbours in order around the centre, so that adjacent cells are decided together. */
const RING = [4, 5, 6, 9, 12, 11, 10, 7];
const [NW, N, NE, W, , E, SW, S, SE] = CELLS;
/**
 * Further inputs, each the XOR of two cells. A turn or a reflection mostly just exchanges these, so
 * the shapes of one isotropic letter look alike in them.
 */
const PAIRS = [
  [N, S],
  [E, W],
  [NE, SW],
  [NW, SE],
  [N, E],
  [NE, NW],
];
const DIFFERENCES = PAIRS.map((_, index) => COUNT.length + CELLS.length + index);
const [N_S, E_W, NE_SW, NW_SE, N_E, NE_NW] = DIFFERENCES;
/** Orders of inputs, each of which is enough to determine all eight neighbours. */
const DIFFERENCE_ORDERS = [
  [N_S, E_W, NE_SW, NW_SE, N_E, N, NE, NW],
  [NE_SW, NW_SE, N_S, E_W, NE_NW, N, E, NE],
];
const INPUT_COUNT = COUNT.length + CELLS.length + PAIRS.length;
const COUNT_INPUTS = [...COUNT, CENTRE];
const COUNT_MASK = 0b1111 | (1 << CENTRE);

/** Candidate formulas for whether a cell will be alive, given its count and the nine cells. */
export function formulasFor(transitions: Uint8Array, isThorough: boolean): Formula[] {
  const groups = examplesByCount(transitions);
  // Most rules depend on the count alone, or nearly. So take the usual outcome for each count, and
  // correct the exceptions.
  const usual = groups.map((group) => ({
    inputs: group[0].inputs,
    output: 2 * group.filter(({ output }) => output).length > group.length,
  }));
  const byUsual = synthesise(usual, [COUNT_INPUTS], isThorough ? ordersNear : undefined);
  const corrections = groups.flatMap((group, index) => {
    const marked = group.map(({ inputs, output }) => ({
      inputs,
      output: output !== usual[index].output,
    }));
    return marked.some(({ output }) => output) ? [correctionFor(marked, isThorough)] : [];
  });
  if (corrections.length === 0) return [byUsual];
  const corrected: Formula = (circuit, given) => {
    const inputs = [
      ...given,
      ...PAIRS.map(([first, second]) => circuit.xor(given[first], given[second])),
    ];
    return corrections.reduce(
      (sofar, correction) => circuit.xor(sofar, correction(circuit, inputs)),
      byUsual(circuit, inputs),
    );
  };

  // Tables of thirteen inputs are too large to search, so only two likely orders are tried.
  const orders = [
    [CENTRE, ...COUNT.toReversed(), ...RING],
    [CENTRE, ...RING],
  ];
  return [corrected, synthesise(groups.flat(), orders)];
}

function examplesByCount(transitions: Uint8Array): Example[][] {
  const groups = new Map<number, Example[]>();
  transitions.forEach((next, arrangement) => {
    let inputs = countNeighbours(arrangement);
    for (let place = 0; place < CELLS.length; place++) {
      inputs |= ((arrangement >> (8 - place)) & 1) << CELLS[place];
    }
    const group = groups.get(inputs & COUNT_MASK) ?? [];
    group.push({ inputs, output: next === 1 });
    groups.set(inputs & COUNT_MASK, group);
  });
  return [...groups.values()];
}

function withDifferences({ inputs, output }: Example): Example {
  const differences = PAIRS.map(
    ([first, second], index) =>
      (((inputs >> first) ^ (inputs >> second)) & 1) << DIFFERENCES[index],
  );
  return { inputs: differences.reduce((bits, bit) => bits | bit, inputs), output };
}

/** A formula that is true only for the examples whose output is true. They all have one count. */
function correctionFor(group: readonly Example[], isThorough: boolean): Formula {
  const wanted = group.filter(({ output }) => output).map(({ inputs }) => inputs);
  const byShape: Formula = (circuit, inputs) => isAnyOf(circuit, inputs, wanted);
  const best = isThorough
    ? cheapest([byShape, synthesise(group.map(withDifferences), DIFFERENCE_ORDERS)], INPUT_COUNT)
    : byShape;
  return (circuit, inputs) =>
    circuit.and(best(circuit, inputs), allMatch(circuit, inputs, wanted[0], COUNT_INPUTS));
}

function allMatch(
  circuit: Circuit,
  inputs: readonly Signal[],
  example: number,
  which: readonly number[],
): Signal {
  return which.reduce(
    (all, input) => circuit.and(all, (example >> input) & 1 ? inputs[input] : not(inputs[input])),
    TRUE,
  );
}

/**
 * Matches any of some arrangements that have one count. Once the count is known, it is enough to
 * test the live neighbours or the dead ones, whichever are fewer.
 */
function isAnyOf(circuit: Circuit, inputs: readonly Signal[], group: readonly number[]): Signal {
  const rarer = RING.filter((input) => (group[0] >> input) & 1).length <= 4 ? 1 : 0;
  const rareMatch = (example: number, which: readonly number[]): Signal =>
    allMatch(
      circuit,
      inputs,
      example,
      which.filter((input) => ((example >> input) & 1) === rarer),
    );

  const sidesByCorners = new Map<Signal, Signal>();
  for (const example of group) {
    const corners = rareMatch(example, CORNERS);
    sidesByCorners.set(
      corners,
      circuit.or(sidesByCorners.get(corners) ?? FALSE, rareMatch(example, SIDES)),
    );
  }
  return [...sidesByCorners].reduce(
    (any, [corners, sides]) => circuit.or(any, circuit.and(corners, sides)),
    FALSE,
  );
}
