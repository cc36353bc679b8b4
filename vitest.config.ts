import { defineConfig } from "vitest/config";

// The timeout only catches hangs: speed is judged by the benchmarks.
export default defineConfig({ test: { include: ["test/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 } });
