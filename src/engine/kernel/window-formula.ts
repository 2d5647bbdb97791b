/*
 * A rule as a function of three rows: a cell's own, its partner, and a third.
 *
 * Two neighbouring rows are each other's partners, so gates that read only those two, and treat them
 * alike, are built once for both.
 */
import { Circuit, type Signal, TRUE } from "./circuit.ts";
import { minimise } from "./minimise.ts";
import { Network } from "./network.ts";
import { formulasFor } from "./rule-formula.ts";

/** Three cells side by side, and the two bits of their sum. */
export interface RowSignals {
  readonly west: Signal;
  readonly centre: Signal;
  readonly east: Signal;
  readonly ones: Signal;
  readonly twos: Signal;
}

export type WindowFormula = (
  circuit: Circuit,
  partner: RowSignals,
  here: RowSignals,
  third: RowSignals,
) => Signal;

export function rowOf(circuit: Circuit, west: Signal, centre: Signal, east: Signal): RowSignals {
  const { sum, carry } = circuit.add(west, east, centre);
  return { west, centre, east, ones: sum, twos: carry };
}

/** Builds the formula for a cell whose partner row is the one above it. */
export function windowFormula(transitions: Uint8Array, effort: number): WindowFormula {
  const drafts = formulasFor(transitions, effort > 0).map(
    (formula): WindowFormula =>
      (circuit, ...rows) =>
        formula(circuit, [...countOf(circuit, rows), ...rows.flatMap(cellsOf)]),
  );
  const best = drafts.reduce((sofar, draft) =>
    modelOf(draft).read.size < modelOf(sofar).read.size ? draft : sofar,
  );
  return effort > 0 ? minimised(best, effort) : best;
}

function cellsOf({ west, centre, east }: RowSignals): Signal[] {
  return [west, centre, east];
}

/** The two bits of the sum of a row's west and east cells. `rowOf` has already built these gates. */
function sidesOf(circuit: Circuit, { west, east }: RowSignals): Signal[] {
  return [circuit.xor(west, east), circuit.and(west, east)];
}

/** The four bits of the count of a cell's neighbours, lowest first. */
function countOf(circuit: Circuit, [partner, here, third]: RowSignals[]): Signal[] {
  const [ones, twos] = sidesOf(circuit, here);
  const low = circuit.add(ones, partner.ones, third.ones);
  const high = circuit.add(twos, partner.twos, third.twos);
  const carry = circuit.and(low.carry, high.sum);
  return [
    low.sum,
    circuit.xor(low.carry, high.sum),
    circuit.xor(carry, high.carry),
    circuit.and(carry, high.carry),
  ];
}

/**
 * The signals that a formula can read at no extra cost. Single neighbours take up registers, so
 * they are included only if the rule needs them.
 */
function freeSignals(circuit: Circuit, rows: RowSignals[], readsNeighbours: boolean): Signal[] {
  const here = rows[1];
  return [
    ...(readsNeighbours ? rows.flatMap(cellsOf) : [here.centre]),
    ...rows.flatMap(({ ones, twos }) => [ones, twos]),
    ...sidesOf(circuit, here),
  ];
}

/** The gates that a row shares with its partner. */
function sharedSignals(circuit: Circuit, [partner, here]: RowSignals[]): Signal[] {
  return (["ones", "twos"] as const).flatMap((bit) => [
    circuit.xor(here[bit], partner[bit]),
    circuit.and(here[bit], partner[bit]),
    circuit.or(here[bit], partner[bit]),
  ]);
}

function givenBy(circuit: Circuit, rows: RowSignals[], readsNeighbours: boolean): Signal[] {
  return [...freeSignals(circuit, rows, readsNeighbours), ...sharedSignals(circuit, rows)];
}

interface FormulaModel {
  readonly model: Circuit;
  readonly rows: RowSignals[];
  readonly output: Signal;
  readonly read: Set<number>;
}

/** Builds a formula on placeholder inputs, so that its gates can be counted and rewired. */
function modelOf(formula: WindowFormula): FormulaModel {
  const model = new Circuit();
  const rows = [0, 1, 2].map((row): RowSignals => {
    const [west, centre, east, ones, twos] = [0, 1, 2, 3, 4].map((part) =>
      model.input(5 * row + part),
    );
    return { west, centre, east, ones, twos };
  });
  const output = formula(model, rows[0], rows[1], rows[2]);
  return { model, rows, output, read: model.gatesBehind(output) };
}

/** Whether a formula reads any neighbour by itself, and not only as part of a sum. */
function readsSingleNeighbours({ model, rows, output, read }: FormulaModel): boolean {
  const sides = sidesOf(model, rows[1]);
  const others = [...read].filter((gate) => !sides.includes(2 * gate));
  const inputs = [output, ...others.flatMap((gate) => model.gateAt(gate).inputs)];
  return rows
    .flatMap(cellsOf)
    .some((cell) => cell !== rows[1].centre && inputs.some((input) => input >> 1 === cell >> 1));
}

function minimised(draft: WindowFormula, effort: number): WindowFormula {
  const draftModel = modelOf(draft);
  const { model, rows: window, output } = draftModel;
  const readsNeighbours = readsSingleNeighbours(draftModel);
  const given = givenBy(model, window, readsNeighbours);
  const shared = sharedSignals(model, window);
  const costs = given.map((signal) => (shared.includes(signal) ? 0.5 : 0));
  const inputs = { cases: casesOf(readsNeighbours), costs };
  const network = minimise(Network.of(model, given, output), inputs, effort);
  return (circuit, ...rows) => network.buildInto(circuit, givenBy(circuit, rows, readsNeighbours));
}

/** Each combination of the given signals that can occur, as a bit for each. */
function casesOf(readsNeighbours: boolean): number[] {
  // With constants for inputs, a circuit folds to its answers.
  const circuit = new Circuit();
  const rows = Array.from({ length: 8 }, (_, cells) =>
    rowOf(circuit, cells & TRUE, (cells >> 1) & TRUE, cells >> 2),
  );
  // Where only its sum is read, one row with each sum is enough.
  const outerRows = readsNeighbours
    ? rows
    : [0b000, 0b001, 0b011, 0b111].map((cells) => rows[cells]);
  const cases = new Set<number>();
  for (const third of outerRows) {
    for (const here of rows) {
      for (const partner of outerRows) {
        const given = givenBy(circuit, [partner, here, third], readsNeighbours);
        cases.add(given.reduceRight((bits, signal) => 2 * bits + signal));
      }
    }
  }
  return [...cases];
}
