import { encloses, overlaps } from "../../space/box.ts";
import type { Bounds } from "../../space/tree.ts";
import type { Board } from "../../universe/board.ts";
import { type Camera, crispZoom, visibleBox } from "../canvas/camera.ts";
import { cameraFollowing } from "../canvas/follow.ts";
import type { FrameRequest } from "./api.ts";

/** In CSS pixels per cell. Zoomed out any further, a gun would be lost in its own stream. */
const MIN_LOOSE_ZOOM = 3;
const ZOOM_STEP = 0.7;

/**
 * Chooses the camera for the next frame. With "always", it follows the pattern. With "loosely", it
 * follows only a pattern that has left its starting box, such as a spaceship. For a pattern that
 * spreads, it stays where it is and zooms out a little.
 */
export function steer(board: Board, startBox: Bounds | null, request: FrameRequest): Camera {
  const { camera, follows, size, pixelRatio } = request;
  const box = follows !== "never" && board.bounds();
  if (!box) return camera;
  if (follows === "always" || !startBox || !overlaps(box, startBox)) {
    return cameraFollowing(camera, box, request, request.closestZoom);
  }
  if (encloses(visibleBox(camera, size), box) || camera.zoom <= MIN_LOOSE_ZOOM) return camera;
  const zoom = crispZoom(camera.zoom * ZOOM_STEP, pixelRatio, Math.floor);
  return { ...camera, zoom: Math.max(zoom, MIN_LOOSE_ZOOM) };
}
