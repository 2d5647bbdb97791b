/* A counting rule as the records that range-code.ts reads. */
import {
  type BirthSurvivalSums,
  type CountingForm,
  type Direction,
  upsideDown,
  weightsOf,
} from "../../rules/counting-form.ts";
import { clipIntervals } from "../../rules/intervals.ts";
import {
  BIRTH_BIT,
  HEADER_END,
  type LaneBytes,
  LIST_BYTES,
  LISTS,
  ONE_IN_EACH_BYTE,
  RECORD_BYTES,
  SURVIVAL_BIT,
} from "./range-code.ts";
import { planSums, type Term } from "./summing-plan.ts";

const ONE_IN_EACH_LANE = { 1: ONE_IN_EACH_BYTE, 2: 0x00010001, 4: 1 };
const TOTALS_IN_A_BYTE = 1 << 8;
const TOTALS_IN_TWO_BYTES = 1 << 16;
/** With more intervals than this, looking each total up is quicker than testing it against them. */
const MAX_INTERVALS_TO_TEST = 8;

type Verdict = readonly [first: number, last: number, bit: number];

const programs = new WeakMap<CountingForm, RangeProgram>();

export class RangeProgram {
  readonly laneBytes: LaneBytes;
  readonly passes: readonly Direction[];
  readonly margin: number;
  /** About how many records are read for each cell. */
  readonly cost: number;
  /** The address of the table of verdicts, or 0 if the intervals are tested instead. */
  readonly table: number;
  /** The first address after the program. It is a multiple of 16. */
  readonly end: number;

  private readonly stateWeights: number[][];
  /** By stencil. */
  private readonly terms: { pairs: [Term, Term][]; scaled: Term[] }[];
  /** By phase. */
  private readonly verdicts: Verdict[][];

  private constructor({ stencil, stateWeights, sums }: CountingForm, range: number) {
    const plan = planSums(stencil.alternates ? [stencil, upsideDown(stencil)] : [stencil], range);
    this.passes = plan.passes;
    this.margin = plan.margin;
    this.terms = plan.terms.map(pairUp);
    this.stateWeights = stateWeights
      .map((weight, state) => [state * ONE_IN_EACH_BYTE, weight * ONE_IN_EACH_BYTE])
      .filter(([, weight], state) => weight !== 0 || state === 1);

    const heaviest = Math.max(...stateWeights);
    let [least, most] = [0, 0];
    for (const weight of weightsOf(stencil, range)) {
      if (weight < 0) least += weight * heaviest;
      else most += weight * heaviest;
    }
    this.verdicts = sums.map((each) => verdictsOf(each, least, most));

    const intervalCount = Math.max(...this.verdicts.map(({ length }) => length));
    const totalCount = most - least + 1;
    const hasTable = totalCount < TOTALS_IN_TWO_BYTES && intervalCount > MAX_INTERVALS_TO_TEST;
    const fitsBytes =
      totalCount < TOTALS_IN_A_BYTE &&
      !hasTable &&
      this.terms.every(({ scaled }) => scaled.length === 0);
    if (fitsBytes) this.laneBytes = 1;
    else this.laneBytes = totalCount < TOTALS_IN_TWO_BYTES ? 2 : 4;
    this.cost = plan.terms.flat().length + intervalCount + 1;
    const recordsEnd = HEADER_END + RECORD_BYTES * (this.cost + this.stateWeights.length);
    this.table = hasTable ? recordsEnd : 0;
    this.end = recordsEnd + (hasTable ? this.verdicts.length * TOTALS_IN_TWO_BYTES : 0);
  }

  /** All the weights of the form must be within `range`. */
  static of(counting: CountingForm, range: number): RangeProgram {
    const program = programs.get(counting) ?? new RangeProgram(counting, range);
    programs.set(counting, program);
    return program;
  }

  tableAt(phase: number): number {
    return this.table + phase * TOTALS_IN_TWO_BYTES;
  }

  /** Writes the tables of verdicts, if there are any. They serve for every job. */
  writeTables(bytes: Uint8Array): void {
    if (!this.table) return;
    bytes.fill(0, this.table, this.end);
    this.verdicts.forEach((verdicts, phase) => {
      const table = this.tableAt(phase);
      for (const [first, last, bit] of verdicts) {
        for (let total = first; total <= last; total++) bytes[table + (total & 0xffff)] |= bit;
      }
    });
  }

  /** Writes the lists, for running sums whose rows are `rowBytes` apart. */
  writeLists(words: Int32Array, rowBytes: number, phase: number): void {
    const { laneBytes } = this;
    const offsetOf = (term: Term): number => term[1] * rowBytes + term[0] * laneBytes;
    const inEachLane = (value: number): number =>
      Math.imul(value & (-1 >>> (32 - 8 * laneBytes)), ONE_IN_EACH_LANE[laneBytes]);
    let end = HEADER_END;
    const write = <Item>(list: number, items: Item[], fieldsOf: (item: Item) => number[]): void => {
      words[list >> 2] = end;
      for (const item of items) {
        fieldsOf(item).forEach((field, index) => {
          words[(end >> 2) + index] = field;
        });
        end += RECORD_BYTES;
      }
      words[(list >> 2) + 1] = end;
    };
    write(LISTS.stateWeights, this.stateWeights, (fields) => fields);
    write(LISTS.intervals, this.table ? [] : this.verdicts[phase], ([first, last, bit]) => [
      inEachLane(first),
      inEachLane(last - first + 1),
      bit * ONE_IN_EACH_BYTE,
    ]);
    this.terms.forEach(({ pairs, scaled }, stencil) => {
      write(LISTS.pairs + stencil * LIST_BYTES, pairs, (pair) => pair.map(offsetOf));
      write(LISTS.scaled + stencil * LIST_BYTES, scaled, (term) => [
        offsetOf(term),
        inEachLane(term[2]),
      ]);
    });
  }
}

/** Matches terms of 1 with terms of -1, since such a pair needs no multiplying. */
function pairUp(terms: readonly Term[]): { pairs: [Term, Term][]; scaled: Term[] } {
  const [plus, minus] = [1, -1].map((sign) => terms.filter(([, , factor]) => factor === sign));
  const pairs = plus.slice(0, minus.length).map((term, at): [Term, Term] => [term, minus[at]]);
  const paired = new Set(pairs.flat());
  return { pairs, scaled: terms.filter((term) => !paired.has(term)) };
}

/** Totals that cannot occur are left out, since in a lane they may equal ones that can. */
function verdictsOf(
  { birth, survival }: BirthSurvivalSums,
  least: number,
  most: number,
): Verdict[] {
  return [
    ...clipIntervals(birth, least, most).map((interval): Verdict => [...interval, BIRTH_BIT]),
    ...clipIntervals(survival, least, most).map((interval): Verdict => [...interval, SURVIVAL_BIT]),
  ];
}
