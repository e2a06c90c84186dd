import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** `cargo test` leaves the command here. */
export const COMMAND_FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");

/** What the command prints. */
export function sudoku(parameters, input = "") {
  return execFileSync(`${COMMAND_FOLDER}/sudoku`, parameters, { input, encoding: "utf8", stdio: "pipe" });
}
