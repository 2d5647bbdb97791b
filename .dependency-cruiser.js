/** A layer may import only from those before it. Files directly in src/ come before them all. */
const SHARED = [
  "platform",
  "rules",
  "space",
  "engine",
  "formats",
  "universe",
  "catalog",
  "analysis",
  "timeline",
  "picture",
  "puzzle",
  "protocol",
];
const HOSTS = ["server", "cli", "web"];
const LAYERS = [...SHARED, ...HOSTS];

const inside = (layers) => `^src/(${layers.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-only-lower-layers`,
        { path: inside([layer]) },
        { path: inside(LAYERS.slice(index + 1)) },
      ),
    ),
    forbid("basics-import-no-layer", { path: "^src/(?!index)[^/]+$" }, { path: inside(LAYERS) }),
    forbid("every-folder-is-a-layer", {}, { path: "^src/[^/]+/", pathNot: inside(LAYERS) }),
    forbid("library-has-no-host", { path: "^src/index" }, { path: inside(HOSTS) }),
    forbid(
      "only-hosts-import-node",
      { path: "^src/", pathNot: inside(["server", "cli"]) },
      { dependencyTypes: ["core"] },
    ),
    forbid("web-has-no-server", { path: inside(["web"]) }, { path: inside(["server", "cli"]) }),
    forbid(
      "page-never-steps",
      { path: "^src/web/main" },
      { path: "^src/(engine/.*-engine|puzzle/running/)", reachable: true },
    ),
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
