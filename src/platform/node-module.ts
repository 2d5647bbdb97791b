interface Host {
  readonly process?: { getBuiltinModule?(name: string): unknown };
}

/** One of Node's own modules, or undefined in a browser. Unlike an import, it troubles no bundler. */
export function nodeModule<Module>(name: string): Module | undefined {
  return (globalThis as Host).process?.getBuiltinModule?.(name) as Module | undefined;
}
