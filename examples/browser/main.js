// The library through a bundler, with no configuration: npx vite examples/browser
import { identify, Universe } from "lifeloom";

const output = document.querySelector("output");
const glider = Universe.parse("bo$2bo$3o!");
const acorn = Universe.parse("bo$3bo$2o2b3o!");
await acorn.advanceAsync(5206, {
  onProgress: (generation) => {
    output.textContent = `Generation ${generation}`;
  },
});
output.textContent = `${identify(glider).name}. An acorn grows to ${acorn.population} cells.`;
