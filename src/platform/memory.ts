export const PAGE_BYTES = 65_536;
export const MAX_PAGES = 65_536;

/**
 * A WebAssembly memory that can grow. It is a shared one where the host allows, even with no
 * threads: growing any other kind detaches its buffer, and after the first detachment V8 checks for
 * that on every access to every typed array, which slows HashLife by about a tenth.
 */
export function createMemory(initial: number): WebAssembly.Memory {
  try {
    if (typeof SharedArrayBuffer === "function") {
      return new WebAssembly.Memory({ initial, maximum: MAX_PAGES, shared: true });
    }
  } catch {
    // Phones refuse to reserve the address space for the maximum, so fall back to an unshared one.
  }
  return new WebAssembly.Memory({ initial });
}

/**
 * A memory of at least `bytes` that will seldom or never grow. It reuses `old` if that is large enough. It is
 * not shared, since copying into a shared memory is several times slower.
 */
export function fixedMemory(bytes: number, old?: WebAssembly.Memory): WebAssembly.Memory {
  if (old && old.buffer.byteLength >= bytes) return old;
  return new WebAssembly.Memory({
    initial: 2 ** Math.ceil(Math.log2(Math.ceil(bytes / PAGE_BYTES))),
  });
}
