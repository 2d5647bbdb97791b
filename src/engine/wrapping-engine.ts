import type { Raster, View } from "../space/queries/raster.ts";
import type { Bounds, Tree } from "../space/tree.ts";
import type { Engine } from "./engine.ts";

/** An engine that keeps its cells in another engine, and only decides how that one advances. */
export abstract class WrappingEngine<Inner extends Engine> implements Engine {
  constructor(protected engine: Inner) {}

  get algorithm(): string {
    return this.engine.algorithm;
  }

  abstract advance(generations: bigint, deadline: number, parity: number): bigint;

  load(tree: Tree): void {
    this.engine.load(tree);
  }

  prepareSnapshot(deadline: number): boolean {
    return this.engine.prepareSnapshot?.(deadline) ?? true;
  }

  snapshot(): Tree {
    return this.engine.snapshot();
  }

  bounds(): Bounds | undefined {
    return this.engine.bounds?.();
  }

  population(): bigint {
    return this.engine.population();
  }

  sample(view: View): Raster {
    return this.engine.sample(view);
  }

  dispose(): void {
    this.engine.dispose();
  }
}
