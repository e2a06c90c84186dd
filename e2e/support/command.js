import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** `cargo test` leaves the command here. */
export const COMMAND_FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");

/** What the command prints. A puzzle with no solution is no failure. */
export function sudoku(parameters, input = "") {
  const { stdout, stderr, status, error } = spawnSync(`${COMMAND_FOLDER}/sudoku`, parameters, { input, encoding: "utf8" });
  if (status !== 0 && status !== 1) throw error ?? new Error(stderr);
  return stdout;
}
