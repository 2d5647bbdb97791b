/**
 * Rolldown's settings for every build. V8 reads a module's constant from memory at each use, so the
 * engine's loops are quicker with the numbers written in, including those derived from others.
 */
export const optimization = { inlineConst: { mode: "all", pass: 6 } };
