import { type FunctionBuilder, instantiate } from "./function-builder.ts";

/** A kernel that is compiled when first needed, and linked once to each memory it runs on. */
export class LazyKernel<Kernel> {
  private readonly modules = new Map<boolean, WebAssembly.Module>();
  private readonly linked = new WeakMap<WebAssembly.Memory, Kernel>();

  constructor(private readonly build: () => FunctionBuilder) {}

  on(memory: WebAssembly.Memory): Kernel {
    let run = this.linked.get(memory);
    if (run === undefined) {
      run = instantiate<Kernel>(this.moduleFor(memory), memory);
      this.linked.set(memory, run);
    }
    return run;
  }

  moduleFor(memory: WebAssembly.Memory): WebAssembly.Module {
    const shared = !(memory.buffer instanceof ArrayBuffer);
    const module =
      this.modules.get(shared) ?? new WebAssembly.Module(this.build().assemble(shared));
    this.modules.set(shared, module);
    return module;
  }
}

/** A family of kernels, each of which is compiled when it is first asked for. */
export function kernelVariants<Options extends unknown[], Kernel>(
  build: (...options: Options) => FunctionBuilder,
): (...options: Options) => LazyKernel<Kernel> {
  const kernels = new Map<string, LazyKernel<Kernel>>();
  return (...options) => {
    const kernel = kernels.get(String(options)) ?? new LazyKernel<Kernel>(() => build(...options));
    kernels.set(String(options), kernel);
    return kernel;
  };
}
