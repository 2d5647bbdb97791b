/*
 * The WebAssembly memory that holds one engine's chunks, so that kernels can read them in place.
 *
 *   | masks | rows | columns | window | blank slot | slots ... |
 *
 * A slot holds a square of cells in reading order, a byte each: a chunk, or a result that is waiting to
 * be applied. Places are byte addresses. `rows` and `columns` are for `compareCells`.
 */
import { fixedMemory, PAGE_BYTES } from "../../platform/memory.ts";
import { MASK_ONES, MASKS, MASKS_END } from "./byte-kernels.ts";

/** Kernels may touch a vector past the end of a slot or region. This much also keeps them aligned. */
const GAP_BYTES = 64;
/** Growing slows all typed arrays a little (see platform/memory.ts), so most boards never need to. */
const FIRST_BYTES = 128 * PAGE_BYTES;

/** The memory of a disposed engine is used again. Making one is slow, and hosts allow few. */
let spare: WebAssembly.Memory | undefined;

export class ChunkMemory {
  readonly memory: WebAssembly.Memory;
  readonly rows: number;
  readonly columns: number;
  readonly window: number;
  /** A slot whose cells are always dead. */
  readonly blank: number;
  /** It is replaced by `makeRoomFor`. */
  bytes: Uint8Array;

  private readonly slotBytes: number;
  private readonly freeSlots: number[] = [];
  private end = 0;
  private isDisposed = false;

  constructor(
    readonly side: number,
    range: number,
  ) {
    this.slotBytes = side * side + GAP_BYTES;
    this.take(MASKS_END);
    this.rows = this.take(side);
    this.columns = this.take(side);
    this.window = this.take((side + 2 * range) ** 2);
    this.blank = this.take(side * side);
    this.memory = fixedMemory(Math.max(this.end, FIRST_BYTES), spare);
    spare = undefined;
    this.bytes = new Uint8Array(this.memory.buffer);
    this.bytes.fill(0, MASKS, MASKS_END).fill(0xff, MASKS, MASKS + MASK_ONES);
    this.bytes.fill(0, this.blank, this.end);
  }

  /** Makes sure that this many slots can be in use at once. Returns false if the host has no memory to give. */
  makeRoomFor(slotCount: number): boolean {
    const missingBytes = this.blank + (1 + slotCount) * this.slotBytes - this.bytes.length;
    if (missingBytes <= 0) return true;
    try {
      this.memory.grow(Math.ceil((missingBytes + this.bytes.length / 8) / PAGE_BYTES));
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    this.bytes = new Uint8Array(this.memory.buffer);
    return true;
  }

  /** A slot with any contents. There must be room for it. */
  allocate(): number {
    return this.freeSlots.pop() ?? this.take(this.side * this.side);
  }

  allocateBlank(): number {
    const slot = this.allocate();
    this.cellsOf(slot).fill(0);
    return slot;
  }

  free(slot: number): void {
    this.freeSlots.push(slot);
  }

  /** The view lasts until the next `makeRoomFor`. */
  cellsOf(slot: number): Uint8Array {
    return this.bytes.subarray(slot, slot + this.side * this.side);
  }

  dispose(): void {
    // On a second call, another engine may already be using the memory.
    if (!this.isDisposed && this.bytes.length === FIRST_BYTES) spare = this.memory;
    this.isDisposed = true;
  }

  private take(byteCount: number): number {
    const start = this.end;
    this.end += GAP_BYTES * (Math.ceil(byteCount / GAP_BYTES) + 1);
    return start;
  }
}
