import type { Raster } from "../space/queries/raster.ts";
import { type ColourMode, isLiveByte } from "./shading/shading.ts";

/** A frame counts as a flash if the share of it that is lit changes by this much. */
const FLASH = 0.1;
/** WCAG allows three flashes a second, so a change is spread over about a third of one. */
const FADE_MILLISECONDS = 330;
/**
 * A strobe is this many quick reversals in brightness. A soup often has one or two as it starts.
 */
const REVERSALS_IN_A_STROBE = 4;
const CALM_MILLISECONDS = 1000;
/** A large frame is sampled. A prime stride avoids falling in step with a regular pattern. */
const STRIDES = [13, 53, 101];
const MIN_SAMPLES = 4000;

/** Notices when a run is strobing, so that its frames can be faded into one another. */
export class FlashGuard {
  private viewKey = "";
  private reversals = 0;
  private litShare = 0;
  private direction = 0;
  private lastFrameTime = 0;
  private lastSwingTime = Number.NEGATIVE_INFINITY;
  private calmUntil = 0;

  /** How opaque to draw this frame over the one before: 1 unless the picture is flashing. */
  opacityFor({ values, ...view }: Raster & { readonly mode?: ColourMode }, time: number): number {
    const { scale, mode = "plain" } = view;
    const shading = { mode };
    // After the view has moved, the previous frame must not show through.
    const viewKey = Object.values(view).join();
    const hasMoved = viewKey !== this.viewKey;
    this.viewKey = viewKey;
    const stride = STRIDES.findLast((prime) => prime * MIN_SAMPLES <= values.length) ?? 1;
    let lit = 0;
    for (let index = 0; index < values.length; index += stride) {
      if (isLiveByte(shading, values[index])) lit += scale === 0 ? 1 : 0.5 + values[index] / 510;
    }
    const litShare = (lit * stride) / values.length;
    const swing = litShare - this.litShare;
    if (Math.abs(swing) >= FLASH) {
      const isReversal = Math.sign(swing) !== this.direction;
      const isQuick = time - this.lastSwingTime < FADE_MILLISECONDS;
      this.reversals = isQuick ? this.reversals + Number(isReversal) : 0;
      if (this.reversals >= REVERSALS_IN_A_STROBE) this.calmUntil = time + CALM_MILLISECONDS;
      this.direction = Math.sign(swing);
      this.lastSwingTime = time;
    }
    const interval = time - this.lastFrameTime;
    this.litShare = litShare;
    this.lastFrameTime = time;
    return time < this.calmUntil && !hasMoved ? Math.min(interval / FADE_MILLISECONDS, 1) : 1;
  }
}
