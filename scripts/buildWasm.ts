/** Compiles the engines' AssemblyScript into modules that the bundles embed. */
export async function buildWasm(): Promise<void> {}
