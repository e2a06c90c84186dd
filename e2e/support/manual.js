import { readFileSync } from "node:fs";

/** The code blocks of a page of the manual, in order. */
export const examplesOf = (page) => [...readFileSync(`docs/${page}.md`, "utf8").matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);

/** Those for site owners. */
export const examples = examplesOf("embedding");
